//! Sets a flag once a condition holds, so that a solved puzzle stays solved.
#![no_std]

use smallkey::prelude::*;

actor! {
    Latch,
    category: logic,
    sounds: ["secret"],
    parameters: {
        when: Condition = "cleared",
        /// What it then sets.
        flag: Flag = "",
        sound: Sound = "secret",
    },
    deeds: ["always; expects {flag}; needs {when|true}; sets {flag}"],
}

struct Latch {
    when: Watch,
    flag: String,
    sound: String,
}

impl Behaviour for Latch {
    type Parameters = Parameters;

    fn init(_: Actor, Parameters { when, flag, sound }: Parameters) -> Self {
        Latch { when: Watch::new(when), flag, sound }
    }

    fn update(&mut self, _: Actor) {
        if self.when.holds() && !self.flag.is_empty() && game::flag(&self.flag) == 0 {
            game::set_flag(&self.flag, 1);
            kit::play(&self.sound, Actor::hero().position());
        }
    }
}
