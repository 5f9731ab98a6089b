//! A room that has been loaded, and the stages that load it.

use std::ops::Range;
use std::sync::Arc;

use smallkey_abi::Point;
use smallkey_pack::{LayerContent, MetatileId, Room, Scene, Stops, TileGrid};

pub use crate::physics::Collision;

/// The stages of room loading, in the order in which they run. A later write wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    BaseLayout,
    SingleTileChanges,
    RoomTileChanges,
    OpenedChests,
    ToggleBlocks,
    StandardSubstitutions,
    LayoutBuffer,
    Collisions,
    Graphics,
    AfterGraphics,
}

impl Stage {
    pub const ALL: [(Self, &str); 10] = [
        (Self::BaseLayout, "base_layout"),
        (Self::SingleTileChanges, "single_tile_changes"),
        (Self::RoomTileChanges, "room_tile_changes"),
        (Self::OpenedChests, "opened_chests"),
        (Self::ToggleBlocks, "toggle_blocks"),
        (Self::StandardSubstitutions, "standard_substitutions"),
        (Self::LayoutBuffer, "layout_buffer"),
        (Self::Collisions, "collisions"),
        (Self::Graphics, "graphics"),
        (Self::AfterGraphics, "after_graphics"),
    ];
}

/// How a cell of the tile map is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attributes {
    pub over_sprites: bool,
}

/// The grids hold all of a room's tile layers, one after another. They are shared until written, so a copy or a
/// snapshot of one costs nothing.
#[derive(Clone)]
pub struct LiveRoom {
    /// Which of the scene's rooms it is.
    pub index: usize,
    /// For each of the room's layers, where its cells are in the grids.
    layer_cells: Vec<Range<usize>>,
    pub layout: Arc<Vec<MetatileId>>,
    /// The layout as it was loaded, which remembers the ground under whatever is put on a cell later.
    pub layout_buffer: Arc<Vec<MetatileId>>,
    pub collision: Arc<Collision>,
    pub tile_map: Arc<Vec<MetatileId>>,
    pub attribute_map: Arc<Vec<Attributes>>,
}

impl LiveRoom {
    pub fn load(scene: &Scene, index: usize) -> Self {
        Self::load_watched(scene, index, |_, _| {})
    }

    /// Shows `watch` the room after each stage, with that stage's name.
    pub fn load_watched(scene: &Scene, index: usize, mut watch: impl FnMut(&'static str, &Self)) -> Self {
        let mut live = Self {
            index,
            layer_cells: Vec::new(),
            layout: Arc::default(),
            layout_buffer: Arc::default(),
            collision: Arc::new(Collision::new(Point::new(1, 1), Point::ZERO, Vec::new())),
            tile_map: Arc::default(),
            attribute_map: Arc::default(),
        };
        for (stage, name) in Stage::ALL {
            live.run(stage, scene);
            watch(name, &live);
        }
        live
    }

    /// The tile map and attribute map of one of the room's layers.
    pub fn graphics(&self, layer: usize) -> (&[MetatileId], &[Attributes]) {
        let cells = &self.layer_cells[layer];
        (&self.tile_map[cells.clone()], &self.attribute_map[cells.clone()])
    }

    fn run(&mut self, stage: Stage, scene: &Scene) {
        let room = &scene.rooms[self.index];
        match stage {
            Stage::BaseLayout => self.copy_layout(room),
            Stage::LayoutBuffer => self.layout_buffer = self.layout.clone(),
            Stage::Collisions => self.collision = Arc::new(self.merge_collision(scene, room)),
            Stage::Graphics => {
                let attributes =
                    |&tile: &MetatileId| Attributes { over_sprites: scene.metatiles[tile as usize].overhead };
                self.tile_map = self.layout.clone();
                self.attribute_map = Arc::new(self.layout.iter().map(attributes).collect());
            }
            // These apply a room's rules, and the pack has no way to state one.
            Stage::SingleTileChanges
            | Stage::RoomTileChanges
            | Stage::OpenedChests
            | Stage::ToggleBlocks
            | Stage::StandardSubstitutions
            | Stage::AfterGraphics => {}
        }
    }

    fn copy_layout(&mut self, room: &Room) {
        let layout = Arc::make_mut(&mut self.layout);
        for layer in &room.layers {
            let start = layout.len();
            if let LayerContent::Tiles(grid) = &layer.content {
                layout.extend(&grid.tiles);
            }
            self.layer_cells.push(start..layout.len());
        }
    }

    fn merge_collision(&self, scene: &Scene, room: &Room) -> Collision {
        let columns = room.cells.x as usize;
        let mut merged = vec![Stops::default(); columns * room.cells.y as usize];
        for (layer, cells) in room.layers.iter().zip(&self.layer_cells) {
            let LayerContent::Tiles(TileGrid { cells: held, on_grid: true, .. }) = layer.content else { continue };
            for (row, merged) in (0..).zip(merged.chunks_mut(columns)) {
                let tiles = &self.layout[cells.clone()][held.index_of(Point::new(0, row))..];
                for (stops, &tile) in merged.iter_mut().zip(tiles) {
                    *stops = scene.metatiles[tile as usize].stops_over(*stops);
                }
            }
        }
        Collision::new(room.tile_size, room.cells, merged)
    }
}
