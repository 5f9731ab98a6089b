//! A lever flips a flag when it is struck, and always shows how that flag stands.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;

use smallkey::prelude::*;

actor! {
    Lever,
    category: prop,
    sprites: ["lever"],
    sounds: ["lever"],
    parameters: {
        flag: Flag = "",
        /// Whether it stays on.
        once: bool = false,
    },
}

struct Lever(Parameters);

impl Behaviour for Lever {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        fixture::stand(me);
        let mut lever = Lever(parameters);
        lever.update(me);
        lever
    }

    fn update(&mut self, me: Actor) {
        me.play(if self.is_on() { "on" } else { "idle" });
    }

    fn damage(&mut self, me: Actor, _: Damage) {
        sound::play_at("lever", me.position());
        if !self.0.flag.is_empty() {
            game::set_flag(&self.0.flag, (self.0.once || !self.is_on()).into());
        }
    }
}

impl Lever {
    fn is_on(&self) -> bool {
        game::flag(&self.0.flag) != 0
    }
}
