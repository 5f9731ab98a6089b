//! The current room's tiles or, in a hook, those of the room that is loading.
//!
//! Layers and tiles go by name. The layer `""` is the top one under the sprites, and the tile `"-"` is none.

use alloc::string::String;

use crate::sys::{self, text};
use crate::{Point, Rect, TileAttributes};

/// The size of a cell, in pixels. `position.cell(tile::size())` is the cell that a position is in.
pub fn size() -> Point {
    sys::tile_size()
}

/// The name of a cell's tile, or an empty text. With the layer `""`, it is the top tile's.
pub fn name(cell: Point, layer: &str) -> String {
    sys::string(|buffer| sys::tile_name(cell, text(layer), buffer))
}

/// The behaviour of the ground at a pixel, such as `ice`. Without one it is `water`, `pit`, `air` or empty.
pub fn behaviour(position: Point, height: u32) -> String {
    sys::string(|buffer| sys::tile_behaviour(position, height, buffer))
}

/// Changes layout, collision and picture. The layer `""` is the top one under the sprites. In `after_graphics`, it changes only behaviour.
pub fn set(cell: Point, layer: &str, tile: &str) {
    sys::tile_set(cell, text(layer), text(tile));
}

/// As `set`, but the cell remembers the ground under the new tile.
pub fn put(cell: Point, layer: &str, tile: &str) {
    sys::tile_put(cell, text(layer), text(tile));
}

/// Uncovers the ground that the cell's tile was put on, or else what it `becomes`, or else the layer below.
pub fn take(cell: Point, layer: &str) {
    sys::tile_take(cell, text(layer));
}

/// Changes only the picture.
pub fn set_look(cell: Point, layer: &str, tile: &str) {
    sys::tile_set_look(cell, text(layer), text(tile));
}

/// Changes a cell of the attribute map. An empty palette is the tile's own colours.
pub fn set_attributes(cell: Point, layer: &str, palette: &str, attributes: TileAttributes) {
    sys::tile_set_attributes(cell, text(layer), text(palette), attributes);
}

/// Breaks the top tile that this type of damage breaks in each cell that a box of pixels touches. Returns how many broke.
pub fn smash(area: Rect, height: u32, kind: &str) -> u32 {
    sys::tile_break(area, height, text(kind))
}
