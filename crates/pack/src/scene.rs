//! Scenes, rooms and their tiles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smallkey_abi::{Direction, Mover, Point, Rect};

use crate::{Clip, ImageId, Pixel};

/// The longest side of a room, in pixels. Actors' positions are 16-bit, to fill vector registers.
pub const MAX_ROOM_SIDE: i32 = 30_000;
/// The most cells in one tile layer of one room.
pub const MAX_ROOM_CELLS: i64 = 1 << 24;
/// How many heights a room can have.
pub const MAX_HEIGHTS: u8 = 4;
pub const MAX_TILE_SIDE: i32 = 2048;
/// How far anything in a scene may be from its origin, in pixels.
pub const MAX_COORDINATE: i32 = 1 << 26;

/// Names and values as the editor has them. They get their meanings when the game is linked.
pub type Properties = Vec<(String, String)>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub name: String,
    /// The first is the empty tile.
    pub metatiles: Vec<Metatile>,
    /// The first has no members.
    pub families: Vec<Family>,
    /// The file and the name of each tileset that its metatiles come from.
    pub tilesets: Vec<(String, String)>,
    pub rooms: Vec<Room>,
    pub entrances: Vec<Entrance>,
}

/// A map's named tiles, all in one orientation and as one kind of layer uses them. A name that several have is `None`.
pub type Family = BTreeMap<String, Option<MetatileId>>;

/// An index into a scene's metatiles.
pub type MetatileId = u32;
pub const EMPTY_TILE: MetatileId = 0;

/// A tile in one orientation: its look and its collision.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Metatile {
    /// Drawn from its cell's top left corner.
    pub look: Clip,
    pub stops: Stops,
    /// Whether it cancels the collision of the layers below, as a bridge does.
    pub is_floor: bool,
    /// Whether it is drawn over sprites.
    pub overhead: bool,
    /// Which of the scene's tilesets it is from, and its number there.
    pub origin: Option<(u32, u32)>,
    /// Those of [`TILE_PROPERTIES`] that it has.
    pub properties: Properties,
    /// Where the tiles that replace it come from, so that they keep its flips.
    pub family: u32,
}

pub const TILE_PROPERTIES: [&str; 11] = [
    "name",
    "behaviour",
    "palette",
    "opened",
    "toggled",
    "becomes",
    "when",
    "shutter",
    "breaks_by",
    "drops",
    "remembered",
];

impl Metatile {
    /// The collision of a cell in which this tile lies on others.
    #[inline]
    pub fn stops_over(&self, below: Stops) -> Stops {
        Stops(self.stops.0 | if self.is_floor { 0 } else { below.0 })
    }
}

/// Which parts of a tile stop which movers. Each four bits are for top left, top right, bottom left and bottom right:
/// the quadrants that stop walkers, then flyers; then the solid corners of the slopes that stop walkers, then flyers.
/// The upper half has the same for fallers and swimmers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stops(pub u32);

impl Stops {
    pub fn new(movers: &[Mover], quadrants: u32) -> Self {
        Self(movers.iter().fold(0, |all, &mover| all | (quadrants & 15) << Self::place_of(mover)))
    }

    /// Half a tile, cut along a diagonal. That takes in the corner's own quadrant.
    pub fn slope(movers: &[Mover], corner: u32) -> Self {
        Self(Self::new(movers, corner).0 * 0x101)
    }

    #[inline]
    fn place_of(mover: Mover) -> u32 {
        4 * (mover as u32 & 1) + 8 * (mover as u32 & 2)
    }

    #[inline]
    pub fn quadrants(self, mover: Mover) -> u32 {
        if mover == Mover::Ghost { 0 } else { self.0 >> Self::place_of(mover) & 15 }
    }

    #[inline]
    pub fn slopes(self, mover: Mover) -> u32 {
        Self(self.0 >> 8).quadrants(mover)
    }

    pub fn has_slopes(self) -> bool {
        self.0 & 0xff00_ff00 != 0
    }

    /// Whether it stops the mover at a pixel of a tile of this size.
    pub fn covers(self, mover: Mover, pixel: Point, size: Point) -> bool {
        let quadrant = (pixel * 2).cell(size);
        self.quadrants(mover) >> (2 * quadrant.y + quadrant.x) & 1 != 0 || self.slope_covers(mover, pixel, size)
    }

    /// `water` or `pit`, if that is what stops walkers at a pixel.
    pub fn hole(self, pixel: Point, size: Point) -> Option<&'static str> {
        let covers = |mover| self.covers(mover, pixel, size);
        (covers(Mover::Walker) && !covers(Mover::Swimmer)).then(|| if covers(Mover::Faller) { "water" } else { "pit" })
    }

    pub fn has_hole(self) -> bool {
        self.quadrants(Mover::Walker) & !self.quadrants(Mover::Swimmer) != 0
    }

    /// Whether a slope stops the mover at a pixel of a tile of this size. The diagonal is solid.
    pub fn slope_covers(self, mover: Mover, pixel: Point, size: Point) -> bool {
        (0..4).filter(|corner| self.slopes(mover) >> corner & 1 != 0).any(|corner| {
            let x = if corner & 1 == 0 { pixel.x } else { size.x - 1 - pixel.x };
            let y = if corner & 2 == 0 { pixel.y } else { size.y - 1 - pixel.y };
            (2 * x + 1) * size.y + (2 * y + 1) * size.x <= 2 * size.x * size.y
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub name: String,
    /// The map that it comes from, relative to its layer's folder.
    pub source: String,
    /// The top left corner, in the scene's pixels. Everything else in a room is relative to it.
    pub origin: Point,
    pub tile_size: Point,
    /// Columns and rows.
    pub cells: Point,
    pub background: Pixel,
    /// From the bottom up.
    pub layers: Vec<RoomLayer>,
    pub placements: Vec<Placement>,
    pub marks: Vec<Mark>,
    /// In the editor's order.
    pub rules: Vec<Rule>,
    pub properties: Properties,
}

/// An object that changes tiles as its room loads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    /// The object's id in the editor.
    pub id: String,
    pub cells: Rect,
    /// How many of the room's layers lie below the object's own.
    pub layers_below: u32,
    /// If it is a flipped tile: each layer's family, and the family whose tiles are flipped as it is.
    pub flipped_families: Vec<(u32, u32)>,
    pub properties: Properties,
    #[serde(skip)]
    pub added_by: AddedBy,
}

/// For an object that linking has moved to another map's room: the layer of the pack, and the map, that it is from.
pub type AddedBy = Option<(usize, String)>;

impl Room {
    /// In pixels.
    pub fn size(&self) -> Point {
        self.cells.scaled(self.tile_size)
    }

    /// In the scene's pixels.
    pub fn area(&self) -> Rect {
        Rect::at(self.origin, self.size())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomLayer {
    pub name: String,
    pub style: Style,
    pub offset: Point,
    /// How far the layer moves for each 256 pixels that the camera does.
    pub parallax: Point,
    /// Where the centre of the view is when parallax shifts nothing.
    pub parallax_origin: Point,
    /// Whether the whole layer is drawn over sprites.
    pub overhead: bool,
    /// Empty if it is always there.
    pub condition: String,
    pub palette: String,
    pub height: u8,
    pub content: LayerContent,
}

pub const NO_PARALLAX: Point = Point::new(256, 256);

impl RoomLayer {
    pub fn grid(&self) -> Option<&TileGrid> {
        if let LayerContent::Tiles(grid) = &self.content { Some(grid) } else { None }
    }

    /// Whether it is a layer of tiles that is always seen, under the sprites and on the room's grid.
    pub fn is_ground(&self) -> bool {
        !self.overhead && self.condition.is_empty() && self.grid().is_some_and(|grid| grid.on_grid && grid.is_shown)
    }

    /// How far the layer is shifted when the view's centre is this far from the parallax origin.
    pub fn parallax_shift(&self, from_origin: Point) -> Point {
        let lag = |distance: i32, factor: i32| {
            ((i64::from(distance) * (256 - i64::from(factor))) >> 8).clamp(-1 << 28, 1 << 28) as i32
        };
        Point::new(lag(from_origin.x, self.parallax.x), lag(from_origin.y, self.parallax.y))
    }
}

/// How an image is put on the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    /// Multiplies every pixel. Holds the opacity too.
    pub tint: Pixel,
    pub blend: Blend,
}

impl Style {
    pub const PLAIN: Self = Self { tint: crate::WHITE, blend: Blend::Normal };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Blend {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LayerContent {
    Tiles(TileGrid),
    Image {
        image: ImageId,
        repeat_x: bool,
        repeat_y: bool,
    },
    /// Tiles placed freely. If `sorted`, they stand among the sprites, ordered by Y.
    Scenery {
        pieces: Vec<Scenery>,
        sorted: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileGrid {
    /// The cells held. They reach past the room where tiles from outside it hang into it.
    pub cells: Rect,
    /// Row by row.
    pub tiles: Vec<MetatileId>,
    /// What the layer's tiles can cover, relative to a cell's top left corner.
    pub reach: Rect,
    /// The order of drawing, which shows where tiles overlap.
    pub right_to_left: bool,
    pub bottom_to_top: bool,
    /// Whether it counts for collision. Layers off the room's grid are decoration.
    pub on_grid: bool,
    /// False for a layer that is only collision.
    pub is_shown: bool,
    /// Where the tiles that are written to it come from.
    pub family: u32,
}

impl TileGrid {
    /// The cells whose tiles, given their reach, may cover some of `area`.
    pub fn cells_reaching(area: Rect, reach: Rect, tile_size: Point) -> Rect {
        if area.is_empty() || reach.is_empty() {
            return Rect::EMPTY;
        }
        // The box in which such a cell's corner lies, moved so that rounding down finds the first corner in it.
        let corners = Rect::at(area.corner() - reach.corner() - reach.size(), area.size() + reach.size() - tile_size);
        let size = Point::new(corners.width.max(1), corners.height.max(1));
        Rect::at(corners.corner() + tile_size, size).cells(tile_size)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenery {
    pub tile: MetatileId,
    pub position: Point,
    /// The Y at which it stands on the ground.
    pub foot: i32,
}

/// An actor as the editor placed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub actor: String,
    /// What cutscenes call it. It may be empty.
    pub name: String,
    /// The object's id in the editor.
    pub id: String,
    /// Where the object is in its map's file.
    pub line: Option<u32>,
    pub position: Point,
    pub size: Point,
    pub height: u8,
    /// The part of its `if` that comes from its layer, which it follows during play.
    pub layer_condition: String,
    /// They get their types only when the game is linked, as a mod may replace the actor.
    pub parameters: Properties,
    #[serde(skip)]
    pub added_by: AddedBy,
}

/// A named point, area or path, for cutscenes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub name: String,
    /// A path's corners in order, or else the one centre.
    pub points: Vec<Point>,
    pub area: Rect,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrance {
    pub name: String,
    pub room: u32,
    /// Empty for the usual one.
    pub transition: String,
    pub position: Point,
    pub facing: Direction,
    pub height: u8,
}
