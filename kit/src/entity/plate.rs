//! A plate in the floor sets a flag when the hero, a block or a pot is on it.
#![no_std]

#[path = "wire.inc.rs"]
mod wire;

use smallkey::prelude::*;

actor! {
    Plate,
    category: logic,
    sprites: ["plate"],
    sounds: ["plate", "tick"],
    parameters: {
        flag: Flag = "",
        /// Whether it is on only while it is pressed.
        held: bool = false,
        /// Unless this is 0, it goes off again so long after it was last pressed.
        ticks: i32 = 0,
    },
    deeds: [
        "touch 6 6; expects {flag}; unless {held}; unless {ticks}; sets {flag}",
        "touch 6 6; only {held}; holds {flag}",
        "touch 6 6; only {ticks}; holds {flag}",
    ],
}

/// What a thing's footprint must reach.
const MIDDLE: Rect = Rect::centred(6, 6);

struct Plate {
    wire: wire::Wire,
    rises: bool,
    was_pressed: bool,
}

impl Behaviour for Plate {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { flag, held, ticks }: Parameters) -> Self {
        let mut wire = wire::Wire::new(flag, ticks, held);
        me.set_depth(Depth::Ground);
        me.play_any(if wire.is_on() { "on" } else { "idle" });
        Plate { wire, rises: held && ticks <= 0, was_pressed: false }
    }

    fn update(&mut self, me: Actor) {
        let middle = MIDDLE.moved(me.position());
        let is_pressed = Actor::within(middle, me.height(), Groups::WEIGHT).any(|it| it.footprint().overlaps(middle));
        if is_pressed && !self.wire.is_on() {
            sound::play_at("plate", me.position());
        }
        if is_pressed || self.rises && self.was_pressed {
            self.wire.set(is_pressed);
        }
        self.was_pressed = is_pressed;
        me.play_any(if self.wire.update() { "on" } else { "idle" });
    }

    fn destroy(mut self, _: Actor) {
        self.wire.leave();
    }
}
