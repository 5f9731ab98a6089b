//! An unseen area that sets a flag when the hero is in it.
#![no_std]

#[path = "wire.inc.rs"]
mod wire;

use smallkey::prelude::*;

actor! {
    Sensor,
    category: logic,
    sounds: ["tick"],
    parameters: {
        flag: Flag = "",
        /// Whether it is on only while he is there.
        held: bool = false,
    },
    deeds: [
        "touch; expects {flag}; unless {held}; sets {flag}",
        "touch; only {held}; holds {flag}",
    ],
}

struct Sensor {
    wire: wire::Wire,
    area: Rect,
    is_held: bool,
    was_in: bool,
}

impl Behaviour for Sensor {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { flag, held }: Parameters) -> Self {
        let size = me.placed_size().unwrap_or_default();
        let area = Rect::centred(size.x.max(1), size.y.max(1));
        Sensor { wire: wire::Wire::new(flag, 0, held), area, is_held: held, was_in: false }
    }

    fn update(&mut self, me: Actor) {
        let hero = Actor::hero();
        let is_in = hero.height() == me.height() && hero.footprint().overlaps(self.area.moved(me.position()));
        if core::mem::replace(&mut self.was_in, is_in) != is_in && (is_in || self.is_held) {
            self.wire.set(is_in);
        }
        self.wire.update();
    }

    fn destroy(mut self, _: Actor) {
        self.wire.leave();
    }
}
