//! Cutscenes.

use crate::sys::{self, text};

/// Starts a cutscene, after any that are running or waiting. If it is set elsewhere, the hero goes there first.
pub fn start(name: &str) {
    sys::cutscene_start(text(name));
}

/// Whether a cutscene is starting, running or stopping.
pub fn is_running() -> bool {
    sys::cutscene_is_running()
}

/// Whether the latest cutscene has this flag raised, from 0 to 31.
pub fn flag(number: u32) -> bool {
    sys::cutscene_flag(number)
}
