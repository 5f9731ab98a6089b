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
mod data;
mod declare;
pub mod dialogue;
pub mod draw;
#[doc(hidden)]
pub mod entry;
mod export;
pub mod game;
pub mod kit;
mod maths;
pub mod option;
mod overlay;
pub mod room;
#[cfg(target_family = "wasm")]
mod runtime;
pub mod save;
mod shape;
pub mod sound;
mod sys;
pub mod text;
pub mod tile;
mod types;
mod watch;

pub use actor::{Actor, Cue};
pub use behaviour::{Behaviour, Damage, PlayOnce, State};
pub use data::Row;
#[doc(hidden)]
pub use declare::Parameter;
pub use export::Variable;
pub use maths::Real;
pub use overlay::{Imported, Overlay};
pub use shape::{Shared, Signature, Words};
pub use smallkey_abi::{Align, GameMode, Passage, Progress, SaveState, TileAttributes};
pub use smallkey_abi::{Buttons, Colour, Depth, Direction, Groups, Mover, PIXEL, Point, Rect, TICKS_PER_SECOND};
pub use types::*;
pub use watch::{Changes, Watch};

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
/// A text parameter that names a sound, or is empty.
pub type Sound = alloc::string::String;
/// A text parameter that names something to spawn, or is empty.
pub type Class = alloc::string::String;
/// A text parameter that names a path or a point in the actor's room, or is empty.
pub type Path = alloc::string::String;
/// `RowName("items")` is a text parameter that names a row of that table, or is empty.
pub type RowName = alloc::string::String;
/// `Choice("one", "other")` is a text parameter that is one of those words.
pub type Choice = alloc::string::String;

/// What nearly every overlay uses.
pub mod prelude {
    pub use alloc::boxed::Box;
    pub use alloc::string::{String, ToString};
    pub use alloc::vec::Vec;
    pub use alloc::{format, vec};

    pub use crate::kit::{Item, Route, boss_bar, hero};
    pub use crate::types::*;
    pub use crate::{
        Actor, Align, Behaviour, Buttons, Changes, Choice, Class, Colour, Condition, Cue, Cutscene, Damage, Depth,
        Direction, Entrance, Flag, GameMode, Groups, Imported, Message, Mover, Overlay, PIXEL, Passage, Path, PlayOnce,
        Point, Progress, Real, Rect, Row, RowName, SaveState, Sound, Sprite, State, TICKS_PER_SECOND, TileAttributes,
        Variable, Watch, action, actor, cutscene, dialogue, draw, export, game, kit, log, on_load, on_unload, option,
        room, save, shared, sound, state, text, tile, uses,
    };
}

/// Writes a formatted line to the player's standard error.
#[macro_export]
macro_rules! log {
    ($($format:tt)*) => { $crate::game::log(&$crate::alloc::format!($($format)*)) };
}
