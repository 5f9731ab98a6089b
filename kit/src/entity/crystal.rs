//! A crystal flips the scene's toggle when it is struck, which raises and lowers the toggle blocks.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;

use smallkey::prelude::*;

actor! {
    Crystal,
    category: prop,
    sprites: ["crystal"],
    sounds: ["crystal"],
    deeds: [
        "blocks 16 16",
        "hit switches; flips toggled",
    ],
}

const TOGGLED: &str = "toggled";

struct Crystal;

impl Behaviour for Crystal {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        fixture::stand(me, Groups::NONE);
        Crystal.update(me);
        Crystal
    }

    fn update(&mut self, me: Actor) {
        me.play_any(if game::flag(TOGGLED) == 0 { "idle" } else { "toggled" });
    }

    fn damage(&mut self, me: Actor, damage: Damage) {
        if damage.kind.is("switches") {
            sound::play_at("crystal", me.position());
            game::set_flag(TOGGLED, (game::flag(TOGGLED) == 0).into());
        }
    }
}
