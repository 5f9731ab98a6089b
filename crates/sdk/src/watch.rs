//! Looking at flags again only when they have changed.

use alloc::string::String;

use crate::{game, sys};

/// Tells when flags have changed.
#[derive(Default)]
pub struct Changes(Option<u32>);

impl Changes {
    /// Whether a flag or the room has changed since the last call. True at first.
    pub fn any(&mut self) -> bool {
        let now = Some(sys::flags_revision());
        core::mem::replace(&mut self.0, now) != now
    }
}

/// A condition that is cheap to ask about on every tick.
pub struct Watch {
    condition: String,
    changes: Changes,
    held: bool,
}

impl Watch {
    /// An empty condition holds.
    pub fn new(condition: String) -> Self {
        Self { condition, changes: Changes::default(), held: false }
    }

    /// As `game::holds`.
    pub fn holds(&mut self) -> bool {
        if self.changes.any() {
            self.held = game::holds(&self.condition);
        }
        self.held
    }
}
