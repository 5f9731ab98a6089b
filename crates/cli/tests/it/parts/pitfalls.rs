//! Faults that other engines of this kind are known for.

use smallkey_abi::Buttons;

use super::*;

/// What is beside the hero, the flags that he needs, and the buttons that put him in each of his states.
const STATES: [(&str, &str, &str, &str); 13] = [
    ("walking", "", "", "2 right"),
    ("swing", "", "", "1 b, 2 -"),
    ("charge", "", "", "60 b"),
    ("spin", "", "", "60 b, 3 -"),
    ("guard", "", "shield", "5 r"),
    ("push", "block", "", "22 right"),
    ("grab", "block", "", "4 right, 5 a"),
    ("pull", "block", "", "4 right, 1 a, 14 a+left"),
    ("carry", "pot", "", "4 right, 1 a, 14 -"),
    ("use", "", "hookshot", "1 right+x, 5 -"),
    ("jump", "", "feather", "1 x, 5 -"),
    ("hurt", "spitter", "", "9 right"),
    ("plunge", "", "", "1 -, 16 down"),
];

#[test]
fn every_state_of_the_hero_survives_every_kind_of_room_change_and_drags_nothing_along() {
    let ways = ["DOORWAY", "STAIRS", "PIT", "WARP"].map(|way| format!(r#"sk_room_go("a:there", SK_PASSAGE_{way})"#));
    let others = [r#"sk_room_go("b", SK_PASSAGE_DOORWAY)"#, r#"sk_cutscene_start("away")"#].map(String::from);
    let scroll =
        "SkActor hero = sk_actor_hero(); sk_actor_set_position(hero, AT(91, 24)); sk_room_leave(SK_DIRECTION_RIGHT)";
    for change in ways.iter().chain(&others).map(String::as_str).chain([scroll]) {
        for (state, thing, flags, buttons) in STATES {
            let actors = [("agent", (0, 0), ""), (if thing.is_empty() { "grass" } else { thing }, (3, 1), "")];
            let folder = arena(
                "............/............/..P.........",
                (2, 1),
                &actors,
                &(screens(6, 3) + &entrance("there", 136, 24)),
            );
            folder.agent(&[("L", change)]).write("maps/b.tmx", room(&floor(6, 3), ""));
            let mut game = folder.write("cutscenes/away.kdl", "go b").with(flags);
            let held = buttons.rsplit(' ').next().unwrap().replace('-', "l");
            let animation = game.press(buttons).actor("hero").animation;
            assert!(animation == state || state == "walking", "{state}: {animation}");
            game.press(&format!("6 {held}+l, 120 -"));
            let left = ["block", "pot", "blade", "hook", "grass"].map(|class| game.count(class));
            assert_eq!((game.log(), game.room() == "0_0", left), (vec![], false, [0; 5]), "{state}, {change}");
            assert!(
                game.actor("hero").animation == "idle" && game.actor("hero").fits && game.has_control(),
                "{state}, {change}"
            );
        }
    }
}

#[test]
fn a_pit_does_not_put_him_back_inside_a_door_that_has_shut() {
    let door = object("door", 40, 16, "kind=shutter when=on facing=left");
    let folder = arena("...PP/...PP", (0, 0), &[("agent", (0, 1), "")], &door);
    let mut game = folder.agent(&[("X", r#"sk_flag_set("on", 0)"#)]).with("on");
    game.press("27 right").forget();
    let (x, _) = game.press("1 x, 60 -").hero();
    assert!(game.actor("hero").fits && x < 48 && game.health() == 5, "{x}");
    assert_eq!(game.press("60 left").x(), 5);
    let folder = arena("..RPP", (0, 0), &[("agent", (0, 0), "")], "");
    assert_eq!(folder.agent(&[("X", r#"sk_flag_set("toggled", 1)"#)]).with("").press("30 right, 1 x, 60 -").x(), 24);
}

#[test]
fn a_fault_in_the_scene_after_a_boss_leaves_him_free() {
    let folder = arena("...", (0, 0), &[("spitter", (1, 0), "health=1 sets=on")], "");
    folder.write(
        "cutscenes/after.kdl",
        "scene a\nstart when on\nhalt everyone\nletterbox on\nhero sleeps\nspitter vanishes",
    );
    let mut game = folder.with("");
    assert!(game.press("1 right+b, 60 -").watch().log()[0].contains("after.kdl:6") && game.has_control());
}

#[test]
fn he_goes_down_a_diagonal_corridor_without_stopping() {
    let mut game = arena("..###/#..##/##..#/###..", (0, 0), &[], "").with("");
    assert_eq!(game.press("90 right+down").hero(), (75, 60));
}

#[test]
fn he_and_the_camera_never_jitter() {
    let folder = arena(&floor(60, 40), (20, 15), &[], "");
    let mut game = folder.image("sprites/hero.png", (2, 2), |_, _| PINK).with("");
    let mut before = game.hero();
    for tick in 0..150 {
        game.tick(Buttons::RIGHT | if tick < 100 { Buttons::DOWN } else { Buttons::NONE });
        let (x, y) = game.hero();
        assert_eq!((game.ink(PINK).0.x, game.ink(PINK).0.y), (159, 89));
        assert!(tick >= 100 || x - before.0 == y - before.1);
        before = (x, y);
    }
}
