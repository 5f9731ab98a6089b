//! Stands in for the hero. Start makes the current tick the game's last.
#![no_std]

use smallkey::prelude::*;

actor! {
    Referee,
    category: logic,
}

struct Referee;

impl Behaviour for Referee {
    type Parameters = ();

    fn init(_: Actor, _: ()) -> Self {
        Referee
    }

    fn update(&mut self, _: Actor) {
        if game::pressed(Buttons::START) {
            game::exit();
        }
    }
}
