//! Makes a scene's metatiles: each distinct look and collision, once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use kurbo::{Affine, Shape, Size};
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Clip, Family, Metatile, MetatileId, Scene, Stops, TILE_PROPERTIES, TIME_PER_MILLISECOND};

use super::picture::{self, size_of};
use super::solids::{Solid, slope, stopped_by};
use crate::diagnostic::{Diagnostic, Result};
use crate::images::ImagePool;
use crate::tiled::{Outline, Properties, TileRef, Tileset, Tilesets};

/// The property that draws a tile over sprites.
pub(super) const OVERHEAD: &str = "overhead";

pub(super) struct Metatiles<'a> {
    pub pool: &'a mut ImagePool,
    made: &'a mut MadeTiles,
    distinct: IndexSet<Metatile>,
    tilesets: IndexSet<(PathBuf, String)>,
    /// Their ids count from 1.
    families: IndexMap<FamilyKey, MadeFamily>,
}

/// The addresses of a map's tilesets, the flips, and the use.
type FamilyKey = (Vec<usize>, [bool; 3], Usage);

pub(super) const UNFLIPPED: [bool; 3] = [false; 3];

#[derive(Default)]
struct MadeFamily {
    members: Family,
    /// What their pictures cover, from a cell's corner.
    reach: Rect,
}

/// A game's maps use the same few tiles over and over, so each is made once for all of its scenes.
#[derive(Default)]
pub(super) struct MadeTiles(HashMap<CellKey, MadeTile>);

struct MadeTile {
    metatile: Metatile,
    /// All but its id, which is the scene's.
    cell_tile: CellTile,
    /// Keeps the address in the key from passing to another tileset.
    _tileset: Arc<Tileset>,
}

/// How a layer uses its tiles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Usage {
    pub cell: Point,
    pub tint: [u8; 3],
    pub shown: bool,
    pub collision: Collides,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Collides {
    Never,
    AsDeclared,
    /// A tile that declares nothing is a wall.
    Always,
}

/// The tileset's address, the tile's id and flips, and its use.
type CellKey = (usize, u32, [bool; 3], Usage);

#[derive(Clone, Default)]
pub(super) struct CellTile {
    pub id: MetatileId,
    /// What its picture covers, from the cell's corner.
    pub reach: Rect,
    /// The collision of a tile that reaches out of its cell, from the cell's corner.
    pub overhang: Vec<Solid>,
}

impl<'a> Metatiles<'a> {
    pub fn new(pool: &'a mut ImagePool, made: &'a mut MadeTiles) -> Self {
        Self {
            pool,
            distinct: IndexSet::from([Metatile::default()]),
            made,
            tilesets: IndexSet::new(),
            families: IndexMap::new(),
        }
    }

    pub fn add(&mut self, tile: Metatile) -> MetatileId {
        self.distinct.insert_full(tile).0 as MetatileId
    }

    /// Gives a scene its tiles. `name_of` spells a tileset's file.
    pub fn complete(self, scene: Scene, name_of: impl Fn(&Path) -> String) -> Scene {
        Scene {
            metatiles: self.distinct.into_iter().collect(),
            families: [Family::new()].into_iter().chain(self.families.into_values().map(|it| it.members)).collect(),
            tilesets: self.tilesets.into_iter().map(|(file, name)| (name_of(&file), name)).collect(),
            ..scene
        }
    }

    /// A tile in a cell of a tile layer. `named` has the tiles that may replace it, if there are rules at all.
    pub fn for_cell(&mut self, tile: &TileRef, usage: Usage, named: Option<&Tilesets>) -> Result<CellTile> {
        let flips = flips_of(tile);
        let key = (Arc::as_ptr(&tile.tileset) as usize, tile.id, flips, usage);
        if !self.made.0.contains_key(&key) {
            let made = self.make(tile, usage)?;
            self.made.0.insert(key, made);
        }
        let MadeTile { metatile, cell_tile, .. } = &self.made.0[&key];
        let (mut metatile, mut cell_tile) = (metatile.clone(), cell_tile.clone());
        let tileset = self.tilesets.insert_full((tile.tileset.file.clone(), tile.tileset.name.clone())).0;
        metatile.origin = Some((tileset as u32, tile.id));
        if let Some(tilesets) = named.filter(|_| !metatile.properties.is_empty()) {
            let reach;
            (metatile.family, reach) = self.family(tilesets, flips, usage)?;
            cell_tile.reach = cell_tile.reach.union(reach);
        }
        Ok(CellTile { id: self.add(metatile), ..cell_tile })
    }

    /// The id of the family of these tilesets' named tiles, and what they can cover.
    pub fn family(&mut self, tilesets: &Tilesets, flips: [bool; 3], usage: Usage) -> Result<(u32, Rect)> {
        let key = (addresses(tilesets), flips, usage);
        if let Some((index, _, made)) = self.families.get_full(&key) {
            return Ok((index as u32 + 1, made.reach));
        }
        // It is listed first, since its members belong to it.
        let (index, mut family) = (self.families.insert_full(key, MadeFamily::default()).0, MadeFamily::default());
        let [flipped_diagonally, flipped_horizontally, flipped_vertically] = flips;
        for tileset in tilesets.shared() {
            for (&id, details) in tileset.tiles.iter().filter(|(id, _)| tileset.picture(**id).is_some()) {
                let Some(name) = name_in(&details.properties) else { continue };
                let tile = TileRef {
                    tileset: tileset.clone(),
                    id,
                    flipped_diagonally,
                    flipped_horizontally,
                    flipped_vertically,
                };
                let member = self.for_cell(&tile, usage, Some(tilesets))?;
                family.reach = family.reach.union(member.reach);
                let known = family.members.entry(name.into()).or_insert(Some(member.id));
                known.take_if(|known| *known != member.id);
            }
        }
        self.families[index] = family;
        Ok((index as u32 + 1, self.families[index].reach))
    }

    /// Each family so far of these tilesets as they are, with its counterpart that is flipped like `tile`.
    pub fn flipped_families(&mut self, tilesets: &Tilesets, tile: &TileRef) -> Result<Vec<(u32, u32)>> {
        let (flips, own) = (flips_of(tile), addresses(tilesets));
        let is_plain = |key: &FamilyKey| flips != UNFLIPPED && key.0 == own && key.1 == UNFLIPPED;
        let plain = (1..).zip(self.families.keys()).filter(|(_, key)| is_plain(key));
        let plain: Vec<_> = plain.map(|(id, key)| (id, key.2)).collect();
        plain.into_iter().map(|(id, usage)| Ok((id, self.family(tilesets, flips, usage)?.0))).collect()
    }

    fn make(&mut self, tile: &TileRef, usage: Usage) -> Result<MadeTile> {
        let cell = size_of(usage.cell);
        let size = if tile.tileset.fits_grid { cell } else { own_size(tile) };
        // A tile of another size keeps its bottom left corner in the cell's.
        let to_cell = Affine::translate((0.0, cell.height - size.height));
        let (look, reach) = if usage.shown { self.look(tile, size, to_cell, usage.tint)? } else { Default::default() };

        let placed = to_cell * picture::fit(tile, own_size(tile), size);
        let mut overhang = solids(tile, properties(tile), placed, usage.collision)?;
        let mut stops = Stops::default();
        overhang.iter().for_each(|solid| solid.mark(usage.cell, Rect::new(0, 0, 1, 1), |_, more| stops.0 |= more.0));
        if cell.to_rect().contains_rect(placed.transform_rect_bbox(own_size(tile).to_rect())) {
            overhang.clear();
        }
        let properties = properties(tile);
        let is_floor = usage.collision != Collides::Never && stopped_by(properties) == Ok(Some(&[]));
        let overhead = is_overhead(properties);
        let known = properties.iter().map(|(name, value)| (name.to_lowercase(), value.clone()));
        let properties = known.filter(|(name, _)| TILE_PROPERTIES.contains(&&**name)).collect();
        let metatile = Metatile { look, stops, is_floor, overhead, properties, ..Metatile::default() };
        let cell_tile = CellTile { id: 0, reach, overhang };
        Ok(MadeTile { metatile, cell_tile, _tileset: tile.tileset.clone() })
    }

    /// The tile's frames, fitted to a box of `size` and then transformed, and what they cover.
    pub fn look(&mut self, tile: &TileRef, size: Size, transform: Affine, tint: [u8; 3]) -> Result<(Clip, Rect)> {
        let still = [(tile.id, 0)];
        let frames =
            tile.details().map(|details| &details.animation[..]).filter(|frames| !frames.is_empty()).unwrap_or(&still);
        let (mut clip, mut reach, mut until) = (Clip { frames: Vec::new(), looping: true }, Rect::EMPTY, 0);
        for &(id, milliseconds) in frames {
            let (image, part) = tile
                .tileset
                .picture(id)
                .ok_or_else(|| error(tile, format!("its animation uses tile {id}, which is not there")))?;
            let transform = transform * picture::fit(tile, size_of(part.size()), size);
            let (image, corner) =
                picture::transformed(image, part, transform, tint).map_err(|cause| error(tile, cause))?;
            reach = reach.union(Rect::at(corner, image.size()));
            until += u64::from(milliseconds) * TIME_PER_MILLISECOND;
            clip.frames.push(self.pool.frame(image, corner, until).map_err(|cause| error(tile, cause))?);
            // Tiled stops on a frame that has no duration.
            if milliseconds == 0 && frames.len() > 1 {
                clip.looping = false;
                break;
            }
        }
        Ok((clip, reach))
    }
}

fn flips_of(tile: &TileRef) -> [bool; 3] {
    [tile.flipped_diagonally, tile.flipped_horizontally, tile.flipped_vertically]
}

fn addresses(tilesets: &Tilesets) -> Vec<usize> {
    tilesets.shared().map(|tileset| Arc::as_ptr(tileset) as usize).collect()
}

/// What rules call a tile that has these properties.
pub(super) fn name_in(properties: &Properties) -> Option<&str> {
    let found = properties.iter().find(|(key, _)| key.eq_ignore_ascii_case("name"));
    found.map(|(_, name)| name.trim()).filter(|name| !name.is_empty())
}

pub(super) fn is_overhead(properties: &Properties) -> bool {
    properties.iter().any(|(name, value)| name.eq_ignore_ascii_case(OVERHEAD) && value == "true")
}

pub(super) fn own_size(tile: &TileRef) -> Size {
    tile.tileset.picture(tile.id).map_or(Size::new(1.0, 1.0), |(_, part)| size_of(part.size()))
}

pub(super) fn properties(tile: &TileRef) -> &Properties {
    static NONE: Properties = Properties::new();
    tile.details().map_or(&NONE, |details| &details.properties)
}

/// The tile's collision shapes or, if it has a kind of collision and no shapes, all of it.
pub(super) fn solids(
    tile: &TileRef,
    properties: &Properties,
    transform: Affine,
    collides: Collides,
) -> Result<Vec<Solid>> {
    if collides == Collides::Never {
        return Ok(Vec::new());
    }
    let kind = stopped_by(properties).map_err(|cause| error(tile, cause))?;
    let shapes = tile.details().into_iter().flat_map(|details| &details.shapes);
    let mut solids: Vec<_> =
        shapes.filter_map(|shape| Some(Solid::new(shape.outline()?, &shape.properties, kind))).collect();
    let triangle = slope(properties, own_size(tile)).map_err(|cause| error(tile, cause))?;
    solids.extend(triangle.map(|outline| Solid::new(outline, properties, None)));
    if solids.is_empty() && (kind.is_some() || collides == Collides::Always) {
        solids.push(Solid::new(Outline::Area(own_size(tile).to_rect().to_path(1.0)), properties, None));
    }
    solids.into_iter().map(|solid| Ok(solid.map_err(|cause| error(tile, cause))?.transformed(transform))).collect()
}

fn error(tile: &TileRef, cause: String) -> Diagnostic {
    Diagnostic::error(&tile.tileset.file, format!("tile {} of tileset `{}`: {cause}", tile.id, tile.tileset.name))
}
