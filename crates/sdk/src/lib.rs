//! Write Smallkey overlays in safe Rust.
//!
//! An actor is a type that implements [`Behaviour`] and is declared with [`actor!`].
//! A game state implements [`State`] and is declared with [`state!`].
#![no_std]

pub extern crate alloc;

mod actor;
mod behaviour;
mod declare;
pub mod draw;
#[doc(hidden)]
pub mod entry;
pub mod game;
#[cfg(target_family = "wasm")]
mod runtime;
mod sys;

pub use actor::Actor;
pub use behaviour::{Behaviour, Damage, PlayOnce, State};
#[doc(hidden)]
pub use declare::{Parameter, section_bytes};
#[doc(hidden)]
pub use smallkey_abi::api_version;
pub use smallkey_abi::{Buttons, Colour, Depth, Direction, Groups, Mover, PIXEL, Point, Rect, TICKS_PER_SECOND};

/// A text parameter that names an entrance, as `scene` or `scene:entrance`. The build checks that it exists.
pub type Entrance = alloc::string::String;

/// What nearly every overlay uses.
pub mod prelude {
    pub use alloc::boxed::Box;
    pub use alloc::string::{String, ToString};
    pub use alloc::vec::Vec;
    pub use alloc::{format, vec};

    pub use crate::{
        Actor, Behaviour, Buttons, Colour, Damage, Depth, Direction, Entrance, Groups, Mover, PIXEL, PlayOnce, Point,
        Rect, State, TICKS_PER_SECOND, actor, draw, game, log, state,
    };
}

/// Writes a formatted line to the player's standard error.
#[macro_export]
macro_rules! log {
    ($($format:tt)*) => { $crate::game::log(&$crate::alloc::format!($($format)*)) };
}
