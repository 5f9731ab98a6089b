//! How long overlays live in a running game. `tests/workshop/tests/loading.c` has the rules that need no game.

use crate::support::*;

/// A hero who runs a piece of C when its button is pressed.
fn hero_who(on: &[(&str, &str)]) -> Folder {
    let folder = Folder::one_room_game();
    let case =
        |(button, code): &(&str, &str)| format!("if (sk_buttons_pressed() & SK_BUTTON_{button}) {{ {code}; }}\n");
    folder.c(
        "src/actor/hero.c",
        format!(
            r#"__attribute__((unused)) static SkActor guest;
            #define SPAWN(name) (guest = sk_actor_spawn(name, sk_point(99, 99)))
            static void update(char* self, SkActor me) {{ {} }}
            SK_ACTOR(char, hero, .update = update);
            SK_SPAWNS("probe"); SK_SPAWNS("relay"); SK_SPAWNS("first"); SK_SPAWNS("second");"#,
            String::from_iter(on.iter().map(case))
        ),
    );
    for name in ["first", "second"] {
        folder.c(&format!("src/battle/partner/{name}.c"), "SK_ACTOR(char, person);");
    }
    folder
}

/// The loads and unloads after each button.
fn loads_after(folder: &Folder, buttons: &str) -> Vec<String> {
    let mut game = folder.play();
    let press = |button| {
        let loads = game.forget().press(&format!("1 {button}, 1 -")).loads();
        loads.join(" ")
    };
    buttons.split(' ').map(press).collect()
}

const ACTOR_BUTTONS: &[(&str, &str)] = &[
    ("A", r#"SPAWN("probe")"#),
    ("B", "sk_actor_remove(guest)"),
    ("X", r#"ovl_load("probe", OVL_ACTOR)"#),
    ("Y", r#"ovl_unload(ovl_load("probe", OVL_ACTOR))"#),
    ("L", r#"SPAWN("relay")"#),
    ("R", r#"ovl_unload(ovl_load("relay", OVL_ENTITY))"#),
];

#[test]
fn actors_and_ovl_load_each_keep_an_overlay() {
    let folder = hero_who(ACTOR_BUTTONS);
    assert_eq!(loads_after(&folder, "a y b"), ["+probe", "", "-probe"], "an unload waits for the last actor");
    assert_eq!(loads_after(&folder, "x a b y"), ["+probe", "", "", "-probe"], "a load outlasts the last actor");
    assert_eq!(loads_after(&folder, "a x b"), ["+probe", "", ""]);
    assert_eq!(loads_after(&folder, "l b r"), ["+relay", "", "-relay"], "an entity can be unloaded early");
}

#[test]
fn the_end_of_the_game_state_unloads_everything_before_its_successor_loads() {
    let folder = hero_who(&[("A", r#"ovl_load("library", OVL_ACTION)"#), ("B", r#"sk_state_stop("menu")"#)]);
    let mut game = folder.c("src/action/library.c", "").play();
    let events = game.press("1 a").forget().press("1 b, 1 -").take(&["overlay", "state"]);
    assert_eq!(events[3..7], ["library Destroy", "library Unload", "state play Unload", "state menu Load"]);
}

#[test]
fn an_actor_can_give_its_slot_to_the_next_within_one_callback() {
    let swap = r#"sk_actor_remove(guest); SPAWN("second")"#;
    let folder = hero_who(&[("A", r#"SPAWN("first")"#), ("B", swap)]);
    assert_eq!(loads_after(&folder, "a b"), ["+first", "-first +second"]);
    let log = folder.play().press("1 a, 1 b, 1 a").log();
    assert!(log[0].contains("faulted in load") && log[0].contains("No free pool slots for overlay"), "{log:?}");
}

#[test]
fn an_overlay_that_waits_for_its_call_to_end_goes_when_a_fault_ends_it() {
    let folder = hero_who(&[("A", r#"((void (*)(void))ovl_import(ovl_load("quitter", OVL_ACTION), "quit"))()"#)]);
    let quit = r#"export void quit(void) { ovl_unload(ovl_load("quitter", OVL_ACTION)); abort(); }"#;
    assert_eq!(loads_after(folder.c("src/action/quitter.c", quit), "a"), ["+quitter -hero -quitter"]);
}

#[test]
fn overlays_that_load_each_other_without_end_are_stopped() {
    let folder = hero_who(&[
        ("A", r#"ovl_unload(ovl_load("ping", OVL_ACTION))"#),
        ("B", "for (;;) ovl_unload(ovl_load(\"probe\", OVL_ACTOR))"),
    ]);
    for (name, other) in [("ping", "pong"), ("pong", "ping")] {
        let load =
            format!(r#"__attribute__((destructor)) static void again(void) {{ ovl_load("{other}", OVL_ACTION); }}"#);
        folder.c(&format!("src/action/{name}.c"), load);
    }
    let mut game = folder.play();
    assert!(game.press("1 a, 1 b").log()[0].ends_with("is it an endless loop?"));
    assert!(game.machine.events().len() < 5000);

    folder.c("tests/end.c", r#"export void test_end(void) { ovl_load("ping", OVL_ACTION); }"#);
    folder.write("src/actor/hero.c", "").write("game.toml", "game.hero = ''").smallkey("test").passes(1);
}

#[test]
fn a_crowd_of_endless_loops_uses_up_its_overlays_fuel_for_one_tick_and_harms_no_other_overlay() {
    let folder =
        hero_who(&[("A", r#"for (int count = 0; count < 5000; count++) SPAWN("first")"#), ("B", r#"SPAWN("first")"#)]);
    let init =
        r#"static void init(char* self, SkActor me) { puts("started"); while (sk_buttons_held() == SK_BUTTON_A) {} }"#;
    let mut game =
        folder.c("src/battle/partner/first.c", format!("{init}\nSK_ACTOR(char, person, .init = init);")).play();
    let log = game.press("1 a").log();
    let count = |words| log.iter().filter(|line| line.contains(words)).count();
    assert_eq!((count("started"), count("endless loop") >= 5000, count("`hero`")), (5, true, 0));
    assert_eq!(game.press("1 b").log(), ["started"]);
}

#[test]
fn destructors_whose_faults_set_each_other_off_come_to_an_end() {
    let poke = |name| format!(r#"((void (*)(void))ovl_import(ovl_load("{name}", OVL_ACTION), "quit"))()"#);
    let folder = hero_who(&[("A", &poke("ping"))]);
    for (name, other) in [("ping", "pong"), ("pong", "ping")] {
        let quit = format!(r#"export void quit(void) {{ ovl_unload(ovl_load("{name}", OVL_ACTION)); abort(); }}"#);
        let again = format!("__attribute__((destructor)) static void again(void) {{ {}; }}", poke(other));
        folder.c(&format!("src/action/{name}.c"), quit + &again);
    }
    assert!(folder.play().press("1 a").log().last().unwrap().ends_with("is it an endless loop?"));
}
