//! A bat sleeps until the hero comes near, then swoops at him over water and low walls.
#![no_std]

use smallkey::prelude::*;

actor! {
    Bat,
    category: enemy,
    sprites: ["bat"],
    spawns: ["puff"],
}

const HEARING: i32 = 64;
const TOP_SPEED: i32 = PIXEL * 5 / 4;
/// It turns slowly, so it overshoots and circles back.
const STEERING: i32 = PIXEL / 24;
const FLUTTER: u32 = 48;
const FLIGHT_TICKS: u32 = 200;
const NAP_TICKS: u32 = 70;

enum Bat {
    Perched { nap: u32 },
    Flying { ticks_left: u32 },
}

impl Behaviour for Bat {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        me.set_body(Rect::centred(8, 6), Mover::Flyer);
        me.set_hitbox(Rect::new(-6, -11, 12, 11));
        me.set_groups(Groups::ENEMY, Groups::HERO);
        Bat::Perched { nap: game::random(NAP_TICKS) }
    }

    fn update(&mut self, me: Actor) {
        let to_hero = Actor::hero().position() - me.position();
        match self {
            Bat::Perched { nap: 0 } if to_hero.length() < HEARING => {
                me.play("fly");
                *self = Bat::Flying { ticks_left: FLIGHT_TICKS };
            }
            Bat::Perched { nap } => *nap = nap.saturating_sub(1),
            Bat::Flying { ticks_left: 0 } => {
                me.play("idle");
                me.set_velocity(Point::ZERO);
                *self = Bat::Perched { nap: NAP_TICKS };
            }
            Bat::Flying { ticks_left } => {
                *ticks_left -= 1;
                let flutter = || game::random(2 * FLUTTER + 1) as i32 - FLUTTER as i32;
                let velocity = me.velocity() + to_hero.with_length(STEERING) + Point::new(flutter(), flutter());
                me.set_velocity(velocity.with_length(velocity.length().min(TOP_SPEED)));
            }
        }
    }

    fn contact(&mut self, me: Actor, hero: Actor) {
        hero.damage(1, me);
    }

    fn damage(&mut self, me: Actor, _: Damage) {
        Actor::spawn("puff", me.position());
        me.remove();
    }
}
