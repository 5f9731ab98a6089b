//! Exports of every shape. in_c.c has the same.
#![no_std]

#[path = "../stats.inc.rs"]
mod stats_type;

use smallkey::prelude::*;
use stats_type::Stats;

export! {
    static stats: Variable<Stats> = Variable::new(Stats { health: 7, speed: 1.5, drops: [1, 2, 3], home: Point::new(4, 5) });
    static grid: Variable<[[f64; 3]; 2]> = Variable::new([[0.0; 3]; 2]);

    fn mix(small: i8, large: u64, real: f32, negate: bool) -> f64 {
        (f64::from(small) + large as f64 + f64::from(real)) * if negate { -1.0 } else { 1.0 }
    }

    fn moved(mut from: Stats, by: Point) -> Stats {
        from.home = from.home + by;
        from
    }
}

on_load!(|| game::set_flag("rust_is_live", 1));
on_unload!(|| game::set_flag("rust_is_live", 0));
