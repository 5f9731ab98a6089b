//! Going back in time, the inspector's edits, presets, and the replay of a fault.

use std::time::Duration;

use smallkey_abi::Point;
use smallkey_host::Edit;
use smallkey_workbench::History;

use crate::support::*;

#[test]
fn any_tick_of_the_playthrough_comes_back_exactly() {
    let (log, mut machine) = (demo_replay("playthrough"), DEMO.power_on(Default::default()).unwrap());
    let (mut history, mut known) = (History::new(&machine), vec![machine.summary()]);
    for buttons in log.buttons_after(0) {
        machine.tick(buttons);
        // As if it were so slow that the snapshots have to be thinned out.
        history.note_tick(&machine, Duration::from_millis(1));
        known.extend(machine.ticks().is_multiple_of(211).then(|| machine.summary()));
    }
    assert!(history.bytes() < 32 << 20 && history.span() == (0..=log.ticks));
    for summary in known.iter().rev().step_by(2).chain(known.iter().step_by(3)) {
        history.seek(&mut machine, &log, summary.ticks).unwrap();
        assert_eq!(machine.summary(), *summary);
    }
}

fn field() -> Folder {
    let folder = Folder::game();
    folder.write("maps/a.tmx", room(&floor(20, 12), &(start(40, 40) + &object("slime", 200, 100, ""))));
    folder
        .write("maps/b.tmx", room(&floor(20, 12), &entrance("door", 100, 100)))
        .write("game.toml", "flags.game = ['on']");
    folder
}

#[test]
fn a_recording_keeps_only_the_time_that_was_kept_and_has_the_edits() {
    let folder = field();
    let mut live = folder.live();
    live.press("300 right, 20 down").edit(Edit::Poke("coins".into(), 9)).press("10 -");
    live.bench.is_rewinding = true;
    assert_eq!((live.press("150 up").session.machine.ticks(), live.all("hero")[0].0, live.flag("coins")), (30, 85, 0));
    live.bench.is_rewinding = false;
    live.press("10 down").edit(Edit::Poke("on".into(), 2)).edit(Edit::Warp("b:door".into())).press("5 -");
    live.edit(Edit::Stand(Point::new(50, 60))).press("300 -");

    live.bench.seek(&mut live.session, 44).unwrap();
    assert_eq!((live.all("hero"), live.flag("on")), (vec![(100, 100, 6)], 2));
    live.bench.step(&mut live.session, Default::default()).unwrap();
    assert_eq!(live.all("hero"), [(50, 60, 6)]);
    let hash = live.finish();
    assert!(folder.read("run.replay").ends_with("30 right\n10 down\npoke on=2\nwarp b:door\n5 -\nstand 50,60\n"));
    assert_eq!(folder.smallkey("run --headless --replay run.replay").json()["hash"], hash);
}

#[test]
fn runs_and_tests_start_from_a_preset() {
    let folder = field();
    folder
        .write("presets/late.toml", "\u{feff}at = 'b:door'\r\n[flags]\r\nbow = 1\r\nsword = 0\r\n'visited@a' = 1\r\n");
    let result = folder.smallkey("run --headless --ticks 1 --preset late --set bow=0 --set on").json();
    assert_eq!(
        (&result["scene"], &result["flags"]),
        (&"b".into(), &serde_json::json!({"on": 1, "visited@a:a": 1, "visited@b:b": 1}))
    );
    folder
        .write("tests/late.replay", "preset late\n1 -\nexpect flags.arrows=20\npoke on=4\n1 -\nexpect flags.on=4")
        .smallkey("test")
        .passes(1);
    folder.smallkey("run --headless --ticks 1 --preset lat").fails_saying(&["did you mean `late`?"]);
    folder
        .write("presets/late.toml", "at = 'c'")
        .smallkey("check")
        .prints(1, &["presets/late.toml", "no scene named `c`"]);
    folder.write("presets/late.toml", "place = 'b'").smallkey("build").fails_saying(&["late.toml:1", "`place`"]);
}

#[test]
fn a_fault_in_a_run_of_a_folder_is_written_as_a_replay() {
    let folder = field();
    folder.agent(&[("X", "ASSERT(0)")]).write("maps/b.tmx", room("..", &object("agent", 8, 8, "")));
    let ran =
        folder.write("a.replay", "9 left\n1 x\n50 -").smallkey("run --headless --at b --set on --replay a.replay");
    ran.fails_saying(&["build/fault.replay` brings this about again"]);
    assert!(folder.read("build/fault.replay").ends_with("at b\nset on=1\n9 left\n1 x\n"));
    folder.smallkey("run --headless --replay build/fault.replay").fails_saying(&["tick 10: overlay `agent` faulted"]);
}
