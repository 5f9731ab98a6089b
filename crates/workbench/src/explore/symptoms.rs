//! What can be wrong with a running game.

use std::fmt;

use smallkey_abi::{Buttons, Point, Rect, TICKS_PER_SECOND};
use smallkey_core::{Fault, Machine};
use smallkey_link::PLAY;

use crate::faults::is_alike;

/// He may be in a wall for the moment of a leap, a pull or a block's slide.
const LONGEST_IN_A_WALL: u32 = TICKS_PER_SECOND;
/// How long he may go without answering the buttons: outside cutscenes, and in all.
const LONGEST_WAIT: u32 = 30 * TICKS_PER_SECOND;
const LONGEST_SCENE: u32 = 300 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub enum Symptom {
    Fault(Fault),
    /// Each with `scene:room`.
    LostControl(String),
    InAWall(String),
}

impl Symptom {
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fault(one), Self::Fault(other)) => is_alike(one, other),
            (Self::LostControl(one), Self::LostControl(other)) | (Self::InAWall(one), Self::InAWall(other)) => {
                one == other
            }
            _ => false,
        }
    }

    /// For the name of a file.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Fault(_) => "fault",
            Self::LostControl(_) => "lost-control",
            Self::InAWall(_) => "in-a-wall",
        }
    }

    /// Plays on, to see whether the hero is stuck.
    pub fn of_stuck_hero(machine: &mut Machine) -> Option<Self> {
        let (scene, room) = machine.room().map(|live| (&machine.game().scenes[live.scene()].content, live.index()))?;
        let place = format!("{}:{}", scene.name, scene.rooms[room].name);
        machine.hero()?;
        if (0..LONGEST_IN_A_WALL).all(|_| is_in_a_wall(machine).then(|| machine.tick(Buttons::NONE)).is_some()) {
            return Some(Self::InAWall(place));
        }
        (!has_control(machine)).then_some(Self::LostControl(place))
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fault(fault) => write!(formatter, "{fault}"),
            Self::LostControl(place) => write!(formatter, "no button moves the hero any more, in `{place}`"),
            Self::InAWall(place) => write!(formatter, "the hero is stuck in a wall, in `{place}`"),
        }
    }
}

fn is_in_a_wall(machine: &Machine) -> bool {
    let room =
        machine.room().map_or(Rect::EMPTY, |live| Rect::at(Point::ZERO, live.source_in(machine.game()).room().size()));
    machine.is_hero_free()
        && !machine.is_paused()
        && machine.hero().is_some_and(|it| !it.fits && it.health > 0 && room.encloses(it.body))
}

/// Whether closing whatever is open and pressing the directions gets the hero anywhere, or ends `play`.
fn has_control(machine: &mut Machine) -> bool {
    let (place, mut waited) = (|machine: &Machine| machine.hero().map(|hero| hero.position), 0);
    for tick in 0..LONGEST_SCENE {
        let (before, was_free, is_watching) = (place(machine), machine.is_hero_free(), machine.cutscene_id().is_some());
        let closes = match (machine.is_talking(), machine.is_paused(), tick / 30 % 3) {
            (true, ..) | (false, true, 1) => Buttons::A,
            (false, true, 2) => Buttons::START,
            _ => Buttons::B,
        };
        machine.tick(Buttons(1 << (tick / 40 % 4)) | if tick % 30 == 0 { closes } else { Buttons::NONE });
        waited += u32::from(!is_watching);
        if machine.state() != Some(PLAY) || was_free && machine.is_hero_free() && place(machine) != before {
            return true;
        }
        if waited == LONGEST_WAIT {
            break;
        }
    }
    false
}
