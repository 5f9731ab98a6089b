//! Flattens a document's frames into pictures.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;

use flate2::bufread::ZlibDecoder;
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Image, premultiply, scale};

use super::*;

/// In the frames together, and in any one cel or tileset.
const MAX_PIXELS: u64 = 1 << 27;
/// In all the cels, groups and tilesets that are drawn.
const MAX_LAYER_PIXELS: u64 = 1 << 29;
const CLEAR: Colour = [0; 4];
const BYTES_PER_TILE: usize = 4;

struct Painter<'a> {
    document: &'a Document<'a>,
    canvas: Rect,
    /// The groups to draw apart.
    groups: Vec<usize>,
    /// The pixels of each tileset that a layer shows.
    tiles: BTreeMap<u32, Vec<u8>>,
}

/// A frame's layers in the order of drawing, by the group that they are drawn into.
type Plan = BTreeMap<Option<usize>, Vec<usize>>;

pub(super) fn pictures(document: &Document, frames: &[Frame]) -> Result<Vec<Image>, String> {
    let shown = || document.layers.iter().enumerate().filter(|(_, layer)| layer.is_shown);
    let groups = shown().filter(|(_, layer)| document.blends_groups && layer.kind == LayerKind::Group);
    let mut painter = Painter {
        document,
        canvas: Rect::at(Point::ZERO, document.size),
        groups: groups.map(|(index, _)| index).collect(),
        tiles: BTreeMap::new(),
    };
    painter.check_limits(frames)?;
    for (_, layer) in shown() {
        if let LayerKind::Tilemap { tileset } = layer.kind {
            painter.unpack_tileset(tileset)?;
        }
    }
    let picture = |(index, frame): (usize, &Frame)| {
        let colours = painter.group(frame, &painter.plan(frame), None);
        let colours = colours.map_err(|cause| format!("in frame {}, {cause}", index + 1))?;
        Ok(Image::new(document.size, colours.into_iter().map(premultiply).collect()))
    };
    frames.iter().enumerate().map(picture).collect()
}

fn area(size: Point) -> u64 {
    size.x as u64 * size.y as u64
}

fn inflate(data: &[u8], items: u64, bytes_each: usize) -> Result<Vec<u8>, String> {
    if items > MAX_PIXELS {
        return Err(format!("a cel or a tileset passes the limit of {MAX_PIXELS} pixels"));
    }
    let (length, mut bytes) = (items * bytes_each as u64, Vec::new());
    match ZlibDecoder::new(data).take(length).read_to_end(&mut bytes) {
        Ok(read) if read as u64 == length => Ok(bytes),
        _ => Err("some compressed pixels are damaged".into()),
    }
}

impl Tileset<'_> {
    fn pixels(&self) -> u64 {
        area(self.tile_size) * u64::from(self.tiles)
    }
}

impl ColourMode {
    fn bytes_per_pixel(self) -> usize {
        match self {
            Self::Rgba => 4,
            Self::Greyscale => 2,
            Self::Indexed { .. } => 1,
        }
    }

    fn colour(self, pixels: &[u8], index: usize, palette: &Palette, layer: &Layer) -> Colour {
        match self {
            Self::Rgba => pixels.as_chunks().0[index],
            Self::Greyscale => {
                let [grey, alpha] = pixels.as_chunks().0[index];
                [grey, grey, grey, alpha]
            }
            Self::Indexed { transparent } if pixels[index] == transparent && !layer.is_background => CLEAR,
            Self::Indexed { .. } => palette[usize::from(pixels[index])],
        }
    }
}

impl Painter<'_> {
    /// Comes before any drawing, since a few bytes can ask for hours of it.
    fn check_limits(&self, frames: &[Frame]) -> Result<(), String> {
        let canvas = area(self.document.size);
        if canvas * frames.len() as u64 > MAX_PIXELS {
            return Err(format!("its frames pass the limit of {MAX_PIXELS} pixels in all"));
        }
        let cels = frames.iter().flat_map(|frame| &frame.cels);
        let cels = cels.filter(|&(&layer, _)| self.document.layers[layer].is_shown).map(|(_, cel)| {
            area(cel.content.size) + if matches!(cel.content.encoding, Encoding::Tiles(_)) { canvas } else { 0 }
        });
        // However small the canvas, a group takes some time to set up.
        let groups = canvas.max(256) * (self.groups.len() * frames.len()) as u64;
        let tilesets = self.document.tilesets.values().map(Tileset::pixels);
        if cels.chain(tilesets).fold(groups, u64::saturating_add) > MAX_LAYER_PIXELS {
            return Err(format!("its layers pass the limit of {MAX_LAYER_PIXELS} pixels in all"));
        }
        Ok(())
    }

    fn unpack_tileset(&mut self, id: u32) -> Result<(), String> {
        let tileset = self.document.tilesets.get(&id).ok_or("a tilemap layer's tileset is missing")?;
        let data = tileset.data.ok_or("a tilemap layer's tiles are kept in another file, and must be in this one")?;
        if !self.tiles.contains_key(&id) {
            self.tiles.insert(id, inflate(data, tileset.pixels(), self.document.colours.bytes_per_pixel())?);
        }
        Ok(())
    }

    fn plan(&self, frame: &Frame) -> Plan {
        let layers = &self.document.layers;
        let cels = frame.cels.iter().filter(|&(&layer, _)| layers[layer].is_shown);
        let cels = cels.map(|(&layer, cel)| (layer, cel.z_index));
        let mut order: Vec<_> = cels.chain(self.groups.iter().map(|&group| (group, 0))).collect();
        order.sort_by_key(|&(layer, z_index)| (layers[layer].order + i32::from(z_index), z_index));
        let mut plan = Plan::new();
        for (layer, _) in order {
            plan.entry(layers[layer].group.filter(|_| self.document.blends_groups)).or_default().push(layer);
        }
        plan
    }

    fn group(&self, frame: &Frame, plan: &Plan, group: Option<usize>) -> Result<Vec<Colour>, String> {
        let mut colours = vec![CLEAR; area(self.document.size) as usize];
        for &index in plan.get(&group).into_iter().flatten() {
            let layer = &self.document.layers[index];
            if let Some(cel) = frame.cels.get(&index) {
                self.cel(&mut colours, layer, cel, &frame.palette)?;
                continue;
            }
            for (below, top) in colours.iter_mut().zip(self.group(frame, plan, Some(index))?) {
                *below = layer.blend.apply(*below, top, layer.opacity);
            }
        }
        Ok(colours)
    }

    fn cel(&self, colours: &mut [Colour], layer: &Layer, cel: &Cel, palette: &Palette) -> Result<(), String> {
        let (Content { size, encoding, data }, mode) = (cel.content, self.document.colours);
        let (whole, opacity) = (Rect::at(Point::ZERO, size), scale(layer.opacity, cel.opacity));
        // `source` gives the index among `pixels` for a point of the cel.
        let mut paint = |size: Point, pixels: &[u8], source: &dyn Fn(Point) -> Option<usize>| {
            for at in Rect::at(cel.position, size).intersection(self.canvas).points() {
                if let Some(index) = source(at - cel.position) {
                    let below = &mut colours[self.canvas.index_of(at)];
                    *below = layer.blend.apply(*below, mode.colour(pixels, index, palette, layer), opacity);
                }
            }
        };
        let pixels = match (encoding, layer.kind) {
            (Encoding::Raw, _) => Cow::from(fields::Fields(data).take(area(size) as usize * mode.bytes_per_pixel())?),
            (Encoding::Compressed, _) => inflate(data, area(size), mode.bytes_per_pixel())?.into(),
            (Encoding::Tiles(masks), LayerKind::Tilemap { tileset: id }) => {
                let (tileset, cells) = (&self.document.tilesets[&id], inflate(data, area(size), BYTES_PER_TILE)?);
                let tile = tileset.tile_size;
                let covered = Point::new(size.x.saturating_mul(tile.x), size.y.saturating_mul(tile.y));
                paint(covered, &self.tiles[&id], &|at| {
                    let cell = at.cell(tile);
                    let bits = u32::from_le_bytes(cells.as_chunks().0[whole.index_of(cell)]);
                    tile_pixel(tileset, masks, bits, at - cell.scaled(tile))
                });
                return Ok(());
            }
            (Encoding::Tiles(_), _) => return Err("a layer that is not a tilemap has tiles".into()),
        };
        paint(size, &pixels, &|at| Some(whole.index_of(at)));
        Ok(())
    }
}

/// Which of a tileset's pixels shows at a point of a cell.
fn tile_pixel(tileset: &Tileset, masks: TileMasks, bits: u32, at: Point) -> Option<usize> {
    let (id, tile) = (bits & masks.id, Rect::at(Point::ZERO, tileset.tile_size));
    let x = if bits & masks.flip_x == 0 { at.x } else { tile.width - 1 - at.x };
    let y = if bits & masks.flip_y == 0 { at.y } else { tile.height - 1 - at.y };
    let at = if bits & masks.swap_axes == 0 { Point::new(x, y) } else { Point::new(y, x) };
    let is_drawn = id < tileset.tiles && !(id == 0 && tileset.zero_is_empty) && tile.contains(at);
    is_drawn.then(|| id as usize * area(tile.size()) as usize + tile.index_of(at))
}
