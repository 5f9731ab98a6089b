//! A chest opens when it is struck, adds to a flag, and stays open for good.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;

use smallkey::prelude::*;

actor! {
    Chest,
    category: prop,
    sprites: ["chest"],
    spawns: ["puff"],
    parameters: {
        /// The counter that its contents go to.
        flag: Flag = "",
        amount: i32 = 1,
    },
}

struct Chest(Parameters);

impl Behaviour for Chest {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        fixture::stand(me);
        // On a chest tile the room shows it, shut or open.
        me.set_visible(tile::behaviour(me.position(), me.height()) != "chest");
        me.play(if me.memory() == 0 { "idle" } else { "open" });
        Chest(parameters)
    }

    fn damage(&mut self, me: Actor, _: Damage) {
        if me.memory() != 0 {
            return;
        }
        me.remember(1);
        me.play("open");
        Actor::spawn("puff", me.position() - Point::new(0, 8));
        let Parameters { flag, amount } = &self.0;
        if !flag.is_empty() {
            game::set_flag(flag, game::flag(flag).saturating_add(*amount));
        }
    }
}
