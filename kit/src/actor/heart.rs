//! A heart heals the hero, as damage below zero. Left lying, it blinks and vanishes.
#![no_std]

use smallkey::prelude::*;

actor! {
    Heart,
    category: prop,
    sprites: ["heart"],
    sounds: ["heart"],
}

const HEALING: i32 = 2;
const LIFETIME: u32 = 8 * TICKS_PER_SECOND;
const BLINKING: u32 = 2 * TICKS_PER_SECOND;

struct Heart {
    /// `None` for a heart placed in the editor, which waits for ever.
    ticks_left: Option<u32>,
}

impl Behaviour for Heart {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        me.set_hitbox(Rect::centred(10, 10));
        me.set_groups(Groups::NONE, Groups::HERO);
        Heart { ticks_left: me.placed_size().is_none().then_some(LIFETIME) }
    }

    fn update(&mut self, me: Actor) {
        match &mut self.ticks_left {
            None => {}
            Some(0) => me.remove(),
            Some(ticks) => {
                *ticks -= 1;
                me.set_visible(*ticks > BLINKING || *ticks % 8 < 5);
            }
        }
    }

    fn contact(&mut self, me: Actor, hero: Actor) {
        hero.damage(-HEALING, me);
        sound::play("heart");
        me.remove();
    }
}
