//! Makes its room dark, but for round lights.
#![no_std]

use smallkey::prelude::*;

actor! {
    Darkness,
    category: logic,
    parameters: {
        /// While this holds, the room is light.
        unless: Condition = "false",
        /// From 0 to 255.
        depth: i32 = 235,
    },
}

const NIGHT: Colour = Colour(0x0e0a_1cff);
const FADE_STEP: u32 = 6;

struct Darkness {
    unless: Watch,
    /// Relative to the actor, which moves with its room when another comes in.
    room: Rect,
    full_depth: u32,
    depth: u32,
}

impl Behaviour for Darkness {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { unless, depth }: Parameters) -> Self {
        let (mut unless, full_depth) = (Watch::new(unless), depth.clamp(0, 255) as u32);
        let depth = if unless.holds() { 0 } else { full_depth };
        Darkness { unless, room: Rect::at(-me.position(), game::room_size()), full_depth, depth }
    }

    fn update(&mut self, _: Actor) {
        let wanted = if self.unless.holds() { 0 } else { self.full_depth };
        self.depth = wanted.clamp(self.depth.saturating_sub(FADE_STEP), self.depth + FADE_STEP);
    }

    fn draw(&self, me: Actor) {
        if self.depth > 0 {
            draw::darkness(self.room.moved(me.position()), NIGHT.faded(self.depth, 255));
        }
    }
}
