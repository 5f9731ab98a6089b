//! Calls about the tiles of the current room or, in a hook, of the room that is loading.

use smallkey_abi::{Buffer, Point, Rect, Span, TileAttributes};
use smallkey_link::{Attributes, DAMAGE_TABLE, Game, NO_TILE, find_layer, named_tile};
use smallkey_pack::{EMPTY_TILE, MetatileId};

use super::{Call, Outcome, height, text, write_text};
use crate::room::loading::Loading;
use crate::room::{LiveRoom, Source, Spot};
use crate::{Engine, Vm, play};

/// What writing a cell takes, in fuel.
const WRITE: u64 = 300;

enum Target<'a> {
    Loading(&'a mut Loading),
    Playing(&'a mut LiveRoom),
}

/// A cell that a call names.
struct Aim<'a> {
    target: Target<'a>,
    game: &'a Game,
    source: Source<'a>,
    spot: Spot,
    /// The tile's or the palette's name.
    name: &'a str,
    /// The calling overlay's source.
    file: &'a str,
}

impl<'a> Aim<'a> {
    fn tile(&self) -> Outcome<MetatileId> {
        let family = self.source.room().layers[self.spot.layer].grid().map_or(0, |grid| grid.family);
        named_tile(&self.source.scene.content, family, self.name)
    }

    fn why(&self) -> impl FnOnce() -> (String, String) + use<'a> {
        let file = self.file;
        move || (file.into(), "its hook".into())
    }
}

pub(super) fn room(engine: &Engine) -> Outcome<(&LiveRoom, Source<'_>)> {
    let live =
        engine.loading.as_ref().map(|loading| &loading.live).or(engine.world.play.as_ref().map(|play| &play.room));
    live.map(|live| (live, live.source_in(&engine.game))).ok_or_else(|| "there is no room outside `play`".into())
}

fn spot(live: &LiveRoom, source: Source, cell: Point, layer: &str) -> Outcome<Option<Spot>> {
    let layers = &source.room().layers;
    let layer = match layer {
        "" => layers.iter().rposition(|it| it.is_ground() && it.height == 0).ok_or("the room has no layer of tiles")?,
        name => find_layer(name, source.room())?.0,
    };
    Ok(live.spot(source, layer, cell))
}

const TOO_SOON: &str = "the tile map and the attribute map are not made yet; use the hook `after_graphics`";
const IN_A_HOOK: &str = "a hook cannot do this; use `tile_set`";

impl<V: Vm> Call<V> {
    pub fn tile_size(&mut self) -> Outcome<Point> {
        Ok(room(self.vm.engine())?.1.room().tile_size)
    }

    pub fn tile_name(&mut self, cell: Point, layer: Span, buffer: Buffer) -> Outcome<u32> {
        self.charge(layer.length.into());
        let (engine, memory) = self.vm.engine_and_memory();
        let (live, source) = room(engine)?;
        let tile = |spot: Spot| live.grids.layout[spot.index];
        let tile = match text(memory, layer)? {
            "" => live.stack(source, cell).map(tile).find(|&tile| tile != EMPTY_TILE),
            layer => spot(live, source, cell, layer)?.map(tile),
        };
        let name = match tile.unwrap_or(EMPTY_TILE) {
            EMPTY_TILE => NO_TILE,
            tile => source.scene.tiles.traits(tile).map_or("", |traits| &traits.name),
        };
        write_text(memory, buffer, name.as_bytes()).map(|()| name.len() as u32)
    }

    pub fn tile_behaviour(&mut self, position: Point, at_height: u32, buffer: Buffer) -> Outcome<u32> {
        self.charge(0);
        let (engine, memory) = self.vm.engine_and_memory();
        let (live, source) = room(engine)?;
        let behaviour = live.behaviour(source, position, height(at_height)?);
        write_text(memory, buffer, behaviour.as_bytes()).map(|()| behaviour.len() as u32)
    }

    pub fn tile_set(&mut self, cell: Point, layer: Span, tile: Span) -> Outcome {
        let aim = self.aim(cell, layer, tile)?;
        let (tile, why) = (aim.tile()?, aim.why());
        match aim.target {
            Target::Loading(loading) => loading.write_layout(aim.spot, tile, why),
            Target::Playing(live) => live.set(aim.source, aim.spot, tile),
        }
        Ok(())
    }

    pub fn tile_put(&mut self, cell: Point, layer: Span, tile: Span) -> Outcome {
        let aim = self.aim(cell, layer, tile)?;
        let tile = aim.tile()?;
        let Target::Playing(live) = aim.target else { return Err(IN_A_HOOK.into()) };
        live.put(aim.source, aim.spot, tile);
        Ok(())
    }

    pub fn tile_take(&mut self, cell: Point, layer: Span) -> Outcome {
        let aim = self.aim(cell, layer, layer)?;
        let Target::Playing(live) = aim.target else { return Err(IN_A_HOOK.into()) };
        live.take(aim.source, aim.spot);
        Ok(())
    }

    pub fn tile_set_look(&mut self, cell: Point, layer: Span, tile: Span) -> Outcome {
        let aim = self.aim(cell, layer, tile)?;
        let (tile, why) = (aim.tile()?, aim.why());
        match aim.target {
            Target::Loading(loading) if loading.has_graphics() => loading.write_look(aim.spot, tile, why),
            Target::Loading(_) => return Err(TOO_SOON.into()),
            Target::Playing(live) => live.set_look(aim.spot, tile),
        }
        Ok(())
    }

    pub fn tile_set_attributes(
        &mut self,
        cell: Point,
        layer: Span,
        palette: Span,
        attributes: TileAttributes,
    ) -> Outcome {
        let aim = self.aim(cell, layer, palette)?;
        let (attributes, why) = (Attributes::new(aim.game.palette(aim.name)?, attributes), aim.why());
        match aim.target {
            Target::Loading(loading) if loading.has_graphics() => {
                loading.write_attributes(aim.spot, |_| attributes, why)
            }
            Target::Loading(_) => return Err(TOO_SOON.into()),
            Target::Playing(live) => live.set_attributes(aim.spot, attributes),
        }
        Ok(())
    }

    pub fn tile_break(&mut self, area: Rect, at_height: u32, kind: Span) -> Outcome<u32> {
        self.outside_hooks()?;
        let (engine, kind) = self.with_text(kind)?;
        let kind = engine.game.data.row(DAMAGE_TABLE, kind)?;
        let Ok((_, source)) = room(engine) else { return Ok(0) };
        let cells = area.cells(source.room().tile_size).intersection(Rect::at(Point::ZERO, source.room().cells));
        let broken = play::break_tiles(engine, cells, height(at_height)?, kind)?;
        self.charge(10 * cells.width as u64 * cells.height as u64 + WRITE * u64::from(broken));
        Ok(broken)
    }

    fn aim(&mut self, cell: Point, layer: Span, name: Span) -> Outcome<Aim<'_>> {
        self.charge(WRITE + u64::from(layer.length) + u64::from(name.length));
        let caller = self.caller();
        let (engine, memory) = self.vm.engine_and_memory();
        let (live, source) = room(engine)?;
        let outside = || format!("cell {}, {} is outside room `{}`", cell.x, cell.y, source.room().name);
        let (spot, (scene, index)) =
            (spot(live, source, cell, text(memory, layer)?)?.ok_or_else(outside)?, live.source);
        let Engine { game, loading, world, .. } = engine;
        let playing = world.play.as_mut().map(|play| Target::Playing(&mut play.room));
        let target = loading.as_mut().map(Target::Loading).or(playing).ok_or("there is no room")?;
        let source = Source { scene: &game.scenes[scene], index };
        Ok(Aim { target, game, source, spot, name: text(memory, name)?, file: &game.overlays[caller].source })
    }
}
