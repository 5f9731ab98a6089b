//! Enemies that are made of data.

use super::*;

fn with_row(rows: &str, cell: (i32, i32), row: &str, pairs: &str, more: &str) -> Folder {
    let folder = arena(rows, (0, 0), &[("foe", cell, pairs)], more);
    folder.write("data/enemies.toml", format!("[foe]\nrest_ticks = 1\n{row}"));
    folder
}

#[test]
fn a_chaser_finds_its_way_round_walls_and_pits() {
    let maze = ".#...../.#.###./.#.P.../...#...";
    let mut game = with_row(maze, (4, 3), "moves = ['chase']\nspeed = 60", "", "").with("");
    assert_eq!([game.press("200 -").health(), game.press("70 -").health()], [6, 5]);
}

#[test]
fn a_patrol_keeps_to_its_path_until_it_sees_him() {
    let beat = path("beat", "polygon", &[(9, 0), (12, 0), (12, 3), (9, 3)]);
    let row = "moves = ['chase']\ncalm_moves = ['patrol']\nspeed = 60\nsight = 60";
    let mut game = with_row(&floor(14, 4), (9, 0), row, "path=beat", &beat).with("");
    let places: Vec<_> = (0..420).map(|_| game.press("1 -").place_of("foe")).collect();
    for (x, y) in [(200, 8), (200, 56), (152, 56), (152, 8)] {
        assert!(places[210..].iter().any(|place| place.0.abs_diff(x) + place.1.abs_diff(y) <= 3), "{x}, {y}");
    }
    assert!(game.press("75 right, 200 -").health() < 6);
}

#[test]
fn a_wanderer_stays_on_its_ground() {
    let mut game = with_row(".P.../P~.../P~...", (3, 1), "moves = ['wander']", "", "").with("");
    let places: std::collections::BTreeSet<_> = (0..900).map(|_| game.press("1 -").place_of("foe")).collect();
    assert!(places.len() > 60 && places.iter().all(|place| place.0 >= 38));
}

#[test]
fn a_shooter_fires_a_fan() {
    let mut game = with_row(&floor(9, 9), (6, 6), "moves = ['shoot', 'rest']\nshots = 3", "", "").with("");
    assert_eq!((game.press("20 -").count("pellet"), game.press("85 -").health()), (3, 5));
}

#[test]
fn a_charger_that_misses_is_stunned_by_the_wall() {
    let mut game = with_row(&floor(6, 4), (5, 0), "sprite = 'boar'\nmoves = ['charge']", "", "").with("");
    assert_eq!(
        (&*game.press("10 -").actor("foe").animation, &*game.press("18 -").actor("foe").animation),
        ("wind_up", "charge")
    );
    assert_eq!((&*game.press("40 down").actor("foe").animation, game.health()), ("stunned", 6));
}

#[test]
fn each_type_of_damage_has_its_response() {
    for (response, health) in [("ignore", 9), ("block", 9), ("stun", 9), ("hurt", 8), ("weak", 7), ("kill", 0)] {
        let mut game = with_row("..", (1, 0), &format!("health = 9\ntakes.sword = '{response}'"), "", "").with("");
        let sounds = game.press("1 right+b, 4 -").take(&["sound"]);
        assert_eq!(game.actor("foe").health, health, "{response}");
        assert_eq!(["clink", "stun"].map(|it| sounds.contains(&it.into())), ["block", "stun"].map(|it| it == response));
    }
}

#[test]
fn a_guard_blocks_from_in_front_and_a_shellback_has_to_be_flipped() {
    for (facing, health) in [("left", 3), ("right", 2)] {
        assert_eq!(
            corridor("..", &[("guard", 1, &format!("facing={facing}"))], "")
                .press("1 right+b, 4 -")
                .actor("guard")
                .health,
            health
        );
    }
    let mut game = corridor("..", &[("shellback", 1, "")], "boomerang");
    assert_eq!(
        [
            game.press("1 right+b, 14 -").actor("shellback").health,
            game.press("1 x, 20 -, 1 b, 4 -").actor("shellback").health
        ],
        [2, 1]
    );
}

#[test]
fn a_boss_has_a_bar_phases_and_helpers_that_go_with_it() {
    let rows = "boss = 'Big one'\nhealth = 4\nheavy = true\nnext = 'angry'\nnext_at = 2\ndrops = 'heart_container'
        [angry]\nlike = 'foe'\nsprite = 'boar'\nmoves = ['summon', 'rest']\nsummons = 'egg'\nnext = ''\n[egg]\ndamage = 0";
    let mut game = with_row("..", (1, 0), rows, "sets=on", "").with("");
    let bar = |game: &Playing| (100..220).filter(|&x| game.pixel(x, 170) == game.pixel(102, 170)).count();
    let full = bar(&game);
    assert_eq!(game.press("1 right+b, 30 -").count("egg"), 0);
    assert!(game.press("1 b, 60 -").count("egg") > 0 && bar(&game) < full * 2 / 3);
    assert_eq!([game.press("1 b, 30 -, 1 b, 30 -").count("egg"), game.count("foe")], [0, 1]);
    assert_eq!((game.press("90 -").flag("on"), game.flag("cleared@a:a"), game.flag("heart_container")), (1, 1, 1));
}

#[test]
fn a_blow_stops_the_game_for_a_moment_and_no_press_is_lost() {
    let mut game = with_row("..", (1, 0), "health = 9\nheavy = true\nhit_pause = 20", "", "").with("");
    let sounds = game.press("1 right+b, 5 -, 1 b, 5 -").take(&["sound"]);
    assert_eq!(
        (sounds, game.press("20 -").take(&["sound"])[0].as_str()),
        (vec!["swing".into(), "hit".into()], "swing")
    );
}

#[test]
fn a_wary_enemy_is_not_stunned_again_at_once() {
    let rows = "stun_ticks = 30\nwary_ticks = 90\nhealth = 9\ntakes = { sword = 'stun' }\ndamage = 0";
    let mut game = with_row("..", (1, 0), rows, "", "").with("");
    let stuns = ["1 right+b, 50 -", "1 b, 90 -", "1 b, 20 -"]
        .map(|buttons| game.press(buttons).take(&["sound"]).contains(&"stun".into()));
    assert_eq!(stuns, [true, false, true]);
}
