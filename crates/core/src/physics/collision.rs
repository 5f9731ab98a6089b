//! What stops whom in a room, as bitmaps of quadrants.

use smallkey_abi::{Mover, Point, Rect};
use smallkey_pack::Stops;

/// The movers that anything stops, in the order of their bitmaps.
const STOPPED: [Mover; 2] = [Mover::Walker, Mover::Flyer];

/// The cells along one axis. Cell 0 and the last are a border of solid cells round the room.
#[derive(Clone, Copy)]
pub(super) struct Ruler {
    /// In pixels: half a tile or, where that is no whole number, a whole tile.
    pub cell: i32,
    pub cells: u32,
    room: i32,
    reciprocal: u32,
    shift: u32,
}

impl Ruler {
    fn new(tile: i32, tiles: i32) -> Self {
        let cell = if tile % 2 == 0 { tile / 2 } else { tile };
        let shift = 16 + cell.ilog2();
        let room = tile * tiles;
        Self { cell, cells: (room / cell + 2) as u32, room, reciprocal: (1u32 << shift).div_ceil(cell as u32), shift }
    }

    /// Divides by multiplying, which vectorises. It is exact below 2^15, and so for any room.
    #[inline(always)]
    pub fn cell_at(self, pixel: i32) -> u32 {
        ((pixel.max(-self.cell).min(self.room) + self.cell) as u32 * self.reciprocal) >> self.shift
    }
}

/// The map as seen when moving along one axis: a line of bits across the way for each cell along it, so that
/// one load tests a body's whole leading edge.
#[derive(Clone)]
pub(super) struct Lines {
    pub along: Ruler,
    pub across: Ruler,
    bits: Vec<u8>,
}

impl Lines {
    /// The most cells across that one load covers, wherever in a byte they start.
    pub const WIDEST: u32 = 25;

    fn new(along: Ruler, across: Ruler) -> Self {
        let bits = STOPPED.len() * along.cells as usize * across.cells as usize;
        Self { along, across, bits: vec![0; bits / 8 + 4] }
    }

    /// Ghosts have no bitmap. They get a valid bit, for their caller to ignore.
    #[inline(always)]
    pub fn bit(&self, mover: Mover, along: u32, across: u32) -> u32 {
        ((mover as u32 & 1) * self.along.cells + along) * self.across.cells + across
    }

    /// The 32 bits from this byte on.
    #[inline(always)]
    pub fn word(&self, byte: u32) -> u32 {
        self.bits.get(byte as usize..byte as usize + 4).map_or(0, bytemuck::pod_read_unaligned)
    }

    /// Whether any cell from `first` to `last` of a line stops the mover.
    pub fn any(&self, mover: Mover, along: u32, first: u32, last: u32) -> bool {
        mover != Mover::Ghost
            && (first..=last).step_by(Self::WIDEST as usize).any(|start| {
                let bit = self.bit(mover, along, start);
                self.word(bit / 8) & Self::mask(bit, (last - start).min(Self::WIDEST - 1)) != 0
            })
    }

    /// Picks `bit` and the `more` after it out of the word that holds them.
    #[inline(always)]
    pub fn mask(bit: u32, more: u32) -> u32 {
        2u32.wrapping_shl(more).wrapping_sub(1) << (bit % 8)
    }

    #[inline]
    fn set(&mut self, mover: Mover, along: u32, across: u32, solid: bool) {
        let bit = self.bit(mover, along, across);
        let byte = &mut self.bits[bit as usize / 8];
        *byte = *byte & !(1 << (bit % 8)) | u8::from(solid) << (bit % 8);
    }
}

#[derive(Clone)]
pub struct Collision {
    pub(super) horizontal: Lines,
    pub(super) vertical: Lines,
    tile_size: Point,
    columns: i32,
    tiles: Vec<Stops>,
    /// How many solid actors stand on each cell. Empty until one does.
    blockers: Vec<u32>,
}

impl Collision {
    /// `tiles` has a value for each of the room's `cells`, row by row.
    pub fn new(tile_size: Point, cells: Point, tiles: Vec<Stops>) -> Self {
        let (x, y) = (Ruler::new(tile_size.x, cells.x), Ruler::new(tile_size.y, cells.y));
        let (horizontal, vertical) = (Lines::new(x, y), Lines::new(y, x));
        let mut collision = Self { horizontal, vertical, tile_size, columns: cells.x, tiles, blockers: Vec::new() };
        for mover in STOPPED {
            let sides = (0..y.cells).flat_map(|row| [(0, row), (x.cells - 1, row)]);
            let ends = (0..x.cells).flat_map(|column| [(column, 0), (column, y.cells - 1)]);
            sides.chain(ends).for_each(|(column, row)| collision.set(mover, column, row, true));
        }
        for (index, tile) in Rect::at(Point::ZERO, cells).points().enumerate() {
            if collision.tiles[index] != Stops::default() {
                collision.write_tile(tile);
            }
        }
        collision
    }

    /// Whether the box lies in the room and clear of everything that stops the mover.
    pub fn is_clear(&self, area: Rect, mover: Mover) -> bool {
        let cells = self.cells_under(area);
        (cells.y..cells.bottom())
            .all(|row| !self.vertical.any(mover, row as u32, cells.x as u32, cells.right() as u32 - 1))
    }

    /// Makes the cells under the box stop walkers, or takes back an earlier call with the same box.
    pub fn set_blocked(&mut self, area: Rect, blocked: bool) {
        let (x, y) = self.rulers();
        self.blockers.resize(x.cells as usize * y.cells as usize, 0);
        let inside = Rect::new(1, 1, x.cells as i32 - 2, y.cells as i32 - 2);
        for cell in self.cells_under(area).intersection(inside).points() {
            let count = &mut self.blockers[cell.y as usize * x.cells as usize + cell.x as usize];
            *count = if blocked { *count + 1 } else { *count - 1 };
            self.write_tile(Point::new(
                (cell.x - 1) * x.cell / self.tile_size.x,
                (cell.y - 1) * y.cell / self.tile_size.y,
            ));
        }
    }

    /// In pixels.
    pub fn cell_size(&self) -> Point {
        Point::new(self.horizontal.along.cell, self.vertical.along.cell)
    }

    fn rulers(&self) -> (Ruler, Ruler) {
        (self.horizontal.along, self.vertical.along)
    }

    fn cells_under(&self, area: Rect) -> Rect {
        if area.is_empty() {
            return Rect::EMPTY;
        }
        let (x, y) = self.rulers();
        let cell = |pixel: Point| Point::new(x.cell_at(pixel.x) as i32, y.cell_at(pixel.y) as i32);
        let (first, last) = (cell(area.corner()), cell(Point::new(area.right() - 1, area.bottom() - 1)));
        Rect::at(first, last - first + Point::new(1, 1))
    }

    fn write_tile(&mut self, tile: Point) {
        let (x, y) = self.rulers();
        let stops = self.tiles[(tile.y * self.columns + tile.x) as usize];
        // For each cell that a tile has along an axis, the quadrants that fall in it.
        let columns: &[u16] = if x.cell == self.tile_size.x { &[0b1111] } else { &[0b0101, 0b1010] };
        let rows: &[u16] = if y.cell == self.tile_size.y { &[0b1111] } else { &[0b0011, 0b1100] };
        for (row, row_quadrants) in (1 + tile.y as u32 * rows.len() as u32..).zip(rows) {
            for (column, column_quadrants) in (1 + tile.x as u32 * columns.len() as u32..).zip(columns) {
                let blocked = self.blockers.get((row * x.cells + column) as usize).is_some_and(|&count| count > 0);
                for mover in STOPPED {
                    let by_tile = stops.quadrants(mover) & row_quadrants & column_quadrants != 0;
                    self.set(mover, column, row, by_tile || blocked && mover == Mover::Walker);
                }
            }
        }
    }

    #[inline]
    fn set(&mut self, mover: Mover, column: u32, row: u32, solid: bool) {
        self.horizontal.set(mover, column, row, solid);
        self.vertical.set(mover, row, column, solid);
    }
}
