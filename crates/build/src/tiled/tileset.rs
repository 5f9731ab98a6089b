//! Tilesets, and how a map's numbers pick tiles from them.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use kurbo::Vec2;
use rayon::prelude::*;
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Image, MAX_IMAGE_SIDE};

use super::element::Node;
use super::{Object, Properties, Reader, cells};
use crate::diagnostic::Result;
use crate::files::read_bytes;
use crate::images;

/// The bits of a tile's number.
pub(crate) const FLIPPED_HORIZONTALLY: u32 = 1 << 31;
pub(crate) const FLIPPED_VERTICALLY: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;

/// The class that only makes Tiled list a tile's properties. Objects do not inherit it.
pub(crate) const TILE_CLASS: &str = "tile_properties";

#[derive(Default)]
pub(crate) struct Tileset {
    pub file: PathBuf,
    pub name: String,
    pub offset: Vec2,
    /// Whether tiles are stretched to the map's cells.
    pub fits_grid: bool,
    pub keeps_aspect: bool,
    /// Which point of a tile object its position is, as a fraction of its size.
    pub object_anchor: Vec2,
    /// Whether this is one of the editor's own, whose tiles are marks for its automapping and show nothing.
    pub is_built_in: bool,
    sheet: Option<Sheet>,
    /// Those that the file says something about.
    pub tiles: BTreeMap<u32, Tile>,
}

struct Sheet {
    image: Arc<Image>,
    tile_size: Point,
    margin: i32,
    spacing: i32,
}

#[derive(Default)]
pub(crate) struct Tile {
    pub picture: Option<(Arc<Image>, Rect)>,
    pub class: Option<String>,
    pub properties: Properties,
    /// Tile ids and milliseconds.
    pub animation: Vec<(u32, u32)>,
    /// From the collision editor.
    pub shapes: Vec<Object>,
}

impl Tileset {
    /// Tiles that each have a picture of their own.
    pub fn collection(file: PathBuf, name: String, tiles: BTreeMap<u32, Tile>) -> Self {
        Self { file, name, tiles, ..Self::default() }
    }

    pub fn with_sheet(self, image: Arc<Image>, tile_size: Point, margin: i32, spacing: i32) -> Self {
        Self { sheet: Some(Sheet { image, tile_size, margin, spacing }), ..self }
    }

    pub(super) fn read(reader: &Reader, node: Node) -> Result<Self> {
        let sheet = match image(reader, node)? {
            None => None,
            Some(image) => Some(Sheet {
                image,
                tile_size: Point::new(
                    node.whole_within("tilewidth", 1, MAX_IMAGE_SIDE)?,
                    node.whole_within("tileheight", 1, MAX_IMAGE_SIDE)?,
                ),
                margin: node.whole_within("margin", 0, MAX_IMAGE_SIDE)?,
                spacing: node.whole_within("spacing", 0, MAX_IMAGE_SIDE)?,
            }),
        };
        let offset = match node.child("tileoffset") {
            Some(offset) => Vec2::new(offset.number_or("x", 0.0)?, offset.number_or("y", 0.0)?),
            None => Vec2::ZERO,
        };
        let alignment = node.text("objectalignment").filter(|&name| name != "unspecified").unwrap_or("bottomleft");
        let fraction = |least, most| {
            if alignment.contains(least) {
                0.0
            } else if alignment.contains(most) {
                1.0
            } else {
                0.5
            }
        };
        let mut tileset = Self {
            file: node.file.into(),
            name: node.text("name").unwrap_or_default().into(),
            offset,
            fits_grid: node.text("tilerendersize") == Some("grid"),
            keeps_aspect: node.text("fillmode") == Some("preserve-aspect-fit"),
            object_anchor: Vec2::new(fraction("left", "right"), fraction("top", "bottom")),
            is_built_in: false,
            sheet,
            tiles: BTreeMap::new(),
        };
        for tile in node.children("tile") {
            let id = tile.parsed("id", "a tile number")?.ok_or_else(|| tile.error("a tile has no `id`"))?;
            tileset.tiles.entry(id).or_default().read(reader, tile)?;
        }
        Ok(tileset)
    }

    /// The image that holds a tile, and the part of it that the tile is.
    pub fn picture(&self, id: u32) -> Option<(&Image, Rect)> {
        if let Some((image, area)) = self.tiles.get(&id).and_then(|tile| tile.picture.as_ref()) {
            return Some((image, *area));
        }
        // Like Tiled, this goes by the image as it is now. The margin is before the first tile only, and
        // leftover pixels are allowed.
        let Sheet { image, tile_size, margin, spacing } = self.sheet.as_ref()?;
        let pitch = *tile_size + Point::new(*spacing, *spacing);
        let (columns, rows) = ((image.width - margin + spacing) / pitch.x, (image.height - margin + spacing) / pitch.y);
        let id = i32::try_from(id).ok().filter(|&id| columns > 0 && id / columns < rows)?;
        Some((
            image,
            Rect::at(Point::new(margin + id % columns * pitch.x, margin + id / columns * pitch.y), *tile_size),
        ))
    }
}

impl Tile {
    fn read(&mut self, reader: &Reader, node: Node) -> Result<()> {
        if let Some(image) = image(reader, node)? {
            let side = |name, whole: i32| node.number(name).map(|side| side.map_or(whole, |side| side as i32));
            let area = Rect::new(
                node.whole("x")?,
                node.whole("y")?,
                side("width", image.width)?,
                side("height", image.height)?,
            );
            let area = area.intersection(Rect::at(Point::ZERO, image.size()));
            self.picture = (!area.is_empty()).then_some((image, area));
        }
        self.class = node.class().filter(|&class| class != TILE_CLASS).map(Into::into).or(self.class.take());
        self.properties.extend(node.properties());
        for frame in node.children("animation").flat_map(|animation| animation.children("frame")) {
            let number = |name| frame.parsed(name, "a whole number").map(Option::unwrap_or_default);
            self.animation.push((number("tileid")?, number("duration")?));
        }
        for shape in node.children("objectgroup").flat_map(|group| group.children("object")) {
            self.shapes.push(Object::read_shape(reader, shape)?);
        }
        Ok(())
    }
}

/// The image of a tileset, a tile or an image layer, if it has one.
pub(super) fn image(reader: &Reader, holder: Node) -> Result<Option<Arc<Image>>> {
    let Some(node) = holder.child("image") else { return Ok(None) };
    let see_through = node.colour("trans")?.map(|[red, green, blue, _]| [red, green, blue]);
    match (node.text("source"), node.child("data")) {
        (Some(source), _) => {
            let file = reader.referred(node, source, "image")?;
            reader
                .images
                .get((file.clone(), see_through), || images::decode(&file, &read_bytes(&file)?, see_through))
                .map(Some)
        }
        (None, Some(data)) => {
            let bytes = cells::base64(&data.element.text).map_err(|cause| holder.error(cause))?;
            Ok(Some(Arc::new(images::decode(node.file, &bytes, see_through)?)))
        }
        (None, None) => Ok(None),
    }
}

/// A tile in one of its eight orientations.
#[derive(Clone)]
pub(crate) struct TileRef {
    pub tileset: Arc<Tileset>,
    pub id: u32,
    /// Swaps X and Y, before the other two.
    pub flipped_diagonally: bool,
    pub flipped_horizontally: bool,
    pub flipped_vertically: bool,
}

impl TileRef {
    /// What the tileset says about the tile, if anything.
    pub fn details(&self) -> Option<&Tile> {
        self.tileset.tiles.get(&self.id)
    }
}

/// The tilesets of a map or template, by their first number.
#[derive(Clone, Default)]
pub(crate) struct Tilesets(BTreeMap<u32, Arc<Tileset>>);

impl Tilesets {
    pub fn insert(&mut self, first: u32, tileset: Arc<Tileset>) {
        self.0.insert(first, tileset);
    }

    pub(super) fn read(reader: &Reader, holder: Node) -> Result<Self> {
        let read = |node: Node| {
            let tileset = match node.text("source") {
                Some(source) if source.starts_with(":/") || source.starts_with("qrc:") => {
                    Arc::new(Tileset { is_built_in: true, ..Tileset::default() })
                }
                Some(source) => reader.external_tileset(reader.referred(node, source, "tileset")?)?,
                None => Arc::new(Tileset::read(reader, node)?),
            };
            Ok((node.parsed("firstgid", "a tile number")?.unwrap_or(1), tileset))
        };
        // Other threads may be waiting for a template, so the one that reads it must not take on their work.
        let per_thread = if holder.element.tag == "map" { 1 } else { usize::MAX };
        let nodes: Vec<_> = holder.children("tileset").collect();
        // Collected in order first, so that of several errors the same one is told each time.
        let read: Vec<_> = nodes.into_par_iter().with_min_len(per_thread).map(read).collect();
        read.into_iter().collect::<Result<_>>().map(Self)
    }

    pub fn all(&self) -> impl Iterator<Item = &Tileset> {
        self.0.values().map(|tileset| &**tileset)
    }

    pub fn shared(&self) -> impl Iterator<Item = &Arc<Tileset>> {
        self.0.values()
    }

    /// The tile for a number from a layer or an object, or `None` for no tile.
    pub fn find(&self, gid: u32) -> Result<Option<TileRef>, String> {
        let number = gid & 0x0fff_ffff;
        if number == 0 {
            return Ok(None);
        }
        let (first, tileset) = self
            .0
            .range(..=number)
            .next_back()
            .ok_or_else(|| format!("tile {number} is in none of the map's tilesets"))?;
        let id = number - first;
        if tileset.is_built_in {
            return Ok(None);
        }
        if tileset.picture(id).is_none() {
            return Err(format!(
                "tile {number} would be tile {id} of tileset `{}`, which has no such tile",
                tileset.name
            ));
        }
        let flipped = |bit: u32| gid & bit != 0;
        let tileset = tileset.clone();
        Ok(Some(TileRef {
            tileset,
            id,
            flipped_horizontally: flipped(FLIPPED_HORIZONTALLY),
            flipped_vertically: flipped(FLIPPED_VERTICALLY),
            flipped_diagonally: flipped(FLIPPED_DIAGONALLY),
        }))
    }
}
