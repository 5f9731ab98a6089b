//! Someone who follows in the hero's steps. Each row of data/partners.toml is one.
#![no_std]

use smallkey::prelude::*;

use smallkey::alloc::collections::VecDeque;

actor! {
    Follower,
    category: person,
    classes: ["partners"],
    parameters: { sprite: Sprite = "" },
}

/// From further than this it appears beside him.
const LOST: i32 = 96;
const TOP_SPEED: i32 = 4;
/// Where one that flies would hide him, or what he holds up.
const IN_HIS_WAY: Rect = Rect::new(-15, -20, 31, 52);

struct Follower {
    /// Where he has been, from the oldest.
    steps: VecDeque<Point>,
    visit: u32,
    lag: usize,
    flies: bool,
    light: u32,
}

impl Behaviour for Follower {
    type Parameters = Parameters;

    fn init(me: Actor, _: Parameters) -> Self {
        let row = me.row();
        me.set_lift(row.number("lift"));
        me.set_position(me.position() - Point::new(if row.is("flies") { 14 } else { 0 }, 1));
        let (lag, flies, light) = (row.amount("lag") as usize, row.is("flies"), row.amount("light"));
        Follower { steps: VecDeque::new(), visit: room::visit(), lag, flies, light }
    }

    fn update(&mut self, me: Actor) {
        let hero = Actor::hero();
        if core::mem::replace(&mut self.visit, room::visit()) != self.visit {
            self.steps.clear();
        }
        if (hero.position() - me.position()).length() > LOST {
            self.steps.clear();
            me.set_position(hero.position());
        }
        if self.steps.back() != Some(&hero.position()) && (self.flies || hero::state() != hero::State::Falling) {
            self.steps.push_back(hero.position());
        }
        let step = if self.steps.len() > self.lag { self.steps.pop_front() } else { None };
        let way = step.map_or(Point::ZERO, |step| step - me.position());
        me.set_height(hero.height());
        me.play_any(if way == Point::ZERO { "idle" } else { "walk" });
        if way != Point::ZERO {
            me.set_facing(Direction::of(hero.position() - me.position()));
            me.set_position(me.position() + if way.length() > TOP_SPEED { way.with_length(TOP_SPEED) } else { way });
        } else if self.flies && IN_HIS_WAY.moved(hero.position()).contains(me.position()) {
            me.set_position(me.position() + Point::new(if me.position().x > hero.position().x { 1 } else { -1 }, 0));
        }
    }

    fn draw(&self, me: Actor) {
        if self.light > 0 {
            draw::light(me.position() - Point::new(0, 8), self.light);
        }
    }
}
