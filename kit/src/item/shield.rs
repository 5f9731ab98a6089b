//! The shield: while its button is down, it blocks what comes from in front.
#![no_std]

use smallkey::prelude::*;

/// Per cent.
const SPEED: u32 = 70;

export! {
    fn item_press(_item: Item) {
        hero::guard("guard", SPEED);
    }

    fn item_hold(_item: Item, _ticks: u32) {
        hero::guard("guard", SPEED);
    }
}
