//! The road from power-on to a saved game.

use serde_json::Value;
use smallkey_core::Launch;
use smallkey_core::saves::SaveFile;

use crate::support::*;

/// Past the logo and the title, to where the files heed the buttons.
const TO_FILES: &str = "1 a, 40 -, 1 a, 30 -, 1 a, 60 -";
/// Names the file under the pointer `AB`.
const BEGIN: &str = "1 a, 1 -, 1 a, 1 right, 1 a, 1 start, 60 -";
const SAVE_AND_QUIT: &str = "1 start, 1 l, 1 up, 1 a, 60 -, 1 a, 30 -, 1 a, 60 -";

fn game() -> Folder {
    let folder = Folder::one_room_game();
    folder.write("game.toml", "game.id = 'test-game'");
    folder
}

fn run(folder: &Folder, buttons: &[&str]) -> Ran {
    folder.write("b.replay", buttons.join(",").replace(',', "\n"));
    folder.smallkey("run --headless --replay b.replay --saves saves --screenshot last.png")
}

fn files(folder: &Folder) -> [Option<String>; 3] {
    [1, 2, 3].map(|file| {
        let text = std::fs::read_to_string(folder.path(&format!("saves/file{file}.save"))).ok()?;
        Some(serde_json::from_str::<Value>(text.lines().nth(1)?).ok()?["name"].as_str()?.into())
    })
}

#[test]
fn the_demos_trace_has_the_whole_chain_and_setup_never_ticks() {
    let folder = Folder::new();
    folder
        .copy("games/lantern/tests")
        .smallkey("run --headless --replay playthrough.replay --ticks 600 --trace t.jsonl")
        .succeeds();
    let lines: Vec<Value> = folder.read("t.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let states = lines.iter().filter(|line| line["event"] == "state");
    let at = |phase: &str| Vec::from_iter(states.clone().filter(|line| line["phase"] == phase));
    let names: Vec<_> = at("init").iter().map(|line| line["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["setup", "logo", "title_setup", "play", "file_select", "play"]);
    assert_eq!((&at("unload")[0]["name"], &at("unload")[0]["tick"]), (&"setup".into(), &0.into()));
    assert_eq!(at("init")[2]["tick"], at("unload")[2]["tick"]);
    let title = lines.iter().find(|line| line["event"] == "cutscene" && line["state"] == "running").unwrap();
    assert!(title["name"] == "title" && title["tick"].as_u64() < Some(300), "{title}");
}

#[test]
fn the_modes_of_the_titles_transitions_tick_by_tick() {
    let mut game = Playing::new(&DEMO, Launch::default());
    let arrival = ["100 end setup", "100 end instance_init", "100 end instance_running", "129 off off"];
    assert_eq!(game.timed(300, &["transition"]), arrival);
    let departure = ["start setup", "start instance_init", "start instance_running"];
    assert_eq!(game.press("1 start").take(&["transition"]), departure);
    assert_eq!((game.timed(29, &["transition"]), game.state()), (vec![], "play".into()));
    assert_eq!(game.press("1 -").state(), "file_select");
}

#[test]
fn the_title_fades_in_and_out_on_its_flags() {
    let folder = Folder::one_room_game();
    folder.write("cutscenes/title.kdl", "spawn title\nraise 3 at=60\nraise 4 at=200\nwait 900");
    let mut game = folder.play_from_power_on();
    game.press("1 a");
    let shades = [50, 40, 40, 60, 40, 40].map(|ticks| game.press(&format!("{ticks} -")).pixel(300, 20));
    let [hidden, rising, shown, still, falling, gone] = shades.map(|[_, green, ..]| green);
    assert!(hidden > rising && rising > shown && shown < falling && falling < gone, "{shades:?}");
    assert_eq!((hidden, still, gone), (FLOOR[1], shown, FLOOR[1]));
}

#[test]
fn a_press_shows_the_title_at_once_and_another_leaves_only_after_the_lockout() {
    for button in ["a", "b", "start"] {
        let mut game = Playing::new(&DEMO, Launch::default());
        let hidden = game.press("135 -").pixel(160, 72);
        assert_ne!(game.press(&format!("1 {button}")).pixel(160, 72), hidden);
        assert_eq!(game.press(&format!("5 -, 1 {button}, 60 -")).state(), "play");
        assert_eq!(game.press(&format!("1 {button}, 30 -")).state(), "file_select");
    }
}

#[test]
fn the_titles_save_is_thrown_away() {
    let folder = game();
    folder.write("game.toml", "game.id = 'test-game'\nflags.game = ['coins']");
    folder.write("cutscenes/title.kdl", "spawn title\ngive coins 9\nsave\nrepeat { wait 9; }");
    assert_eq!(run(&folder, &["1 a, 99 -"]).json()["flags"]["coins"], 9);
    assert!(!folder.path("saves").exists());
    assert_eq!(run(&folder, &[TO_FILES, BEGIN, SAVE_AND_QUIT]).json()["state"], "file_select");
    assert_eq!(run(&folder, &[TO_FILES, "1 a, 60 -"]).json()["flags"]["coins"], Value::Null);
    assert!(!folder.read("saves/file1.save").contains("coins"));
}

#[test]
fn files_are_begun_named_copied_and_erased() {
    let (folder, name) = (game(), Some(String::from("AB")));
    assert_eq!(run(&folder, &[TO_FILES, "1 down", BEGIN]).json()["state"], "play");
    assert_eq!(files(&folder), [None, name.clone(), None]);
    run(&folder, &[TO_FILES, "1 up, 1 a, 1 down, 1 a, 1 -, 1 a, 1 down, 1 a"]).succeeds();
    assert_eq!(files(&folder), [None, name.clone(), name.clone()]);
    let ask = "1 up, 1 right, 1 a, 1 down, 1 a, 60 -";
    run(&folder, &[TO_FILES, ask, "1 a, 9 -"]).succeeds();
    assert_eq!(files(&folder), [None, name.clone(), name.clone()]);
    run(&folder, &[TO_FILES, ask, "1 down, 1 a, 9 -"]).succeeds();
    assert_eq!(files(&folder), [None, None, name.clone()]);
    run(&folder, &[TO_FILES, "1 a, 1 start, 60 -"]).succeeds();
    assert_eq!(files(&folder), [Some("Wren".into()), None, name]);
}

#[test]
fn the_player_is_told_of_a_damaged_or_newer_file_which_stays_as_it_is() {
    for (text, notice) in [("scribble", "file-damaged-notice"), ("smallkey-save 99 0\n{}", "file-newer-notice")] {
        let folder = game();
        folder.write("saves/file1.save", text);
        assert_eq!(run(&folder, &[TO_FILES, "1 a, 9 -"]).json()["dialogue"], notice);
        assert_eq!(run(&folder, &[TO_FILES, &"1 a, 30 -,".repeat(20)]).json()["state"], "file_select");
        assert_eq!(folder.read("saves/file1.save"), text);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_save_that_fails_is_shown_on_the_screen() {
    let folder = game();
    run(&folder, &[TO_FILES, BEGIN]).succeeds();
    std::os::unix::fs::symlink("/dev/full", folder.path("saves/writing")).unwrap();
    run(&folder, &[TO_FILES, "1 a, 60 -, 1 start, 1 l, 1 down, 1 a, 120 -"]).fails_saying(&["No space left"]);
    assert!(folder.picture("last.png").pixels().any(|pixel| pixel.0 == [0xf0, 0x70, 0x7f, 255]));
}

#[test]
fn game_over_continues_saves_or_quits() {
    let folder = game();
    folder.agent(&[("X", "sk_actor_damage(sk_actor_hero(), 99, me)")]);
    folder.write("maps/room.tmx", room(&floor(20, 12), &(start(40, 40) + &object("agent", 200, 40, ""))));
    for (choice, saves, next) in [("1 -", 0, "play"), ("1 down", 1, "play"), ("1 up", 1, "title_setup")] {
        let mut game = folder.play_from_power_on();
        assert_eq!(game.press(TO_FILES).press(BEGIN).press("20 right, 1 x, 130 -").state(), "game_over");
        let events = game.forget().press(choice).press("1 a, 60 -").take(&["save", "state"]);
        assert_eq!(events.iter().filter(|line| *line == "save 1").count(), saves);
        assert_eq!(events.iter().find(|line| line.ends_with("Init")), Some(&format!("state {next} Init")));
        assert_eq!((game.hero(), game.health()), ((40, 40), 6));
        assert!(matches!(game.machine.save_files()[0], SaveFile::Used(_)));
    }
}
