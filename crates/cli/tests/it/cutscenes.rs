//! Scripted cutscenes: their timelines, their triggers, and what the build says of them.

use crate::support::*;

#[test]
fn the_manuals_cutscene_has_two_actors_a_camera_move_and_a_choice() {
    let example = &examples("docs/cutscenes.md", "kdl")[0];
    assert!(example.lines().count() <= 20);
    let folder = Folder::theatre("");
    folder.write("cutscenes/errand.kdl", example);
    for (choice, flour, coins) in [("1 -", 1, 0), ("1 down", 0, 5)] {
        let mut game = folder.play();
        let wall = game.press("60 right").pixel(248, 24);
        assert_eq!((wall, game.cutscene()), (TILE_COLOURS[1], None));
        game.press("1 a, 90 -, 1 a, 700 -");
        assert_eq!((game.pixel(248, 24), game.pixel(9, 9)), (FLOOR, [0, 0, 0, 255]));
        game.press(choice).watch();
        assert_eq!((game.flag("flour"), game.flag("coins"), game.flag("seen:errand")), (flour, coins, 1));
        let said = ["The wheel has stopped. Look!", "Will you carry my flour, Wren?"];
        assert_eq!(game.take(&["dialogue", "fault"]), said);
        assert!(game.has_control() && game.ink(wall).1 > 0);
    }
}

#[test]
fn a_cutscene_goes_through_its_states_and_gives_the_picture_back() {
    let states = play_script("letterbox on\nwait 20").timed(60, &["cutscene"]);
    assert_eq!(states, ["0 play starting", "0 play running", "20 play stopping", "36 play idle"]);
}

#[test]
fn lines_follow_each_other_or_keep_to_their_frames_on_parallel_tracks() {
    let mut game = play_script(
        "sound bell
        together {
            track { wait 10; sound ring; wait 20; }
            sound thud at=4
            hero waits at=2 until=12
        }
        repeat 2 { sound hit; wait 3; }
        sound fall at=7
        wait 1
        sound puff",
    );
    let expected = "0 bell, 2 hero wait running, 4 thud, 7 fall, 8 puff, 10 ring, 11 hero wait done, 30 hit, 33 hit";
    assert_eq!(game.timed(60, &["sound", "action", "fault"]).join(", "), expected);
}

#[test]
fn text_holds_the_timeline_while_actors_update_and_a_held_frame_fires_once() {
    let folder = Folder::theatre(&object("probe", 200, 40, "name=p"));
    let mut game = folder.script("together {\n track { say Hello for=5; }\n give coins at=5\n give gem at=6\n}").play();
    game.press("200 -");
    assert_eq!([game.flag("coins"), game.flag("gem"), game.flag("drawn")], [1, 0, 200]);
    assert_eq!([game.watch().flag("coins"), game.flag("gem")], [1, 1]);
}

#[test]
fn branches_and_answers_go_by_conditions() {
    let script = r#"if "coins > 1" { say Rich; }
        else if coins { say Poor; }
        else { say Broke; }
        ask Well? {
            answer Pay if=coins { take coins 9; stop; }
            answer Leave
        }
        give gem"#;
    let compiled = Folder::theatre("").script(script).compiled();
    for (flag, said, gem) in [("coins=2", "Rich", 0), ("coins=1", "Poor", 0), ("coins=0", "Broke", 1)] {
        let mut game = Playing::at(&compiled, "village", &[flag]);
        assert_eq!(game.watch().take(&["dialogue", "fault"]), [said, "Well?"]);
        assert_eq!([game.flag("coins"), game.flag("gem")], [0, gem]);
    }
}

#[test]
fn cutscenes_start_on_touch_talk_a_condition_or_from_code_once_or_every_time() {
    let folder = Folder::theatre(&object("agent", 200, 40, ""));
    folder.agent(&[("X", r#"sk_cutscene_start("called")"#), ("Y", r#"sk_flag_set("gem", !sk_flag_get("gem"))"#)]);
    for (name, heading) in [
        ("touched", "start on-touch ford"),
        ("first", "start on-talk miller\nonce"),
        ("later", "start on-talk miller"),
        ("found", "start when gem"),
        ("called", "then found"),
    ] {
        folder.write(&format!("cutscenes/{name}.kdl"), format!("scene village\n{heading}\nwait 2"));
    }
    let mut game = folder.play();
    let mut started = |buttons| {
        let events = game.press(buttons).take(&["cutscene", "fault"]).into_iter();
        Vec::from_iter(events.filter_map(|line| line.strip_suffix(" running").map(String::from))).join(" ")
    };
    assert_eq!(started("60 right, 1 a, 9 -, 1 a, 9 -, 1 a, 9 -"), "first later later");
    assert_eq!(started("1 y, 30 -, 1 y, 2 -, 1 y, 9 -"), "found found");
    assert_eq!(started("1 x, 20 -"), "called found");
    assert_eq!(started("44 left, 36 down, 60 -"), "touched");
    assert_eq!(started("30 up, 30 down, 9 -"), "touched");
}

#[test]
fn a_cutscene_owns_the_buttons() {
    let script = "hero walks-to well\nsay Hm\nwait 30";
    for seed in 0..20 {
        let (mut game, mut buttons) = (play_script(script), random_buttons(seed));
        while game.machine.ticks() == 0 || game.cutscene().is_some() {
            game.tick(buttons.next().unwrap());
        }
        let (x, y) = game.hero();
        assert!(x.abs_diff(100) <= 2 && y.abs_diff(140) <= 2, "{seed}: {x}, {y}");
    }
}

#[test]
fn a_held_transition_waits_for_the_cutscene_and_a_destination_ends_it() {
    let folder = Folder::theatre("");
    folder.script("go cave by=\"white held 4\"").write("maps/cave.tmx", room(&floor(20, 12), &start(90, 90)));
    let mut game = folder.write("cutscenes/dark.kdl", "scene cave\nstart on-enter\nreveal at=50\nwait 20").play();
    assert_eq!((game.press("52 -").pixel(9, 9), game.room()), ([255; 4], "cave".into()));
    assert_eq!(game.press("8 -").pixel(9, 40), FLOOR);
    assert!(game.watch().has_control());
}

#[test]
fn halting_stops_enemies_until_they_resume() {
    let folder = Folder::theatre(&object("slime", 200, 96, ""));
    let mut game = folder.script("halt enemies\nwait 200\nresume\nwait 200").play();
    let around = |game: &Playing| Vec::from_iter((185..215).flat_map(|x| (75..105).map(move |y| game.pixel(x, y))));
    let before = around(game.press("2 -"));
    assert!(around(game.press("190 -")) == before && around(game.press("150 -")) != before);
}

#[test]
fn a_fault_ends_the_cutscene_names_the_line_and_frees_everything() {
    let mut game =
        play_script("letterbox on\ncamera cuts-to mill\nfade out\nremove miller\nmiller faces hero\ngive gem");
    let faults = game.watch().log();
    assert!(faults.len() == 1 && faults[0].contains("cutscenes/play.kdl:7: `miller` is not there"), "{faults:?}");
    assert_eq!((game.flag("gem"), game.pixel(248, 2), game.has_control()), (0, TILE_COLOURS[1], true));
    assert!(play_script("repeat { give coins; }").watch().log()[0].contains("does a `repeat` lack a `wait`?"));
}

#[test]
fn an_actor_that_faults_lets_go_of_the_input_and_the_camera() {
    let folder = Folder::theatre(&object("agent", 200, 40, ""));
    let hold =
        r#"sk_input_hold(true); sk_camera_hold(AT(500, 96), 1); sk_action_request(sk_actor_hero(), "sleep", 0, true)"#;
    let mut game = folder.agent(&[("X", hold), ("Y", "ASSERT(0)")]).play();
    assert!(!game.press("1 x, 9 -").has_control() && game.pixel(248, 2) == FLOOR);
    assert!(game.press("1 y, 30 -").has_control() && game.pixel(248, 2) == TILE_COLOURS[1]);
}

#[test]
fn each_slip_is_a_build_error_at_its_line() {
    let folder = Folder::theatre("");
    for (line, cause) in [
        ("hero wakls-to well", "did you mean `walks-to`?"),
        ("miler faces hero", "did you mean `miller`?"),
        ("hero walks-to wel", "did you mean `well`?"),
        ("say message=menu-yez", "did you mean `menu-yes`?"),
        ("sound bel", "did you mean `bell`?"),
        ("music mneu", "did you mean `menu`?"),
        ("give coin", "did you mean `coins`?"),
        ("say \"こんにちは\"", "no glyph for `こ` (U+3053)"),
        ("say \"<gild>Gold</gild>\"", "did you mean `<gold>`?"),
        ("say \"{ $cions }\"", "did you mean `coins`?"),
        ("hero draws-sword", "the action `draw_sword` needs a target"),
        ("hero plays wlak", "did you mean `walk`?"),
        ("wait 1.5", "whole frames"),
        ("wait 30 fro=2", "no property named `fro`"),
        ("say Hello there", "straight quotes"),
        ("say “Hello there”", "straight quotes"),
        ("say \"Hello", "close the quotes"),
        ("if gem { wait 1; } else { wait 2; }", "start `else` on a line of its own"),
    ] {
        folder.script(&format!("wait 1\n{line}")).smallkey("build").fails_saying(&["play.kdl:4", cause]);
    }
    folder.script("sound bel\nmiler waits").smallkey("build").fails_saying(&["play.kdl:3", "play.kdl:4"]);
    folder.script(&"track {\n".repeat(300)).smallkey("build").fails_saying(&["play.kdl"]);
    folder.script(&"track {".repeat(9000)).smallkey("build").fails_saying(&["play.kdl", "at most"]);
}

#[test]
fn a_cutscene_plays_the_same_however_it_is_saved() {
    let clean = "scene village\nstart on-enter\nsay \"\"\"\n  Café\n  au lait\n  \"\"\"\nsound bell // ding\n";
    let utf16 = [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let others =
        [clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), clean.replace('é', "e\u{301}"), clean.trim().into()];
    for bytes in others.map(String::into_bytes).into_iter().chain([utf16]) {
        let mut game = Folder::theatre("").write("cutscenes/play.kdl", bytes).play();
        let events = game.watch().take(&["dialogue", "sound", "fault"]);
        assert_eq!((&*events[0], &*events[events.len() - 1]), ("Café\nau lait", "bell"));
    }
}
