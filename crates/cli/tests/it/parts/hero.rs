//! The hero: walking, his sword, and his health.

use crate::support::*;

fn field(objects: &str) -> Playing {
    play_map(&room(&floor(20, 12), &(start(100, 100) + objects)))
}

#[test]
fn the_hero_walks_as_fast_in_every_direction() {
    let travel = |buttons: &str| {
        let (x, y) = field("").press(&format!("40 {buttons}")).hero();
        (x - 100, y - 100)
    };
    assert_eq!(["right", "left", "up", "down"].map(travel), [(60, 0), (-60, 0), (0, -60), (0, 60)]);
    assert_eq!(["right+down", "left+up", "left+right"].map(travel), [(42, 42), (-42, -42), (0, 0)]);
}

#[test]
fn he_slides_along_walls_and_round_corners_the_same_under_mirroring() {
    let rows = "......./..#..../..#.#../....#../.......";
    let mirrored: Vec<String> = rows.split('/').map(|row| row.chars().rev().collect()).collect();
    for y in (8..72).step_by(3) {
        let walk = |rows: &str, x, way: &str| {
            play_map(&room(rows, &start(x, y))).press(&format!("30 {way}, 25 {way}+up, 30 {way}")).hero()
        };
        let (there, back) = (walk(rows, 10, "right"), walk(&mirrored.join("/"), 112 - 10, "left"));
        assert_eq!(there, (112 - back.0, back.1), "from y = {y}");
    }
}

#[test]
fn a_bush_blocks_until_it_is_cut_and_grass_never_does() {
    let mut game = field(&(object("bush", 136, 104, "") + &object("grass", 168, 104, "")));
    assert_eq!(game.press("3 down, 40 right").hero(), (123, 104));
    assert_eq!((game.press("1 a, 14 -").count("bush"), game.count("leaves")), (0, 1));
    assert_eq!(game.press("40 right").hero(), (183, 104));
    assert_eq!(game.press("1 left+b, 40 -").count("grass"), 0);
}

#[test]
fn the_sword_reaches_only_where_he_faces() {
    for (facing, x, y) in [("right", 120, 96), ("left", 80, 96), ("up", 100, 76), ("down", 100, 118)] {
        for swing in ["right", "left", "up", "down"] {
            let cut = field(&object("grass", x, y, "")).press(&format!("1 {swing}+a, 20 -")).count("grass") == 0;
            assert_eq!(cut, swing == facing, "{swing} at grass that is {facing}");
        }
    }
}

#[test]
fn a_slime_takes_as_many_swings_as_its_health() {
    for health in 1..=3 {
        // A dead end, so that it cannot be knocked out of reach.
        let mut game = play_map(&room("..", &(start(6, 8) + &object("slime", 24, 8, &format!("health={health}")))));
        let swings = (1..10).find(|_| game.press("1 right+a, 18 -").count("slime") == 0);
        assert_eq!((swings, game.health()), (Some(health), 6));
    }
}

#[test]
fn a_touch_costs_half_a_heart_and_fainting_leads_to_game_over_and_back_at_full_health() {
    let mut game = play_map(&room("..", &(start(6, 8) + &object("slime", 14, 8, ""))));
    assert_eq!((game.press("1 -").health(), game.press("50 -").health()), (5, 5));
    let healths: Vec<_> = (0..1500).map_while(|_| Some(game.press("1 -").machine.summary().hero?.health)).collect();
    assert_eq!(Vec::from_iter(healths.chunk_by(|a, b| a == b).map(|run| run[0])), [5, 4, 3, 2, 1, 0]);
    assert_eq!(game.press("60 -").state(), "game_over");
    assert_eq!(game.press("1 a, 20 -").health(), 5, "he is back at 6 and touched again within one tick");
}

#[test]
fn health_passes_through_a_warp_and_hearts_restore_it() {
    let folder = Folder::game();
    folder.write(
        "maps/a.tmx",
        room("......", &(start(40, 8) + &object("slime", 34, 8, "") + &object("warp", 88, 8, "to=b"))),
    );
    folder.write("maps/b.tmx", room("......", &(entrance("in", 8, 8) + &object("heart", 80, 8, ""))));
    let mut game = folder.play();
    assert_eq!((game.press("30 right, 600 -").room(), game.health()), ("b".into(), 5));
    assert_eq!((0..60).map(|_| game.press("1 right").health()).max(), Some(6));
}

#[test]
fn a_bat_crosses_water_and_a_slime_does_not() {
    let health = |enemy| play_map(&room(".~.", &(start(8, 8) + &object(enemy, 40, 8, "")))).press("200 -").health();
    assert!(health("bat") < 6);
    assert_eq!(health("slime"), 6);
}

fn two_screens(objects: &str) -> Folder {
    let folder = Folder::game();
    folder.write("maps/a.tmx", room("........", &(properties("room_width=4 room_height=1") + &start(40, 8) + objects)));
    folder
}

#[test]
fn a_bush_at_the_next_rooms_edge_still_has_to_be_cut() {
    let mut game = two_screens(&object("bush", 72, 8, "")).play();
    assert_eq!((game.press("120 right").room(), game.hero()), ("1_0".into(), (67, 8)));
    assert_eq!(game.press("40 left").room(), "0_0");
    assert_eq!(game.press("60 right, 1 a, 90 right").hero(), (123, 8));
}

#[test]
fn a_warp_at_a_rooms_edge_takes_a_hero_who_scrolls_onto_it() {
    let folder = two_screens(&object("warp", 64, 8, "to=b"));
    assert_eq!(folder.write("maps/b.tmx", room("..", "")).play().press("90 right").room(), "b");
}

#[test]
fn a_sprite_that_replaces_the_kits_need_not_have_all_its_animations() {
    let folder = two_screens("");
    let mut game = folder.image("sprites/hero.png", (8, 8), |_, _| ROOF).play();
    assert_eq!(game.press("4 right, 1 a, 20 -, 4 right").log(), [""; 0]);
    assert_eq!((game.hero(), game.pixel(128 + 52, 90)), ((52, 8), ROOF));
}

#[test]
fn without_an_entrance_he_does_not_start_on_an_enemy() {
    assert_eq!(play_map(&room(&floor(11, 1), &object("slime", 88, 8, ""))).press("1 -").health(), 6);
}

#[test]
fn a_heading_with_the_name_of_a_table_that_has_no_rows_changes_nothing() {
    let folder = super::arena("....", (0, 0), &[], "");
    assert_eq!(folder.write("data/hero.toml", "[hero]\nwalk_speed = 120").with("").press("10 right").x(), 28);
}
