//! Drawing beyond an actor's own sprite. What is drawn shows for the current tick only.

use crate::sys::{self, text};
use crate::{Colour, Depth, Point, Rect};

/// Draws a sprite as it looks `ticks` into an animation, facing down.
pub fn sprite(sprite: &str, animation: &str, ticks: u32, position: Point, depth: Depth) {
    sys::draw_sprite(text(sprite), text(animation), ticks, position, depth);
}

/// Fills a box, blending by the colour's alpha.
pub fn filled_box(area: Rect, colour: Colour, depth: Depth) {
    sys::draw_box(area, colour, depth);
}
