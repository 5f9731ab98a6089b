//! The chips that fly from a broken pot or wall.
#![no_std]

use smallkey::prelude::*;

actor! {
    PlayOnce,
    category: effect,
    sprites: ["rubble"],
}
