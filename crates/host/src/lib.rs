//! What the desktop and web players share: input, saves, the mixer and replays. It opens no device.

pub mod audio;
mod console;
mod edit;
pub mod expectation;
pub mod input;
mod linking;
mod pacer;
mod profile;
pub mod replay;
pub mod saves;

pub use console::{lines, notices};
pub use edit::Edit;
pub use linking::link;
pub use pacer::Pacer;
pub use profile::Profile;
