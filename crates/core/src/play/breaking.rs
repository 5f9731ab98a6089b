//! Breakable tiles: what is left of them, what they drop, and what is remembered.

use smallkey_abi::{Point, Rect};
use smallkey_link::{Game, Remembered, RowId, opened};

use crate::Engine;
use crate::flags::{Flags, Holder, Whereabouts};
use crate::room::{Source, broken_flag};

/// Breaks the top tile that a type of damage breaks in each of these cells of the current room. Returns how many.
pub(crate) fn break_tiles(engine: &mut Engine, cells: Rect, height: u8, kind: RowId) -> Result<u32, String> {
    let (game, world, mut broken) = (&*engine.game, &mut engine.world, 0);
    let clock = world.clock();
    let Some(play) = &mut world.play else { return Ok(0) };
    let (source, live) = (play.room.source_in(game), &mut play.room);
    let (room, tiles) = (source.room(), &source.scene.tiles);
    for cell in cells.points() {
        let stack = live.stack(source, cell).filter(|spot| room.layers[spot.layer].height == height);
        let with_traits = stack.filter_map(|spot| Some((spot, tiles.traits(live.grids.layout[spot.index])?)));
        let Some((spot, traits)) = { with_traits }.find(|(_, traits)| traits.breaks_by.contains(&kind)) else {
            continue;
        };
        broken += 1;
        if !live.is_covered(spot) {
            remember(game, &mut world.save.flags, live.at, cell, traits.remembered)?;
        }
        live.take(source, spot);
        let centre = Rect::at(cell.scaled(room.tile_size), room.tile_size).centre();
        for drop in &traits.drops {
            if drop.chance >= drop.out_of || world.random.below(drop.out_of) < drop.chance {
                world.actors.spawn(game, drop.actor, (centre, height), clock)?.1.visit = Some(live.at.visit);
            }
        }
    }
    Ok(broken)
}

fn remember(game: &Game, flags: &mut Flags, at: Whereabouts, cell: Point, how: Remembered) -> Result<(), String> {
    match how {
        Remembered::No => Ok(()),
        Remembered::Cell => flags.set(at.own_room(), &broken_flag(cell), 1),
        Remembered::Wall => {
            let own = Source { scene: &game.scenes[at.scene], index: at.room };
            let (side, _) = own.side_of(cell);
            if let Some(room) = own.behind(cell, side) {
                flags.set(Holder::Room(at.scene, room), opened(side.opposite()), 1)?;
            }
            flags.set(at.own_room(), opened(side), 1)
        }
    }
}
