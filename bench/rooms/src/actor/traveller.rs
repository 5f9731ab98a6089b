//! Takes the doorway to the other room on every tick that he gets.
#![no_std]

use smallkey::prelude::*;

actor! { Traveller, category: hero }

struct Traveller;

impl Behaviour for Traveller {
    type Parameters = ();

    fn init(_: Actor, _: ()) -> Self {
        Traveller
    }

    fn update(&mut self, _: Actor) {
        game::go(if game::is_room("0_0") { "pair:1_0" } else { "pair:0_0" }, Passage::Doorway);
    }
}
