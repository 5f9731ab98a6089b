//! Stacks a pack's layers and resolves their names into one playable game.
//!
//! This happens each time a game starts, which is what lets a mod be laid over a pack without its sources.
//! The build links too, to report what would go wrong.

mod game;
mod linker;
mod names;
mod overlays;
mod placements;

pub use game::*;
pub use names::{Names, nearest};
pub use overlays::{LinkedOverlay, LinkedType, Region, TEST_TYPE};
pub use placements::{ENTRANCE, facing};

/// Something that keeps a game from linking, or that its author should know.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Which of the pack's layers holds the file.
    pub layer: usize,
    /// Relative to that layer's folder.
    pub file: String,
    pub message: String,
    pub help: Option<&'static str>,
    pub is_error: bool,
}

/// The file that a problem is blamed on.
struct Origin {
    layer: usize,
    file: String,
}

impl Origin {
    fn error(&self, message: String) -> Problem {
        Problem { layer: self.layer, file: self.file.clone(), message, help: None, is_error: true }
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}: {}", self.file, self.message)
    }
}

pub const MANIFEST: &str = "game.toml";
