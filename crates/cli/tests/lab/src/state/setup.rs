//! Takes the place of the kit's, so that tests are in play at once.
#![no_std]

use smallkey::prelude::*;

state!(Setup);

struct Setup;

impl State for Setup {
    fn init() -> Self {
        game::reset_save();
        game::switch_to("play");
        Setup
    }
}
