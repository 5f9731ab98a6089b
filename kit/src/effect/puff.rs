//! The smoke that a beaten enemy leaves.
#![no_std]

use smallkey::prelude::*;

actor! {
    PlayOnce,
    category: effect,
    sprites: ["puff"],
}
