//! A sword in a stone. Drawing it sets a flag, and the pedestal stays empty for good.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;

use smallkey::prelude::*;

actor! {
    Pedestal,
    category: prop,
    sprites: ["pedestal"],
    cues: ["empties"],
    parameters: {
        flag: Flag = "",
    },
}

struct Pedestal(Parameters);

impl Behaviour for Pedestal {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        fixture::stand(me);
        show(me);
        Pedestal(parameters)
    }

    fn talk(&mut self, me: Actor, hero: Actor) {
        action::request(hero, "draw_sword", me);
    }

    fn cue(&mut self, me: Actor) {
        if me.cue().is_some_and(|cue| cue.name == "empties") {
            me.remember(1);
            show(me);
            if !self.0.flag.is_empty() {
                game::set_flag(&self.0.flag, 1);
            }
        }
    }
}

fn show(me: Actor) {
    let is_full = me.memory() == 0;
    me.play(if is_full { "idle" } else { "empty" });
    me.set_groups(if is_full { Groups::TALKER } else { Groups::NONE }, Groups::NONE);
}
