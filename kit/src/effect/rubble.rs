//! The chips that fly from a broken pot or wall.
#![no_std]

#[path = "burst.inc.rs"]
mod burst;

use smallkey::prelude::*;

actor! {
    burst::Burst,
    category: effect,
    sprites: ["rubble"],
    sounds: ["rubble"],
}

const SOUND: &str = "rubble";
