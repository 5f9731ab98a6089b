//! Skipping a cutscene comes to the same as watching it.

use std::collections::{BTreeMap, BTreeSet};

use smallkey_abi::{Buttons, Point};
use smallkey_core::{Launch, Machine, Snapshot};

use crate::guide::Player;
use crate::support::*;

/// Those that the playthrough does not see: where each is set, the flags that it needs, and what starts it.
const ASIDES: [(&str, &[&str], &str); 4] = [
    ("overworld:start", &["seen:opening"], "keeper"),
    ("cottage", &[], "elder"),
    ("overworld:village", &[], "fisher"),
    ("cave:mouth", &[], ""),
];

type Outcome = (BTreeMap<String, i32>, Option<String>, Option<(i32, i32)>);

/// Random buttons without Start, but that every question gets its first answer or its last.
fn buttons(machine: &Machine, random: Buttons, answers_last: bool) -> Buttons {
    let text = match machine.answers() {
        _ if machine.ticks() % 2 == 1 => Buttons::NONE,
        // B points at the last answer.
        Some((pointed, count)) if answers_last && pointed + 1 < count => Buttons::B,
        _ => Buttons::A,
    };
    let steers_text = Buttons::A | Buttons::B | Buttons::UP | Buttons::DOWN;
    if machine.is_talking() { random.without(steers_text) | text } else { random }.without(Buttons::START)
}

/// Plays on to the end, and returns how that came out and the machine as it was before each tick.
fn finish(machine: &mut Machine, seed: u64, mut first: Buttons, answers_last: bool) -> (Outcome, Vec<Snapshot>) {
    let mut moments = Vec::new();
    for random in random_buttons(seed).take(20_000) {
        let pressed = buttons(machine, random, answers_last) | std::mem::take(&mut first);
        moments.push(machine.snapshot());
        machine.tick(pressed);
        if machine.summary().cutscene.is_none() {
            // On its last tick the hero is free, so that tick is played again without the buttons that move him.
            machine.restore(moments.last().unwrap()).unwrap();
            machine.tick(if machine.is_talking() { pressed } else { Buttons(pressed.0 & Buttons::START.0) });
            let end = machine.summary();
            return ((end.flags, end.room, end.hero.map(|it| (it.x, it.y))), moments);
        }
    }
    panic!("the cutscene does not end")
}

fn assert_skips_as_watched(machine: &mut Machine) {
    let (start, name) = (machine.snapshot(), machine.summary().cutscene.unwrap());
    for answers_last in [false, true] {
        let (watched, moments) = finish(machine, 0, Buttons::NONE, answers_last);
        for (tick, moment) in moments.iter().enumerate() {
            machine.restore(moment).unwrap();
            assert_eq!(
                finish(machine, tick as u64, Buttons::START, answers_last).0,
                watched,
                "`{name}`, skipped on tick {tick}"
            );
        }
        machine.restore(&start).unwrap();
    }
}

#[test]
fn every_demo_cutscene_skipped_at_any_tick_ends_as_if_watched() {
    let mut seen = BTreeSet::new();
    let mut look = |game: &mut Playing| {
        let started =
            game.take(&["cutscene"]).into_iter().filter_map(|it| it.strip_suffix(" running").map(String::from));
        let started: Vec<_> = started.filter(|name| name != "title" && seen.insert(name.clone())).collect();
        if !started.is_empty() && game.cutscene().is_some() {
            assert_skips_as_watched(&mut game.machine);
        }
    };
    let mut game = Playing::new(&DEMO, Launch::default());
    for buttons in demo_replay("playthrough").into_buttons() {
        game.tick(buttons);
        look(&mut game);
    }
    for (place, flags, speaker) in ASIDES {
        let mut player = Player::new(Playing::at(&DEMO, place, flags).machine);
        let room = &player.machine.room().unwrap().source_in(DEMO.game()).room().placements;
        if let Some(speaker) = room.iter().find(|placed| placed.name == speaker && !speaker.is_empty()) {
            player.go(speaker.position + Point::new(0, 14)).and_then(|()| player.hold(Buttons::UP, 4)).unwrap();
            player.press(Buttons::A);
        }
        look(Playing { machine: player.machine, events: Vec::new() }.press("1 -"));
    }
    let all = DEMO.game().cutscenes.iter().map(|it| it.name.to_string()).filter(|name| name != "title");
    assert_eq!(seen, all.collect());
}

#[test]
fn free_walks_knocks_and_cues_for_others_are_skipped_as_watched() {
    let script = "hero approaches well
        together { miller says Hey; hero is-knocked-down miller; }
        together { hero opens chest; say Oh; }
        hero approaches mill
        ask Well? { answer Yes { hero draws-sword pedestal; }; answer No { take coins 2; }; }";
    assert_skips_as_watched(&mut play_script(script).press("1 -").machine);
}

#[test]
fn a_skip_stops_at_each_question_and_is_silent() {
    let mut game = play_script("wait 500\nsound bell\nask Well? { answer Yes; }\nwait 500\ngive gem");
    assert_eq!(game.press("1 -, 1 start, 99 -").take(&["sound", "dialogue"]), ["Well?"]);
    assert_eq!([game.press("1 a, 9 -").flag("gem"), game.press("1 start").flag("gem")], [0, 1]);
    assert_eq!(play_script("unskippable\nwait 500\ngive gem").press("1 -, 1 start, 9 -").flag("gem"), 0);
}
