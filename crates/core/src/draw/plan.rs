//! A room's plan, for maps.

use smallkey_abi::{Mover, Point, Rect};
use smallkey_link::LinkedScene;
use smallkey_pack::{Pixel, TRANSPARENT};

use super::Draw;
use crate::room::LiveRoom;

/// Draws what is on the screen of `area`. The colours are of ground, walls and water, and pits are left out.
pub(super) fn draw(
    (scene, room): (&LinkedScene, usize),
    (area, screen): (Rect, Rect),
    [ground, wall, water]: [Pixel; 3],
    sink: &mut impl FnMut(Draw),
) {
    let shown = area.intersection(screen);
    if shown.is_empty() {
        return;
    }
    let (collision, room) = (LiveRoom::plain(scene, room).collision, &scene.content.rooms[room]);
    let colour = |at: Point| {
        let middle = ((at - area.corner()) * 2 + Point::new(1, 1)).scaled(room.size()).cell(area.size() * 2);
        let cell = middle.cell(room.tile_size);
        let (stops, within) = (collision.tile(cell, 0), middle - cell.scaled(room.tile_size));
        match stops.hole(within, room.tile_size) {
            Some("water") => water,
            Some(_) => TRANSPARENT,
            None if stops.covers(Mover::Walker, within, room.tile_size) => wall,
            None => ground,
        }
    };
    for y in shown.y..shown.bottom() {
        let row: Vec<_> = (shown.x..shown.right()).map(|x| colour(Point::new(x, y))).collect();
        super::runs(&row, Point::new(shown.x, y), |colour| colour, sink);
    }
}
