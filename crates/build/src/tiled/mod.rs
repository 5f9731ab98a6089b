//! Reads Tiled's maps, tilesets, templates and worlds, in XML or JSON, into one model.

mod cells;
mod element;
mod json;
mod map;
mod object;
mod tileset;
mod world;
mod xml;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use cells::{Cells, MAX_MAP_CELLS};
use element::{Element, Node};
pub(crate) use map::{IF, LAYER_PROPERTIES, Layer, LayerKind, Look, Map, inherited};
pub(crate) use object::{Object, Outline};
use rayon::prelude::*;
use smallkey_abi::Point;
use smallkey_pack::Image;
pub(crate) use tileset::{FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, TILE_CLASS, Tile, TileRef, Tileset, Tilesets};
pub(crate) use world::read_world;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, extension, read_text};
use crate::once::Once;

/// Custom properties as text, by name.
pub(crate) type Properties = std::collections::BTreeMap<String, String>;

/// Reads each file that maps share only once.
pub(crate) struct Reader<'a> {
    pub files: &'a Files,
    images: Once<(PathBuf, Option<[u8; 3]>), Image>,
    tilesets: Once<PathBuf, Tileset>,
    templates: Once<PathBuf, Object>,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, images: Once::default(), tilesets: Once::default(), templates: Once::default() }
    }

    /// Reads a world's maps side by side. Each keeps its place in the world.
    pub fn placed_maps(&self, members: &[(PathBuf, Point)]) -> Vec<Result<(Map, Point)>> {
        members.par_iter().map(|(file, origin)| Ok((self.map(file)?, *origin))).collect()
    }

    fn map(&self, file: &Path) -> Result<Map> {
        read_as(file, "map", |node| Map::read(self, node))
    }

    /// `None` if the file is well formed but no map. `.json` is used for all sorts of things.
    pub fn map_if_any(&self, file: &Path) -> Result<Option<Map>> {
        if matches!(&*extension(file), "tmx" | "tmj") {
            return self.map(file).map(Some);
        }
        let element = parse(file, "")?;
        (element.tag == "map").then(|| Map::read(self, Node { file, element: &element })).transpose()
    }

    fn external_tileset(&self, file: PathBuf) -> Result<Arc<Tileset>> {
        self.tilesets.get(file.clone(), || read_as(&file, "tileset", |node| Tileset::read(self, node)))
    }

    fn template(&self, file: PathBuf) -> Result<Arc<Object>> {
        self.templates.get(file.clone(), || read_as(&file, "template", |node| Object::read_template(self, node)))
    }

    /// The file that an attribute refers to. `what` names it in errors.
    fn referred(&self, node: Node, reference: &str, what: &str) -> Result<PathBuf> {
        self.files.resolve(node.file, reference).map_err(|cause| node.error(format!("the {what} {cause}")))
    }
}

fn read_as<T>(file: &Path, tag: &'static str, read: impl FnOnce(Node) -> Result<T>) -> Result<T> {
    let element = parse(file, tag)?;
    if element.tag != tag {
        return Err(Diagnostic::error(file, format!("this is not a Tiled {tag}")));
    }
    read(Node { file, element: &element })
}

/// `expected` is the root's tag for JSON from old versions of Tiled, which do not say what a file holds.
fn parse(file: &Path, expected: &'static str) -> Result<Element> {
    let text = read_text(file)?;
    match &*extension(file) {
        "json" | "tmj" | "tsj" | "tj" => json::parse(file, &text, expected),
        _ => xml::parse(file, &text),
    }
}
