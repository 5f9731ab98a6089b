//! Buttons, flags, chance, and the way from one room, scene or state to the next.

use crate::sys::{self, text};
use crate::{Buttons, Direction, Point};

/// Whether any of these buttons is down.
pub fn held(buttons: Buttons) -> bool {
    sys::buttons_held().any(buttons)
}

/// Whether any of these buttons went down on this tick.
pub fn pressed(buttons: Buttons) -> bool {
    sys::buttons_pressed().any(buttons)
}

/// Where the direction buttons point: -1, 0 or 1 on each axis.
pub fn heading() -> Point {
    let held = sys::buttons_held();
    let axis = |less, more| i32::from(held.any(more)) - i32::from(held.any(less));
    Point::new(axis(Buttons::LEFT, Buttons::RIGHT), axis(Buttons::UP, Buttons::DOWN))
}

/// A number from 0 to `below` - 1. The same buttons always give the same numbers.
pub fn random(below: u32) -> u32 {
    sys::random(below)
}

/// A flag's value, or 0 if it was never set.
pub fn flag(name: &str) -> i32 {
    sys::flag_get(text(name))
}

/// Flags are kept in the save context.
pub fn set_flag(name: &str, value: i32) {
    sys::flag_set(text(name), value);
}

/// Makes a fresh save context, which starts at the game's first entrance.
pub fn reset_save() {
    sys::save_reset();
}

/// Stops the current game state and names its successor.
pub fn switch_to(state: &str) {
    sys::state_stop(text(state));
}

/// Stops the current game state with no successor.
pub fn exit() {
    sys::state_stop(text(""));
}

/// Fades out and goes to an entrance, written `scene` or `scene:entrance`.
pub fn warp(to: &str) {
    sys::scene_warp(text(to));
}

/// Fades out and starts the scene again at the entrance last used.
pub fn restart_scene() {
    sys::scene_warp(text(""));
}

/// The current room's size in pixels.
pub fn room_size() -> Point {
    sys::room_size()
}

/// Scrolls to the next room if the hero stands at this edge and there is room for him beyond it.
pub fn leave_room(edge: Direction) {
    sys::room_leave(edge);
}

/// Writes a line to standard error and the trace. `log!` formats one.
pub fn log(line: &str) {
    sys::log(text(line));
}
