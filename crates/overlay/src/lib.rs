//! Reads overlay modules and lays them out in one shared memory. Nothing here runs WebAssembly.

mod declaration;
mod heap;
pub mod layout;
mod module;
mod parameter;

pub use declaration::*;
pub use heap::{Block, Heap};
pub use module::*;
pub use parameter::*;

/// An index into a game's overlays.
pub type OverlayId = usize;
