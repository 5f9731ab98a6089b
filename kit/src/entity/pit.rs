//! A hole that drops the hero at an entrance, or at the same spot of another room.
#![no_std]

#[path = "passage.inc.rs"]
mod passage;

use smallkey::prelude::*;

actor! {
    passage::Way,
    category: logic,
    parameters: {
        /// Where it leads: `scene`, `scene:entrance` or `scene:room`.
        to: Entrance = "",
        /// Such as `hatch`, for where the tiles show nothing.
        sprite: Sprite = "",
    },
    deeds: ["leads {to} falling"],
}

const PASSAGE: Passage = Passage::Pit;
