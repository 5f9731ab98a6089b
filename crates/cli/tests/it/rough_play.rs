//! An hour of random buttons from each room of the demo.

use smallkey_abi::{Buttons, Point, Rect, TICKS_PER_SECOND};
use smallkey_core::{Event, Machine};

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
/// He may be in a wall for the moment of a leap, a pull or a block's slide.
const LONGEST_IN_A_WALL: u32 = 60;

/// Longer holds than [`random_buttons`] has, so that he gets about, and seldom the menu.
fn roaming(seed: u64) -> impl Iterator<Item = Buttons> {
    let directions =
        random_buttons(seed).step_by(3).flat_map(|it| std::iter::repeat_n(Buttons(it.0 & 0xf | it.0 >> 4 & 0x5), 14));
    let rarely = random_buttons(seed + 1).step_by(6).map(|it| it.0.count_ones() >= 8);
    let others =
        random_buttons(seed + 2).zip(rarely).map(|(it, opens)| Buttons(it.0 & if opens { 0xff0 } else { 0x3f0 }));
    directions.zip(others).map(|(direction, other)| direction | other)
}

/// Whether closing whatever is open and pressing the directions gets the hero anywhere. It leaves the machine as it was.
fn has_control(machine: &mut Machine) -> bool {
    let start = machine.snapshot();
    let place = |machine: &Machine| machine.actors().find(|actor| actor.is_hero).map(|hero| hero.position);
    let has_moved = (0..3000).any(|tick| {
        let (before, was_free) = (place(machine), machine.is_hero_free());
        let reads = if machine.is_talking() { Buttons::A } else { Buttons::B };
        machine.tick(Buttons(1 << (tick / 40 % 4)) | if tick % 30 == 0 { reads } else { Buttons::NONE });
        machine.state() != Some("play") || was_free && machine.is_hero_free() && place(machine) != before
    });
    machine.restore(&start).unwrap();
    has_moved
}

fn play_from(scene: &str, room: &str, seed: u64) {
    let flags = [&EQUIPMENT[..], if seed % 2 == 0 { &["flippers"] } else { &[] }].concat();
    let mut machine = Playing::at(&DEMO, &format!("{scene}:{room}"), &flags).machine;
    let (start, mut in_a_wall) = (machine.snapshot(), 0);
    for (tick, buttons) in roaming(seed).take(HOUR).enumerate() {
        machine.tick(buttons);
        let told = |what: &str| format!("{what} on tick {tick} from {scene}:{room}: {:?}", machine.summary());
        assert!(
            !machine.events().iter().any(|event| matches!(event, Event::Fault(_))),
            "{}",
            told(&format!("{:?}", machine.events()))
        );
        if tick % 10 == 0 {
            let size = machine.room().map_or(Point::ZERO, |room| room.source_in(DEMO.game()).room().size());
            let hero = machine
                .actors()
                .next()
                .filter(|hero| machine.is_hero_free() && Rect::at(Point::ZERO, size).encloses(hero.body));
            let is_paused = || machine.actors().any(|actor| &*actor.class == "menu");
            in_a_wall =
                if hero.is_some_and(|hero| !hero.fits && hero.health > 0) && !is_paused() { in_a_wall + 10 } else { 0 };
            assert!(in_a_wall <= LONGEST_IN_A_WALL, "{}", told("he is in a wall"));
        }
        if tick % 1800 == 0 {
            assert!(
                has_control(&mut machine),
                "control is lost on tick {tick} from {scene}:{room}: {:?}",
                machine.summary()
            );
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
