//! A level as a map.

use std::collections::HashSet;
use std::path::Path;

use kurbo::Vec2;
use smallkey_abi::{Point, Rect};
use smallkey_pack::{MAX_ROOM_CELLS, MAX_ROOM_SIDE, MAX_TILE_SIDE};

use super::entities::Entities;
use super::int_grid::Values;
use super::schema::{LayerDefinition, LayerInstance, Level, Project};
use super::stacks::{CellBudget, Stack};
use super::tilesets::{Numbering, Variant};
use super::{Sources, background, properties, worlds};
use crate::diagnostic::{Diagnostic, Result};
use crate::tiled::{
    Cells, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, Layer, LayerKind, Look, Map, Properties, inherited,
};

/// Stacking looks at every cell that a tile covers.
const MAX_CELLS_ACROSS_TILE: i32 = 64;

pub(super) struct LevelReader<'a> {
    sources: &'a Sources<'a>,
    definitions: &'a [LayerDefinition],
    /// `None` to read only what is drawn.
    entities: Option<&'a Entities<'a>>,
    /// The side of a cell, in every room.
    cell: i32,
    numbering: Numbering<'a>,
    values: Values,
    budget: CellBudget,
}

impl<'a> LevelReader<'a> {
    pub fn new<'b>(
        sources: &'a Sources<'a>,
        project: &'a Project,
        levels: impl Iterator<Item = &'b Level>,
        entities: Option<&'a Entities<'a>>,
    ) -> Result<Self> {
        let layers: Vec<_> = levels.flat_map(Level::layers).collect();
        let drawn: Vec<_> = layers.iter().filter(|layer| layer.has_tiles()).collect();
        // Collision needs the finest grid of values. Pictures of any size fit any grid.
        let with_values = layers.iter().filter(|layer| layer.int_grid_csv.iter().any(|&value| value > 0));
        let cell = with_values.map(|layer| layer.grid).min().or(drawn.first().map(|layer| layer.grid));
        let cell = cell.or(project.default_grid_size).unwrap_or(16).clamp(1, MAX_TILE_SIDE);

        let used: HashSet<_> = drawn.iter().filter_map(|layer| layer.tileset).collect();
        let mut numbering = Numbering::new(sources, &project.defs.tilesets, |uid| used.contains(&uid))?;
        let definitions = &project.defs.layers;
        let values = Values::new(definitions, cell, &mut numbering)
            .map_err(|cause| Diagnostic::error(sources.project, cause))?;
        Ok(Self { sources, definitions, entities, cell, numbering, values, budget: CellBudget::new() })
    }

    pub fn read(&mut self, file: &Path, level: &Level) -> Result<Map> {
        let error = |cause| Diagnostic::error(file, format!("level `{}`: {cause}", level.identifier));
        let (size, tile_size) = (worlds::checked_size(level).map_err(error)?, Point::new(self.cell, self.cell));
        let cells = Rect::at(Point::ZERO, size).cells(tile_size).size();
        if i64::from(cells.x) * i64::from(cells.y) > MAX_ROOM_CELLS {
            return Err(error(format!(
                "it is {} by {} cells, and the limit is {MAX_ROOM_CELLS} in all",
                cells.x, cells.y
            )));
        }
        let fields = self.entities.map(|entities| entities.properties(level.field_instances.iter(), None));
        let mut map = Map {
            file: file.into(),
            level: Some(level.identifier.clone()),
            tile_size,
            size: Some(cells),
            right_to_left: false,
            bottom_to_top: false,
            background: level.background_colour.as_deref().map(background::colour).transpose().map_err(error)?,
            parallax_origin: Vec2::new(size.x.into(), size.y.into()) / 2.0,
            properties: fields.transpose().map_err(error)?.unwrap_or_default(),
            tilesets: self.numbering.shared.clone(),
            layers: Vec::new(),
        };
        if let Some(reference) = &level.bg_rel_path {
            let image = self.sources.image(reference, &format!("level `{}`: the background", level.identifier))?;
            map.layers.push(background::layer(level, image, &mut self.numbering).map_err(error)?);
        }
        let mut faults = Vec::new();
        for layer in level.layers() {
            let mut causes = Vec::new();
            let added = self.add_layer(&mut map, layer, &mut causes);
            causes.extend(added.err());
            faults.extend(
                causes.iter().map(|cause| Err::<(), _>(error(format!("layer `{}`: {cause}", layer.identifier)))),
            );
        }
        Diagnostic::all(faults).map(|_| map)
    }

    /// `faults` takes those of single entities.
    fn add_layer(&mut self, map: &mut Map, layer: &LayerInstance, faults: &mut Vec<String>) -> Result<(), String> {
        if !(1..=MAX_TILE_SIDE).contains(&layer.grid) {
            return Err(format!("its grid size is {}, but it should be from 1 to {MAX_TILE_SIDE}", layer.grid));
        }
        if layer.offset_x.unsigned_abs().max(layer.offset_y.unsigned_abs()) > MAX_ROOM_SIDE as u32 {
            return Err(format!("it is offset by more than {MAX_ROOM_SIDE} pixels"));
        }
        let undefined = LayerDefinition::default();
        let definition = self.definitions.iter().find(|it| it.uid == layer.layer_def_uid).unwrap_or(&undefined);
        let look = look(layer, definition);
        if layer.has_tiles() || layer.is_painted_by_hand() {
            for (depth, cells) in self.tile_grids(map, layer, definition)?.into_iter().enumerate() {
                let look = Look { names: self.names(layer, depth), ..look.clone() };
                map.layers.push(Layer { line: None, look, kind: LayerKind::Tiles(cells) });
            }
        }
        let Some(entities) = self.entities else { return Ok(()) };
        if layer.is_int_grid() {
            self.budget.spend(map.bounds())?;
            let kind = LayerKind::Tiles(self.values.cells(layer, map.bounds())?);
            // Designers hide values to see the tiles, and still mean them.
            let look = Look { names: look.names, properties: look.properties, ..Look::default() };
            map.layers.push(Layer { line: None, look, kind });
        } else if !layer.entity_instances.is_empty() {
            let objects = layer.entity_instances.iter().map(|entity| entities.object(entity, layer.grid));
            let objects = objects.filter_map(|object| object.map_err(|cause| faults.push(cause)).ok()).collect();
            map.layers.push(Layer { line: None, look, kind: LayerKind::Objects { objects, top_down: false } });
        }
        Ok(())
    }

    /// One of the layers that an LDtk layer becomes has its name, and the others have it as a group's.
    fn names(&self, layer: &LayerInstance, depth: usize) -> Vec<String> {
        let name = layer.identifier.clone();
        let is_walls = self.entities.is_some_and(|entities| entities.conventions.solid_layers.is_match(&name));
        let part = format!("tiles {} of {name}", depth + 1);
        if is_walls && !layer.is_painted_by_hand() {
            // Rules draw shadows and edges as well as walls.
            vec![part]
        } else if depth == 0 && !layer.is_int_grid() {
            vec![name]
        } else {
            vec![name, part]
        }
    }

    /// There is at least one, for rules to write in.
    fn tile_grids(
        &mut self,
        map: &mut Map,
        layer: &LayerInstance,
        definition: &LayerDefinition,
    ) -> Result<Vec<Cells>, String> {
        let sheet = if layer.has_tiles() { self.numbering.sheet(layer.tileset)? } else { None };
        let Some(sheet) = sheet else { return Ok(vec![Cells::default()]) };
        let (mut stack, cell) = (Stack::default(), map.tile_size);
        if sheet.side > MAX_CELLS_ACROSS_TILE * self.cell {
            return Err(format!(
                "its tiles are {} pixels wide, and the limit is {MAX_CELLS_ACROSS_TILE} cells of {}",
                sheet.side, self.cell
            ));
        }
        for tile in layer.tiles() {
            let [x, y] = tile.px;
            if x.unsigned_abs().max(y.unsigned_abs()) > 2 * MAX_ROOM_SIDE as u32 {
                return Err(format!("it has a tile at {x}, {y}, far outside the level"));
            }
            let (flipped_x, flipped_y) = (tile.flips & 1 != 0, tile.flips & 2 != 0);
            // A tile of another size than its layer's grid is aligned by the pivot, which flips with it.
            let aligned = |pivot: f64, flipped: bool| {
                let pivot = pivot.clamp(0.0, 1.0);
                (f64::from(layer.grid - sheet.side) * if flipped { 1.0 - pivot } else { pivot }).floor() as i32
            };
            let corner = Point::new(
                x + aligned(definition.tile_pivot_x, flipped_x),
                y + aligned(definition.tile_pivot_y, flipped_y),
            );
            let area = Rect::at(corner, Point::new(sheet.side, sheet.side));
            // In a map, a tile stands in its cell's bottom left corner.
            let anchor = Point::new(area.x, area.bottom() - cell.y);
            let home = (anchor + Point::new((cell.x - 1) / 2, cell.y / 2)).cell(cell);
            let variant = Variant {
                id: sheet.tile_at(tile.src).map_err(|cause| format!("at {x}, {y}, {cause}"))?,
                offset: anchor - home.scaled(cell),
                alpha: (tile.alpha.unwrap_or(1.0) * 255.0).round() as u8,
            };
            let number = self.numbering.number(&sheet, variant, &mut map.tilesets)?;
            let flips = (u32::from(flipped_x) * FLIPPED_HORIZONTALLY) | (u32::from(flipped_y) * FLIPPED_VERTICALLY);
            let covered = area.cells(cell).union(Rect::new(home.x, home.y, 1, 1));
            stack.add(home, covered, number | flips, &mut self.budget)?;
        }
        stack.into_grids(&mut self.budget)
    }
}

fn look(layer: &LayerInstance, definition: &LayerDefinition) -> Look {
    // LDtk's factor is how far a layer lags, and a map's is how far it keeps up.
    let parallax = |factor: f64| 1.0 - factor.clamp(-1.0, 1.0);
    let properties = definition.doc.as_deref().map(properties::of_layer_documentation).unwrap_or_default();
    Look {
        names: vec![layer.identifier.clone()],
        visible: layer.visible != Some(false),
        opacity: layer.opacity.unwrap_or(1.0).clamp(0.0, 1.0),
        offset: Vec2::new(layer.offset_x.into(), layer.offset_y.into()),
        parallax: Vec2::new(parallax(definition.parallax_factor_x), parallax(definition.parallax_factor_y)),
        properties: inherited(&Properties::new(), properties),
        ..Look::default()
    }
}
