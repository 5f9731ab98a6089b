//! A probe that updates before the hero, and whose code stays for the scene.
#![no_std]

#[path = "../probe.rs"]
mod probe;

use smallkey::prelude::*;

actor! {
    probe::Probe,
    sprites: ["slime"],
    category: logic,
    spawns: ["probe"],
    parameters: { name: String = "new", does: String = "", number: i32 = -7, on: bool = false },
}
