//! Writes small Aseprite files.

use std::io::Write;

use flate2::write::ZlibEncoder;

/// Each method adds a chunk to the latest frame.
#[derive(Clone)]
pub struct Aseprite {
    pub size: [u16; 2],
    pub depth: u16,
    pub flags: u32,
    pub transparent: u8,
    /// Each with its milliseconds and chunks.
    frames: Vec<(u16, Vec<Vec<u8>>)>,
}

#[derive(Clone, Copy)]
pub struct AseLayer {
    pub flags: u16,
    pub kind: u16,
    pub depth: u16,
    pub blend: u16,
    pub opacity: u8,
}

#[derive(Clone, Copy)]
pub struct AseCel {
    pub layer: u16,
    pub at: [i16; 2],
    pub opacity: u8,
    pub z_index: i16,
}

pub const PLAIN_LAYER: AseLayer = AseLayer { flags: 1, kind: 0, depth: 0, blend: 0, opacity: 255 };

pub fn on_layer(layer: u16) -> AseCel {
    AseCel { layer, at: [0, 0], opacity: 255, z_index: 0 }
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn dwords(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn text(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

fn with_length(body: Vec<u8>) -> Vec<u8> {
    [dwords(&[body.len() as u32 + 4]), body].concat()
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

impl Aseprite {
    /// In RGBA, with no frames yet.
    pub fn new(width: u16, height: u16) -> Self {
        Self { size: [width, height], depth: 32, flags: 1, transparent: 0, frames: Vec::new() }
    }

    pub fn frame(mut self, milliseconds: u16) -> Self {
        self.frames.push((milliseconds, Vec::new()));
        self
    }

    pub fn chunk(mut self, kind: u16, parts: &[&[u8]]) -> Self {
        self.frames.last_mut().unwrap().1.push(with_length([words(&[kind]), parts.concat()].concat()));
        self
    }

    /// A tilemap layer uses tileset 0.
    pub fn layer(self, AseLayer { flags, kind, depth, blend, opacity }: AseLayer) -> Self {
        self.chunk(0x2004, &[&words(&[flags, kind, depth, 0, 0, blend]), &[opacity, 0, 0, 0], &text("layer"), &[0; 4]])
    }

    fn any_cel(self, cel: AseCel, kind: u16, content: &[&[u8]]) -> Self {
        let place = words(&[cel.layer, cel.at[0] as u16, cel.at[1] as u16]);
        self.chunk(0x2005, &[&place, &[cel.opacity], &words(&[kind, cel.z_index as u16]), &[0; 5], &content.concat()])
    }

    pub fn cel(self, cel: AseCel, size: [u16; 2], pixels: &[u8]) -> Self {
        self.any_cel(cel, 2, &[&words(&size), &compressed(pixels)])
    }

    pub fn raw_cel(self, cel: AseCel, size: [u16; 2], pixels: &[u8]) -> Self {
        self.any_cel(cel, 0, &[&words(&size), pixels])
    }

    pub fn linked_cel(self, cel: AseCel, frame: u16) -> Self {
        self.any_cel(cel, 1, &[&words(&[frame])])
    }

    /// From the top bit down, a cell's flags flip X, flip Y and swap the axes.
    pub fn tile_cel(self, cel: AseCel, size: [u16; 2], cells: &[u32]) -> Self {
        let masks = dwords(&[(1 << 29) - 1, 1 << 31, 1 << 30, 1 << 29]);
        self.any_cel(cel, 3, &[&words(&size), &words(&[32]), &masks, &[0; 10], &compressed(&dwords(cells))])
    }

    pub fn tileset(self, tiles: u32, size: [u16; 2], pixels: &[u8]) -> Self {
        let data = compressed(pixels);
        let length = dwords(&[data.len() as u32]);
        self.chunk(0x2023, &[&dwords(&[0, 6, tiles]), &words(&size), &[0; 16], &text("tiles"), &length, &data])
    }

    pub fn palette(self, first: u32, colours: &[[u8; 4]]) -> Self {
        let end = first + colours.len() as u32;
        let entries: Vec<_> = colours.iter().map(|colour| [&[1, 0], &colour[..], &text("named")].concat()).collect();
        self.chunk(0x2019, &[&dwords(&[end, first, end - 1, 0, 0]), &entries.concat()])
    }

    pub fn tag(self, name: &str, frames: [u16; 2], direction: u8, repeats: u16) -> Self {
        let tag = [&words(&frames)[..], &[direction], &words(&[repeats]), &[0; 10], &text(name)].concat();
        self.chunk(0x2018, &[&words(&[1]), &[0; 8], &tag])
    }

    /// A key is a frame and a box, and then perhaps a pivot.
    pub fn slice<const N: usize>(self, name: &str, keys: &[[u32; N]]) -> Self {
        let header = dwords(&[keys.len() as u32, if N == 7 { 2 } else { 0 }, 0]);
        self.chunk(0x2022, &[&header, &text(name), &dwords(keys.as_flattened())])
    }

    pub fn bytes(&self) -> Vec<u8> {
        let start = words(&[0xA5E0, self.frames.len() as u16, self.size[0], self.size[1], self.depth]);
        let mut bytes = [&start[..], &dwords(&[self.flags]), &words(&[100]), &[0; 8], &[self.transparent]].concat();
        bytes.resize(124, 0);
        for (milliseconds, chunks) in &self.frames {
            let header = words(&[0xF1FA, chunks.len() as u16, *milliseconds, 0]);
            bytes.extend(with_length([header, dwords(&[chunks.len() as u32]), chunks.concat()].concat()));
        }
        with_length(bytes)
    }
}
