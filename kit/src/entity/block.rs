//! A block is pushed or pulled a cell at a time. It is back in its place on the next visit.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;

use smallkey::prelude::*;

actor! {
    Block,
    category: prop,
    sprites: ["block"],
    sounds: ["push"],
    parameters: {
        sprite: Sprite = "block",
        /// How many times it can be moved, or 0 for any number.
        pushes: i32 = 0,
    },
    deeds: ["anchors"],
}

struct Slide {
    step: Point,
    pixels_left: i32,
    takes_hero: bool,
}

struct Block {
    pushes_left: Option<i32>,
    slide: Option<Slide>,
}

impl Behaviour for Block {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        fixture::stand(me, Groups::WEIGHT | Groups::ANCHOR | Groups::HANDLE);
        Block { pushes_left: Some(parameters.pushes).filter(|&pushes| pushes > 0), slide: None }
    }

    fn update(&mut self, me: Actor) {
        let Some(slide) = &mut self.slide else { return };
        let hero = Actor::hero();
        slide.takes_hero &= hero::state() == hero::State::Busy && !hero.is_directed();
        for mover in [me].into_iter().chain(slide.takes_hero.then_some(hero)) {
            mover.set_position(mover.position() + slide.step);
        }
        slide.pixels_left -= 1;
        self.slide.take_if(|slide| slide.pixels_left == 0);
    }

    fn damage(&mut self, me: Actor, damage: Damage) {
        let (hero, is_pull) = (damage.source, damage.is("pull"));
        if damage.is("lift") {
            return hero::grab(me);
        }
        if !(is_pull || damage.is("push")) || self.slide.is_some() || self.pushes_left == Some(0) {
            return;
        }
        let step = if is_pull { -hero.facing().step() } else { hero.facing().step() };
        let way = step.scaled(tile::size());
        me.set_solid(false);
        let takes_hero = hero.fits(hero.position() + way);
        me.set_solid(true);
        let is_free = me.fits(me.position() + way)
            && Actor::within(me.footprint().moved(way), me.height(), Groups::ENEMY).next().is_none();
        if is_free && (takes_hero || !is_pull) {
            self.slide = Some(Slide { step, pixels_left: way.length(), takes_hero });
            self.pushes_left = self.pushes_left.map(|left| left - 1);
            hero::pose(if is_pull { "pull, grab" } else { "push, walk" }, way.length() as u32 + 2);
            sound::play_at("push", me.position());
        }
    }
}
