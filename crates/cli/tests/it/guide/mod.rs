//! A player that follows a guide to the end of a game, from wherever it finds itself, with only the buttons.

mod fighting;
pub mod lantern;
pub mod template;
mod walking;

use smallkey_abi::{Buttons, Direction, Groups, Point};
use smallkey_core::{ActorView, Event, Machine};

/// Why the player has stopped following a room's advice.
#[derive(Debug, PartialEq)]
pub enum Halt {
    Left,
    Fainted,
    Lost,
}

pub type Step = Result<(), Halt>;
/// What to do in a room, as the flags stand.
pub type Guide = fn(&mut Player, &str) -> Step;

const PATIENCE: usize = 6000;
const TRIES: u32 = 24;

pub struct Player {
    pub machine: Machine,
    pub pressed: Vec<Buttons>,
    /// Each room that it has come into, with how many ticks it had played by then.
    pub arrivals: Vec<(usize, String)>,
    deadline: usize,
    has_left: bool,
}

pub fn button(direction: Direction) -> Buttons {
    [Buttons::DOWN, Buttons::UP, Buttons::LEFT, Buttons::RIGHT][direction as usize]
}

/// The middle of a cell. A half is between two.
pub fn cell(column: impl Into<f64>, row: impl Into<f64>) -> Point {
    Point::new((column.into() * 16.0) as i32 + 8, (row.into() * 16.0) as i32 + 8)
}

impl Player {
    pub fn new(machine: Machine) -> Self {
        Self { machine, pressed: Vec::new(), arrivals: Vec::new(), deadline: usize::MAX, has_left: false }
    }

    /// Plays until the credits. Like a person, it tries a room again when that goes badly, with other timing.
    pub fn finish(&mut self, guide: Guide) -> Result<(), String> {
        const MAX_ROOMS: usize = 200;
        while self.machine.state() != Some("credits") {
            let room = self.machine.summary().room.ok_or("it is not in play")?;
            let (start, ticks, health) = (self.machine.snapshot(), self.pressed.len(), self.hero().health);
            let mut best = None::<(i32, _, _)>;
            for delay in 0..TRIES {
                self.machine.restore(&start).unwrap();
                self.pressed.truncate(ticks);
                (self.deadline, self.has_left) = (ticks + PATIENCE, false);
                if self.wait(1 + 7 * delay).and_then(|()| guide(self, &room)) != Err(Halt::Left) {
                    continue;
                }
                let left = if self.machine.state() == Some("play") { self.hero().health } else { health };
                if best.as_ref().is_none_or(|(most, ..)| left > *most) {
                    best = Some((left, self.machine.snapshot(), self.pressed.clone()));
                }
                if left >= health.min(5) {
                    break;
                }
            }
            let lost = || format!("it is lost in `{room}`: {:?}", self.machine.summary().hero);
            let (_, end, pressed) = best.filter(|_| self.arrivals.len() < MAX_ROOMS).ok_or_else(lost)?;
            self.machine.restore(&end).unwrap();
            self.pressed = pressed;
            self.arrivals.push((ticks, room));
        }
        Ok(())
    }

    pub fn hero(&self) -> ActorView {
        self.machine.actors().find(|actor| actor.is_hero).expect("it is in play")
    }

    pub fn enemies(&self) -> impl Iterator<Item = ActorView> {
        self.machine.actors().filter(|actor| actor.groups.any(Groups::ENEMY))
    }

    pub fn has(&self, flag: &str) -> bool {
        self.machine.flag(flag).unwrap() != 0
    }

    pub fn press(&mut self, buttons: Buttons) {
        self.machine.tick(buttons);
        self.pressed.push(buttons);
        for event in self.machine.events() {
            assert!(!matches!(event, Event::Fault(_)), "{event:?}");
            self.has_left |= matches!(event, Event::Room { .. });
        }
    }

    /// One tick, and then as many as it takes to have the hero back. It reads each page, and gives the first answer.
    pub fn tick(&mut self, buttons: Buttons) -> Step {
        const READING_TICKS: u32 = 150;
        self.press(buttons);
        let mut read = 0;
        while self.machine.state() == Some("play") && !self.machine.is_hero_free() && self.pressed.len() < self.deadline
        {
            read = if self.machine.is_talking() { read + 1 } else { 0 };
            self.press(if read > 0 && read % READING_TICKS == 0 { Buttons::A } else { Buttons::NONE });
        }
        match self.machine.state() {
            Some("credits") => Err(Halt::Left),
            _ if self.pressed.len() >= self.deadline => Err(Halt::Lost),
            Some("play") if self.hero().health > 0 => {
                if self.has_left {
                    Err(Halt::Left)
                } else {
                    Ok(())
                }
            }
            _ => Err(Halt::Fainted),
        }
    }

    pub fn hold(&mut self, buttons: Buttons, ticks: u32) -> Step {
        (0..ticks).try_for_each(|_| self.tick(buttons))
    }

    pub fn wait(&mut self, ticks: u32) -> Step {
        self.hold(Buttons::NONE, ticks)
    }

    pub fn until(&mut self, buttons: Buttons, is_done: impl Fn(&Self) -> bool) -> Step {
        while !is_done(self) {
            self.tick(buttons)?;
        }
        Ok(())
    }

    pub fn tap(&mut self, buttons: Buttons, then_wait: u32) -> Step {
        self.tick(buttons).and_then(|()| self.wait(then_wait))
    }

    /// A, at what is that way.
    pub fn open(&mut self, way: Direction) -> Step {
        self.hold(button(way), 6)?;
        self.tap(Buttons::A, 20)
    }

    pub fn strike(&mut self, way: Direction) -> Step {
        self.tap(button(way) | Buttons::B, 16)
    }

    /// Puts it on X by the menu, unless it is on a button, and uses it.
    pub fn wield(&mut self, item: &str, way: Direction) -> Step {
        let on = self.equip(item)?;
        self.tap(button(way) | on, 14)
    }

    pub fn equip(&mut self, item: &str) -> Result<Buttons, Halt> {
        let place = |player: &Self| player.machine.summary().flags.get(&format!("held:{item}")).copied();
        if place(self) == Some(3) {
            let usable =
                ["lantern", "bomb_bag", "bow", "boomerang", "hookshot"].into_iter().filter(|own| self.has(own));
            let before = usable.take_while(|own| *own != item).count();
            self.tap(Buttons::START, 20)?;
            (0..before).try_for_each(|_| self.tap(Buttons::RIGHT, 8))?;
            self.tap(Buttons::X, 12)?;
            self.tap(Buttons::START, 2)?;
        }
        Ok(if place(self) == Some(2) { Buttons::Y } else { Buttons::X })
    }

    /// Lays one towards a side, and waits somewhere safe. With none left it breaks a pot for more.
    pub fn bomb(&mut self, from: Point, way: Direction, shelter: Point, pot: Point) -> Step {
        if !self.has("bombs") {
            self.loot(pot)?;
        }
        self.go(from)?;
        self.wield("bomb_bag", way)?;
        self.go(shelter)?;
        self.until(Buttons::NONE, |player| player.machine.actors().all(|actor| &*actor.class != "lit_bomb"))?;
        self.wait(16)
    }

    pub fn hook(&mut self, from: Point, way: Direction) -> Step {
        self.go(from)?;
        self.wield("hookshot", way)?;
        self.until(Buttons::NONE, |player| player.machine.actors().all(|actor| &*actor.class != "hook"))?;
        if (self.hero().position - from).length() > 32 { self.wait(2) } else { Err(Halt::Lost) }
    }

    /// From a cell, so many cells on.
    pub fn push(&mut self, block: Point, way: Direction, cells: i32) -> Step {
        let end = block + way.step() * 16 * cells;
        self.go(block - way.step() * 15)?;
        self.until(button(way), |player| {
            player.machine.actors().any(|it| &*it.class == "block" && it.position == end)
        })?;
        self.wait(4)
    }

    /// The buttons pressed, with the room expected after each arrival.
    pub fn replay(&self) -> String {
        let (mut text, mut from) = (Vec::new(), 0);
        for (until, room) in
            self.arrivals.iter().map(|(tick, room)| (*tick, Some(room))).chain([(self.pressed.len(), None)])
        {
            let mut recorder = smallkey_host::replay::Recorder::new(&mut text, &Default::default()).unwrap();
            self.pressed[from..until].iter().for_each(|&buttons| recorder.tick(buttons).unwrap());
            recorder.flush().unwrap();
            text.extend(
                room.map_or("expect state=credits\nexpect flags.finished=1\n".into(), |room| {
                    format!("expect room={room}\n")
                })
                .bytes(),
            );
            from = until;
        }
        String::from_utf8(text).unwrap()
    }
}
