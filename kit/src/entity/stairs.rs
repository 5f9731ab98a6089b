//! Stairs take the hero to an entrance when he steps onto them.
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
    deeds: ["leads {to}"],
}

const PASSAGE: Passage = Passage::Stairs;
