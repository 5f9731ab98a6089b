//! Something to read.
#![no_std]

use smallkey::prelude::*;

actor! {
    Sign,
    category: prop,
    sprites: ["sign"],
    parameters: {
        says: Message = "",
        sprite: Sprite = "sign",
        /// For where the tiles show one already.
        hidden: bool = false,
    },
    deeds: ["blocks 16 16; unless {hidden}"],
}

struct Sign(Message);

impl Behaviour for Sign {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { says, hidden, .. }: Parameters) -> Self {
        me.set_visible(!hidden);
        me.set_body(Rect::centred(16, 16), Mover::Walker);
        me.set_solid(!hidden);
        me.set_hitbox(Rect::centred(16, 16));
        me.set_groups(Groups::TALKER, Groups::NONE);
        Sign(says)
    }

    fn talk(&mut self, _: Actor, _: Actor) {
        if !self.0.is_empty() {
            dialogue::say(&self.0, Actor::NONE);
        }
    }
}
