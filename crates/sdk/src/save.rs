//! The three save files, numbered from 1.

use alloc::string::String;

use crate::SaveState;
use crate::sys::{self, text};

/// What is in a file.
pub fn state(file: u32) -> SaveState {
    sys::save_state(file)
}

/// The name that a file was begun with, or an empty text.
pub fn name(file: u32) -> String {
    sys::string(|buffer| sys::save_name(file, buffer))
}

/// Begins a new game in an empty file, and returns whether it was empty. Not in `play`.
pub fn begin(file: u32, name: &str) -> bool {
    sys::save_new(file, text(name))
}

/// Makes a file the save context, and returns whether it could be. Not in `play`.
pub fn load(file: u32) -> bool {
    sys::save_load(file)
}

/// The `saves.version` of the game that had last written the save context when it was loaded.
pub fn version() -> u32 {
    sys::save_version()
}

/// Saves to the file that was begun or loaded, and returns whether there is one.
pub fn write() -> bool {
    sys::save_write()
}

/// Copies a file to an empty one, and returns whether it did.
pub fn copy(from: u32, to: u32) -> bool {
    sys::save_copy(from, to)
}

/// Empties a file.
pub fn erase(file: u32) {
    sys::save_erase(file);
}
