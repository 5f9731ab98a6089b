//! A probe that updates after the hero, and whose code goes with its last actor.
#![no_std]

#[path = "../probe.rs"]
mod probe;

use smallkey::prelude::*;

actor! {
    probe::Probe,
    category: enemy,
    sprites: ["slime"],
    spawns: ["probe"],
    parameters: { name: String = "new", does: String = "", number: i32 = -7, on: bool = false },
}
