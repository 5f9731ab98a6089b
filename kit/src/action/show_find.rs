//! Lasts until the player has read what was found. The animation and its sound are in game.toml.
#![no_std]

use smallkey::prelude::*;

const LEAST_TICKS: u32 = 30;

export! {
    fn action_update() {
        let me = action::actor();
        if action::ticks(me) >= LEAST_TICKS && !dialogue::is_open() {
            action::finish(me);
        }
    }
}
