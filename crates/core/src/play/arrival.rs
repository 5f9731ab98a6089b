//! Where the hero arrives in a room that has no entrance.

use smallkey_abi::{Direction, Mover, Point, Rect};
use smallkey_pack::{EMPTY_TILE, LayerContent, Scene};

use crate::room::LiveRoom;

/// The open spot nearest to the room's middle, within the largest stretch of open ground: not a walled-in pocket,
/// not the blank margin that many maps have, and not on top of an actor.
pub(super) fn open_ground(scene: &Scene, live: &LiveRoom) -> Point {
    /// Room enough for the usual hero.
    const CLEARANCE: i32 = 16;
    let room = &scene.rooms[live.index];
    let cells = Rect::at(Point::ZERO, room.cells);
    let size = Point::new(room.tile_size.x.max(CLEARANCE), room.tile_size.y.max(CLEARANCE));
    let area = |cell: Point| Rect::at(cell.scaled(room.tile_size), size);
    let is_painted = |cell: Point| {
        room.layers.iter().enumerate().any(|(index, layer)| match &layer.content {
            LayerContent::Tiles(grid) if grid.on_grid => {
                live.graphics(index).0[grid.cells.index_of(cell)] != EMPTY_TILE
            }
            _ => false,
        })
    };
    let middle = Rect::at(Point::ZERO, room.size()).centre();
    let distance = |cell: Point| (area(cell).centre() - middle).length();

    let mut crowded = vec![false; cells.width as usize * cells.height as usize];
    for placement in &room.placements {
        let near = Rect::centred(5 * CLEARANCE, 5 * CLEARANCE).moved(placement.position).cells(room.tile_size);
        near.intersection(cells).points().for_each(|cell| crowded[cells.index_of(cell)] = true);
    }
    let mut unvisited: Vec<_> = cells.points().map(|cell| live.collision.is_clear(area(cell), Mover::Walker)).collect();
    let mut best = None;
    for seed in cells.points() {
        let mut claim = |cell: Point| cells.contains(cell) && std::mem::take(&mut unvisited[cells.index_of(cell)]);
        if !claim(seed) {
            continue;
        }
        let (mut stretch, mut next) = (vec![seed], 0);
        while let Some(&cell) = stretch.get(next) {
            stretch.extend(Direction::ALL.iter().map(|side| cell + side.step()).filter(|&cell| claim(cell)));
            next += 1;
        }
        let score = (stretch.iter().filter(|&&cell| is_painted(cell)).count(), stretch.len());
        if best.is_none_or(|(best, _)| score > best) {
            best = stretch
                .into_iter()
                .min_by_key(|&cell| (!is_painted(cell), crowded[cells.index_of(cell)], distance(cell)))
                .map(|cell| (score, cell));
        }
    }
    best.map_or(middle, |(_, cell)| area(cell).centre())
}
