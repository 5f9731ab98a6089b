//! A powder keg goes off a second after it is struck.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;

use smallkey::prelude::*;

actor! {
    Keg,
    category: prop,
    sprites: ["keg"],
    spawns: ["blast"],
    sounds: ["fuse"],
}

const FUSE_TICKS: u32 = TICKS_PER_SECOND;

enum Keg {
    Waiting,
    Lit { ticks_left: u32 },
}

impl Behaviour for Keg {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        fixture::stand(me);
        Keg::Waiting
    }

    fn update(&mut self, me: Actor) {
        match self {
            Keg::Waiting => {}
            Keg::Lit { ticks_left: 0 } => {
                Actor::spawn("blast", me.position());
                me.remove();
            }
            Keg::Lit { ticks_left } => *ticks_left -= 1,
        }
    }

    fn damage(&mut self, me: Actor, _: Damage) {
        if let Keg::Waiting = self {
            me.play("lit");
            sound::play_at("fuse", me.position());
            *self = Keg::Lit { ticks_left: FUSE_TICKS };
        }
    }
}
