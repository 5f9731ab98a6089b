//! Drawing beyond an actor's own sprite. What is drawn shows for the current tick only.

use crate::sys;
use crate::{Align, Buttons, Colour, Depth, Point, Rect};

/// The whole screen, for `Depth::Screen`.
pub fn screen() -> Rect {
    Rect::at(Point::ZERO, sys::screen_size())
}

/// Where a pixel of the room is on the screen.
pub fn on_screen(position: Point) -> Point {
    position - sys::camera_corner()
}

/// Draws a sprite as it looks `ticks` into an animation, facing down.
pub fn sprite(sprite: &str, animation: &str, ticks: u32, position: Point, depth: Depth) {
    sys::draw_sprite(sys::text(sprite), sys::text(animation), ticks, position, depth);
}

/// As `sprite`, with each pixel multiplied by a colour and its alpha.
pub fn tinted(sprite: &str, animation: &str, ticks: u32, position: Point, tint: Colour, depth: Depth) {
    sys::draw_sprite_tinted(sys::text(sprite), sys::text(animation), ticks, position, tint, depth);
}

/// Draws a message, wrapped to the box's width and centred in its height.
pub fn text(message: &str, area: Rect, align: Align, colour: Colour, depth: Depth) {
    sys::draw_text(sys::text(message), area, align, colour, depth);
}

/// As `text`, for words that are not translated and have no tags, such as a player's name.
pub fn words(words: &str, area: Rect, align: Align, colour: Colour, depth: Depth) {
    sys::draw_words(sys::text(words), area, align, colour, depth);
}

/// Draws the window that dialogue has, at any size.
pub fn panel(area: Rect, depth: Depth) {
    sys::draw_panel(area, depth);
}

/// Fills a box, blending by the colour's alpha.
pub fn filled_box(area: Rect, colour: Colour, depth: Depth) {
    sys::draw_box(area, colour, depth);
}

/// Draws the pointer that dialogue has.
pub fn cursor(position: Point, depth: Depth) {
    sys::draw_cursor(position, depth);
}

/// As `words`, with the key that presses a button.
pub fn binding(button: Buttons, area: Rect, align: Align, colour: Colour, depth: Depth) {
    sys::draw_binding(button, area, align, colour, depth);
}

/// Draws the plan of one of the scene's rooms, to fill a box of the screen. Pits are left out.
pub fn room_plan(room: u32, area: Rect, ground: Colour, wall: Colour, water: Colour) {
    sys::draw_room_plan(room, area, ground, wall, water);
}

/// Darkens a box of the room, over all that is in it, but for round lights.
pub fn darkness(area: Rect, colour: Colour) {
    sys::draw_darkness(area, colour);
}

/// Lights a circle in any darkness.
pub fn light(position: Point, radius: u32) {
    sys::draw_light(position, radius);
}
