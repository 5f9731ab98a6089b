//! What the kit's parts tell each other, through `smallkey::kit` in Rust and `kit.h` in C.
#![no_std]

use smallkey::prelude::*;

export! {
    static hero_state: Variable<u32> = Variable::new(0);
    static hero_order: Variable<hero::Written> = Variable::new(hero::Written::BLANK);
    static boss_bar: Variable<boss_bar::Written> = Variable::new(boss_bar::Written::BLANK);
}
