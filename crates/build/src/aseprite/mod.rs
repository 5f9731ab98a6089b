//! Reads and draws Aseprite files.
//!
//! `asefile` and `aseprite-loader` each lack parts of today's format, and both trust the sizes that a file states.

mod blend;
mod chunks;
mod draw;
mod fields;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::rc::Rc;

use smallkey_abi::{Point, Rect};
use smallkey_pack::Image;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::extension;

/// Red, green, blue and alpha, not premultiplied.
type Colour = [u8; 4];
type Palette = [Colour; 256];

/// A file's structure. Its pixels stay compressed until they are drawn.
pub(crate) struct Document<'a> {
    file: &'a Path,
    size: Point,
    colours: ColourMode,
    /// Whether a group is drawn apart and then blended as one layer, rather than being only a folder.
    blends_groups: bool,
    /// From the bottom up, with each group before its members.
    layers: Vec<Layer>,
    tilesets: BTreeMap<u32, Tileset<'a>>,
    pub frames: Vec<Frame<'a>>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

#[derive(Clone, Copy)]
enum ColourMode {
    Rgba,
    Greyscale,
    Indexed { transparent: u8 },
}

struct Layer {
    kind: LayerKind,
    group: Option<usize>,
    /// False also for reference layers, and within a hidden group.
    is_shown: bool,
    /// What a z-index is added to. Aseprite does not count the layers within a hidden group.
    order: i32,
    is_background: bool,
    blend: blend::Mode,
    opacity: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum LayerKind {
    Image,
    Group,
    Tilemap { tileset: u32 },
}

struct Tileset<'a> {
    tile_size: Point,
    tiles: u32,
    zero_is_empty: bool,
    /// The tiles from top to bottom, compressed. `None` if they are in another file.
    data: Option<&'a [u8]>,
}

pub(crate) struct Frame<'a> {
    pub milliseconds: u16,
    palette: Rc<Palette>,
    /// By layer.
    cels: BTreeMap<usize, Cel<'a>>,
}

struct Cel<'a> {
    position: Point,
    opacity: u8,
    z_index: i16,
    content: Content<'a>,
}

#[derive(Clone, Copy)]
struct Content<'a> {
    /// In pixels, or in tiles.
    size: Point,
    encoding: Encoding,
    data: &'a [u8],
}

#[derive(Clone, Copy)]
enum Encoding {
    Raw,
    Compressed,
    Tiles(TileMasks),
}

/// What the bits of a tilemap's cell mean.
#[derive(Clone, Copy)]
struct TileMasks {
    id: u32,
    flip_x: u32,
    flip_y: u32,
    swap_axes: u32,
}

pub(crate) struct Tag {
    pub name: String,
    pub frames: RangeInclusive<u32>,
    pub starts_backwards: bool,
    pub ping_pong: bool,
    /// How many passes it makes over its frames, or 0 for no end.
    pub repeats: u16,
}

pub(crate) struct Slice {
    pub name: String,
    /// Each holds from its frame until the next.
    pub keys: BTreeMap<u32, SliceKey>,
}

pub(crate) struct SliceKey {
    pub area: Rect,
    /// From the area's corner.
    pub pivot: Option<Point>,
}

pub fn has_aseprite_extension(file: &Path) -> bool {
    matches!(&*extension(file), "aseprite" | "ase")
}

/// The name counts too, so that a damaged file is reported as what it was meant to be.
pub(crate) fn is_aseprite(file: &Path, bytes: &[u8]) -> bool {
    has_aseprite_extension(file) || chunks::has_signature(bytes)
}

impl<'a> Document<'a> {
    pub fn read(file: &'a Path, bytes: &'a [u8]) -> Result<Self> {
        chunks::document(file, bytes).map_err(|cause| unreadable(file, &cause))
    }

    /// The first `count` frames as Aseprite would export them. There is always at least one.
    pub fn pictures(&self, count: usize) -> Result<Vec<Image>> {
        draw::pictures(self, &self.frames[..count]).map_err(|cause| unreadable(self.file, &cause))
    }
}

fn unreadable(file: &Path, cause: &str) -> Diagnostic {
    Diagnostic::error(file, format!("cannot read this Aseprite file: {cause}"))
}
