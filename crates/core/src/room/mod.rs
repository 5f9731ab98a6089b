//! A room that has been loaded: its grids, the stages that make them, and changes during play.

mod edits;
mod history;
pub(crate) mod loading;
mod stages;

use std::ops::Range;
use std::sync::Arc;

pub use history::{Change, Grid, StageRecord};
use smallkey_abi::{Direction, Point, Rect};
use smallkey_link::{Attributes, CHEST, Game, LinkedScene, PlacedActor};
use smallkey_pack::{EMPTY_TILE, Metatile, MetatileId, Placement, Room, TileGrid};

use self::loading::Loading;
pub(crate) use self::stages::broken_flag;
pub use self::stages::object_flag;
use crate::flags::{Flags, NameSet, Reader, Whereabouts};
pub use crate::physics::Collision;

/// The behaviour where a height above the ground has no tile.
pub const AIR: &str = "air";

/// How far along their edge, and across it, two actors that are back to back can be apart.
const TWIN_REACH: Point = Point::new(16, 96);

/// Each holds all of a room's tile layers, one after another. They are shared until written, so a copy or a snapshot
/// of one costs nothing.
#[derive(Clone, Default)]
pub struct Grids {
    /// What behaviour is looked up in.
    pub layout: Arc<Vec<MetatileId>>,
    /// The ground under whatever has been put on a cell.
    pub layout_buffer: Arc<Vec<MetatileId>>,
    /// The layout as collision sees it, which is without what `after_graphics` wrote.
    footing: Arc<Vec<MetatileId>>,
    pub tile_map: Arc<Vec<MetatileId>>,
    pub attribute_map: Arc<Vec<Attributes>>,
}

#[derive(Clone)]
pub struct LiveRoom {
    pub(crate) at: Whereabouts,
    /// The scene and the room that its layers and tiles come from: its own, or its alternate.
    pub source: (usize, usize),
    /// For each of the source's layers, where its cells are in the grids.
    layer_cells: Vec<Range<usize>>,
    /// The layers whose conditions do not hold.
    absent_layers: Vec<usize>,
    /// Where in the grids chests' tiles were replaced. They still behave as chests.
    opened_chests: Vec<usize>,
    pub grids: Grids,
    /// As the stages left them, to tell what a flag changes from what play has.
    as_loaded: Grids,
    pub collision: Arc<Collision>,
    /// The flags that loading looked at.
    pub(crate) watched: NameSet,
    /// The side that the hero is coming in by, and how many pixels in from it its open shutters reach.
    pub(crate) entry: Option<(Direction, i32)>,
}

/// One cell of one layer.
#[derive(Clone, Copy)]
pub struct Spot {
    pub layer: usize,
    pub cell: Point,
    /// In the grids.
    pub index: usize,
}

/// What a live room's layers and tiles are described by.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub scene: &'a LinkedScene,
    pub index: usize,
}

impl<'a> Source<'a> {
    pub fn room(self) -> &'a Room {
        &self.scene.content.rooms[self.index]
    }

    /// Each tile layer's index and grid.
    fn grids(self) -> impl DoubleEndedIterator<Item = (usize, &'a TileGrid)> {
        self.room().layers.iter().enumerate().filter_map(|(index, layer)| Some((index, layer.grid()?)))
    }

    fn attributes(self, layer: usize, tile: MetatileId) -> Attributes {
        let own = self.scene.tiles.attributes[tile as usize];
        let of_layer = self.scene.rooms[self.index].layer_palettes.iter().find(|&&(index, _)| index == layer);
        Attributes { palette: of_layer.filter(|_| own.palette == 0).map_or(own.palette, |&(_, it)| it), ..own }
    }

    /// The edge that a cell is nearest to, and how many cells lie between.
    pub fn side_of(self, cell: Point) -> (Direction, i32) {
        let sides = Direction::ALL.iter().map(|&side| (side, self.cells_between(cell, side)));
        sides.min_by_key(|&(_, distance)| distance).unwrap_or_default()
    }

    fn cells_between(self, cell: Point, edge: Direction) -> i32 {
        let Point { x: columns, y: rows } = self.room().cells;
        [rows - 1 - cell.y, cell.y, cell.x, columns - 1 - cell.x][edge as usize]
    }

    /// The room that holds a box beyond an edge of this one, and where its corner is from this one's.
    pub fn neighbour(self, edge: Direction, beyond: Rect) -> Option<(usize, Point)> {
        let (own, rooms) = (self.room(), &self.scene.content.rooms);
        let holds = |&(room, corner): &(usize, Point)| Rect::at(corner, rooms[room].size()).encloses(beyond);
        match self.scene.rooms[self.index].exits[edge as usize] {
            Some(exit) => {
                let span =
                    if matches!(edge, Direction::Down | Direction::Right) { own.size() } else { rooms[exit].size() };
                Some((exit, edge.step().scaled(span))).filter(holds)
            }
            None => (self.scene.room_finder.near(own.origin + beyond.corner()))
                .map(|index| (index, rooms[index].origin - own.origin))
                .filter(|found| holds(found) && !self.scene.rooms[found.0].is_an_alternate)
                .min_by_key(|found| found.0),
        }
    }

    /// The room that is past an edge, in line with a cell.
    pub fn behind(self, cell: Point, side: Direction) -> Option<usize> {
        let (between, size) = (self.cells_between(cell, side), self.room().tile_size);
        let beyond = Rect::at((cell + side.step() * (between + 1)).scaled(size), size).centre();
        self.neighbour(side, Rect::at(beyond, Point::new(1, 1))).map(|(room, _)| room)
    }

    /// The actors of its class that are back to back with one across the room's edge, each with its room.
    pub fn twins(self, own: &PlacedActor) -> Vec<(usize, &'a Placement)> {
        let (position, side) = (self.room().placements[own.placement].position, own.facing.opposite());
        let Some(behind) = self.behind(position.cell(self.room().tile_size), side) else { return Vec::new() };
        let (here, beyond) = (self.room().origin + position, &self.scene.content.rooms[behind]);
        let alike = self.scene.rooms[behind].actors.iter().filter(|other| other.class == own.class);
        let twins = alike.map(|other| &beyond.placements[other.placement]).filter(|other| {
            let Point { x, y } = beyond.origin + other.position - here;
            let (along, across) = if side.step().x == 0 { (x, y) } else { (y, x) };
            along.abs() <= TWIN_REACH.x && across.abs() <= TWIN_REACH.y
        });
        twins.map(|twin| (behind, twin)).collect()
    }
}

impl LiveRoom {
    /// A room of a scene that belongs to no game, and so has no flags or rules.
    pub fn plain(scene: &LinkedScene, room: usize) -> Self {
        let (flags, at) = (Flags::default(), Whereabouts { room, ..Whereabouts::default() });
        let mut loading = Loading::new(at, (0, room), None);
        let source = Source { scene, index: room };
        while loading.run_next(source, source, &mut Reader::new(&flags, at)).is_some() {}
        loading.live
    }

    pub fn source_in<'a>(&self, game: &'a Game) -> Source<'a> {
        Source { scene: &game.scenes[self.source.0], index: self.source.1 }
    }

    /// Which of the game's scenes it is in.
    pub fn scene(&self) -> usize {
        self.at.scene
    }

    /// Which of its scene's rooms it is.
    pub fn index(&self) -> usize {
        self.at.room
    }

    /// The tile map and attribute map of one of the source's layers. Until those are made, it is the layout.
    pub fn graphics(&self, layer: usize) -> (&[MetatileId], Option<&[Attributes]>) {
        let (cells, grids) = (&self.layer_cells[layer], &self.grids);
        (
            grids.tile_map.get(cells.clone()).unwrap_or(&grids.layout[cells.clone()]),
            grids.attribute_map.get(cells.clone()),
        )
    }

    pub fn has_layer(&self, layer: usize) -> bool {
        !self.absent_layers.contains(&layer)
    }

    /// `None` unless the layer is on the room's grid and the cell is in the room.
    pub(crate) fn spot(&self, source: Source, layer: usize, cell: Point) -> Option<Spot> {
        let grid = source.room().layers[layer].grid().filter(|grid| grid.on_grid)?;
        let is_inside = Rect::at(Point::ZERO, source.room().cells).contains(cell);
        is_inside.then(|| Spot { layer, cell, index: self.layer_cells[layer].start + grid.cells.index_of(cell) })
    }

    /// A cell of each layer, from the top.
    pub fn stack(&self, source: Source, cell: Point) -> impl DoubleEndedIterator<Item = Spot> {
        (0..self.layer_cells.len()).rev().filter_map(move |layer| self.spot(source, layer, cell))
    }

    fn spot_at(&self, source: Source, index: usize) -> Spot {
        let layer = self.layer_cells.partition_point(|cells| cells.end <= index);
        let held = source.room().layers[layer].grid().map_or(Rect::EMPTY, |grid| grid.cells);
        let within = (index - self.layer_cells[layer].start) as i32;
        Spot { layer, cell: held.corner() + Point::new(within % held.width, within / held.width), index }
    }

    /// Of the top tile at this height that has one. A floor hides what is under it, and a tile with a hole in it has
    /// its behaviour only there.
    pub fn behaviour<'a>(&self, source: Source<'a>, position: Point, height: u8) -> &'a str {
        let (size, mut bare) = (source.room().tile_size, if height > 0 { AIR } else { "" });
        let (cell, layers) = (position.cell(size), &source.room().layers);
        for spot in self.stack(source, cell).filter(|spot| layers[spot.layer].height == height) {
            let tile = self.grids.layout[spot.index];
            if tile == EMPTY_TILE {
                continue;
            }
            let Metatile { stops, is_floor, .. } = source.scene.content.metatiles[tile as usize];
            let own = source.scene.tiles.traits(tile).map(|traits| &*traits.behaviour).filter(|it| !it.is_empty());
            let hole = stops.has_hole().then(|| stops.hole(position - cell.scaled(size), size));
            match (own, hole) {
                (Some(own), None | Some(Some(_))) => return own,
                (None, Some(Some(hole))) => return hole,
                _ if self.opened_chests.contains(&spot.index) => return CHEST,
                _ if is_floor => return "",
                _ => bare = "",
            }
        }
        bare
    }
}
