//! Draws lots for what is left behind. Each row of data/drops.toml is a class that does so and goes.
#![no_std]

use smallkey::prelude::*;

actor! {
    Loot,
    category: effect,
    classes: ["drops"],
}

struct Loot;

impl Behaviour for Loot {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        let row = me.row();
        let weight = |index| row.number_at("items", index).clamp(0, 10_000) as u32;
        let mut lot = game::random(row.amount("nothing") + (0..row.count("items")).map(weight).sum::<u32>());
        for index in 0..row.count("items") {
            let Some(left) = lot.checked_sub(weight(index)) else {
                Actor::spawn(&row.key_at("items", index).name(), me.position());
                break;
            };
            lot = left;
        }
        me.remove();
        Loot
    }
}
