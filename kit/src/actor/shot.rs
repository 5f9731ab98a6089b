//! Whatever is shot or thrown, by the hero or at him. Each row of data/shots.toml is one.
#![no_std]

use smallkey::prelude::*;

actor! {
    Shot,
    category: weapon,
    classes: ["shots"],
    parameters: { sprite: Sprite = "", damage: i32 = 0 },
}

/// How far above the ground it is drawn.
const LIFT: i32 = 5;
const LINK_SPACING: i32 = 6;

#[derive(PartialEq)]
enum Mode {
    Flying,
    Returning,
    /// Its chain draws the hero to it.
    Caught,
}

struct Shot {
    row: Row,
    mode: Mode,
    damage: i32,
    speed: i32,
    ticks_left: u32,
    has_chain: bool,
    light: u32,
    struck: Vec<Actor>,
}

impl Behaviour for Shot {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { damage, .. }: Parameters) -> Self {
        let row = me.row();
        let (speed, size) = (kit::speed(row.number("speed")), kit::area(row, "hitbox"));
        let heading = Some(me.velocity()).filter(|&it| it != Point::ZERO).unwrap_or(me.facing().step());
        me.set_facing(Direction::of(heading));
        me.set_velocity(heading.with_length(speed));
        me.set_body(Rect::centred(2, 2), Mover::Flyer);
        me.set_hitbox(size);
        me.set_lift(LIFT);
        let fetches = if row.is("returns") { Groups::PICKUP } else { Groups::NONE };
        let targets = if row.is("hostile") { Groups::HERO } else { Groups::ENEMY | fetches };
        me.set_groups(Groups::WEAPON, targets | Groups::PROP);
        kit::play(&row.text("sound"), me.position());
        let (ticks_left, has_chain, light) = (row.amount("ticks"), row.is("chain"), row.amount("light"));
        // What it starts inside has shot it.
        let inside = Actor::within(Rect::at(me.position(), Point::new(1, 1)), me.height(), Groups::PROP);
        let struck = inside.filter(|_| row.is("hostile")).collect();
        Shot { row, mode: Mode::Flying, damage, speed, ticks_left, has_chain, light, struck }
    }

    fn update(&mut self, me: Actor) {
        let (to_hero, state) = (Actor::hero().position() - me.position(), hero::state());
        let is_holding = matches!(state, hero::State::Free | hero::State::Busy) && !Actor::hero().is_directed();
        match self.mode {
            Mode::Caught if state != hero::State::Airborne => me.remove(),
            Mode::Caught => {}
            _ if self.has_chain && !is_holding => me.remove(),
            Mode::Returning if to_hero.length() * PIXEL <= self.speed + 4 * PIXEL => me.remove(),
            Mode::Returning => me.set_velocity(to_hero.with_length(self.speed.max(2 * PIXEL))),
            Mode::Flying => self.fly(me),
        }
        if self.has_chain && self.mode != Mode::Caught && me.exists() {
            hero::pose("use, swing", 2);
        }
    }

    fn contact(&mut self, me: Actor, other: Actor) {
        let groups = other.groups();
        // Grass is no obstacle.
        let is_in_the_way = !groups.any(Groups::PROP) || !other.footprint().is_empty();
        if self.struck.contains(&other) || self.mode == Mode::Caught {
            return;
        }
        self.struck.push(other);
        if groups.any(Groups::PICKUP) {
            other.attach(me);
        } else if self.has_chain && self.mode == Mode::Flying && groups.any(Groups::ANCHOR) {
            self.catch_on(me, other);
        } else {
            if !(self.row.is("hostile") && groups.any(Groups::PROP)) {
                other.strike(self.damage, &self.row.text("type"), me);
            }
            if is_in_the_way && self.mode == Mode::Flying && !self.row.is("passes") {
                self.stop(me);
            }
        }
    }

    fn draw(&self, me: Actor) {
        if self.light > 0 {
            draw::light(me.position(), self.light);
        }
        if self.has_chain && me.has_animation("link") {
            let (sprite, way) = (self.row.text("sprite"), Actor::hero().position() - me.position());
            for far in (LINK_SPACING..way.length() - LINK_SPACING).step_by(LINK_SPACING as usize) {
                draw::sprite(
                    &sprite,
                    "link",
                    0,
                    me.position() + way.with_length(far) - Point::new(0, LIFT),
                    Depth::Sorted,
                );
            }
        }
    }

    fn destroy(self, _: Actor) {
        let fetched = self.struck.into_iter().filter(|other| other.groups().any(Groups::PICKUP));
        fetched.for_each(|pickup| pickup.set_position(Actor::hero().position()));
    }
}

impl Shot {
    fn fly(&mut self, me: Actor) {
        let ahead = me.position() + me.velocity().with_length(2);
        let has_broken = tile::smash(me.reach(), me.height(), &self.row.text("type")) > 0;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 || !self.row.is("passes") && (has_broken || !me.fits(ahead)) {
            self.stop(me);
        }
    }

    fn stop(&mut self, me: Actor) {
        if self.ticks_left > 0 {
            kit::spawn(&self.row.text("ends_with"), me.position() - Point::new(0, LIFT));
        }
        if !self.row.is("returns") {
            return me.remove();
        }
        self.mode = Mode::Returning;
        me.set_body(Rect::EMPTY, Mover::Ghost);
        me.set_velocity(Point::ZERO);
    }

    /// The hero comes to rest against it, in line with its middle.
    fn catch_on(&mut self, me: Actor, anchor: Actor) {
        let (hero, thing, back) = (Actor::hero(), anchor.footprint(), -me.facing().step());
        let apart = thing.size() + hero.footprint().size();
        hero::pull(thing.centre() + back.scaled(Point::new(apart.x / 2 + 1, apart.y / 2 + 1)));
        self.mode = Mode::Caught;
        me.set_velocity(Point::ZERO);
        kit::spawn(&self.row.text("ends_with"), me.position() - Point::new(0, LIFT));
    }
}
