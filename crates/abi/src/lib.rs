//! The one definition of what the engine and overlays share: calls, structs and numbers.
//!
//! The host glue, the Rust bindings, `smallkey.h` and the API reference are all derived from [`api!`].
#![no_std]

mod api;
mod callbacks;
mod geometry;
mod values;
mod wire;

pub use callbacks::*;
pub use geometry::*;
pub use values::*;
pub use wire::*;

/// The API version. Every overlay records it, and the engine refuses any other.
#[macro_export]
macro_rules! api_version {
    () => {
        1
    };
}

/// How many ticks make a second, on every display.
pub const TICKS_PER_SECOND: u32 = 60;
