//! Buttons, flags, chance, and the way from one room, scene or state to the next.

use crate::sys::{self, text};
use crate::{Buttons, Direction, GameMode, Passage, Point};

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

/// The name is `name`, or `name@place` for another scene's or room's.
pub fn set_flag(name: &str, value: i32) {
    sys::flag_set(text(name), value);
}

/// Whether a condition such as `keys > 0 and not cleared` holds. An empty one does.
pub fn holds(condition: &str) -> bool {
    sys::condition_holds(text(condition))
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

/// Takes the hero to an entrance, written `scene` or `scene:entrance`. Within the scene, that is a change of room.
pub fn go(to: &str, passage: Passage) {
    sys::room_go(text(to), passage);
}

/// Fades out and starts `play` again at an entrance, even one of this scene.
pub fn warp(to: &str) {
    sys::scene_warp(text(to));
}

/// Fades out and starts the scene again at the entrance last used.
pub fn restart_scene() {
    sys::scene_warp(text(""));
}

/// Leaves for the entrance last used, by a transition such as `white 30`. Outside `play`, `play` will arrive by it.
pub fn transition(transition: &str) {
    sys::transition_start(text(transition));
}

/// What `play` is for.
pub fn mode() -> GameMode {
    sys::game_mode()
}

/// The mode is part of the save context.
pub fn set_mode(mode: GameMode) {
    sys::game_set_mode(mode);
}

/// Hides the buttons from all other actors, until the calling actor lets go or ends.
pub fn hold_input(held: bool) {
    sys::input_hold(held);
}

/// Glides the camera to a position, and keeps it there until the calling actor lets go or ends.
pub fn hold_camera(position: Point, ticks: u32) {
    sys::camera_hold(position, ticks);
}

/// Glides the camera back to the hero, if the calling actor holds it.
pub fn release_camera() {
    sys::camera_release();
}

/// Whether this is the variant that the scene was entered in.
pub fn is_variant(name: &str) -> bool {
    sys::scene_is_variant(text(name))
}

/// Whether the current room, or in a hook the one that is loading, has this name.
pub fn is_room(name: &str) -> bool {
    sys::room_is(text(name))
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

/// Shakes the picture.
pub fn shake(ticks: u32) {
    sys::camera_shake(ticks);
}

/// Stops all but the category `interface`, until the calling actor, which is of it, lets go or ends.
pub fn pause(paused: bool) {
    sys::game_pause(paused);
}

/// Whether any actor has paused the game.
pub fn is_paused() -> bool {
    sys::game_is_paused()
}

/// Stops everything for up to a second, so that a blow is felt. Presses meanwhile are kept.
pub fn hit_pause(ticks: u32) {
    sys::game_hit_pause(ticks);
}
