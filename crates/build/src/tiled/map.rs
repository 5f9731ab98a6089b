//! A map, with its groups folded into the layers that they hold.

use std::path::PathBuf;
use std::sync::Arc;

use kurbo::Vec2;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Blend, Image, MAX_COORDINATE, MAX_TILE_SIDE, WHITE, scale};

use super::cells::MAX_MAP_CELLS;
use super::element::Node;
use super::tileset::{self, Tilesets};
use super::{Cells, Object, Properties, Reader};
use crate::diagnostic::{Diagnostic, Result};

pub(crate) struct Map {
    pub file: PathBuf,
    /// The name of an LDtk level, which may share its file with others.
    pub level: Option<String>,
    pub tile_size: Point,
    /// In cells. `None` for an infinite map.
    pub size: Option<Point>,
    pub right_to_left: bool,
    pub bottom_to_top: bool,
    pub background: Option<[u8; 4]>,
    pub parallax_origin: Vec2,
    pub properties: Properties,
    pub tilesets: Tilesets,
    /// From the bottom up.
    pub layers: Vec<Layer>,
}

pub(crate) struct Layer {
    pub line: Option<usize>,
    pub look: Look,
    pub kind: LayerKind,
}

/// What a layer has of its own and from the groups that it is in.
#[derive(Clone)]
pub(crate) struct Look {
    /// The groups' from the outermost, then its own.
    pub names: Vec<String>,
    pub visible: bool,
    pub opacity: f64,
    /// Not premultiplied.
    pub tint: [u8; 4],
    pub blend: Blend,
    pub offset: Vec2,
    pub parallax: Vec2,
    /// An inner layer's win, except that every `if` must hold.
    pub properties: Properties,
}

pub(crate) enum LayerKind {
    Tiles(Cells),
    Image { image: Arc<Image>, repeat_x: bool, repeat_y: bool },
    Objects { objects: Vec<Object>, top_down: bool },
}

impl Layer {
    pub fn name(&self) -> &str {
        self.look.names.last().map_or("", String::as_str)
    }
}

impl Map {
    pub(super) fn read(reader: &Reader, node: Node) -> Result<Self> {
        if let Some(orientation) = node.text("orientation").filter(|&orientation| orientation != "orthogonal") {
            let kind = if orientation == "staggered" { "isometric (staggered)" } else { orientation };
            return Err(node.error(format!("this map is {kind}, and Smallkey plays only orthogonal maps")));
        }
        let tile_size = Point::new(
            node.whole_within("tilewidth", 1, MAX_TILE_SIDE)?,
            node.whole_within("tileheight", 1, MAX_TILE_SIDE)?,
        );
        let size = match node.flag("infinite") {
            Some(true) => None,
            _ => Some(Point::new(
                node.whole_within("width", 1, MAX_COORDINATE / tile_size.x)?,
                node.whole_within("height", 1, MAX_COORDINATE / tile_size.y)?,
            )),
        };
        let order = node.text("renderorder").unwrap_or_default();
        let mut map = Self {
            file: node.file.into(),
            level: None,
            tile_size,
            size,
            right_to_left: order.starts_with("left"),
            bottom_to_top: order.ends_with("up"),
            background: node.colour("backgroundcolor")?,
            parallax_origin: Vec2::new(
                node.number_or("parallaxoriginx", 0.0)?,
                node.number_or("parallaxoriginy", 0.0)?,
            ),
            properties: node.properties(),
            tilesets: Tilesets::read(reader, node)?,
            layers: Vec::new(),
        };
        map.read_layers(reader, node, &Look::default(), &mut { MAX_MAP_CELLS })?;
        Ok(map)
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Diagnostic {
        match &self.level {
            Some(level) => Diagnostic::error(&self.file, format!("level `{level}`: {message}")),
            None => Diagnostic::error(&self.file, message),
        }
    }

    pub fn layer_error(&self, layer: &Layer, message: impl std::fmt::Display) -> Diagnostic {
        self.error(format!("layer `{}`: {message}", layer.name())).at_line(layer.line)
    }

    pub fn object_error(&self, object: &Object, message: impl std::fmt::Display) -> Diagnostic {
        self.error(format!("object {}: {message}", object.id)).at_line(object.line)
    }

    /// A box of cells in pixels.
    pub fn pixels(&self, cells: Rect) -> Rect {
        Rect::at(cells.corner().scaled(self.tile_size), cells.size().scaled(self.tile_size))
    }

    /// Every cell that has a tile, once for each layer.
    pub fn filled_cells(&self) -> impl Iterator<Item = Point> {
        self.layers
            .iter()
            .filter_map(|layer| if let LayerKind::Tiles(cells) = &layer.kind { Some(cells.filled()) } else { None })
            .flatten()
    }

    /// The map's cells or, for an infinite map, the smallest box of cells that holds its tiles.
    pub fn bounds(&self) -> Rect {
        let of_tiles =
            || self.filled_cells().fold(Rect::EMPTY, |bounds, cell| bounds.union(Rect::new(cell.x, cell.y, 1, 1)));
        self.size.map_or_else(of_tiles, |size| Rect::at(Point::ZERO, size))
    }

    fn read_layers(&mut self, reader: &Reader, parent: Node, inherited: &Look, budget: &mut u64) -> Result<()> {
        for node in parent
            .all_children()
            .filter(|node| matches!(&*node.element.tag, "layer" | "imagelayer" | "objectgroup" | "group"))
        {
            let mut look = inherited.with(node)?;
            let kind = match &*node.element.tag {
                "layer" => {
                    let cells = Cells::read(node, self.size.unwrap_or_default(), self.size.is_none(), budget)?;
                    let (extent, allowed) =
                        (self.pixels(cells.extent()), Rect::centred(2 * MAX_COORDINATE, 2 * MAX_COORDINATE));
                    if !extent.is_empty() && !allowed.encloses(extent) {
                        return Err(
                            node.error(format!("it has tiles more than {MAX_COORDINATE} pixels from the origin"))
                        );
                    }
                    LayerKind::Tiles(cells)
                }
                "imagelayer" => {
                    let Some(image) = tileset::image(reader, node)? else { continue };
                    // Before Tiled 0.15, an image layer had a position instead of an offset.
                    if node.text("offsetx").is_none() {
                        look.offset += Vec2::new(node.number_or("x", 0.0)?, node.number_or("y", 0.0)?);
                    }
                    LayerKind::Image {
                        image,
                        repeat_x: node.flag("repeatx") == Some(true),
                        repeat_y: node.flag("repeaty") == Some(true),
                    }
                }
                "objectgroup" => LayerKind::Objects {
                    objects: node
                        .children("object")
                        .map(|object| Object::read(reader, object, &self.tilesets))
                        .collect::<Result<_>>()?,
                    top_down: node.text("draworder") != Some("index"),
                },
                _ => {
                    self.read_layers(reader, node, &look, budget)?;
                    continue;
                }
            };
            if look.offset.x.abs().max(look.offset.y.abs()) > MAX_COORDINATE.into() {
                return Err(node.error(format!("it is offset by more than {MAX_COORDINATE} pixels")));
            }
            self.layers.push(Layer { line: node.element.line, look, kind });
        }
        Ok(())
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            names: Vec::new(),
            visible: true,
            opacity: 1.0,
            tint: WHITE,
            blend: Blend::Normal,
            offset: Vec2::ZERO,
            parallax: Vec2::new(1.0, 1.0),
            properties: Properties::new(),
        }
    }
}

impl Look {
    fn with(&self, node: Node) -> Result<Self> {
        let tint = node.colour("tintcolor")?.unwrap_or(WHITE);
        let blend = |mode| {
            Blend::deserialize(StrDeserializer::<Error>::new(mode))
                .map_err(|error| node.error(format!("`mode`: {error}")))
        };
        Ok(Self {
            names: self.names.iter().cloned().chain([node.text("name").unwrap_or_default().into()]).collect(),
            visible: self.visible && node.flag("visible") != Some(false),
            opacity: self.opacity * node.number_or("opacity", 1.0)?.clamp(0.0, 1.0),
            tint: std::array::from_fn(|channel| scale(self.tint[channel], tint[channel])),
            blend: node.text("mode").map_or(Ok(Blend::Normal), blend)?,
            offset: self.offset + Vec2::new(node.number_or("offsetx", 0.0)?, node.number_or("offsety", 0.0)?),
            parallax: Vec2::new(
                self.parallax.x * node.number_or("parallaxx", 1.0)?,
                self.parallax.y * node.number_or("parallaxy", 1.0)?,
            ),
            properties: inherited(&self.properties, node.properties()),
        })
    }
}

/// The property that holds a condition.
pub(crate) const IF: &str = "if";

pub(crate) const LAYER_PROPERTIES: [&str; 4] = [IF, "height", "variant", "palette"];

/// Something's own properties over those of what it is in.
pub(crate) fn inherited(outer: &Properties, own: Properties) -> Properties {
    let mut all = outer.clone();
    for (name, value) in own.into_iter().filter(|(_, value)| !value.trim().is_empty()) {
        let name = name.to_lowercase();
        let both = all.get(&name).filter(|_| name == IF).map(|first| format!("({first}) and ({value})"));
        all.insert(name, both.unwrap_or(value));
    }
    all
}
