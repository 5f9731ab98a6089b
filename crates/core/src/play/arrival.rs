//! Where the hero arrives in a room.

use smallkey_abi::{Direction, Mover, Point, Rect};
use smallkey_link::{Game, Place};
use smallkey_pack::{EMPTY_TILE, LayerContent};

use crate::room::LiveRoom;

/// Room enough for the usual hero.
pub(crate) const CLEARANCE: i32 = 16;

pub(crate) struct Arrival {
    pub position: Point,
    pub facing: Direction,
    pub height: u8,
}

/// At the place's entrance or, if it has none, where he fell if that is clear, or else on open ground.
pub(crate) fn at(game: &Game, place: Place, live: &LiveRoom, fell_at: Option<Point>) -> Arrival {
    if let Some(entrance) = place.entrance.map(|index| &game.scenes[place.scene].content.entrances[index]) {
        return Arrival { position: entrance.position, facing: entrance.facing, height: entrance.height };
    }
    let is_clear =
        |&at: &Point| live.collision.is_clear(Rect::centred(CLEARANCE, CLEARANCE).moved(at), Mover::Walker, 0);
    Arrival {
        position: fell_at.filter(is_clear).unwrap_or_else(|| open_ground(game, live)),
        facing: Direction::Down,
        height: 0,
    }
}

/// The open spot nearest to the room's middle, within the largest stretch of open ground: not a walled-in pocket,
/// not the blank margin that many maps have, and not on top of an actor.
fn open_ground(game: &Game, live: &LiveRoom) -> Point {
    let room = live.source_in(game).room();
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
    for placement in &game.scenes[live.at.scene].content.rooms[live.at.room].placements {
        let near = Rect::centred(5 * CLEARANCE, 5 * CLEARANCE).moved(placement.position).cells(room.tile_size);
        near.intersection(cells).points().for_each(|cell| crowded[cells.index_of(cell)] = true);
    }
    let mut unvisited: Vec<_> =
        cells.points().map(|cell| live.collision.is_clear(area(cell), Mover::Walker, 0)).collect();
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
