//! Skipping a cutscene comes to the same as watching it.

use std::collections::BTreeMap;

use smallkey_abi::Buttons;
use smallkey_core::Machine;

use crate::support::*;

/// Each cutscene of the demo that ends: where it is set, the flags that it needs, and the buttons that start it.
const DEMOS: &[(&str, &str, &[&str], &str)] = &[
    ("opening", "overworld:start", &[], "1 -"),
    ("keeper", "overworld:start", &["seen:opening"], "4 left, 60 up, 1 a, 1 -"),
    ("sluice", "cistern:sluice", &["alternate@overworld:hollow"], "1 -"),
    ("vault", "cistern:landing", &[], "1 -"),
];

type Outcome = (BTreeMap<String, i32>, Option<String>, (i32, i32, i32));

/// Plays on to the end under random buttons, with Start only on tick `skip`, and every question given one answer.
/// Returns how that came out, and how many ticks it took.
fn outcome(machine: &mut Machine, seed: u64, skip: Option<usize>, answers_last: bool) -> (Outcome, usize) {
    let (mut before, mut is_answering) = (machine.summary(), false);
    for (tick, random) in random_buttons(seed).enumerate().take(20_000) {
        // B points at the last answer, and then A gives it.
        let text = match (answers_last, tick % 16) {
            (true, 0 | 2 | 4) => Buttons::B,
            (true, 6) if is_answering => Buttons::A,
            (false, 0 | 4 | 8) => Buttons::A,
            _ => Buttons::NONE,
        };
        is_answering |= machine.sounds().iter().any(|it| &*machine.game().sounds[it.sound].name == "menu_move");
        is_answering &= before.dialogue.is_some();
        let steers_text = Buttons::A | Buttons::B | Buttons::UP | Buttons::DOWN;
        let buttons = if before.dialogue.is_some() { random.without(steers_text) | text } else { random };
        let latest = machine.snapshot();
        machine.tick(buttons.without(Buttons::START) | if skip == Some(tick) { Buttons::START } else { Buttons::NONE });
        if machine.summary().cutscene.is_none() {
            // On its last tick the hero is free, so that tick is played again without the random buttons.
            machine.restore(&latest).unwrap();
            machine.tick(text | if skip == Some(tick) { Buttons::START } else { Buttons::NONE });
            let end = machine.summary();
            return ((end.flags, end.room, end.hero.map(|it| (it.x, it.y, it.health)).unwrap()), tick);
        }
        before = machine.summary();
    }
    panic!("the cutscene does not end")
}

fn assert_skips_as_watched(game: &mut Playing, name: &str) {
    assert_eq!(game.cutscene().as_deref(), Some(name));
    let start = game.machine.snapshot();
    let mut saves_time = false;
    for answers_last in [false, true] {
        let mut play = |seed, skip| {
            game.machine.restore(&start).unwrap();
            outcome(&mut game.machine, seed, skip, answers_last)
        };
        let (watched, ticks) = play(0, None);
        for skip in 0..ticks {
            let (skipped, took) = play(skip as u64, Some(skip));
            assert_eq!(skipped, watched, "`{name}`, skipped on tick {skip}");
            saves_time |= took < ticks;
        }
    }
    assert!(saves_time, "`{name}` is not skipped");
}

#[test]
fn every_demo_cutscene_skipped_at_any_tick_ends_as_if_watched() {
    let own = DEMO.game().cutscenes.iter().filter(|it| it.is_skippable && &*it.name != "pause");
    assert_eq!(own.count(), DEMOS.len());
    for (name, place, flags, buttons) in DEMOS {
        assert_skips_as_watched(Playing::at(&DEMO, place, flags).press(buttons), name);
    }
}

#[test]
fn free_walks_knocks_and_cues_for_others_are_skipped_as_watched() {
    let script = "hero approaches well
        together { miller says Hey; hero is-knocked-down miller; }
        together { hero opens chest; say Oh; }
        hero approaches mill
        ask Well? { answer Yes { hero draws-sword pedestal; }; answer No { take coins 2; }; }";
    assert_skips_as_watched(play_script(script).press("1 -"), "play");
}

#[test]
fn a_skip_stops_at_each_question_and_is_silent() {
    let mut game = play_script("wait 500\nsound bell\nask Well? { answer Yes; }\nwait 500\ngive gem");
    assert_eq!(game.press("1 -, 1 start, 99 -").take(&["sound", "dialogue"]), ["Well?"]);
    assert_eq!([game.press("1 a, 9 -").flag("gem"), game.press("1 start").flag("gem")], [0, 1]);
    assert_eq!(play_script("unskippable\nwait 500\ngive gem").press("1 -, 1 start, 9 -").flag("gem"), 0);
}
