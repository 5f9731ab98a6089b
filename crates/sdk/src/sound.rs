//! Sounds and music.

use crate::Point;
use crate::sys::{self, text};

/// Plays a sound that this overlay's declaration lists under `sounds`.
pub fn play(sound: &str) {
    sys::sound_play(text(sound));
}

/// Plays it from a position in the room: to one side, and fainter off the screen.
pub fn play_at(sound: &str, position: Point) {
    sys::sound_play_at(text(sound), position);
}

/// Fades over to a piece of music, or with an empty name to silence. A piece that is playing goes on.
pub fn music(music: &str, fade_ticks: u32) {
    sys::music_play(text(music), fade_ticks);
}
