//! Write Smallkey overlays in safe Rust.
//!
//! An actor is a type that implements [`Behaviour`] and is declared with [`actor!`].
//! A game state implements [`State`] and is declared with [`state!`].
//! Overlays reach each other through [`export!`] and [`Overlay`].
#![no_std]

pub extern crate alloc;

mod actor;
mod behaviour;
mod declare;
pub mod draw;
#[doc(hidden)]
pub mod entry;
mod export;
pub mod game;
mod maths;
mod overlay;
#[cfg(target_family = "wasm")]
mod runtime;
pub mod save;
mod shape;
mod sys;
pub mod tile;
mod types;

pub use actor::Actor;
pub use behaviour::{Behaviour, Damage, PlayOnce, State};
#[doc(hidden)]
pub use declare::Parameter;
pub use export::Variable;
pub use maths::Real;
pub use overlay::{Imported, Overlay};
pub use shape::{Shared, Signature, Words};
pub use smallkey_abi::{Buttons, Colour, Depth, Direction, Groups, Mover, PIXEL, Point, Rect, TICKS_PER_SECOND};
pub use smallkey_abi::{Causes, Passage, SaveState, TileAttributes};
pub use types::*;

/// A text parameter that names an entrance, as `scene` or `scene:entrance`. The build checks that it exists.
pub type Entrance = alloc::string::String;

/// A text parameter that names a declared flag, or is empty.
pub type Flag = alloc::string::String;

/// A text parameter that is a condition on declared flags. An empty one holds.
pub type Condition = alloc::string::String;

/// What nearly every overlay uses.
pub mod prelude {
    pub use alloc::boxed::Box;
    pub use alloc::string::{String, ToString};
    pub use alloc::vec::Vec;
    pub use alloc::{format, vec};

    pub use crate::types::*;
    pub use crate::{
        Actor, Behaviour, Buttons, Causes, Colour, Condition, Damage, Depth, Direction, Entrance, Flag, Groups,
        Imported, Mover, Overlay, PIXEL, Passage, PlayOnce, Point, Real, Rect, SaveState, State, TICKS_PER_SECOND,
        TileAttributes, Variable, actor, draw, export, game, log, on_load, on_unload, save, shared, state, tile, uses,
    };
}

/// Writes a formatted line to the player's standard error.
#[macro_export]
macro_rules! log {
    ($($format:tt)*) => { $crate::game::log(&$crate::alloc::format!($($format)*)) };
}
