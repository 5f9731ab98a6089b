//! Write Smallkey overlays in safe Rust.
//!
//! An actor is a type that implements [`Behaviour`] and is declared with [`actor!`].
//! A game state implements [`State`] and is declared with [`state!`].
//! Overlays reach each other through [`export!`] and [`Overlay`].
#![no_std]

pub extern crate alloc;

pub mod action;
mod actor;
mod behaviour;
pub mod cutscene;
mod declare;
pub mod dialogue;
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
pub mod sound;
mod sys;
pub mod text;
pub mod tile;
mod types;

pub use actor::{Actor, Cue};
pub use behaviour::{Behaviour, Damage, PlayOnce, State};
#[doc(hidden)]
pub use declare::Parameter;
pub use export::Variable;
pub use maths::Real;
pub use overlay::{Imported, Overlay};
pub use shape::{Shared, Signature, Words};
pub use smallkey_abi::{Align, Causes, GameMode, Passage, Progress, SaveState, TileAttributes};
pub use smallkey_abi::{Buttons, Colour, Depth, Direction, Groups, Mover, PIXEL, Point, Rect, TICKS_PER_SECOND};
pub use types::*;

/// A text parameter that names an entrance, as `scene` or `scene:entrance`. The build checks that it exists.
pub type Entrance = alloc::string::String;

/// A text parameter that names a declared flag, or is empty.
pub type Flag = alloc::string::String;

/// A text parameter that is a condition on declared flags. An empty one holds.
pub type Condition = alloc::string::String;

/// A text parameter that names a message, or is empty. Words typed in the editor arrive as the name of a message too.
pub type Message = alloc::string::String;

/// A text parameter that names the sprite that the actor starts with, or is empty.
pub type Sprite = alloc::string::String;

/// A text parameter that names a cutscene, or is empty.
pub type Cutscene = alloc::string::String;

/// What nearly every overlay uses.
pub mod prelude {
    pub use alloc::boxed::Box;
    pub use alloc::string::{String, ToString};
    pub use alloc::vec::Vec;
    pub use alloc::{format, vec};

    pub use crate::types::*;
    pub use crate::{
        Actor, Align, Behaviour, Buttons, Causes, Colour, Condition, Cue, Cutscene, Damage, Depth, Direction, Entrance,
        Flag, GameMode, Groups, Imported, Message, Mover, Overlay, PIXEL, Passage, PlayOnce, Point, Progress, Real,
        Rect, SaveState, Sprite, State, TICKS_PER_SECOND, TileAttributes, Variable, action, actor, cutscene, dialogue,
        draw, export, game, log, on_load, on_unload, save, shared, sound, state, text, tile, uses,
    };
}

/// Writes a formatted line to the player's standard error.
#[macro_export]
macro_rules! log {
    ($($format:tt)*) => { $crate::game::log(&$crate::alloc::format!($($format)*)) };
}
