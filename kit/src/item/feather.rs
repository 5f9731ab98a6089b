//! An item that makes the hero jump.
#![no_std]

use smallkey::prelude::*;

export! {
    fn item_press(item: Item) {
        if item.spend_ammo() {
            hero::jump();
        }
    }
}
