//! The deterministic engine: states, scenes, rooms and actors.
//!
//! [`Machine::tick`] reads no clock, file or device and uses only integers. Pictures and events come out as data.
//! Overlays run behind the [`Vm`] trait, so this crate does not depend on a WebAssembly engine.

mod actors;
pub mod api;
mod batch;
mod dialogue;
pub mod draw;
mod engine;
mod event;
mod flags;
mod fuel;
pub mod inspection;
mod intervention;
mod loader;
mod machine;
mod objects;
mod physics;
mod play;
mod rebuilt;
pub mod room;
pub mod saves;
mod snapshot;
mod sound;
mod stage;
mod states;
mod summary;
mod survey;
mod testing;
mod text;
mod vm;

pub use engine::{Engine, Launch};
pub use event::{Event, Fault, Frame, Phase};
pub use inspection::ActorView;
pub use machine::Machine;
pub use snapshot::Snapshot;
pub use sound::{Heard, Soundtrack};
pub use summary::{Hero, Summary};
pub use vm::{Runtime, Trap, Vm};
