//! From a file's bytes to a document.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use smallkey_abi::{Point, Rect};
use smallkey_pack::MAX_IMAGE_SIDE;

use super::fields::Fields;
use super::*;

const FILE_MAGIC: u16 = 0xA5E0;
const FRAME_MAGIC: u16 = 0xF1FA;
const HEADER_BYTES: usize = 128;
const MAX_LAYERS: usize = 1 << 16;
const MAX_GROUP_DEPTH: usize = 128;

const OLD_PALETTE: u16 = 0x0004;
const SIX_BIT_PALETTE: u16 = 0x0011;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;

struct Reader<'a> {
    document: Document<'a>,
    layers_have_opacity: bool,
    palette: Rc<Palette>,
    /// Once it has, the old kinds are only copies for old programs, and lack alpha.
    has_new_palette: bool,
    /// The groups that the next layer can be in, outermost first.
    open_groups: Vec<usize>,
}

/// Also asks for a colour depth, as a bitmap's length can look like the magic number.
pub(super) fn has_signature(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&FILE_MAGIC.to_le_bytes()) && matches!(bytes.get(12..14), Some([8 | 16 | 32, 0]))
}

pub(super) fn document<'a>(file: &'a Path, bytes: &'a [u8]) -> Result<Document<'a>, String> {
    if !has_signature(bytes) {
        return Err("it does not start as one does".into());
    }
    let mut rest = Fields(bytes);
    let mut header = Fields(rest.take(HEADER_BYTES)?);
    header.take(6)?;
    let (frames, size, depth) = (header.word()?, header.size()?, header.word()?);
    let (flags, usual_milliseconds) = (header.dword()?, header.word()?);
    header.take(8)?;
    let colours = match depth {
        32 => ColourMode::Rgba,
        16 => ColourMode::Greyscale,
        _ => ColourMode::Indexed { transparent: header.byte()? },
    };
    if ![size.x, size.y].iter().all(|side| (1..=MAX_IMAGE_SIDE).contains(side)) {
        return Err(format!("it is {} by {} pixels, and a side is from 1 to {MAX_IMAGE_SIDE}", size.x, size.y));
    }
    if frames == 0 {
        return Err("it has no frames".into());
    }
    let document = Document {
        file,
        size,
        colours,
        blends_groups: flags & 2 != 0,
        layers: Vec::new(),
        tilesets: BTreeMap::new(),
        frames: Vec::new(),
        tags: Vec::new(),
        slices: Vec::new(),
    };
    let mut reader = Reader {
        document,
        layers_have_opacity: flags & 1 != 0,
        palette: Rc::new([[0; 4]; 256]),
        has_new_palette: false,
        open_groups: Vec::new(),
    };
    for number in 1..=frames {
        let frame = rest.block().and_then(|fields| reader.frame(fields, usual_milliseconds));
        reader.document.frames.push(frame.map_err(|cause| format!("in frame {number}, {cause}"))?);
    }
    Ok(reader.document)
}

impl<'a> Reader<'a> {
    fn frame(&mut self, mut fields: Fields<'a>, usual_milliseconds: u16) -> Result<Frame<'a>, String> {
        if fields.word()? != FRAME_MAGIC {
            return Err("the header is damaged".into());
        }
        let (old_count, milliseconds, _, count) = (fields.word()?, fields.word()?, fields.word()?, fields.dword()?);
        let mut cels = BTreeMap::new();
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            let mut chunk = fields.block()?;
            match chunk.word()? {
                OLD_PALETTE if !self.has_new_palette => self.old_palette(chunk, |value| value)?,
                SIX_BIT_PALETTE if !self.has_new_palette => self.old_palette(chunk, |value| value << 2 | value >> 4)?,
                PALETTE => self.new_palette(chunk)?,
                LAYER => self.layer(chunk)?,
                CEL => cels.extend(self.cel(chunk)?),
                TAGS => self.tags(chunk)?,
                SLICE => self.slice(chunk)?,
                TILESET => self.tileset(chunk)?,
                _ => {}
            }
        }
        let milliseconds = if milliseconds == 0 { usual_milliseconds } else { milliseconds };
        Ok(Frame { milliseconds, palette: self.palette.clone(), cels })
    }

    /// A palette can be longer than a pixel can index.
    fn set_colour(&mut self, index: usize, colour: Colour) {
        if let Some(entry) = Rc::make_mut(&mut self.palette).get_mut(index) {
            *entry = colour;
        }
    }

    fn old_palette(&mut self, mut chunk: Fields, widen: fn(u8) -> u8) -> Result<(), String> {
        let mut index = 0;
        for _ in 0..chunk.word()? {
            index += usize::from(chunk.byte()?);
            // A count of 0 means 256.
            for _ in 0..=chunk.byte()?.wrapping_sub(1) {
                let [red, green, blue] = chunk.array()?.map(widen);
                self.set_colour(index, [red, green, blue, 255]);
                index += 1;
            }
        }
        Ok(())
    }

    fn new_palette(&mut self, mut chunk: Fields) -> Result<(), String> {
        self.has_new_palette = true;
        let (_, first, last, _) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.take(8)?);
        for index in first..=last {
            let has_name = chunk.word()? & 1 != 0;
            self.set_colour(index as usize, chunk.array()?);
            if has_name {
                chunk.text()?;
            }
        }
        Ok(())
    }

    fn layer(&mut self, mut chunk: Fields) -> Result<(), String> {
        let (flags, kind, depth, _) = (chunk.word()?, chunk.word()?, chunk.word()?, chunk.size()?);
        let (blend, opacity, _, name) = (chunk.word()?, chunk.byte()?, chunk.take(3)?, chunk.text()?);
        let [is_visible, is_background, is_reference] = [1, 8, 64].map(|bit| flags & bit != 0);
        let kind = match kind {
            0 => LayerKind::Image,
            1 => LayerKind::Group,
            2 => LayerKind::Tilemap { tileset: chunk.dword()? },
            _ => return Err(format!("layer `{name}` is of an unknown kind, {kind}")),
        };
        let blend = blend::Mode::numbered(blend).ok_or_else(|| format!("layer `{name}` has an unknown blend mode"))?;
        let blend = if is_background { blend::Mode::Normal } else { blend };
        let opacity = if self.layers_have_opacity && !is_background { opacity } else { 255 };

        let layers = &mut self.document.layers;
        self.open_groups.truncate(depth.into());
        if layers.len() == MAX_LAYERS || self.open_groups.len() > MAX_GROUP_DEPTH {
            return Err(format!("the layers pass the limit of {MAX_LAYERS}, in groups {MAX_GROUP_DEPTH} deep"));
        }
        let group = self.open_groups.last().copied();
        let is_reached = group.is_none_or(|group| layers[group].is_shown);
        let is_shown = is_visible && !is_reference && is_reached;
        let order = layers.last().map_or(0, |below| below.order) + i32::from(is_reached);
        self.open_groups.extend((kind == LayerKind::Group).then_some(layers.len()));
        layers.push(Layer { kind, group, is_shown, order, is_background, blend, opacity });
        Ok(())
    }

    /// With its layer. A link to an empty cel is empty too.
    fn cel(&self, mut chunk: Fields<'a>) -> Result<Option<(usize, Cel<'a>)>, String> {
        let layer = usize::from(chunk.word()?);
        if self.document.layers.get(layer).is_none_or(|layer| layer.kind == LayerKind::Group) {
            return Err("a cel is on no layer".into());
        }
        let position = Point::new(chunk.short()?.into(), chunk.short()?.into());
        let (opacity, kind, z_index, _) = (chunk.byte()?, chunk.word()?, chunk.short()?, chunk.take(5)?);
        let content = match kind {
            0 => Some(Content { size: chunk.size()?, encoding: Encoding::Raw, data: chunk.0 }),
            1 => {
                let linked = self.document.frames.get(usize::from(chunk.word()?));
                linked.ok_or("a cel is linked to no earlier frame")?.cels.get(&layer).map(|cel| cel.content)
            }
            2 => Some(Content { size: chunk.size()?, encoding: Encoding::Compressed, data: chunk.0 }),
            3 => Some(Content { size: chunk.size()?, encoding: tile_encoding(&mut chunk)?, data: chunk.0 }),
            _ => return Err(format!("a cel is of an unknown kind, {kind}")),
        };
        Ok(content.map(|content| (layer, Cel { position, opacity, z_index, content })))
    }

    fn tags(&mut self, mut chunk: Fields) -> Result<(), String> {
        let (count, _) = (chunk.word()?, chunk.take(8)?);
        for _ in 0..count {
            let frames = chunk.word()?.into()..=chunk.word()?.into();
            let (direction, repeats, _, name) = (chunk.byte()?, chunk.word()?, chunk.take(10)?, chunk.text()?);
            let (starts_backwards, ping_pong) = (matches!(direction, 1 | 3), matches!(direction, 2 | 3));
            self.document.tags.push(Tag { name, frames, starts_backwards, ping_pong, repeats });
        }
        Ok(())
    }

    fn slice(&mut self, mut chunk: Fields) -> Result<(), String> {
        let (count, flags, _, name) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.text()?);
        let [is_nine_patch, has_pivot] = [1, 2].map(|bit| flags & bit != 0);
        let mut keys = BTreeMap::new();
        for _ in 0..count {
            let (frame, area) = (chunk.dword()?, Rect::at(chunk.point()?, chunk.point()?));
            chunk.take(if is_nine_patch { 16 } else { 0 })?;
            keys.insert(frame, SliceKey { area, pivot: has_pivot.then(|| chunk.point()).transpose()? });
        }
        self.document.slices.push(Slice { name, keys });
        Ok(())
    }

    fn tileset(&mut self, mut chunk: Fields<'a>) -> Result<(), String> {
        let (id, flags, tiles, tile_size) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.size()?);
        let [has_link, has_tiles, zero_is_empty] = [1, 2, 4].map(|bit| flags & bit != 0);
        let (_, name) = (chunk.take(16)?, chunk.text()?);
        if tile_size.x.min(tile_size.y) == 0 {
            return Err(format!("the tiles of `{name}` have no size"));
        }
        chunk.take(if has_link { 8 } else { 0 })?;
        let data = has_tiles.then(|| chunk.dword().and_then(|length| chunk.take(length as usize))).transpose()?;
        self.document.tilesets.insert(id, Tileset { tile_size, tiles, zero_is_empty, data });
        Ok(())
    }
}

fn tile_encoding(chunk: &mut Fields) -> Result<Encoding, String> {
    let bits = chunk.word()?;
    if bits != 32 {
        return Err(format!("a tilemap has {bits} bits for each tile, where Aseprite writes 32"));
    }
    let masks =
        TileMasks { id: chunk.dword()?, flip_x: chunk.dword()?, flip_y: chunk.dword()?, swap_axes: chunk.dword()? };
    chunk.take(10)?;
    Ok(Encoding::Tiles(masks))
}
