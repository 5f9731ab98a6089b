//! The leaves that fly from a cut plant.
#![no_std]

#[path = "burst.inc.rs"]
mod burst;

use smallkey::prelude::*;

actor! {
    burst::Burst,
    category: effect,
    sprites: ["leaves"],
    sounds: ["leaves"],
}

const SOUND: &str = "leaves";
