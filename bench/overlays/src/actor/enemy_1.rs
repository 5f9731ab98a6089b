//! An enemy that rests, then hops: at the hero if he is near, otherwise anywhere.
#![no_std]

use smallkey::prelude::*;

actor! {
    Slime,
    category: enemy,
    sprites: ["slime"],
    spawns: ["puff", "heart"],
    parameters: {
        /// How many blows it takes.
        health: i32 = 2,
    },
}

const SIGHT: i32 = 72;
const HOP_SPEED: i32 = PIXEL * 5 / 8;
const HOP_TICKS: u32 = 48;
const RECOIL_SPEED: i32 = PIXEL * 3;
const RECOIL_TICKS: u32 = 10;
const ONE_HEART_IN: u32 = 3;

#[derive(PartialEq)]
enum Mode {
    Resting,
    Hopping,
    Recoiling,
}

struct Slime {
    mode: Mode,
    ticks_left: u32,
}

impl Behaviour for Slime {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        me.set_body(Rect::centred(12, 8), Mover::Walker);
        me.set_hitbox(Rect::new(-6, -6, 12, 10));
        me.set_groups(Groups::ENEMY, Groups::HERO);
        me.set_health(parameters.health);
        Slime::rest(me)
    }

    fn update(&mut self, me: Actor) {
        self.ticks_left -= 1;
        me.set_visible(self.mode != Mode::Recoiling || self.ticks_left % 4 < 2);
        match self.mode {
            _ if self.ticks_left > 0 => {}
            Mode::Resting => *self = Slime::hop(me),
            Mode::Recoiling if me.health() <= 0 => perish(me),
            Mode::Hopping | Mode::Recoiling => *self = Slime::rest(me),
        }
    }

    fn contact(&mut self, me: Actor, hero: Actor) {
        if self.mode != Mode::Recoiling {
            hero.damage(1, me);
        }
    }

    fn damage(&mut self, me: Actor, damage: Damage) {
        me.set_health(me.health() - damage.amount);
        me.set_velocity((me.position() - damage.source.position()).with_length(RECOIL_SPEED));
        *self = Slime { mode: Mode::Recoiling, ticks_left: RECOIL_TICKS };
    }
}

impl Slime {
    fn rest(me: Actor) -> Self {
        me.set_velocity(Point::ZERO);
        me.play("idle");
        Slime { mode: Mode::Resting, ticks_left: 25 + game::random(50) }
    }

    fn hop(me: Actor) -> Self {
        let to_hero = Actor::hero().position() - me.position();
        let heading = if to_hero.length() < SIGHT { to_hero } else { Direction::ALL[game::random(4) as usize].step() };
        me.set_velocity(heading.with_length(HOP_SPEED));
        me.play("walk");
        Slime { mode: Mode::Hopping, ticks_left: HOP_TICKS }
    }
}

fn perish(me: Actor) {
    Actor::spawn("puff", me.position());
    if game::random(ONE_HEART_IN) == 0 {
        Actor::spawn("heart", me.position());
    }
    me.remove();
}
