//! A platform goes along a path, and carries the hero over whatever is under it.
#![no_std]

use smallkey::prelude::*;

actor! {
    Platform,
    category: logic,
    sprites: ["platform"],
    parameters: {
        sprite: Sprite = "platform",
        path: Path = "",
        /// In pixels a second.
        speed: i32 = 30,
        /// How many ticks it waits at each corner.
        waits: i32 = 40,
        /// It moves only while this holds.
        when: Condition = "true",
    },
    deeds: ["carries {path} 34; needs {when|true}"],
}

/// Unless its sprite has the slice `hitbox`.
const DECK: Rect = Rect::centred(34, 34);

struct Platform {
    route: Option<Route>,
    speed: i32,
    waits: i32,
    waiting: i32,
    when: Watch,
}

impl Behaviour for Platform {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { path, speed, waits, when, .. }: Parameters) -> Self {
        me.set_depth(Depth::Ground);
        me.set_hitbox(Some(me.slice("hitbox")).filter(|it| !it.is_empty()).unwrap_or(DECK));
        me.set_groups(Groups::PLATFORM, Groups::NONE);
        let route = Route::new(&path, me.position());
        Platform { route, speed: kit::speed(speed), waits, waiting: 0, when: Watch::new(when) }
    }

    fn update(&mut self, me: Actor) {
        self.waiting = (self.waiting - 1).max(0);
        let Some(route) = self.route.as_mut().filter(|_| self.waiting == 0 && self.when.holds()) else { return };
        let (position, is_at_a_corner) = route.step(me.position(), self.speed);
        let (hero, way) = (Actor::hero(), position - me.position());
        if me.reach().contains(hero.position()) && hero.height() == me.height() && hero.groups().any(Groups::WEIGHT) {
            hero.shift(way);
        }
        me.set_position(position);
        self.waiting = if is_at_a_corner { self.waits } else { 0 };
    }
}
