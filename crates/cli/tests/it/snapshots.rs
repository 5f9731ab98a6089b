//! Restoring at any tick and replaying gives the same game.

use proptest::prelude::*;
use smallkey_abi::Buttons;
use smallkey_core::{Event, Launch, Machine, Summary};
use smallkey_link::Game;
use smallkey_render::Canvas;
use smallkey_vm::Compiled;

use crate::support::*;

/// Everything that can be seen of a stretch of play.
#[derive(Debug, PartialEq)]
struct Seen {
    events: Vec<Event>,
    summaries: Vec<Summary>,
    pictures: Vec<u64>,
}

fn watch(machine: &mut Machine, buttons: &[Buttons]) -> Seen {
    let picture = |machine: &Machine| {
        let canvas = Canvas::of(machine);
        canvas
            .pixels()
            .iter()
            .fold(0u64, |sum, &pixel| sum.wrapping_mul(31).wrapping_add(u32::from_le_bytes(pixel).into()))
    };
    let mut seen = Seen { events: Vec::new(), summaries: vec![machine.summary()], pictures: vec![picture(machine)] };
    for stretch in buttons.chunks(40) {
        for &held in stretch {
            machine.tick(held);
            seen.events.extend_from_slice(machine.events());
        }
        seen.summaries.push(machine.summary());
        seen.pictures.push(picture(machine));
    }
    seen
}

fn random_buttons(holds: usize) -> impl Strategy<Value = Vec<Buttons>> {
    let hold = (0..32u32, 1..40usize).prop_map(|(bits, ticks)| vec![Buttons(bits); ticks]);
    prop::collection::vec(hold, 1..holds).prop_map(|holds| holds.concat())
}

proptest! {
    #![proptest_config(seeded(96))]

    /// The replay takes the snapshot into menus, cutscenes, scrolls, fades and fights; random buttons go on from there.
    #[test]
    fn restoring_at_any_tick_and_replaying_gives_the_same_hash_and_picture(
        toured in any::<prop::sample::Index>(),
        onwards in 0..200usize,
        after in random_buttons(30),
        elsewhere in random_buttons(30),
    ) {
        let replay = demo_replay("playthrough");
        let (launch, tour) = (replay.header.launch(DEMO.game()).unwrap(), Vec::from_iter(replay.into_buttons()));
        let (before, rest) = tour.split_at(toured.index(tour.len()));
        let after = [&rest[..onwards.min(rest.len())], &after].concat();
        let mut machine = DEMO.power_on(launch).unwrap();
        before.iter().for_each(|&held| machine.tick(held));
        let snapshot = machine.snapshot();
        let first = watch(&mut machine, &after);
        prop_assert!(!first.events.iter().any(|event| matches!(event, Event::Fault(_))));

        machine.restore(&snapshot).unwrap();
        prop_assert_eq!(&watch(&mut machine, &after), &first);

        // A machine that has other overlays loaded, at other addresses.
        let mut other = DEMO.power_on(Launch { at: machine.game().place("cave:1_0").ok(), ..Launch::default() }).unwrap();
        elsewhere.iter().for_each(|&held| other.tick(held));
        other.restore(&snapshot).unwrap();
        prop_assert_eq!(&watch(&mut other, &after), &first);
    }
}

#[test]
fn overlays_variables_and_allocations_are_restored_and_memory_that_grew_is_given_back() {
    let probes = object("probe", 50, 8, "name=a does=spawn") + &object("relay", 90, 8, "does=hoard");
    let mut game = play_map(&room(&floor(8, 3), &probes));
    let (snapshot, heap) = (game.machine.snapshot(), game.machine.heap_in_use());
    let first = game.forget().press("1 x, 1 -, 1 x").log();
    game.machine.restore(&snapshot).unwrap();
    assert_eq!(game.machine.heap_in_use(), heap);
    assert_eq!(game.press("1 x, 1 -, 1 x").log(), first);
}

#[test]
fn a_snapshot_from_another_build_is_refused() {
    let snapshot = DEMO.power_on(Launch::default()).unwrap().snapshot();
    assert!(play_map(&room("..", "")).machine.restore(&snapshot).unwrap_err().message.contains("another build"));
}

#[test]
fn the_hash_outlives_a_change_in_where_overlays_lie_in_memory() {
    let hash = |compiled: &Compiled| Playing::at_start(compiled).press("200 right, 1 a, 200 -").machine.summary().hash;
    let mut game = Game::link(smallkey_bundle::demo()).0.unwrap();
    game.overlays
        .iter_mut()
        .filter(|overlay| game.overlay_types[overlay.overlay_type].region.slots == 0)
        .for_each(|overlay| overlay.module.declaration.memory_size += 4096);
    assert_eq!(hash(&Compiled::new(game.into(), Some(cache().join("code"))).unwrap()), hash(&DEMO));
}
