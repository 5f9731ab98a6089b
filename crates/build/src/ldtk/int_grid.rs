//! IntGrid values as unseen tiles, which carry collision and behaviour.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use smallkey_abi::{Point, Rect};
use smallkey_pack::{Image, TRANSPARENT};

use super::properties::of_identifier;
use super::schema::{LayerDefinition, LayerInstance};
use super::tilesets::Numbering;
use crate::tiled::{Cells, Object, Properties, Tile};

const TILESET: &str = "IntGrid values";

pub(super) struct Values {
    cell: i32,
    /// By the layer's uid and the value.
    named: HashMap<(i64, i32), ValueTile>,
    /// It declares nothing, so it is a wall only in a layer of walls.
    unnamed: u32,
    wall: u32,
}

#[derive(Clone, Copy)]
struct ValueTile {
    number: u32,
    /// Of a slope, the way to its solid corner.
    corner: Option<Point>,
}

impl Values {
    pub fn new(layers: &[LayerDefinition], cell: i32, numbering: &mut Numbering) -> Result<Self, String> {
        let area = Rect::new(0, 0, cell, cell);
        let blank = Arc::new(Image::from_fn(area.size(), |_| TRANSPARENT));
        let tile = |properties| Tile { picture: Some((blank.clone(), area)), properties, ..Tile::default() };
        let drawn_tiles = numbering.shared.all().flat_map(|tileset| tileset.tiles.values());
        let taken: HashSet<_> = drawn_tiles.filter_map(|tile| tile.properties.get("name").cloned()).collect();

        let (mut named, mut by_identifier) = (HashMap::new(), HashMap::new());
        for (layer, value) in layers.iter().flat_map(|layer| layer.int_grid_values.iter().map(move |it| (layer, it))) {
            let Some(identifier) = value.identifier.as_deref().filter(|it| !it.is_empty()) else { continue };
            if !by_identifier.contains_key(identifier) {
                let mut tile = tile(Properties::from([of_identifier(identifier)]));
                let corner = tile.properties.get("slope").map(|corner| {
                    Point::new(
                        if corner.ends_with("left") { -1 } else { 1 },
                        if corner.starts_with("top") { -1 } else { 1 },
                    )
                });
                if tile.properties.contains_key("behaviour") {
                    // A shape that stops nobody keeps `ice` from being a wall in a layer of walls.
                    let whole = kurbo::Rect::new(0.0, 0.0, cell.into(), cell.into());
                    tile.shapes.push(Object::rectangle(None, whole, [of_identifier("none")].into()));
                }
                if !taken.contains(identifier) {
                    tile.properties.insert("name".into(), identifier.into());
                }
                by_identifier.insert(identifier, ValueTile { number: numbering.add_shared(TILESET, tile)?, corner });
            }
            named.insert((layer.uid, value.value), by_identifier[identifier]);
        }
        let unnamed = numbering.add_shared(TILESET, tile(Properties::new()))?;
        let wall = numbering.add_shared(TILESET, tile([of_identifier("wall")].into()))?;
        Ok(Self { cell, named, unnamed, wall })
    }

    /// Each of the room's cells takes the value at its centre, so the layer's grid and offset may be any.
    pub fn cells(&self, layer: &LayerInstance, room: Rect) -> Result<Cells, String> {
        let (own, found) = (Rect::new(0, 0, layer.columns, layer.rows), layer.int_grid_csv.len());
        if own.width.min(own.height) < 0 || i64::from(own.width) * i64::from(own.height) != found as i64 {
            return Err(format!("it is {} by {} cells, but it has {found} values", own.width, own.height));
        }
        let (grid, offset) = (Point::new(layer.grid, layer.grid), Point::new(layer.offset_x, layer.offset_y));
        let number = |cell: Point| {
            let centre = cell * self.cell + Point::new(self.cell / 2, self.cell / 2) - offset;
            let source = centre.cell(grid);
            let value = if own.contains(source) { layer.int_grid_csv[own.index_of(source)] } else { 0 };
            if value <= 0 {
                return 0;
            }
            let Some(tile) = self.named.get(&(layer.layer_def_uid, value)) else { return self.unnamed };
            let Some(corner) = tile.corner else { return tile.number };
            // A slope of several cells is small slopes along its diagonal, with wall behind them.
            let from_middle = ((centre - source.scaled(grid)).cell(Point::new(self.cell, self.cell)) * 2
                + Point::new(1, 1)
                - grid.cell(Point::new(self.cell, self.cell)))
            .scaled(corner);
            match (from_middle.x + from_middle.y).signum() {
                0 => tile.number,
                1 => self.wall,
                _ => 0,
            }
        };
        Ok(Cells::new(room, room.points().map(number).collect()))
    }
}
