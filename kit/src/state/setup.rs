//! The first game state: makes a fresh save context and goes on to the logo.
#![no_std]

use smallkey::prelude::*;

state!(Setup);

struct Setup;

impl State for Setup {
    fn init() -> Self {
        game::reset_save();
        game::switch_to("logo");
        Setup
    }
}
