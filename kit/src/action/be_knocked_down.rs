//! Slides away from the target, or else backwards. The animation and its sound are in game.toml.
#![no_std]

use smallkey::prelude::*;

const SLIDE_SPEED: i32 = PIXEL * 3 / 2;
const SLIDE_TICKS: u32 = 12;

export! {
    fn action_setup() {
        let me = action::actor();
        let target = action::target(me);
        let away = if target.exists() { me.position() - target.position() } else { -me.facing().step() };
        me.set_velocity(away.with_length(SLIDE_SPEED));
    }

    fn action_update() {
        let me = action::actor();
        if action::ticks(me) == SLIDE_TICKS {
            me.set_velocity(Point::ZERO);
        }
    }
}
