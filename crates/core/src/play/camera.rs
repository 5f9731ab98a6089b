//! Where the camera looks.

use smallkey_abi::{Point, Rect};

/// The view's top left corner when it centres on `target` as nearly as it can without leaving the room.
/// A room smaller than the screen is centred.
///
/// Positions are whole pixels, so the camera and the hero never round differently.
pub(super) fn centred_on(target: Point, room: Point, screen: Point) -> Point {
    let axis = |target: i32, room: i32, screen: i32| match room - screen {
        spare @ 0.. => (target - screen / 2).clamp(0, spare),
        spare => spare / 2,
    };
    Point::new(axis(target.x, room.x, screen.x), axis(target.y, room.y, screen.y))
}

/// The part of the screen that a room fills.
pub(super) fn window(room: Point, screen: Point) -> Rect {
    Rect::at(-centred_on(Point::ZERO, room, screen), room).intersection(Rect::at(Point::ZERO, screen))
}
