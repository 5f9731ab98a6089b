//! `new`, `build` and `run` as users call them.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

pub const MARKER: &str = r#"#![no_std]
use smallkey::prelude::*;
actor! { Marker, category: hero }
struct Marker;
impl Behaviour for Marker {
    type Parameters = ();
    fn init(me: Actor, _: ()) -> Self {
        me.set_health(HEALTH);
        Marker
    }
}
"#;

#[test]
fn every_template_runs_at_once_with_no_compiler_and_no_warning() {
    for template in ["", "--template dungeon", "--template empty"] {
        let folder = Folder::new();
        folder.smallkey(&format!("new \"quoted\"-é {template}")).succeeds();
        assert!(folder.read("\"quoted\"-é/game.toml").contains("title = '\"quoted\"-é'"));
        let mut command = folder.command("run \"quoted\"-é --headless --ticks 600");
        command.env("PATH", "").env_remove("RUSTC");
        let ran = Ran::of(command);
        assert_eq!(ran.stderr, "");
        assert_eq!(ran.json()["hero"]["health"], 6);
    }
}

#[test]
fn a_new_game_runs_though_the_font_lacks_the_letters_of_its_name() {
    let folder = Folder::new();
    folder.smallkey("new 日本").succeeds();
    folder.smallkey("run 日本 --headless --ticks 200").succeeds().says(&["warning", "change `title` in game.toml"]);
}

#[test]
fn new_overwrites_nothing() {
    let folder = Folder::new();
    folder.write("maps/dungeon.tmx", "mine").smallkey("new .").fails_saying(&["dungeon.tmx exists already"]);
    assert_eq!((folder.read("maps/dungeon.tmx").as_str(), folder.path("game.toml").exists()), ("mine", false));
    folder.write(".gitignore", "mine").smallkey("new . --template empty").succeeds();
    assert_eq!(folder.read(".gitignore"), "mine");
}

#[test]
fn a_headless_run_prints_one_object_and_falls_back_to_the_demo() {
    let mut result = Folder::new()
        .smallkey("run --skip-menus --headless --ticks 30 --set seen:opening --set keys=3")
        .says(&["embedded demo"])
        .json();
    assert_eq!(result["hash"].take().as_str().unwrap().len(), 16);
    let hero = json!({"x": 200, "y": 376, "health": 6});
    let flags = json!({"keys@overworld": 3, "seen:opening": 1, "visited@overworld:home": 1});
    assert_eq!(
        result,
        json!({"ticks": 30, "state": "play", "scene": "overworld", "room": "home", "cutscene": null, "dialogue": null, "hero": hero, "flags": flags, "hash": null})
    );
}

#[test]
fn the_hash_follows_what_is_shown_and_remembered() {
    let folder = Folder::one_room_game();
    folder.write("step.replay", "1 right");
    let hashes = ["", "", "--set lit", "--replay step.replay"]
        .map(|more| folder.smallkey(&format!("run --skip-menus --headless --ticks 9 {more}")).json()["hash"].take());
    assert!(hashes[0] == hashes[1] && hashes[0] != hashes[2] && hashes[0] != hashes[3], "{hashes:?}");
}

#[test]
fn a_recording_holds_its_options_and_replays_to_the_same_result() {
    let folder = Folder::new();
    folder.write("walk.replay", "\u{feff}30 right # east\r\n1 a\r\n12 up+b\r\n");
    let first = folder
        .smallkey("run --headless --ticks 200 --at cave:1_1 --set lit --replay walk.replay --record again.replay")
        .json();
    assert_eq!(folder.read("again.replay"), "at cave:1_1\nset lit=1\n30 right\n1 a\n12 up+b\n157 -\n");
    assert_eq!((&first["scene"], &first["room"]), (&json!("cave"), &json!("1_1")));
    assert_eq!(folder.smallkey("run --skip-menus --headless --replay again.replay").json(), first);
}

#[test]
fn the_trace_is_json_lines_and_at_skips_the_states_before_play() {
    let folder = Folder::one_room_game();
    let trace = |more: &str| {
        folder.smallkey(&format!("run --headless --ticks 1 --trace t.jsonl {more}")).succeeds();
        folder.read("t.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    };
    assert_eq!(trace("")[0], json!({"tick": 0, "event": "state", "name": "setup", "phase": "load"}));
    assert_eq!(
        trace("--at room")[1..4],
        [
            json!({"tick": 0, "event": "state", "name": "play", "phase": "init"}),
            json!({"tick": 0, "event": "room", "scene": "room", "room": "room", "variant": "default", "music": null}),
            json!({"tick": 0, "event": "overlay", "name": "hero", "type": "actor", "phase": "load"}),
        ]
    );
}

#[test]
fn a_screenshot_has_the_games_screen_size() {
    let folder = Folder::one_room_game();
    for (manifest, size) in [("", (320, 180)), ("[game]\r\nscreen = [160, 144]\r\n", (160, 144))] {
        folder
            .write("game.toml", manifest)
            .smallkey("run --skip-menus --headless --ticks 1 --screenshot shot.png")
            .succeeds();
        assert_eq!(
            (folder.picture("shot.png").dimensions(), folder.picture("shot.png").get_pixel(100, 100).0),
            (size, FLOOR)
        );
    }
}

#[test]
fn wrong_usage_exits_with_2_and_no_display_points_to_headless() {
    let folder = Folder::new();
    for arguments in [
        "",
        "fly",
        "run --headless",
        "run --ticks many",
        "run --set =1",
        "render m.tmx",
        "render m.tmx -o x --region=1,2,0,4",
        "new x --template y",
    ] {
        assert_eq!(folder.smallkey(arguments).status, Some(2), "{arguments}");
    }
    if cfg!(target_os = "linux") {
        folder
            .write("old.replay", "1 a")
            .smallkey("run --record old.replay")
            .fails_saying(&["no display", "--headless"]);
        assert_eq!(folder.read("old.replay"), "1 a");
    }
}

#[test]
fn a_pack_plays_without_its_sources_and_is_the_same_from_any_folder() {
    let (folder, twin, elsewhere) = (Folder::one_room_game(), Folder::one_room_game(), Folder::new());
    let pack = |folder: &Folder| {
        folder.write("src/actor/hero.rs", MARKER.replace("HEALTH", "game::flag(\"x\") / game::flag(\"x\") * 9"));
        fs::read(folder.path(folder.smallkey("build").succeeds().stdout.trim())).unwrap()
    };
    assert!(pack(&folder) == pack(&twin));
    let from_folder = folder.smallkey("run --skip-menus --headless --ticks 5 --set x").json();
    assert_eq!(
        elsewhere
            .write("g.pack", pack(&folder))
            .smallkey("run --skip-menus g.pack --headless --ticks 5 --set x")
            .json(),
        from_folder
    );
    let mut player = std::process::Command::new(env!("CARGO_BIN_EXE_smallkey-player"));
    player
        .arg(elsewhere.path("g.pack"))
        .args(["--skip-menus", "--headless", "--ticks=5", "--set=x"])
        .env("SMALLKEY_CACHE", cache());
    assert_eq!(Ran::of(player).json(), from_folder);
    let faulted = elsewhere.smallkey("run --skip-menus g.pack --headless --ticks 5").fails_saying(&[
        "`hero` faulted in init",
        "at src/actor/hero.rs:8",
        "divide by zero",
    ]);
    assert!(faulted.stdout.contains(r#""ticks":5"#));
}

#[test]
fn what_is_stale_is_rebuilt_and_a_failed_build_keeps_the_last_pack() {
    let folder = Folder::one_room_game();
    let hero =
        |game: &str| folder.smallkey(&format!("run --skip-menus {game} --headless --ticks 0")).json()["hero"].take();
    assert_eq!(hero(""), json!({"x": 40, "y": 40, "health": 6}));
    folder.write("maps/room.tmx", room(&floor(20, 12), &start(50, 40)));
    assert_eq!(hero("")["x"], 50);
    folder.write("src/actor/hero/lib.rs", MARKER.replace("HEALTH", "include!(\"health.txt\")"));
    for health in [3, 4] {
        folder.write("src/actor/hero/health.txt", health.to_string());
        assert_eq!(hero("game.toml")["health"], health);
    }
    folder.write("build/game.pack", "damaged");
    assert_eq!(hero("")["health"], 4);
    folder
        .write("src/actor/hero/health.txt", "true")
        .smallkey("build")
        .fails_saying(&["src/actor/hero/health.txt:1", "mismatched types"]);
    assert_eq!(hero("build/game.pack")["health"], 4);
}

#[test]
fn a_same_named_file_in_a_higher_layer_wins() {
    let (folder, red, blue) = (Folder::one_room_game(), [255, 0, 0, 255], [0, 0, 255, 255]);
    folder
        .image("sprites/slime.png", (8, 8), |_, _| red)
        .image("mod/sprites/slime.png", (8, 8), |_, _| blue)
        .write("mod/game.toml", "");
    folder.write("maps/room.tmx", room(&floor(20, 12), &(start(40, 40) + &object("slime", 200, 100, ""))));
    for (arguments, colour) in [("", red), ("build/game.pack --mod mod", blue)] {
        folder.smallkey(&format!("run --skip-menus {arguments} --headless --ticks 1 --screenshot shot.png")).succeeds();
        assert_eq!(folder.picture("shot.png").get_pixel(200, 100).0, colour);
    }
}

#[test]
fn a_maps_export_and_other_files_beside_it_are_not_scenes() {
    let folder = Folder::one_room_game();
    folder
        .write("maps/room.json", "{")
        .write("maps/notes.json", "[1]")
        .write("maps/._room.tmx", [0, 5, 22, 7])
        .write("maps/set.json", r#"{"type": "tileset"}"#);
    folder.write("maps/wip/x.tmx", "<").write("game.toml", "maps.ignored_files = ['wip/']");
    assert_eq!(folder.play().machine.game().scenes.len(), 1);
}

#[test]
fn a_mod_that_adds_a_scene_does_not_move_the_start() {
    let (folder, addition) = (Folder::one_room_game(), Folder::game());
    addition.write("maps/arena.tmx", room("..", &start(8, 8)));
    let mut command = folder.command("run --skip-menus --headless --ticks 1 --mod");
    command.arg(addition.path(""));
    assert_eq!(Ran::of(command).json()["scene"], "room");
}
