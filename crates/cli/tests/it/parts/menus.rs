//! The HUD, the menu and its pages.

use serde_json::{Value, json};

use super::*;

const MAP_GROUND: [u8; 4] = [0xe0, 0xc0, 0x85, 255];

#[test]
fn the_menu_stops_play_until_it_is_closed() {
    let mut game = corridor("......", &[("turret", 5, "facing=left every=10")], "");
    let pellet = game.press("20 -, 1 start").place_of("pellet");
    assert_eq!((game.press("200 right").place_of("pellet"), game.x(), game.count("menu")), (pellet, 8, 1));
    assert_eq!((game.press("1 start, 9 right").x() > 8, game.count("menu")), (true, 0));
}

#[test]
fn the_inventory_puts_items_on_buttons() {
    let mut game = corridor("....", &[], "lantern bow feather");
    let places = |game: &Playing| ["lantern", "bow", "feather"].map(|item| game.flag(&format!("held:{item}")));
    assert_eq!(places(&game), [1, 2, 3]);
    assert_eq!(places(game.press("1 start, 1 right, 1 x")), [2, 1, 3]);
    assert_eq!(places(game.press("1 right, 1 y, 1 start")), [3, 1, 2]);
    assert_eq!(game.press("1 right, 1 x").count("arrow"), 1);
}

#[test]
fn the_map_has_the_rooms_that_he_has_been_in_a_floor_at_a_time() {
    let upstairs = at_cell("room", (9, 0), "floor=1") + &entrance("up", 152, 8);
    let folder = arena(&floor(12, 4), (0, 0), &[("stairs", (7, 0), "to=a:up")], &(screens(4, 4) + &upstairs));
    let mut game = folder.image("sprites/panel.png", (3, 3), |_, _| ROOF).with("");
    let mut shown = |buttons| (game.press(buttons).ink(MAP_GROUND).0.width, game.press("1 b").count("menu"));
    assert_eq!(shown("1 select"), (16, 0));
    assert_eq!(shown("80 right, 1 select"), (32, 0));
    assert_eq!([shown("30 right, 60 -, 1 select").0, shown("1 -, 1 select, 1 down").0], [16, 32]);
}

#[test]
fn the_hud_is_skinned_by_sprites_and_laid_out_by_data() {
    let folder = arena("..", (0, 0), &[], "");
    folder
        .image("sprites/hud.png", (4, 4), |_, _| PINK)
        .write("data/hud.toml", "hearts = [-40, -10]\nheart_step = [6, 0]");
    let (area, pixels) = folder.with("heart_container").ink(PINK);
    assert_eq!((area.x, area.y, area.width, pixels), (278, 168, 22, 64));
}

#[test]
fn options_are_kept_for_the_next_run_and_in_recordings() {
    let folder = arena("..", (0, 0), &[("sign", (1, 0), "says=menu-yes")], "");
    let change = "1 start, 1 r, 1 -, 1 r, 1 left, 1 down, 1 -, 1 down, 1 left, 1 down, 1 a, 1 down, 1 a, 1 b";
    folder.write("text/fr.ftl", "").write("b.replay", change.replace(',', "\n"));
    folder.smallkey("run --skip-menus --headless --replay b.replay --saves saves").succeeds();
    let kept: Value = serde_json::from_str(&folder.read("saves/options.json")).unwrap();
    assert_eq!(
        (&kept["language"], &kept["options"]),
        (&json!("fr"), &json!({"music_volume": 90, "text_speed": 50, "reduced_flashing": 1}))
    );
    folder.smallkey("run --skip-menus --headless --ticks 1 --saves saves --record r.replay").succeeds();
    assert!(["language fr\n", "option text_speed=50\n"].iter().all(|line| folder.read("r.replay").contains(line)));

    folder.write("saves/options.json", "{ oops");
    folder
        .smallkey("run --skip-menus --headless --replay b.replay --saves saves")
        .succeeds()
        .says(&["options.json cannot be used"]);
    assert_eq!(folder.read("saves/options.json.kept1"), "{ oops");
}

#[test]
fn with_less_flashing_he_does_not_blink() {
    let compiled = arena(".S.", (0, 0), &[], "").compiled();
    for (option, looks) in [(0, 2), (1, 1)] {
        let options = [("reduced_flashing".into(), option)].into();
        let mut game = Playing::new(&compiled, smallkey_core::Launch { options, ..Default::default() });
        let (x, y) = game.press("7 right, 25 -").hero();
        let seen: std::collections::BTreeSet<_> =
            (0..24).map(|_| game.press("1 -").pixel(136 + x, 82 + y - 6)).collect();
        assert_eq!(seen.len(), looks);
    }
}

#[test]
fn the_credits_scroll_and_lead_back_to_the_title() {
    let mut game =
        arena("..", (0, 0), &[], "").write("cutscenes/end.kdl", "start on-enter\nswitch-to credits").with("");
    assert_eq!(game.press("9 -, 1 a, 900 -").state(), "credits");
    assert_eq!(game.press("1 a, 2 -").cutscene().as_deref(), Some("title"));
}

#[test]
fn menus_take_the_colours_of_dialogue() {
    let folder = arena("..", (0, 0), &[], "");
    folder.write("game.toml", folder.read("game.toml") + "text.colours = { text = '#010203', label = '#040506' }");
    let mut game = folder.with("");
    game.press("1 start, 5 -");
    assert!(game.ink([1, 2, 3, 255]).1 > 50 && game.ink([4, 5, 6, 255]).1 > 50);
}

#[test]
fn the_hud_lets_the_hero_show_through() {
    let folder = arena(&floor(20, 12), (9, 0), &[], "");
    let mut game = folder.image("sprites/hud.png", (8, 8), |_, _| PINK).with("");
    assert_eq!([game.ink(PINK).1, game.press("90 left").ink(PINK).1], [3 * 64, 0]);
}
