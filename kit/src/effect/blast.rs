//! An explosion breaks the tiles that bombs break, and hurts whoever is near as it begins.
#![no_std]

use smallkey::prelude::*;

actor! {
    Blast,
    category: effect,
    sprites: ["blast"],
    sounds: ["blast"],
}

const TILE_REACH: Rect = Rect::centred(48, 48);
const HURT_REACH: Rect = Rect::centred(40, 40);
const DAMAGE: i32 = 2;

struct Blast {
    has_hurt: bool,
}

impl Behaviour for Blast {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        sound::play_at("blast", me.position());
        tile::smash(TILE_REACH.moved(me.position()), me.height(), Causes::BOMB);
        me.set_hitbox(HURT_REACH);
        me.set_groups(Groups::NONE, Groups::HERO | Groups::ENEMY | Groups::PROP);
        Blast { has_hurt: false }
    }

    fn update(&mut self, me: Actor) {
        if self.has_hurt || me.frame() > 0 {
            me.set_hitbox(Rect::EMPTY);
        }
        PlayOnce.update(me);
    }

    fn contact(&mut self, me: Actor, other: Actor) {
        other.damage(DAMAGE, me);
        self.has_hurt = true;
    }
}
