//! The smoke that a beaten enemy leaves.
#![no_std]

#[path = "burst.inc.rs"]
mod burst;

use smallkey::prelude::*;

actor! {
    burst::Burst,
    category: effect,
    sprites: ["puff"],
    sounds: ["puff"],
}

const SOUND: &str = "puff";
