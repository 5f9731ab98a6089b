//! Where a game's saves are kept.

use std::io;

/// Named texts: a folder, or a part of a browser's storage.
pub trait Storage {
    /// What messages call it.
    fn describe(&self, name: &str) -> String;

    fn has(&self, name: &str) -> bool;

    /// No more than [`super::MAX_BYTES`] of it.
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;

    /// Whole or not at all.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    fn rename(&self, name: &str, to: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Makes changes with no other copy of the game coming between them, and has them last.
    fn change(&self, changes: &dyn Fn() -> io::Result<()>) -> io::Result<()>;
}
