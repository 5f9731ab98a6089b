//! A tile layer's numbers, in every encoding that Tiled writes.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use smallkey_abi::{Point, Rect};
use smallkey_pack::MAX_COORDINATE;

use super::element::Node;
use crate::diagnostic::Result;

/// The most cells in all of a map's layers together.
pub(crate) const MAX_MAP_CELLS: u64 = 1 << 27;

/// A number for each cell of an unbounded grid. Cells outside the chunks are 0.
#[derive(Clone, Default)]
pub(crate) struct Cells {
    /// Sorted by their top row.
    chunks: Vec<Chunk>,
    tallest: i32,
}

#[derive(Clone)]
struct Chunk {
    area: Rect,
    values: Vec<u32>,
}

impl Cells {
    /// `values` are row by row.
    pub fn new(area: Rect, values: Vec<u32>) -> Self {
        if area.is_empty() {
            Self::default()
        } else {
            Self { chunks: vec![Chunk { area, values }], tallest: area.height }
        }
    }

    /// `budget` is how many more cells the map may have.
    pub(super) fn read(layer: Node, map_size: Point, infinite: bool, budget: &mut u64) -> Result<Self> {
        let Some(data) = layer.child("data") else { return Ok(Self::default()) };
        let position = Point::new(layer.whole("x")?, layer.whole("y")?);
        let size = |node: Node, default: Point| -> Result<Point> {
            let side = |name, default| {
                if node.text(name).is_some() { node.whole_within(name, 0, MAX_COORDINATE) } else { Ok(default) }
            };
            Ok(Point::new(side("width", default.x)?, side("height", default.y)?))
        };
        let mut parts = Vec::new();
        for chunk in data.children("chunk") {
            parts.push((
                chunk,
                Rect::at(Point::new(chunk.whole("x")?, chunk.whole("y")?) + position, size(chunk, Point::ZERO)?),
            ));
        }
        let is_blank = data.element.tiles.is_empty() && data.element.text.trim().is_empty();
        if parts.is_empty() && !(infinite && is_blank) {
            parts.push((data, Rect::at(position, size(layer, map_size)?)));
        }

        let mut chunks = Vec::new();
        for (part, area) in parts {
            let count = area.width as u64 * area.height as u64;
            *budget = budget.checked_sub(count).ok_or_else(|| {
                layer.error(format!("the map passes the limit of {MAX_MAP_CELLS} cells in all its layers"))
            })?;
            let values = decode(data, part, count).map_err(|cause| layer.error(cause))?;
            if values.len() as u64 != count {
                let found = if values.len() as u64 > count { "more".into() } else { values.len().to_string() };
                return Err(layer.error(format!(
                    "{} by {} cells need {count} tiles, and there are {found}",
                    area.width, area.height
                )));
            }
            if count > 0 {
                chunks.push(Chunk { area, values });
            }
        }
        chunks.sort_by_key(|chunk| chunk.area.y);
        Ok(Self { tallest: chunks.iter().map(|chunk| chunk.area.height).max().unwrap_or(0), chunks })
    }

    /// Each cell that is not 0.
    pub fn filled(&self) -> impl Iterator<Item = Point> {
        let cells = self.chunks.iter().flat_map(|chunk| chunk.area.points().zip(&chunk.values));
        cells.filter(|&(_, &value)| value != 0).map(|(cell, _)| cell)
    }

    /// Holds every cell that is not 0, and perhaps more.
    pub fn extent(&self) -> Rect {
        self.chunks.iter().fold(Rect::EMPTY, |extent, chunk| extent.union(chunk.area))
    }

    /// The same grid with each value that is not 0 changed.
    pub fn try_map(&self, mut change: impl FnMut(Point, u32) -> Result<u32>) -> Result<Self> {
        let mut changed = self.clone();
        for chunk in &mut changed.chunks {
            for (y, row) in (chunk.area.y..).zip(chunk.values.chunks_mut(chunk.area.width as usize)) {
                for (x, value) in (chunk.area.x..).zip(row).filter(|(_, value)| **value != 0) {
                    *value = change(Point::new(x, y), *value)?;
                }
            }
        }
        Ok(changed)
    }

    /// The values of a box of cells, row by row.
    pub fn cut(&self, area: Rect) -> Vec<u32> {
        let mut values = vec![0; area.width as usize * area.height as usize];
        let first = self.chunks.partition_point(|chunk| chunk.area.y + self.tallest <= area.y);
        for chunk in self.chunks[first..].iter().take_while(|chunk| chunk.area.y < area.bottom()) {
            let shared = chunk.area.intersection(area);
            for y in (shared.y..shared.bottom()).filter(|_| !shared.is_empty()) {
                let start = |within: Rect| within.index_of(Point::new(shared.x, y));
                values[start(area)..][..shared.width as usize]
                    .copy_from_slice(&chunk.values[start(chunk.area)..][..shared.width as usize]);
            }
        }
        values
    }
}

pub(super) fn base64(text: &str) -> Result<Vec<u8>, String> {
    let packed: Vec<_> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    BASE64.decode(packed).map_err(|error| format!("the data is not base64: {error}"))
}

/// Reads little more than `count` tiles, however much the data would unpack to.
fn decode(data: Node, part: Node, count: u64) -> Result<Vec<u32>, String> {
    let text = &part.element.text;
    if !part.element.tiles.is_empty() || text.trim().is_empty() {
        return Ok(part.element.tiles.clone());
    }
    match data.text("encoding") {
        Some("csv") => {
            let numbers = text
                .split(|letter: char| letter == ',' || letter.is_ascii_whitespace())
                .filter(|number| !number.is_empty());
            numbers.map(|number| number.parse().map_err(|_| format!("`{number:.20}` is not a tile number"))).collect()
        }
        Some("base64") => {
            let packed = base64(text)?;
            let compression = data.text("compression").unwrap_or("none");
            let damaged = |cause: &dyn std::fmt::Display| format!("the {compression} data is damaged: {cause}");
            let reader: Box<dyn Read> = match compression {
                "none" => Box::new(&packed[..]),
                "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
                "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
                "zstd" => {
                    Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|error| damaged(&error))?)
                }
                other => return Err(format!("the compression `{other}` is not one of zlib, gzip and zstd")),
            };
            let mut bytes = Vec::new();
            reader.take(4 * (count + 1)).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
            Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
        }
        other => Err(format!("the encoding `{}` is neither csv nor base64", other.unwrap_or_default())),
    }
}
