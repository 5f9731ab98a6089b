//! What switches share: being on is a flag, which may go off again by itself.

use smallkey::prelude::*;

const TICKING: u32 = 30;

pub struct Wire {
    /// Without one it is on only for this visit.
    flag: String,
    is_on: bool,
    changes: Changes,
    /// At 0 it stays on.
    lasts: u32,
    ticks_left: u32,
    /// Whether it goes off when the hero leaves the room.
    is_brief: bool,
}

impl Wire {
    pub fn new(flag: String, lasts: i32, is_held: bool) -> Self {
        let (lasts, changes) = (lasts.max(0) as u32, Changes::default());
        let mut wire = Wire { flag, is_on: false, changes, lasts, ticks_left: 0, is_brief: is_held || lasts > 0 };
        // The game may have been saved while it was on.
        wire.leave();
        wire
    }

    pub fn is_on(&mut self) -> bool {
        if !self.flag.is_empty() && self.changes.any() {
            self.is_on = game::flag(&self.flag) != 0;
        }
        self.is_on
    }

    pub fn set(&mut self, is_on: bool) {
        self.ticks_left = if is_on { self.lasts } else { 0 };
        if self.is_on() != is_on && !self.flag.is_empty() {
            game::set_flag(&self.flag, is_on.into());
        }
        self.is_on = is_on;
    }

    /// Once a tick. Returns whether it is on.
    pub fn update(&mut self) -> bool {
        match self.ticks_left {
            0 => {}
            1 => self.set(false),
            _ => {
                self.ticks_left -= 1;
                if self.ticks_left.is_multiple_of(TICKING) {
                    sound::play("tick");
                }
            }
        }
        self.is_on()
    }

    pub fn leave(&mut self) {
        if self.is_brief {
            self.set(false);
        }
    }
}
