//! Bitmaps of the quadrants that stop movers, laid out for movement along one axis.

use smallkey_abi::{Mover, Point, Rect};

/// The cells along one axis. Cell 0 and the last are a border of solid cells round the room.
#[derive(Clone, Copy)]
pub(super) struct Ruler {
    /// In pixels: half a tile or, where that is no whole number, a whole tile.
    pub cell: i32,
    pub per_tile: u32,
    pub cells: u32,
    room: i32,
    /// To divide by multiplying, which vectorises. That is exact below 2^15, and so for any room.
    reciprocal: u16,
    shift: u32,
}

impl Ruler {
    pub fn new(tile: i32, tiles: i32) -> Self {
        let per_tile = if tile % 2 == 0 { 2 } else { 1 };
        let (cell, cells) = (tile / per_tile as i32, tiles as u32 * per_tile + 2);
        let shift = (cell as u32).next_power_of_two().ilog2();
        let reciprocal = (1u32 << (15 + shift)).div_ceil(cell as u32) as u16;
        Self { cell, per_tile, cells, room: tile * tiles, reciprocal, shift }
    }

    #[inline(always)]
    pub fn holds(self, pixel: i16) -> bool {
        (pixel as u16) < self.room as u16
    }

    /// For a pixel of the room or the first beyond it, its cell and how far into that it is.
    #[inline(always)]
    pub fn split(self, pixel: i16) -> (u16, i16) {
        let doubled = u32::from((pixel as u16) << 1);
        let before = ((doubled * u32::from(self.reciprocal)) >> 16) as u16 >> self.shift;
        (before.wrapping_add(1), pixel.wrapping_sub(before.wrapping_mul(self.cell as u16) as i16))
    }

    #[inline]
    pub fn cell_at(self, pixel: i32) -> u32 {
        if pixel < 0 { 0 } else { self.split(pixel.min(self.room) as i16).0.into() }
    }
}

/// A line of bits across the way for each cell along it, so that one load tests a body's whole leading edge. Each
/// height has a bitmap for walkers and one for flyers.
#[derive(Clone)]
pub(super) struct Lines {
    pub along: Ruler,
    pub across: Ruler,
    /// Whether the way is along X, so that the lines are columns.
    is_horizontal: bool,
    top_height: u8,
    bits_per_line: u32,
    bits: Vec<u8>,
}

/// Each line starts with this many spare bits, so that its first cell within the room starts a byte.
const LEAD: u32 = 7;
/// Lines are written this many cells at a time.
const RUN: u32 = 16;

/// For each way that a tile can be cut into cells and for each set of quadrants, the tile's bits for its two lines in
/// the walkers' bitmap and then in the flyers', in four lanes of [`RUN`] bits.
static LANES: [[u64; 256]; 8] = {
    let mut tables = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 * 8 {
        let (cut, quadrants, bit) = (entry >> 11, entry >> 3 & 255, entry & 7);
        let (column, row, mover) = (bit & 1, bit >> 1 & 1, bit >> 2);
        let (along, across) = if cut & 4 == 0 { (row, column) } else { (column, row) };
        let place = (2 * mover + (along & cut >> 1)) * RUN as usize + (across & cut);
        tables[cut][quadrants] |= ((quadrants >> bit & 1) as u64) << place;
        entry += 1;
    }
    tables
};

impl Lines {
    /// The most cells across that one load covers, wherever in a byte they start.
    pub const WIDEST: u32 = 25;

    /// All solid.
    pub fn new(along: Ruler, across: Ruler, is_horizontal: bool, heights: usize) -> Self {
        let bits_per_line = LEAD + 1 + (across.cells - 1).next_multiple_of(RUN);
        let bytes = 2 * heights * along.cells as usize * bits_per_line as usize / 8;
        Self { along, across, is_horizontal, top_height: heights as u8 - 1, bits_per_line, bits: vec![0xff; bytes + 4] }
    }

    /// Other movers get the walkers', which has all that stops them and more.
    #[inline(always)]
    pub fn bitmap(&self, mover: Mover, height: u8) -> u32 {
        u32::from(height.min(self.top_height)) * 2 + u32::from(mover == Mover::Flyer)
    }

    #[inline(always)]
    pub fn bit(&self, bitmap: u32, along: u32, across: u32) -> u32 {
        (bitmap * self.along.cells + along).wrapping_mul(self.bits_per_line).wrapping_add(LEAD + across)
    }

    /// Replaces each byte's place by the 32 bits from there on. One that is past the end gets any.
    #[inline(always)]
    pub fn fetch(&self, words: &mut [u32]) {
        let bits = &self.bits[..];
        let Some(last) = bits.len().checked_sub(4) else { return };
        for word in words {
            *word = bytemuck::pod_read_unaligned(&bits[last.min(*word as usize)..][..4]);
        }
    }

    pub fn word(&self, byte: u32) -> u32 {
        let mut word = [byte];
        self.fetch(&mut word);
        word[0]
    }

    /// Whether any cell from `first` to `last` of a line is solid.
    pub fn any(&self, bitmap: u32, along: u32, first: u32, last: u32) -> bool {
        (first..=last).step_by(Self::WIDEST as usize).any(|start| {
            let bit = self.bit(bitmap, along, start);
            self.word(bit / 8) & Self::mask(bit, (last - start + 1).min(Self::WIDEST)) != 0
        })
    }

    /// Picks `count` bits from `bit` on out of the word that holds them.
    #[inline(always)]
    pub fn mask(bit: u32, count: u32) -> u32 {
        1u32.wrapping_shl(count).wrapping_sub(1) << (bit % 8)
    }

    /// Writes the tiles in `area` and some near them. `quadrants` has all of a room of `size` tiles at this height.
    pub fn write(&mut self, height: u8, quadrants: &[u8], size: Point, area: Rect) {
        let (per_along, per_across) = (self.along.per_tile, self.across.per_tile);
        let lanes =
            &LANES[usize::from(self.is_horizontal) << 2 | (per_along as usize - 1) << 1 | (per_across as usize - 1)];
        let (columns, rows) = (area.x as u32..area.right() as u32, area.y as u32..area.bottom() as u32);
        let (lines, within, tiles_across, [line_step, tile_step]) = match self.is_horizontal {
            true => (columns, rows, size.y as u32, [1, size.x as usize]),
            false => (rows, columns, size.x as u32, [size.x as usize, 1]),
        };
        let (tiles_per_run, walkers) = (RUN / per_across, self.bitmap(Mover::Walker, height));
        for run in within.start / tiles_per_run..within.end.div_ceil(tiles_per_run) {
            let (first, count) = (run * tiles_per_run, tiles_per_run.min(tiles_across - run * tiles_per_run));
            let border = u64::from((u32::MAX << (count * per_across)) as u16) * 0x0001_0001_0001_0001;
            for line in lines.clone() {
                let start = line as usize * line_step + first as usize * tile_step;
                let tile = |index: u32| {
                    lanes[usize::from(quadrants[start + index as usize * tile_step])] << (index * per_across)
                };
                let word = (0..count).fold(border, |word, index| word | tile(index));
                for (mover, half) in [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().take(2 * per_along as usize) {
                    let byte = self.bit(walkers + mover, 1 + line * per_along + half, 1 + run * RUN) as usize / 8;
                    self.bits[byte..byte + 2]
                        .copy_from_slice(&((word >> ((2 * mover + half) * RUN)) as u16).to_le_bytes());
                }
            }
        }
    }
}
