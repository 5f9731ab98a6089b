//! Gives a project's tiles the numbers that layers hold.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use kurbo::Vec2;
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Image, MAX_TILE_SIDE, scale};

use super::schema::TilesetDefinition;
use super::{Sources, properties};
use crate::diagnostic::{Diagnostic, Result};
use crate::tiled::{Tile, Tileset, Tilesets};

/// Higher bits are flips.
const MAX_NUMBER: u32 = 1 << 28;
/// The most pixels in all the tiles that are made for one project.
const MAX_MADE_PIXELS: u64 = 1 << 27;

/// A tileset's image, cut into tiles.
pub(super) struct Sheet {
    tileset: Arc<Tileset>,
    image: Arc<Image>,
    first: u32,
    pub side: i32,
    padding: i32,
    pitch: i32,
    /// In tiles.
    area: Rect,
}

impl Sheet {
    /// The id of the tile whose top left corner is this pixel of the image.
    pub fn tile_at(&self, [x, y]: [i32; 2]) -> Result<u32, String> {
        let along = |pixel: i32| pixel.saturating_sub(self.padding).div_euclid(self.pitch);
        let place = Point::new(along(x), along(y));
        let id = self.area.contains(place).then(|| self.area.index_of(place) as u32);
        id.ok_or_else(|| format!("tileset `{}` has no tile at {x}, {y}", self.tileset.name))
    }
}

/// A tile as a layer places it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    pub id: u32,
    /// From its place in its cell.
    pub offset: Point,
    pub alpha: u8,
}

pub(super) struct Numbering<'a> {
    project: &'a Path,
    /// By uid. `None` for a tileset without an image, which draws nothing.
    sheets: HashMap<i64, Option<Arc<Sheet>>>,
    /// Those that every level has.
    pub shared: Tilesets,
    /// By their sheet's first number.
    variants: HashMap<(u32, Variant), (u32, Arc<Tileset>)>,
    next: u32,
    made_pixels: u64,
}

impl<'a> Numbering<'a> {
    /// Reads the tilesets that are drawn with, and those whose tiles a rule might name.
    pub fn new(
        sources: &Sources<'a>,
        definitions: &[TilesetDefinition],
        is_used: impl Fn(i64) -> bool,
    ) -> Result<Self> {
        let (project, shared) = (sources.project, Tilesets::default());
        let mut numbering =
            Self { project, sheets: HashMap::new(), shared, variants: HashMap::new(), next: 1, made_pixels: 0 };
        let wanted = definitions.iter().filter(|it| is_used(it.uid) || !it.custom_data.is_empty());
        Diagnostic::all(wanted.map(|definition| numbering.add_sheet(sources, definition)).collect())?;
        Ok(numbering)
    }

    pub fn sheet(&self, uid: Option<i64>) -> Result<Option<Arc<Sheet>>, String> {
        let sheet = uid.and_then(|uid| self.sheets.get(&uid));
        sheet.cloned().ok_or_else(|| "it has tiles, but its tileset is not in the project".into())
    }

    /// Gives every level one more tile, and returns its number.
    pub fn add_shared(&mut self, tileset_name: &str, tile: Tile) -> Result<u32, String> {
        let number = self.reserve(1)?;
        self.shared.insert(
            number,
            Arc::new(Tileset::collection(self.project.into(), tileset_name.into(), [(0, tile)].into())),
        );
        Ok(number)
    }

    /// A tile that is moved or faded becomes a tileset of its own, which is added to `tilesets`.
    pub fn number(&mut self, sheet: &Sheet, variant: Variant, tilesets: &mut Tilesets) -> Result<u32, String> {
        if variant.offset == Point::ZERO && variant.alpha == u8::MAX {
            return Ok(sheet.first + variant.id);
        }
        let key = (sheet.first, variant);
        if !self.variants.contains_key(&key) {
            self.spend(sheet.side, sheet.side)?;
            let made = (self.reserve(1)?, Arc::new(variant_tileset(sheet, variant)));
            self.variants.insert(key, made);
        }
        let (number, tileset) = &self.variants[&key];
        tilesets.insert(*number, tileset.clone());
        Ok(*number)
    }

    /// Counts an image that is about to be made.
    pub fn spend(&mut self, width: i32, height: i32) -> Result<(), String> {
        self.made_pixels += width as u64 * height as u64;
        if self.made_pixels > MAX_MADE_PIXELS {
            return Err(format!(
                "the project's backgrounds and moved or faded tiles pass the limit of {MAX_MADE_PIXELS} pixels"
            ));
        }
        Ok(())
    }

    fn reserve(&mut self, count: u32) -> Result<u32, String> {
        let next = self.next.checked_add(count).filter(|&next| next <= MAX_NUMBER);
        let next = next.ok_or_else(|| format!("the project passes the limit of {MAX_NUMBER} tiles"))?;
        Ok(std::mem::replace(&mut self.next, next))
    }

    fn add_sheet(&mut self, sources: &Sources, definition: &TilesetDefinition) -> Result<()> {
        let &TilesetDefinition { uid, ref identifier, tile_grid_size: side, padding, spacing, .. } = definition;
        let error = |cause| Diagnostic::error(sources.project, format!("tileset `{identifier}`: {cause}"));
        let Some(reference) = &definition.rel_path else {
            self.sheets.insert(uid, None);
            return Ok(());
        };
        for (name, value, least) in [("grid size", side, 1), ("padding", padding, 0), ("spacing", spacing, 0)] {
            if !(least..=MAX_TILE_SIDE).contains(&value) {
                return Err(error(format!("its {name} is {value}, but it should be from {least} to {MAX_TILE_SIDE}")));
            }
        }
        let mut image = sources.image(reference, &format!("tileset `{identifier}`: the image"))?;
        let pitch = side + spacing;
        let count = |pixels: i32| ((pixels - 2 * padding + pitch - 1) / pitch).max(1);
        let area = Rect::new(0, 0, count(image.width), count(image.height));
        // LDtk counts a tile that the image's edge cuts short, and leaves out one in the padding. A sheet does neither.
        let exact = area.size() * pitch + Point::new(padding - spacing, padding - spacing);
        let leftover = image.size() - exact;
        if [leftover.x, leftover.y].iter().any(|pixels| !(0..pitch).contains(pixels)) {
            self.spend(exact.x, exact.y).map_err(error)?;
            image = Arc::new(Image::from_fn(exact, |at| image.pixel(at)));
        }
        let tileset = Tileset::collection(self.project.into(), identifier.clone(), described_tiles(definition, area));
        let tileset = Arc::new(tileset.with_sheet(image.clone(), Point::new(side, side), padding, spacing));
        let first = self.reserve((area.width * area.height) as u32).map_err(error)?;
        self.shared.insert(first, tileset.clone());
        self.sheets.insert(uid, Some(Arc::new(Sheet { tileset, image, first, side, padding, pitch, area })));
        Ok(())
    }
}

/// Those with tags or custom data, which wins.
fn described_tiles(definition: &TilesetDefinition, area: Rect) -> BTreeMap<u32, Tile> {
    // The image may have been resized since the project was saved.
    let saved_columns = definition.columns.filter(|&columns| columns > 0).unwrap_or(area.width as u32);
    let current = |id: u32| {
        let place = Point::new((id % saved_columns) as i32, (id / saved_columns) as i32);
        area.contains(place).then(|| area.index_of(place) as u32)
    };
    let mut tiles = BTreeMap::<u32, Tile>::new();
    for tag in &definition.enum_tags {
        for id in tag.tile_ids.iter().filter_map(|&id| current(id)) {
            properties::add_tag(&mut tiles.entry(id).or_default().properties, &tag.enum_value_id);
        }
    }
    for (id, data) in definition.custom_data.iter().filter_map(|it| Some((current(it.tile_id)?, &it.data))) {
        tiles.entry(id).or_default().properties.extend(properties::of_custom_data(data));
    }
    tiles
}

fn variant_tileset(sheet: &Sheet, Variant { id, offset, alpha }: Variant) -> Tileset {
    let picture = sheet.tileset.picture(id).map(|(image, part)| {
        if alpha == u8::MAX {
            return (sheet.image.clone(), part);
        }
        let faded = Image::from_fn(part.size(), |at| image.pixel(part.corner() + at).map(|it| scale(it, alpha)));
        (Arc::new(faded), Rect::at(Point::ZERO, part.size()))
    });
    let mut properties = sheet.tileset.tiles.get(&id).map(|tile| tile.properties.clone()).unwrap_or_default();
    // A name means one tile.
    properties.remove("name");
    let tiles = [(0, Tile { picture, properties, ..Tile::default() })].into();
    let mut tileset = Tileset::collection(sheet.tileset.file.clone(), sheet.tileset.name.clone(), tiles);
    tileset.offset = Vec2::new(offset.x.into(), offset.y.into());
    tileset
}
