//! Walking: eight ways, round corners, against things, and off ledges.

use smallkey::prelude::*;

use crate::ground::Ground;
use crate::{Hero, Mode};

impl Hero {
    pub fn walk(&mut self, me: Actor, ground: Ground) {
        let (heading, stance) = (game::heading(), self.stance.take());
        self.is_guarding = stance.as_ref().is_some_and(|it| it.guards);
        if stance.is_none() {
            turn(me, if ground.climbs { Direction::Up.step() } else { heading });
        }
        let is_straight = (heading.x == 0) != (heading.y == 0);
        let is_blocked = is_straight && !me.fits(me.position() + heading);
        let nudge = if is_blocked { corner_nudge(me, heading, self.feel.corner_nudge) } else { Point::ZERO };
        self.leaning = if is_blocked && nudge == Point::ZERO { self.leaning + 1 } else { 0 };

        let own_speed = if self.load == Actor::NONE { 100 } else { self.feel.carry_speed };
        let speed = stance.as_ref().map_or(own_speed, |it| it.speed) * ground.speed;
        self.stride(
            me,
            (heading + nudge).with_length((i64::from(self.feel.walk_speed) * i64::from(speed) / 10_000) as i32),
            ground,
        );

        let is_pushing = self.leaning > self.feel.push_ticks / 2 && stance.is_none() && self.load == Actor::NONE;
        let is_still = heading == Point::ZERO;
        match (stance, self.load != Actor::NONE) {
            _ if ground.swims => me.play_any("swim, walk"),
            _ if ground.climbs && !is_still => me.play_any("climb, walk"),
            (Some(stance), _) if is_still => me.play_any(&stance.name),
            (Some(stance), _) => me.play_any(&format!("{}_walk, walk", stance.name)),
            (None, true) => me.play_any(if is_still { "carry" } else { "carry_walk, walk" }),
            (None, false) if is_pushing => me.play_any("push, walk"),
            (None, false) => me.play_any(if is_still { "idle" } else { "walk" }),
        }
        if self.leaning == self.feel.ledge_ticks {
            self.try_ledge(me, heading);
        }
        if is_pushing && self.leaning.is_multiple_of(self.feel.push_ticks) {
            self.thing_ahead(me, Groups::PROP).strike(0, "push", me);
        }
        self.try_edges(me, heading);
    }

    /// Comes nearer to a velocity, as quickly as the ground lets him.
    pub fn stride(&mut self, me: Actor, wanted: Point, ground: Ground) {
        let ease = |now: i32, wanted: i32| {
            let gap = wanted - now;
            now + gap.signum() * (gap.abs() * ground.grip / 100).max(1)
        };
        self.pace = Point::new(ease(self.pace.x, wanted.x), ease(self.pace.y, wanted.y));
        if self.pace != wanted {
            // A wall takes the speed out of a slide.
            let is_free = |step: Point| me.fits(me.position() + step);
            self.pace.x *= i32::from(is_free(Point::new(self.pace.x.signum(), 0)));
            self.pace.y *= i32::from(is_free(Point::new(0, self.pace.y.signum())));
        }
        let velocity = self.pace + ground.push;
        if velocity != me.velocity() && ground.grip == 100 {
            // From a whole pixel, both axes of a diagonal step on the same ticks, so the picture does not shiver.
            me.set_position(me.position());
        }
        me.set_velocity(velocity);
    }

    pub fn ahead(&self, me: Actor) -> Rect {
        Rect::centred(10, 10).moved(me.position() + me.facing().step() * self.feel.reach)
    }

    /// The nearest, or nobody.
    pub fn thing_ahead(&self, me: Actor, groups: Groups) -> Actor {
        let area = self.ahead(me);
        let things = Actor::within(area, me.height(), groups).filter(|thing| !thing.footprint().is_empty());
        things.min_by_key(|thing| (thing.position() - area.centre()).length()).unwrap_or(Actor::NONE)
    }

    fn try_ledge(&mut self, me: Actor, heading: Point) {
        let (from, body) = (me.position(), me.footprint());
        let toes = body.centre() + heading.scaled(Point::new(body.width / 2 + 2, body.height / 2 + 2));
        if self.footing.at(toes, me.height()).ledge != Some(Direction::of(heading)) {
            return;
        }
        let mut landings = (body.width.max(body.height)..=self.feel.ledge_reach).map(|far| from + heading * far);
        // He clears a cliff or a pot, but not a door.
        let is_barred = |to: &Point| {
            let mut things = Actor::within(body.union(body.moved(*to - from)), me.height(), Groups::PROP);
            things.any(|thing| !thing.groups().any(Groups::HANDLE) && !thing.footprint().is_empty())
        };
        if let Some(to) = landings.find(|&place| me.fits(place)).filter(|to| !is_barred(to)) {
            self.jump(me, Some((from, to)));
        }
    }

    fn try_edges(&mut self, me: Actor, heading: Point) {
        for along in [Point::new(heading.x, 0), Point::new(0, heading.y)].into_iter().filter(|&it| it != Point::ZERO) {
            game::leave_room(Direction::of(along));
            if self.load != Actor::NONE
                && !Rect::at(Point::ZERO, game::room_size()).encloses(me.footprint().moved(along))
            {
                self.load = Actor::NONE;
            }
        }
    }

    /// Holding on to a block, he pushes or pulls it.
    pub fn tug(&mut self, me: Actor, thing: Actor, ground: Ground) {
        let (heading, facing) = (game::heading(), me.facing().step());
        self.stride(me, Point::ZERO, ground);
        self.leaning = if heading == facing || heading == -facing { self.leaning + 1 } else { 0 };
        let (kind, animations) = if heading == facing { ("push", "push, walk") } else { ("pull", "pull, grab") };
        me.play_any(if self.leaning == 0 { "grab" } else { animations });
        if !game::held(Buttons::A) || self.thing_ahead(me, Groups::HANDLE) != thing {
            self.mode = Mode::Free;
        } else if self.leaning > 0 && self.leaning.is_multiple_of(self.feel.push_ticks.div_ceil(2)) {
            thing.strike(0, kind, me);
        }
    }
}

/// Faces the heading, but keeps his facing when it is part of a diagonal.
pub fn turn(me: Actor, heading: Point) {
    let facing = me.facing().step();
    if heading != Point::ZERO && facing.x * heading.x + facing.y * heading.y <= 0 {
        me.set_facing(Direction::of(heading));
    }
}

/// The way round the corner that he is walking straight into, if one way is nearer than the other.
fn corner_nudge(me: Actor, heading: Point, reach: i32) -> Point {
    let (ahead, across) = (me.position() + heading, Point::new(heading.y, heading.x));
    for distance in 1..=reach {
        match (me.fits(ahead + across * distance), me.fits(ahead - across * distance)) {
            (true, false) => return across,
            (false, true) => return -across,
            (true, true) => break,
            (false, false) => {}
        }
    }
    Point::ZERO
}
