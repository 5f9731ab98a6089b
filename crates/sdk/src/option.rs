//! The player's options, which hold for all of a game's files.

use crate::Buttons;
use crate::sys::{self, text};

/// An option's value, or `usual` if it was never set.
pub fn get(name: &str, usual: i32) -> i32 {
    sys::option_get(text(name), usual)
}

/// The engine heeds `music_volume`, `sound_volume` and `text_speed`, in per cent, and the kit `reduced_flashing`.
pub fn set(name: &str, value: i32) {
    sys::option_set(text(name), value);
}

/// Has the player press a new key or pad button for a button. With `Buttons::NONE`, all go back to the usual ones.
pub fn rebind(button: Buttons) {
    sys::binding_change(button);
}
