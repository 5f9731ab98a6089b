//! Finds every pair of overlapping hitboxes.
//!
//! The room is cut into horizontal bands, and each hitbox into a piece for each band that it is in. The pieces are
//! sorted by band and then, coarsely, by their left edge. Whatever overlaps a piece then follows closely after it,
//! so a block of pieces is tested against their nearest followers at once. The few that reach further take a window
//! of followers at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, i16x32};

use super::{Axis, Bodies};

/// Two rows of [`Bodies`], as one number that sorts by the first and then the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pair(u64);

impl Pair {
    #[inline(always)]
    fn new(one: u32, other: u32) -> Self {
        Self(u64::from(one.min(other)) << 32 | u64::from(one.max(other)))
    }

    /// The earlier first.
    pub fn rows(self) -> [usize; 2] {
        [(self.0 >> 32) as usize, self.0 as u32 as usize]
    }
}

/// Past this many overlaps in a tick, the search gives up.
pub(crate) const MAX_PAIRS: usize = 2_000_000;

const BLOCK: usize = 32;
const NEAREST: usize = 8;
const WINDOW: usize = 16;
/// After the last piece, so that no load runs out.
const PADDING: usize = BLOCK + NEAREST + 1;

/// Holds only working space, which is kept from tick to tick.
#[derive(Default)]
pub(crate) struct OverlapSearch {
    /// By row.
    boxes: Edges,
    /// By row, where its topmost piece ends.
    cuts: Vec<i16>,
    /// First each row's topmost piece, then the further pieces.
    pieces: Vec<PackedEdges>,
    cells: Vec<u32>,
    /// The row of each further piece.
    further_rows: Vec<u32>,
    counts: Vec<u32>,
    /// By piece, where it is in `order`.
    places: Vec<u32>,
    /// Indices of pieces, sorted by cell.
    order: Vec<u32>,
    gathered: Vec<PackedEdges>,
    sorted: Edges,
    hits: Vec<Hits>,
    pairs: Vec<Pair>,
}

/// Right and bottom are the first pixels past a box.
#[derive(Default)]
struct Edges {
    left: Vec<i16>,
    right: Vec<i16>,
    top: Vec<i16>,
    bottom: Vec<i16>,
}

impl Edges {
    #[inline(always)]
    fn resized(&mut self, length: usize) -> [&mut [i16]; 4] {
        [
            resized(&mut self.left, length),
            resized(&mut self.right, length),
            resized(&mut self.top, length),
            resized(&mut self.bottom, length),
        ]
    }
}

/// The first `length` items, with whatever values they had.
#[inline(always)]
fn resized<T: Default + Clone>(items: &mut Vec<T>, length: usize) -> &mut [T] {
    if items.len() < length {
        items.resize(length, T::default());
    }
    &mut items[..length]
}

/// Left, right, top and bottom together, so that a piece moves in one load and store.
type PackedEdges = [i16; 4];

/// Bit `k` says that the piece at `sorted` overlaps the one at `window + k`.
#[derive(Clone, Copy, Default)]
struct Hits {
    sorted: u32,
    window: u32,
    bits: u32,
}

/// Where the hitboxes lie along one axis.
struct Extent {
    least: i32,
    most: i32,
    /// How many are not empty.
    count: u32,
    usual_size: u32,
}

/// Cells whose sides are powers of two, numbered band by band.
struct Grid {
    column_shift: u32,
    band_shift: u32,
    first_column: i32,
    first_band: i32,
    columns: i32,
    cells: u32,
}

impl Grid {
    /// Columns are as wide as the usual box. Bands are as tall as puts a few boxes in each cell, but never so
    /// tall that a cell holds many that do not touch, however they are clustered.
    fn new(x: &Extent, y: &Extent) -> Self {
        const BOXES_PER_CELL: u32 = 4;
        let shift = |size: u32| size.next_power_of_two().ilog2();
        let column_shift = shift(x.usual_size);
        let first_column = x.least >> column_shift;
        let columns = (x.most >> column_shift) - first_column + 1;
        let sparse_height = (y.most - y.least) as u64 * columns as u64 * u64::from(BOXES_PER_CELL) / u64::from(x.count);
        let band_shift = sparse_height.max(1).ilog2().clamp(shift(y.usual_size) + 1, shift(y.usual_size) + 5);
        let first_band = y.least >> band_shift;
        let bands = (y.most >> band_shift) - first_band + 1;
        Self { column_shift, band_shift, first_column, first_band, columns, cells: columns as u32 * bands as u32 }
    }

    /// Where the part of a box ends that is in the band of `top`.
    #[inline(always)]
    fn cut_at(&self, top: i16, bottom: i16) -> i16 {
        (top | !(-1 << self.band_shift)).saturating_add(1).min(bottom)
    }

    #[inline(always)]
    fn cell(&self, left: i16, top: i16) -> u32 {
        let (band, column) = (i32::from(top >> self.band_shift), i32::from(left >> self.column_shift));
        (band - self.first_band).wrapping_mul(self.columns).wrapping_add(column - self.first_column) as u32
    }
}

impl OverlapSearch {
    /// Each overlapping pair once, sorted, so that the order owes nothing to how they were found.
    /// `None` if there are more than [`MAX_PAIRS`].
    pub fn run(&mut self, level: Level, bodies: &Bodies) -> Option<&[Pair]> {
        self.pairs.clear();
        dispatch!(level, simd => self.search(simd, bodies)).then(|| {
            self.pairs.sort_unstable();
            &self.pairs[..]
        })
    }

    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, bodies: &Bodies) -> bool {
        let rows = bodies.movers.len();
        let [left, right, top, bottom] = self.boxes.resized(rows);
        let (x, y) = (place(&bodies.x, left, right), place(&bodies.y, top, bottom));
        if x.count < 2 {
            return true;
        }
        let grid = Grid::new(&x, &y);
        let pieces = self.cut(simd, &grid, rows);
        self.sort(&grid, pieces);
        // Empty boxes have sorted last.
        let pieces = pieces - (rows - x.count as usize);
        self.unpack(simd, pieces);
        let Some(hits) = self.sweep(simd, &grid, pieces) else { return false };
        self.name_pairs(hits, rows as u32)
    }

    /// Returns how many pieces there are.
    #[inline(always)]
    fn cut<S: Simd>(&mut self, simd: S, grid: &Grid, rows: usize) -> usize {
        let [left, right, top, bottom] = self.boxes.resized(rows.next_multiple_of(BLOCK));
        let cuts = resized(&mut self.cuts, left.len());
        for row in 0..cuts.len() {
            cuts[row] = grid.cut_at(top[row], bottom[row]);
        }
        let (pieces, cells) = (resized(&mut self.pieces, rows), resized(&mut self.cells, rows));
        let [left, right, top, cut] = [&*left, right, top, cuts].map(|edges| &edges[..rows]);
        for row in 0..rows {
            pieces[row] = [left[row], right[row], top[row], cut[row]];
        }
        for row in 0..rows {
            let cell = grid.cell(left[row], top[row]);
            cells[row] = if left[row] < right[row] { cell } else { grid.cells };
        }

        self.further_rows.clear();
        for first in (0..rows).step_by(BLOCK) {
            let [cuts, bottoms] = [&*cuts, bottom].map(|edges| &edges[first..][..BLOCK]);
            let is_tall = i16x32::from_slice(simd, cuts).simd_lt(i16x32::from_slice(simd, bottoms));
            for row in lanes(is_tall.to_bitmask()).map(|lane| first + lane).take_while(|&row| row < rows) {
                let mut from = cut[row];
                while from != bottom[row] {
                    let (next, to) = (rows + self.further_rows.len(), grid.cut_at(from, bottom[row]));
                    resized(&mut self.pieces, next + 1)[next] = [left[row], right[row], from, to];
                    resized(&mut self.cells, next + 1)[next] = grid.cell(left[row], from);
                    self.further_rows.push(row as u32);
                    from = to;
                }
            }
        }
        rows + self.further_rows.len()
    }

    #[inline(always)]
    fn sort(&mut self, grid: &Grid, pieces: usize) {
        let (cells, order) = (&self.cells[..pieces], resized(&mut self.order, pieces));
        let gathered = resized(&mut self.gathered, pieces);
        // Counting is fastest, unless a few boxes are spread over very many cells.
        if grid.cells as usize > 16 * pieces {
            order.iter_mut().zip(0..).for_each(|(slot, piece)| *slot = piece);
            order.sort_unstable_by_key(|&piece| cells[piece as usize]);
            return gathered.iter_mut().zip(order).for_each(|(slot, piece)| *slot = self.pieces[*piece as usize]);
        }
        let counts = resized(&mut self.counts, grid.cells as usize + 1);
        counts.fill(0);
        let places = resized(&mut self.places, pieces);
        read_ahead(cells, |piece, cell| {
            places[piece] = counts[cell];
            counts[cell] += 1;
        });
        let mut total = 0;
        for count in counts.iter_mut() {
            (*count, total) = (total, total + *count);
        }
        places.iter_mut().zip(cells).for_each(|(place, &cell)| *place += counts[cell as usize]);
        let unsorted = &self.pieces[..pieces];
        read_ahead(places, |piece, place| (order[place], gathered[place]) = (piece as u32, unsorted[piece]));
    }

    #[inline(always)]
    fn unpack<S: Simd>(&mut self, simd: S, pieces: usize) {
        let gathered = resized(&mut self.gathered, pieces.next_multiple_of(8)).as_flattened();
        let [left, right, top, bottom] = self.sorted.resized(pieces + PADDING);
        for (first, eight) in (0..).step_by(8).zip(gathered.as_chunks().0) {
            let edges = simd.load_four_interleaved_i16x8(eight);
            for (column, edge) in [&mut *left, right, top, bottom].into_iter().zip(edges) {
                edge.store_slice(&mut column[first..][..8]);
            }
        }
        // Padding for the last windows, to the right of everything.
        left[pieces..].fill(i16::MAX);
    }

    /// Returns how many entries of `hits` it filled.
    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, grid: &Grid, pieces: usize) -> Option<usize> {
        let [left, right, top, bottom] = self.sorted.resized(pieces + PADDING).map(|edges| &*edges);
        let (column_start, band_start) = (-1i16 << grid.column_shift, -1i16 << grid.band_shift);
        let mut hits = resized(&mut self.hits, pieces);
        let (mut found, zero) = (0, i16x32::splat(simd, 0));
        for first in (0..pieces).step_by(BLOCK) {
            let near = [padded(left, first), padded(right, first), padded(top, first), padded(bottom, first)];
            let load = |edge: usize, ahead: usize| i16x32::from_slice(simd, &near[edge][ahead..][..BLOCK]);
            let (own_left, own_right, own_top, own_bottom) = (load(0, 0), load(1, 0), load(2, 0), load(3, 0));
            let mut bits = zero;
            for ahead in (1..NEAREST + 1).rev() {
                // By signs, since AVX2 is slow to combine masks this wide.
                let across = load(0, ahead).saturating_sub(own_right) & own_left.saturating_sub(load(1, ahead));
                let down = load(2, ahead).saturating_sub(own_bottom) & own_top.saturating_sub(load(3, ahead));
                bits = bits + bits - ((across & down) >> 15);
            }
            for lane in lanes(bits.simd_gt(zero).to_bitmask()) {
                let sorted = (first + lane) as u32;
                hits[found] = Hits { sorted, window: sorted + 1, bits: bits[lane] as u32 };
                found += 1;
            }

            let is_near = (load(0, NEAREST + 1) & column_start).simd_lt(own_right);
            let is_level = ((load(2, NEAREST + 1) ^ own_top) & band_start).simd_eq(zero);
            for i in lanes((is_near & is_level).to_bitmask()).map(|lane| first + lane) {
                let in_reach =
                    |&next: &usize| (left[next] & column_start < right[i]) & ((top[next] ^ top[i]) & band_start == 0);
                for window in (i + 1 + NEAREST..pieces).step_by(WINDOW).take_while(in_reach) {
                    if found > 2 * MAX_PAIRS {
                        return None;
                    }
                    let load = |edges: &[i16]| i16x16::from_slice(simd, &edges[window..][..WINDOW]);
                    let across = load(left).simd_lt(right[i]) & load(right).simd_gt(left[i]);
                    let down = load(top).simd_lt(bottom[i]) & load(bottom).simd_gt(top[i]);
                    hits = resized(&mut self.hits, found + 1 + pieces - first);
                    hits[found] =
                        Hits { sorted: i as u32, window: window as u32, bits: (across & down).to_bitmask() as u32 };
                    found += usize::from(hits[found].bits != 0);
                }
            }
        }
        Some(found)
    }

    #[inline(always)]
    fn name_pairs(&mut self, hits: usize, rows: u32) -> bool {
        let row = |piece: u32| if piece < rows { piece } else { self.further_rows[(piece - rows) as usize] };
        for &Hits { sorted, window, bits } in &self.hits[..hits] {
            let one = self.order[sorted as usize];
            for lane in lanes(bits.into()) {
                let other = self.order[window as usize + lane];
                // Two further pieces have met already, in a band above.
                if one.min(other) < rows {
                    self.pairs.push(Pair::new(row(one), row(other)));
                }
            }
            if self.pairs.len() > MAX_PAIRS {
                return false;
            }
        }
        true
    }
}

/// As an array, so that loads from it need no checks.
#[inline(always)]
fn padded(edges: &[i16], first: usize) -> &[i16; PADDING] {
    edges[first..].first_chunk().expect("the edges are padded")
}

/// Gives each index with its position. On many machines a load waits until all earlier stores have their addresses, so
/// the indices are loaded several at a time.
#[inline(always)]
fn read_ahead(indices: &[u32], mut each: impl FnMut(usize, usize)) {
    const AHEAD: usize = 8;
    let (groups, rest) = indices.as_chunks::<AHEAD>();
    for (first, &group) in (0..).step_by(AHEAD).zip(groups) {
        for (k, index) in group.into_iter().enumerate() {
            each(first + k, index as usize);
        }
    }
    (indices.len() - rest.len()..).zip(rest).for_each(|(at, &index)| each(at, index as usize));
}

/// The places of the bits that are set.
#[inline(always)]
fn lanes(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Works out each hitbox's two edges along an axis.
#[inline(always)]
fn place(axis: &Axis, starts: &mut [i16], ends: &mut [i16]) -> Extent {
    /// A few huge boxes must not make the cells huge.
    const LARGEST_COUNTED: i16 = 64;
    let rows = starts.len();
    let (position, offset, size) = (&axis.position[..rows], &axis.hitbox_offset[..rows], &axis.hitbox_size[..rows]);
    let ends = &mut ends[..rows];
    for row in 0..rows {
        // Stopping one short of the limit leaves a box that is not empty at least a pixel.
        starts[row] = position[row].saturating_add(offset[row]).min(i16::MAX - 1);
        ends[row] = starts[row].saturating_add(size[row]);
    }
    // Empty boxes count towards the extent too: it only has to hold the others.
    let least = starts.iter().fold(i16::MAX, |least, &start| least.min(start));
    let most = ends.iter().fold(i16::MIN, |most, &end| most.max(end));
    let count: u32 = size.iter().map(|&size| size.min(1) as u16 as u32).sum();
    let total: u32 = size.iter().map(|&size| size.min(LARGEST_COUNTED) as u16 as u32).sum();
    Extent { least: least.into(), most: most.into(), count, usual_size: total / count.max(1) }
}
