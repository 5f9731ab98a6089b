//! The moves that an enemy takes in turn.

use smallkey::prelude::*;

use crate::Enemy;

/// How long it takes to get ready to shoot, summon or charge.
const WIND_UP: u32 = 24;
const TICKS_BETWEEN_SEARCHES: u32 = 12;
/// A flyer turns slowly, so it overshoots and circles back.
const STEERING: i32 = PIXEL / 24;
const FLUTTER: u32 = 48;
const MOST_SUMMONED: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Rest,
    Wander,
    Chase,
    Patrol,
    Shoot,
    Charge,
    Fly,
    Hop,
    Summon,
}

impl Move {
    pub fn list(row: Row, column: &str) -> Vec<Self> {
        let named = |index| match &*row.text_at(column, index) {
            "wander" => Move::Wander,
            "chase" => Move::Chase,
            "patrol" => Move::Patrol,
            "shoot" => Move::Shoot,
            "charge" => Move::Charge,
            "fly" => Move::Fly,
            "hop" => Move::Hop,
            "summon" => Move::Summon,
            _ => Move::Rest,
        };
        (0..row.count(column)).map(named).collect()
    }
}

impl Enemy {
    pub fn make_move(&mut self, me: Actor) {
        let to_hero = Actor::hero().position() - me.position();
        let sees = to_hero.length() < self.kind.sight;
        let notices = sees && !self.is_alert && !self.kind.calm_moves.is_empty();
        if self.ticks >= self.lasts || notices {
            self.begin_next(me, sees, to_hero);
        }
        match self.doing {
            Move::Rest | Move::Hop => {}
            Move::Wander if !me.fits(me.position() + me.facing().step()) => self.head(me, any_way(), self.kind.speed),
            Move::Wander => {}
            Move::Chase => self.make_for(me, Actor::hero().position()),
            Move::Patrol => self.patrol(me),
            Move::Fly => self.fly(me, if sees { to_hero } else { self.home - me.position() }),
            Move::Shoot if self.ticks == WIND_UP / 2 => self.shoot(me, to_hero),
            Move::Summon if self.ticks == WIND_UP / 2 => self.summon(me),
            Move::Shoot | Move::Summon => {}
            Move::Charge => self.charge(me, to_hero),
        }
        self.ticks += 1;
    }

    fn begin_next(&mut self, me: Actor, sees: bool, to_hero: Point) {
        let kind = &self.kind;
        let is_alert = sees || kind.calm_moves.is_empty();
        self.turn = if is_alert == self.is_alert { self.turn.wrapping_add(1) } else { 0 };
        let moves = if is_alert { &kind.moves } else { &kind.calm_moves };
        let next = moves.get(self.turn % moves.len().max(1)).copied().unwrap_or(Move::Rest);
        self.doing = if next == Move::Patrol && self.route.is_none() { Move::Wander } else { next };
        (self.is_alert, self.ticks) = (is_alert, 0);
        self.lasts = match self.doing {
            Move::Rest => kind.rest_ticks + game::random(kind.rest_ticks + 1),
            Move::Shoot | Move::Summon => WIND_UP,
            Move::Charge => WIND_UP + kind.move_ticks,
            _ => kind.move_ticks,
        };
        me.play_any(match self.doing {
            Move::Rest => "idle",
            Move::Shoot | Move::Summon => "shoot, wind_up",
            Move::Charge => "wind_up",
            _ if kind.flies => "fly, walk",
            _ => "walk",
        });
        match self.doing {
            Move::Hop if sees => self.head(me, to_hero, self.kind.speed),
            Move::Hop | Move::Wander => self.head(me, any_way(), self.kind.speed),
            Move::Shoot | Move::Charge => self.head(me, to_hero, 0),
            Move::Rest | Move::Summon => me.set_velocity(Point::ZERO),
            Move::Chase | Move::Patrol | Move::Fly => {}
        }
    }

    fn head(&self, me: Actor, heading: Point, speed: i32) {
        me.set_velocity(heading.with_length(speed));
        // Near a diagonal it would flicker between two facings.
        let ahead = me.facing().step().scaled(heading);
        if 2 * (ahead.x + ahead.y) < heading.length() {
            me.set_facing(Direction::of(heading));
        }
    }

    fn make_for(&mut self, me: Actor, goal: Point) {
        if self.ticks.is_multiple_of(TICKS_BETWEEN_SEARCHES)
            || self.waypoint == me.position() && me.velocity() != Point::ZERO
        {
            self.waypoint = me.waypoint(goal);
        }
        let way = self.waypoint - me.position();
        self.head(me, way, self.kind.speed.min(way.length() * PIXEL));
    }

    fn patrol(&mut self, me: Actor) {
        let Some(route) = &mut self.route else { return };
        let is_as_near_as_it_gets = self.ticks > 0 && me.velocity() == Point::ZERO;
        if (route.goal() - me.position()).length() <= 2 || is_as_near_as_it_gets {
            route.turn();
            self.waypoint = me.waypoint(route.goal());
        }
        let goal = route.goal();
        self.make_for(me, goal);
    }

    fn fly(&self, me: Actor, towards: Point) {
        let flutter = || game::random(2 * FLUTTER + 1) as i32 - FLUTTER as i32;
        let velocity = me.velocity() + towards.with_length(STEERING) + Point::new(flutter(), flutter());
        self.head(me, velocity, velocity.length().min(self.kind.speed));
    }

    /// Several shots make a fan.
    fn shoot(&self, me: Actor, to_hero: Point) {
        let (row, aim) = (self.kind.row, to_hero.with_length(PIXEL));
        let count = row.number("shots").min(64);
        for index in 0..count {
            let angle = (f64::from(2 * index + 1 - count) * f64::from(row.number("spread")) / 2.0).to_radians();
            let (x, y, sin, cos) = (f64::from(aim.x), f64::from(aim.y), Real::sin(angle), Real::cos(angle));
            let shot = kit::spawn(&row.text("shot"), me.position());
            shot.set_velocity(Point::new((x * cos - y * sin) as i32, (x * sin + y * cos) as i32));
        }
    }

    fn summon(&mut self, me: Actor) {
        self.summoned.retain(|other| other.exists());
        if self.summoned.len() < MOST_SUMMONED {
            self.summoned.push(kit::spawn(&self.kind.row.text("summons"), me.position()));
        }
    }

    fn charge(&mut self, me: Actor, to_hero: Point) {
        if self.ticks == WIND_UP {
            self.head(me, to_hero, kit::speed(self.kind.row.number("charge_speed")));
            me.play_any("charge, fly, walk");
            sound::play_at("charge", me.position());
        } else if self.ticks > WIND_UP && !me.fits(me.position() + Direction::of(me.velocity()).step()) {
            kit::shake(8);
            if self.kind.flies { self.lasts = 0 } else { self.stun(me) }
        }
    }
}

fn any_way() -> Point {
    Direction::ALL[game::random(4) as usize].step()
}
