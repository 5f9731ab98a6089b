//! The dialogue box, which works in any game state. While it is open, nobody else sees the buttons.

use crate::Actor;
use crate::sys::{self, text};

/// Opens the box with a message, unless it is open, and returns whether it did. The speaker may be `Actor::NONE`.
pub fn say(message: &str, speaker: Actor) -> bool {
    sys::dialogue_say(text(message), speaker.0)
}

/// As `say`, with answers to choose from.
pub fn ask(message: &str, answers: &[&str], speaker: Actor) -> bool {
    say(message, speaker).then(|| answers.iter().for_each(|answer| sys::dialogue_offer(text(answer)))).is_some()
}

/// Whether the box is open.
pub fn is_open() -> bool {
    sys::dialogue_is_open()
}

/// Which answer closed the latest dialogue, from 0.
pub fn answer() -> Option<usize> {
    sys::dialogue_answer().try_into().ok()
}
