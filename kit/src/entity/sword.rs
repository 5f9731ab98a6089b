//! One swing of the hero's sword. The hero spawns it and removes it.
#![no_std]

use smallkey::prelude::*;

actor! {
    Sword,
    category: weapon,
    sprites: ["sword"],
    sounds: ["hit"],
}

const DAMAGE: i32 = 1;

struct Sword {
    /// A swing strikes each actor once.
    struck: Vec<Actor>,
}

impl Behaviour for Sword {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        me.play("swing");
        me.set_groups(Groups::NONE, Groups::ENEMY | Groups::PROP);
        let reach = match me.facing() {
            Direction::Down => Rect::new(-12, -3, 24, 19),
            Direction::Up => Rect::new(-12, -24, 24, 20),
            Direction::Left => Rect::new(-21, -16, 20, 23),
            Direction::Right => Rect::new(1, -16, 20, 23),
        };
        me.set_hitbox(reach);
        tile::smash(reach.moved(me.position()), me.height(), Causes::SWORD);
        Sword { struck: Vec::new() }
    }

    fn contact(&mut self, me: Actor, other: Actor) {
        if !self.struck.contains(&other) {
            self.struck.push(other);
            other.damage(DAMAGE, me);
            if other.groups().any(Groups::ENEMY) {
                sound::play_at("hit", other.position());
            }
        }
    }
}
