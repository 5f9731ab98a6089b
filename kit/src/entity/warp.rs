//! An area that takes the hero to an entrance when he steps into it.
#![no_std]

use smallkey::prelude::*;

actor! {
    Warp,
    category: logic,
    parameters: {
        /// Where it leads: `scene` or `scene:entrance`.
        to: Entrance = "",
    },
}

struct Warp {
    to: Entrance,
    /// A hero who is warped onto a warp must step off it first, or he would bounce back and forth for ever.
    armed: bool,
    touched: bool,
}

impl Behaviour for Warp {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        let size = me.placed_size().unwrap_or_default();
        me.set_hitbox(Rect::centred(size.x.max(1), size.y.max(1)));
        me.set_groups(Groups::NONE, Groups::HERO);
        let is_walking_in = !Rect::at(Point::ZERO, game::room_size()).contains(Actor::hero().position());
        Warp { to: parameters.to, armed: is_walking_in, touched: true }
    }

    fn update(&mut self, _: Actor) {
        self.armed |= !self.touched;
        self.touched = false;
    }

    fn contact(&mut self, _: Actor, _hero: Actor) {
        self.touched = true;
        if self.armed {
            game::warp(&self.to);
        }
    }
}
