//! The scene's rooms, by their numbers, and the paths in the current one.

use alloc::vec::Vec;

use crate::sys::{self, text};
use crate::{Point, Rect};

/// How many rooms were entered before this one, since the scene was. Positions count from another corner once it changes.
pub fn visit() -> u32 {
    sys::room_visit()
}

/// The one that the hero is in.
pub fn current() -> u32 {
    sys::room_current()
}

/// How many the scene has.
pub fn count() -> u32 {
    sys::room_count()
}

/// Where a room is in its scene, in pixels.
pub fn area(room: u32) -> Rect {
    Rect::at(sys::room_origin(room), sys::room_extent(room))
}

/// A room's `floor` property.
pub fn floor(room: u32) -> i32 {
    sys::room_floor(room)
}

/// A flag's value as seen from a room.
pub fn flag(room: u32, name: &str) -> i32 {
    sys::room_flag(room, text(name))
}

/// The corners of the path that has this name, or the one of a point, or none.
pub fn path(name: &str) -> Vec<Point> {
    (0..sys::path_length(text(name))).map(|index| sys::path_point(text(name), index)).collect()
}
