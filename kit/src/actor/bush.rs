//! A bush stands in the way until it is cut, and may hide a heart.
#![no_std]

use smallkey::prelude::*;

actor! {
    Bush,
    category: prop,
    sprites: ["bush"],
    spawns: ["leaves", "heart"],
}

const ONE_HEART_IN: u32 = 5;

struct Bush;

impl Behaviour for Bush {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        me.set_body(Rect::centred(16, 16), Mover::Walker);
        me.set_solid(true);
        me.set_hitbox(Rect::centred(12, 12));
        me.set_groups(Groups::PROP, Groups::NONE);
        Bush
    }

    fn damage(&mut self, me: Actor, _: Damage) {
        Actor::spawn("leaves", me.position());
        if game::random(ONE_HEART_IN) == 0 {
            Actor::spawn("heart", me.position());
        }
        me.remove();
    }
}
