//! Pots, plants, rocks and bombs: things to break, lift and throw. Each row of data/props.toml is one.
#![no_std]

use smallkey::prelude::*;

actor! {
    Prop,
    category: prop,
    classes: ["props"],
    sounds: ["lift", "throw", "fuse"],
    parameters: {
        sprite: Sprite = "",
        /// What is left when it breaks.
        drops: Class = "",
    },
    deeds: [
        "blocks {body}; only {solid}; only {remembered}; needs not {memory}",
        "blocks {body}; only {solid}; unless {remembered}; needs not ({lifts_if|true}); yields {breaks_by}",
        "anchors; only {anchor}",
        "hit {breaks_by}; needs not {memory}; remembers {remembered}; drops {drops}; bursts {breaks_with}; goes",
        "talk; needs not {memory} and ({lifts_if|true}); remembers {remembered}; drops {drops}; throws 70; goes",
    ],
}

/// How high it is carried, unless the hero's sprite has the slice `item`.
const CARRIED_AT: i32 = 20;
const LIFT_TICKS: i32 = 10;
const THROW_SPEED: i32 = PIXEL * 7 / 2;
const THROW_TICKS: i32 = 20;
const LAST_OF_FUSE: u32 = 30;

enum Mode {
    Standing,
    Carried { ticks: i32, from: Point },
    Thrown { ticks: i32 },
}

struct Prop {
    mode: Mode,
    drops: String,
    /// Ticks left, once it is lit.
    fuse: Option<u32>,
}

impl Behaviour for Prop {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        let mut prop = Prop { mode: Mode::Standing, drops: parameters.drops, fuse: None };
        if me.memory() & !kit::HAS_DROPPED != 0 {
            me.remove();
        }
        if me.row().is("lit") {
            prop.light(me);
        } else {
            // A sway crosses a field like a gust.
            me.seek(me.position().x.unsigned_abs() / 2);
        }
        prop.stand(me, me.row().is("solid"));
        prop
    }

    fn update(&mut self, me: Actor) {
        match self.mode {
            Mode::Standing => {}
            Mode::Carried { ticks: 1.., .. } if hero::state() != hero::State::Carrying => self.land(me),
            Mode::Carried { ticks, from } => self.be_carried(me, ticks + 1, from),
            Mode::Thrown { ticks } if ticks == THROW_TICKS || !me.fits(me.position() + me.facing().step()) => {
                self.land(me)
            }
            Mode::Thrown { ticks } => {
                self.mode = Mode::Thrown { ticks: ticks + 1 };
                me.set_lift(CARRIED_AT - CARRIED_AT * ticks * ticks / (THROW_TICKS * THROW_TICKS));
            }
        }
        match &mut self.fuse {
            None => {}
            Some(0) => self.shatter(me),
            Some(ticks) => {
                *ticks -= 1;
                me.play_any(if *ticks < LAST_OF_FUSE && !kit::is_calm() { "about_to_blow, lit" } else { "lit" });
            }
        }
    }

    /// Only in flight.
    fn contact(&mut self, me: Actor, other: Actor) {
        if matches!(self.mode, Mode::Thrown { .. }) && !other.footprint().is_empty() {
            other.strike(me.row().number("damage"), "thrown", me);
            self.land(me);
        }
    }

    fn damage(&mut self, me: Actor, damage: Damage) {
        let row = me.row();
        match self.mode {
            Mode::Carried { .. } if damage.is("throw") => self.fly(me),
            Mode::Standing if damage.is("lift") && game::holds(&row.text("lifts_if")) => {
                self.mode = Mode::Carried { ticks: 0, from: me.position() };
                me.set_solid(false);
                me.set_groups(Groups::NONE, Groups::NONE);
                sound::play("lift");
                hero::carry(me);
            }
            Mode::Standing
                if (0..row.count("breaks_by")).any(|index| row.link_at("breaks_by", index) == damage.kind) =>
            {
                if row.is("fuse") { self.light(me) } else { self.shatter(me) }
            }
            _ => {}
        }
    }
}

impl Prop {
    fn stand(&mut self, me: Actor, is_solid: bool) {
        let (row, group) = (me.row(), |group, is_in| if is_in { group } else { Groups::NONE });
        let is_handled = row.text("lifts_if") != "false";
        self.mode = Mode::Standing;
        me.set_body(if is_solid || is_handled { kit::area(row, "body") } else { Rect::EMPTY }, Mover::Walker);
        me.set_solid(is_solid);
        me.set_hitbox(kit::area(row, "hitbox"));
        me.set_velocity(Point::ZERO);
        me.set_lift(0);
        let weighs = group(Groups::WEIGHT, is_solid) | group(Groups::ANCHOR, row.is("anchor"));
        me.set_groups(
            Groups::PROP | weighs | group(Groups::HANDLE, is_handled) | group(Groups::WEAPON, row.is("lit")),
            Groups::NONE,
        );
    }

    fn be_carried(&mut self, me: Actor, ticks: i32, from: Point) {
        let (hero, share) = (Actor::hero(), ticks.min(LIFT_TICKS));
        let hands = Some(hero.slice("item")).filter(|it| !it.is_empty()).map_or(CARRIED_AT, |it| -it.centre().y);
        // A pixel in front of him, so that it is drawn over him.
        let way = hero.position() + Point::new(0, 1) - from;
        self.mode = Mode::Carried { ticks, from };
        me.set_position(from + Point::new(way.x * share / LIFT_TICKS, way.y * share / LIFT_TICKS));
        me.set_lift(hands * share / LIFT_TICKS);
        me.attach(hero);
    }

    fn fly(&mut self, me: Actor) {
        self.mode = Mode::Thrown { ticks: 0 };
        me.attach(Actor::NONE);
        me.set_facing(Actor::hero().facing());
        me.set_body(Rect::centred(4, 4), Mover::Flyer);
        me.set_velocity(me.facing().step() * THROW_SPEED);
        me.set_groups(Groups::NONE, Groups::ENEMY | Groups::PROP);
        sound::play("throw");
    }

    fn land(&mut self, me: Actor) {
        me.attach(Actor::NONE);
        if self.fuse.is_some() { self.stand(me, false) } else { self.shatter(me) }
    }

    fn light(&mut self, me: Actor) {
        if self.fuse.is_none() {
            self.fuse = Some(me.row().amount("fuse"));
            sound::play_at("fuse", me.position());
        }
    }

    fn shatter(&self, me: Actor) {
        kit::spawn(&me.row().text("breaks_with"), me.position());
        kit::leave_behind(me, &self.drops);
        me.remember(me.memory() | i32::from(me.row().is("remembered")));
        me.remove();
    }
}
