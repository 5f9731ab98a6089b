//! A state that is its own successor and never ticks.
#![no_std]

use smallkey::prelude::*;

state!(Spin);

struct Spin;

impl State for Spin {
    fn init() -> Self {
        game::switch_to("spin");
        Spin
    }
}
