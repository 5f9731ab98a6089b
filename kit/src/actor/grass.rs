//! Tall grass, to wade through or cut.
#![no_std]

use smallkey::prelude::*;

actor! {
    Grass,
    category: prop,
    sprites: ["grass"],
    spawns: ["leaves"],
}

struct Grass;

impl Behaviour for Grass {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        me.set_hitbox(Rect::centred(12, 12));
        me.set_groups(Groups::PROP, Groups::NONE);
        // The sway crosses a field like a gust.
        me.seek(me.position().x.unsigned_abs() / 2);
        Grass
    }

    fn damage(&mut self, me: Actor, _: Damage) {
        Actor::spawn("leaves", me.position());
        me.remove();
    }
}
