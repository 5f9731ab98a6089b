//! A turret shoots at a steady beat.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;

use smallkey::prelude::*;

actor! {
    Turret,
    category: prop,
    sprites: ["turret"],
    parameters: {
        sprite: Sprite = "turret",
        /// `pellet`, `dart`, `fireball` or another row of data/shots.toml.
        shot: Class = "pellet",
        /// In ticks.
        every: i32 = 120,
        /// Whether it turns to the hero.
        aims: bool = false,
        /// It shoots only while this holds.
        when: Condition = "true",
    },
    deeds: ["blocks 16 16"],
}

const WARNING_TICKS: i32 = 16;

struct Turret {
    shot: String,
    every: i32,
    aims: bool,
    when: Watch,
    ticks: i32,
}

impl Behaviour for Turret {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { shot, every, aims, when, .. }: Parameters) -> Self {
        fixture::stand(me, Groups::NONE);
        Turret { shot, every, aims, when: Watch::new(when), ticks: 0 }
    }

    fn update(&mut self, me: Actor) {
        self.ticks = if self.when.holds() && !Actor::hero().is_directed() { self.ticks + 1 } else { 0 };
        let heading = if self.aims { Actor::hero().position() - me.position() } else { me.facing().step() };
        if self.ticks > 0 {
            me.set_facing(Direction::of(heading));
        }
        me.play_any(if self.ticks > self.every - WARNING_TICKS { "shoot" } else { "idle" });
        if self.ticks > 0 && self.ticks >= self.every {
            self.ticks = 0;
            kit::spawn(&self.shot, me.position()).set_velocity(heading);
        }
    }
}
