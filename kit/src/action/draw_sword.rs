//! Takes the stand behind a pedestal. The animation and its sounds are in game.toml.
#![no_std]

use smallkey::prelude::*;

const BEHIND: Point = Point::new(0, -12);

export! {
    fn action_setup() {
        let me = action::actor();
        let stand = action::target(me).position() + BEHIND;
        if me.fits(stand) {
            me.set_position(stand);
        }
        me.set_facing(Direction::Down);
    }
}
