//! The leaves that fly from a cut plant.
#![no_std]

use smallkey::prelude::*;

actor! {
    PlayOnce,
    category: effect,
    sprites: ["leaves"],
}
