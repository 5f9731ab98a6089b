//! Save files: what they hold, and how they outlive patches, damage and crashes.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

const MANIFEST: &str = "game.id = 'test-game'\ngame.first_state = 'resume'\nstates.resume = 'resume'\n";
const FLAGS: &str = "flags = { game = ['coins'], scene = ['keys'], room_visit = ['lit'] }\n";

/// It resumes file 1, as the manual's example does. X earns a coin and saves, and Y goes to the cave.
fn game() -> Folder {
    let folder = Folder::quest(&format!("{MANIFEST}{FLAGS}game.start = 'village'"), &[]);
    let earn = r#"sk_flag_set("coins", sk_flag_get("coins") + 1); sk_flag_set("keys", 2); sk_flag_set("lit", 1);
        sk_actor_set_health(sk_actor_hero(), 3); sk_save_write()"#;
    let list = r#"for (int file = 1; file <= 3; file++) {
        char name[9]; sk_save_name(file, name, 9); printf("%d %d %s", file, sk_save_state(file), name); }"#;
    folder.agent(&[
        ("X", earn),
        ("Y", r#"sk_scene_warp(sk_flag_get("gold") ? "" : "cave:mouth")"#),
        ("L", r#"printf("%d%d%d", sk_save_copy(1, 3), sk_save_copy(1, 3), sk_save_copy(2, 3))"#),
        ("R", "sk_save_erase(1)"),
        ("DOWN", list),
        ("SELECT", "sk_save_load(1)"),
    ]);
    folder.write("src/state/resume.rs", &examples("docs/saves.md", "rust")[0]);
    scene(&folder, "village", &(start(8, 8) + &entrance("well", 24, 8)));
    scene(&folder, "cave", &entrance("mouth", 40, 8));
    folder
}

fn scene(folder: &Folder, name: &str, entrances: &str) {
    folder.write(&format!("maps/{name}.tmx"), quest_room("....", &[entrances.into(), at_cell("agent", (3, 0), "")]));
}

fn play(folder: &Folder, buttons: &str) -> Ran {
    folder.write("b.replay", buttons.replace(',', "\n")).smallkey("run --headless --replay b.replay --saves sävés")
}

fn coins(folder: &Folder) -> Value {
    play(folder, "1 -").json()["flags"]["coins"].clone()
}

#[test]
fn a_save_holds_the_place_the_health_and_the_lasting_flags() {
    let folder = game();
    play(&folder, "1 y, 40 -, 1 x, 9 right").succeeds();
    let resumed = play(&folder, "1 -").json();
    assert_eq!((&resumed["scene"], &resumed["hero"]), (&json!("cave"), &json!({"x": 40, "y": 8, "health": 3})));
    assert_eq!(
        resumed["flags"],
        json!({"coins": 1, "keys@cave": 2, "sword": 1, "visited@cave:cave": 1, "visited@village:village": 1})
    );
}

#[test]
fn files_are_named_copied_and_erased_and_not_loaded_during_play() {
    let folder = game();
    play(&folder, "1 x, 1 l, 1 r, 1 x, 1 down").succeeds().says(&["100", "1 0 \n", "2 0 \n", "3 1 Wren"]);
    assert_eq!(
        ["file1.save", "file1.backup", "file3.save"].map(|it| folder.path("sävés").join(it).exists()),
        [false, false, true]
    );
    play(&folder, "1 select").fails_saying(&["only outside the game state `play`"]);
}

#[test]
fn a_throwaway_and_a_headless_run_touch_no_disk_and_a_recording_holds_its_saves() {
    let folder = game();
    folder.write("x.replay", "1 x").smallkey("run --headless --replay x.replay --at cave --saves sävés").succeeds();
    let mut headless = folder.command("run --headless --replay x.replay");
    headless.env("XDG_DATA_HOME", folder.path("data"));
    Ran::of(headless).succeeds();
    assert!(!folder.path("sävés").exists() && !folder.path("data").exists());

    play(&folder, "1 x").succeeds();
    let recorded = folder.smallkey("run --headless --replay x.replay --saves sävés --record r.replay").json();
    assert_eq!((folder.smallkey("run --headless --replay r.replay").json(), coins(&folder)), (recorded, json!(2)));
    folder.smallkey("run --headless --replay r.replay --saves sävés").fails_saying(&["holds its own saves"]);
}

#[test]
fn what_the_game_no_longer_has_is_kept_for_when_it_returns() {
    let folder = game();
    play(&folder, "1 y, 40 -, 1 x").succeeds();
    fs::remove_file(folder.path("maps/cave.tmx")).unwrap();
    folder.write("game.toml", format!("{MANIFEST}saves.fallback = 'village:well'"));
    assert_eq!(play(&folder, "1 x").json()["hero"]["x"], 24);
    scene(folder.write("game.toml", format!("{MANIFEST}{FLAGS}")), "cave", "");
    let flags = &play(&folder, "1 -").json()["flags"];
    assert_eq!([&flags["coins"], &flags["keys@cave"], &flags["visited@cave:cave"]], [2, 2, 1]);
}

#[test]
fn the_manuals_patch_renames_and_repairs_an_older_save_once() {
    let folder = game();
    play(&folder, "1 y, 40 -, 1 x").succeeds();
    fs::remove_file(folder.path("maps/cave.tmx")).unwrap();
    scene(&folder, "mine", &entrance("gate", 56, 8));
    folder
        .write("game.toml", format!("{MANIFEST}{FLAGS}{}", &examples("docs/saves.md", "toml")[0]))
        .write("src/state/mend.c", &examples("docs/saves.md", "c")[0]);
    for buttons in ["1 -", "1 x", "1 -"] {
        let result = play(&folder, buttons).json();
        assert_eq!([&result["hero"]["x"], &result["flags"]["gold"], &result["flags"]["keys@mine"]], [56, 10, 2]);
    }

    let newer = folder.read("sävés/file1.save");
    folder.write("game.toml", MANIFEST);
    play(&folder, "1 x, 1 down").succeeds().says(&["file1.save is from a newer version", "1 4 \n"]);
    assert_eq!(folder.read("sävés/file1.save"), newer);
}

#[test]
fn a_damaged_save_gives_way_to_its_backup_and_is_never_lost() {
    let folder = game();
    play(&folder, "1 x, 1 -, 1 x").succeeds();
    let whole = folder.read("sävés/file1.save");
    assert_eq!(coins(folder.write("sävés/file1.save", format!("\u{feff}{}", whole.replace('\n', "\r\n")))), 2);
    for (number, damaged) in (1..).zip([whole.replace("\"coins\":2", "\"coins\":9"), whole[..99].into(), String::new()])
    {
        let ran =
            play(folder.write("sävés/file1.save", &damaged), "1 down, 1 x").says(&["so its backup is", "1 2 Wren"]);
        assert_eq!(
            (&ran.json()["flags"]["coins"], folder.read(&format!("sävés/file1.save.kept{number}"))),
            (&json!(2), damaged)
        );
    }
    folder.write("sävés/file1.save", "one").write("sävés/file1.backup", "two");
    play(&folder, "1 x, 1 down").succeeds().says(&["it is not a save", "1 3 \n"]);
    assert_eq!(folder.read("sävés/file1.save"), "one");
    play(&folder, "1 r").succeeds();
    assert_eq!(["save.kept4", "backup.kept1"].map(|it| folder.read(&format!("sävés/file1.{it}"))), ["one", "two"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_told_and_leaves_the_old_save() {
    let folder = game();
    play(&folder, "1 x").succeeds();
    std::os::unix::fs::symlink("/dev/full", folder.path("sävés/writing")).unwrap();
    play(&folder, "1 x").fails_saying(&["cannot save to", "file1.save", "No space left"]);
    assert_eq!(coins(&folder), 1);
}

#[test]
fn a_thousand_kills_while_saving_each_leave_a_whole_save() {
    let folder = game();
    folder.write("data/items.toml", "coins.max = [1000000000]");
    play(&folder, "1 x").succeeds();
    let mut earned = 1;
    folder.write("busy.replay", "1 x\n1 -\n".repeat(5000));
    for round in 0..1000 {
        let before = folder.read("sävés/file1.save");
        let mut command = folder.command("run build/game.pack --headless --replay busy.replay --saves sävés");
        let mut running = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        while folder.read("sävés/file1.save") == before && running.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(200));
        }
        std::thread::sleep(Duration::from_micros(round * 7919 % 3000));
        running.kill().unwrap();
        assert_eq!(String::from_utf8_lossy(&running.wait_with_output().unwrap().stderr), "");
        let saved: Value = serde_json::from_str(folder.read("sävés/file1.save").lines().nth(1).unwrap()).unwrap();
        let now = saved["flags"]["game"]["coins"].as_i64().unwrap();
        assert!(now > std::mem::replace(&mut earned, now));
    }
}

#[test]
fn slips_in_the_rules_for_saves_are_build_errors() {
    for (manifest, cause) in [
        ("game.id = '../../elsewhere'", "8 to 64 small letters"),
        ("saves.fallback = 'rom'", "did you mean `room`?"),
        ("saves.repair = 'setup'", "exports no function `repair_save`"),
        ("[[saves.renames]]\nversion = 1", "`saves.version` is 0"),
        ("saves.version = 1\n[[saves.renames]]\nversion = 1\nrooms = { a = 'b' }", "`a` needs its scene"),
    ] {
        Folder::one_room_game().write("game.toml", manifest).smallkey("build").fails_saying(&["game.toml", cause]);
    }
}
