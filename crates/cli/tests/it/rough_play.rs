//! An hour of random buttons from each room of the demo.

use smallkey_abi::{Buttons, TICKS_PER_SECOND};
use smallkey_core::Event;
use smallkey_workbench::explore::Symptom;

use crate::support::*;

const HOUR: usize = 3600 * TICKS_PER_SECOND as usize;
const EQUIPMENT: [&str; 12] = [
    "sword",
    "shield",
    "lantern",
    "bomb_bag",
    "bow",
    "boomerang",
    "hookshot",
    "feather",
    "gloves",
    "keys=3",
    "heart_container=30",
    "seen:opening",
];

/// Longer holds than [`random_buttons`] has, so that he gets about, and seldom the menu.
fn roaming(seed: u64) -> impl Iterator<Item = Buttons> {
    let directions =
        random_buttons(seed).step_by(3).flat_map(|it| std::iter::repeat_n(Buttons(it.0 & 0xf | it.0 >> 4 & 0x5), 14));
    let rarely = random_buttons(seed + 1).step_by(6).map(|it| it.0.count_ones() >= 8);
    let others =
        random_buttons(seed + 2).zip(rarely).map(|(it, opens)| Buttons(it.0 & if opens { 0xff0 } else { 0x3f0 }));
    directions.zip(others).map(|(direction, other)| direction | other)
}

fn play_from(scene: &str, room: &str, seed: u64) {
    let flags = [&EQUIPMENT[..], if seed.is_multiple_of(2) { &["flippers"] } else { &[] }].concat();
    let mut machine = Playing::at(&DEMO, &format!("{scene}:{room}"), &flags).machine;
    let start = machine.snapshot();
    for (tick, buttons) in roaming(seed).take(HOUR).enumerate() {
        machine.tick(buttons);
        let told = |what: &str| format!("{what} on tick {tick} from {scene}:{room}: {:?}", machine.summary());
        assert!(
            !machine.events().iter().any(|event| matches!(event, Event::Fault(_))),
            "{}",
            told(&format!("{:?}", machine.events()))
        );
        if tick % 300 == 0 {
            let here = machine.snapshot_after(Some(&start));
            let symptom = Symptom::of_stuck_hero(&mut machine);
            assert!(symptom.is_none(), "{symptom:?} on tick {tick} from {scene}:{room}");
            machine.restore(&here).unwrap();
        }
        // The hour is for play, and not for the title's menus.
        if machine.state() == Some("file_select") {
            machine.restore(&start).unwrap();
        }
    }
}

fn play_share(share: usize) {
    let rooms = DEMO.game().scenes.iter().flat_map(|scene| {
        let rooms = scene.rooms.iter().zip(&scene.content.rooms).filter(|(room, _)| !room.is_an_alternate);
        rooms.map(|(_, room)| (&scene.content.name, &room.name))
    });
    rooms
        .enumerate()
        .skip(share)
        .step_by(2)
        .for_each(|(index, (scene, room))| play_from(scene, room, 3 * (index / 2) as u64));
}

#[test]
fn no_fault_no_hero_in_a_wall_and_no_lost_control_from_half_of_the_rooms() {
    play_share(0);
}

#[test]
fn no_fault_no_hero_in_a_wall_and_no_lost_control_from_the_other_half() {
    play_share(1);
}
