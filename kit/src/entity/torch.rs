//! A torch is lit by fire. It sets a flag, and lights a dark room round it.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;
#[path = "wire.inc.rs"]
mod wire;

use smallkey::prelude::*;

actor! {
    Torch,
    category: prop,
    sprites: ["torch"],
    sounds: ["ignite", "snuff", "tick"],
    parameters: {
        sprite: Sprite = "torch",
        flag: Flag = "",
        /// Whether it burns from the start.
        lit: bool = false,
        /// Unless this is 0, it goes out after so long.
        ticks: i32 = 0,
        /// How far its light reaches.
        light: i32 = 64,
    },
    deeds: [
        "blocks 16 16",
        "anchors",
        "hit ignites; unless {ticks}; sets {flag}",
        "hit ignites; only {ticks}; holds {flag}",
        "always; only {lit}; sets {flag}",
    ],
}

struct Torch {
    wire: wire::Wire,
    light: u32,
    is_lit: bool,
}

impl Behaviour for Torch {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { flag, lit, ticks, light, .. }: Parameters) -> Self {
        fixture::stand(me, Groups::ANCHOR);
        let mut wire = wire::Wire::new(flag, ticks, false);
        if lit {
            wire.set(true);
        }
        let is_lit = wire.is_on();
        me.play_any(if is_lit { "lit" } else { "idle" });
        Torch { wire, light: light.max(0) as u32, is_lit }
    }

    fn update(&mut self, me: Actor) {
        if core::mem::replace(&mut self.is_lit, self.wire.update()) != self.is_lit {
            me.play_any(if self.is_lit { "lit" } else { "idle" });
            sound::play_at(if self.is_lit { "ignite" } else { "snuff" }, me.position());
        }
    }

    fn damage(&mut self, _: Actor, damage: Damage) {
        if damage.kind.is("ignites") {
            self.wire.set(true);
        }
    }

    fn draw(&self, me: Actor) {
        if self.is_lit {
            draw::light(me.position() - Point::new(0, 6), self.light);
        }
    }

    fn destroy(mut self, _: Actor) {
        self.wire.leave();
    }
}
