//! A lever flips a flag when it is struck, and always shows how that flag stands.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;
#[path = "wire.inc.rs"]
mod wire;

use smallkey::prelude::*;

actor! {
    Lever,
    category: prop,
    sprites: ["lever"],
    sounds: ["lever", "tick"],
    parameters: {
        flag: Flag = "",
        /// Whether it stays on.
        once: bool = false,
        /// Unless this is 0, it goes off again after so long.
        ticks: i32 = 0,
    },
    deeds: [
        "blocks 16 16",
        "hit switches; expects {flag}; unless {ticks}; unless {once}; flips {flag}",
        "hit switches; unless {ticks}; only {once}; sets {flag}",
        "hit switches; only {ticks}; holds {flag}",
    ],
}

struct Lever {
    wire: wire::Wire,
    can_be_undone: bool,
}

impl Behaviour for Lever {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { flag, once, ticks }: Parameters) -> Self {
        fixture::stand(me, Groups::NONE);
        let mut lever = Lever { wire: wire::Wire::new(flag, ticks, false), can_be_undone: !once && ticks <= 0 };
        lever.update(me);
        lever
    }

    fn update(&mut self, me: Actor) {
        me.play_any(if self.wire.update() { "on" } else { "idle" });
    }

    fn damage(&mut self, me: Actor, damage: Damage) {
        if damage.kind.is("switches") {
            sound::play_at("lever", me.position());
            let is_undone = self.can_be_undone && self.wire.is_on();
            self.wire.set(!is_undone);
        }
    }

    fn destroy(mut self, _: Actor) {
        self.wire.leave();
    }
}
