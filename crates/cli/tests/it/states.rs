//! The game-state loop and transitions.

use crate::support::*;

fn starting_in(state: &str) -> Playing {
    Folder::game()
        .write("game.toml", format!("game.first_state = '{state}'"))
        .write("maps/room.tmx", room("..", ""))
        .play()
}

#[test]
fn setup_gets_no_tick_and_is_gone_before_play_loads() {
    let mut game = starting_in("setup");
    let events = game.take(&["state", "overlay"]);
    assert_eq!(
        events[..10],
        [
            "state setup Load",
            "setup Load",
            "setup Init",
            "state setup Init",
            "state setup Destroy",
            "setup Destroy",
            "setup Unload",
            "state setup Unload",
            "state play Load",
            "state play Init"
        ]
    );
    assert_eq!(game.machine.ticks(), 0);
}

#[test]
fn a_state_updates_once_a_tick_and_passes_on_only_the_save_context() {
    let mut game = starting_in("menu");
    assert_ne!(game.press("4 -, 1 a").pixel(24, 3), [0, 0, 0, 255], "its sprite");
    assert_eq!((game.machine.summary().state.unwrap().as_str(), game.pixel(0, 0)), ("menu", [16, 32, 48, 255]));
    assert_eq!(
        game.forget().press("1 -").take(&["state"]),
        ["state menu Destroy", "state menu Unload", "state play Load", "state play Init"]
    );
    assert_eq!(game.machine.summary().flags["menu_ticks"], 5);
    assert_eq!(game.pixel(0, 0), [0, 0, 0, 255]);
}

#[test]
fn with_no_successor_the_game_exits_with_nothing_left_loaded() {
    let mut game = starting_in("menu");
    game.press("2 -, 1 b, 10 -");
    assert!(game.machine.has_exited());
    assert_eq!((game.machine.ticks(), game.machine.heap_in_use(), game.log()), (3, 0, vec![]));
}

#[test]
fn a_faulting_state_ends_the_game_with_a_message() {
    let mut game = starting_in("menu");
    assert_eq!(
        game.press("1 x").log(),
        ["overlay `menu` faulted in update: panicked at src/state/menu.rs:19: told to"]
    );
    assert!(game.machine.has_exited());
}

#[test]
fn states_that_never_tick_do_not_hang_the_game() {
    let mut game = starting_in("spin");
    assert_eq!(game.log(), ["the game faulted in init: 64 game states in a row stopped without a tick"]);
    assert!(game.machine.has_exited());
}

#[test]
fn a_state_overlay_that_the_manifest_forgot_gets_the_line_to_add() {
    let folder = Folder::one_room_game();
    folder.write("game.toml", "game.first_state = 'intro'").c("src/state/intro.c", "SK_STATE(int);");
    folder.smallkey("build").fails_saying(&["add `intro = \"intro\"` under `[states]`"]);
}

#[test]
fn a_warp_fades_out_restarts_play_at_the_entrance_and_fades_in() {
    let folder = Folder::game();
    folder.write("maps/field.tmx", room(&floor(20, 12), &(start(40, 40) + &object("warp", 56, 40, "to=cellar:steps"))));
    folder.write(
        "maps/cellar.tmx",
        room(&floor(20, 12), &(entrance("steps", 100, 60) + &object("warp", 100, 60, "to=field"))),
    );
    let mut game = folder.play();
    let kinds = ["transition", "state", "room"];

    assert_eq!(game.forget().press("2 -, 3 right").take(&kinds), [""; 0]);
    assert_eq!(game.press("1 right").take(&kinds), ["start setup", "start instance_init", "start instance_running"]);
    assert_eq!(game.press("15 right").take(&kinds), [""; 0]);
    assert_eq!((game.hero(), game.pixel(200, 100)), ((46, 40), [255; 4]));
    assert_eq!(
        game.press("1 -").take(&kinds),
        [
            "state play Destroy",
            "state play Unload",
            "state play Load",
            "state play Init",
            "cellar:cellar",
            "end setup",
            "end instance_init",
            "end instance_running"
        ]
    );
    // He stands on the warp back, which waits until he has stepped off it.
    assert_eq!(game.press("100 -").take(&kinds), ["off off"]);
    assert_eq!((game.hero(), game.pixel(200, 100)), ((100, 60), FLOOR));
    assert_eq!(game.press("20 right, 20 left, 20 -").room(), "field");
}
