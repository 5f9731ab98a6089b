//! Changes to a room during play. Each keeps layout, collision and picture in step.

use std::sync::Arc;

use smallkey_link::Attributes;
use smallkey_pack::{EMPTY_TILE, MetatileId, Stops};

use super::{Grids, LiveRoom, Source, Spot};

/// All that the grids hold for one cell of one layer.
type Cell = ([MetatileId; 4], Attributes);

impl Grids {
    fn cell(&self, index: usize) -> Cell {
        (
            [&self.layout, &self.layout_buffer, &self.footing, &self.tile_map].map(|grid| grid[index]),
            self.attribute_map[index],
        )
    }
}

impl LiveRoom {
    pub(crate) fn set(&mut self, source: Source, spot: Spot, tile: MetatileId) {
        self.write(source, spot, ([tile; 4], source.attributes(spot.layer, tile)));
    }

    /// The layout buffer keeps the ground.
    pub(crate) fn put(&mut self, source: Source, spot: Spot, tile: MetatileId) {
        let ground = self.grids.layout_buffer[spot.index];
        self.write(source, spot, ([tile, ground, tile, tile], source.attributes(spot.layer, tile)));
    }

    /// Whether the cell's tile lies on remembered ground, rather than having been there from the start.
    pub(crate) fn is_covered(&self, spot: Spot) -> bool {
        self.grids.footing[spot.index] != self.grids.layout_buffer[spot.index]
    }

    pub(crate) fn take(&mut self, source: Source, spot: Spot) {
        let ground = self.grids.layout_buffer[spot.index];
        let replacement = || source.scene.tiles.traits(ground).map_or(EMPTY_TILE, |traits| traits.becomes);
        match self.is_covered(spot) {
            // What `after_graphics` did to the ground comes back with it.
            true if self.as_loaded.layout_buffer[spot.index] == ground => {
                self.write(source, spot, self.as_loaded.cell(spot.index))
            }
            true => self.set(source, spot, ground),
            false => self.set(source, spot, replacement()),
        }
    }

    pub(crate) fn set_look(&mut self, spot: Spot, tile: MetatileId) {
        Arc::make_mut(&mut self.grids.tile_map)[spot.index] = tile;
    }

    pub(crate) fn set_attributes(&mut self, spot: Spot, attributes: Attributes) {
        Arc::make_mut(&mut self.grids.attribute_map)[spot.index] = attributes;
    }

    /// Takes from a fresh load of this room each cell that has come out differently than last time.
    pub(crate) fn catch_up(&mut self, source: Source, fresh: Self) {
        for index in 0..fresh.grids.layout.len() {
            if fresh.grids.cell(index) != self.as_loaded.cell(index) {
                self.write(source, self.spot_at(source, index), fresh.grids.cell(index));
            }
        }
        (self.as_loaded, self.absent_layers) = (fresh.as_loaded, fresh.absent_layers);
        (self.watched, self.entry, self.opened_chests) = (fresh.watched, fresh.entry, fresh.opened_chests);
    }

    fn write(&mut self, source: Source, spot: Spot, (tiles, attributes): Cell) {
        let Grids { layout, layout_buffer, footing, tile_map, .. } = &mut self.grids;
        for (grid, tile) in [layout, layout_buffer, footing, tile_map].into_iter().zip(tiles) {
            Arc::make_mut(grid)[spot.index] = tile;
        }
        self.set_attributes(spot, attributes);
        if self.spot(source, spot.layer, spot.cell).is_some() {
            let (layers, height) = (&source.room().layers, source.room().layers[spot.layer].height);
            let stack = self.stack(source, spot.cell).rev().filter(|other| layers[other.layer].height == height);
            let tiles = stack.map(|other| self.grids.footing[other.index]);
            let stops = tiles.fold(Stops::default(), |below, tile| source.scene.tiles.stops_over(tile, below));
            Arc::make_mut(&mut self.collision).set_tile(spot.cell, height, stops);
        }
    }
}
