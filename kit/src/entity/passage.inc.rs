//! What doorways, stairs, pits and warps share: an area that leads somewhere when the hero steps into it.

use smallkey::prelude::*;

use crate::{PASSAGE, Parameters};

pub struct Way {
    to: Entrance,
    /// A hero who arrives on one must step off it first, or he would bounce back and forth for ever.
    armed: bool,
    touched: bool,
}

impl Behaviour for Way {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        let size = me.placed_size().unwrap_or_default();
        me.set_hitbox(Rect::centred(size.x.max(1), size.y.max(1)));
        me.set_depth(Depth::Ground);
        me.set_groups(Groups::NONE, Groups::HERO);
        let is_walking_in = !Rect::at(Point::ZERO, game::room_size()).contains(Actor::hero().position());
        Way { to: parameters.to, armed: is_walking_in, touched: true }
    }

    fn update(&mut self, _: Actor) {
        self.armed |= !self.touched;
        self.touched = false;
    }

    fn contact(&mut self, _: Actor, hero: Actor) {
        self.touched = true;
        // A cutscene can walk him over it, and he can jump a pit.
        if self.armed && !hero.is_directed() && hero::state() != hero::State::Airborne {
            game::go(&self.to, PASSAGE);
        }
    }
}
