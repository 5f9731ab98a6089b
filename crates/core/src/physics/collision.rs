//! What stops whom in a room: quadrants, slopes and solid actors, at each height.

use std::collections::BTreeMap;

use smallkey_abi::{Mover, Point, Rect};
use smallkey_pack::Stops;

use super::lines::{Lines, Ruler};

#[derive(Clone)]
pub struct Collision {
    pub(super) horizontal: Lines,
    pub(super) vertical: Lines,
    tile_size: Point,
    /// In tiles.
    size: Point,
    /// A grid for each height.
    tiles: Vec<Stops>,
    /// The same grids' quadrants, with those that solid actors stand on.
    quadrants: Vec<u8>,
    /// How many solid actors stand on each quadrant of a tile, by its place in the grids.
    blockers: BTreeMap<usize, [u32; 4]>,
    pub(super) has_slopes: bool,
}

impl Collision {
    /// `tiles` has a grid of the room's `size` for each height, row by row.
    pub fn new(tile_size: Point, size: Point, tiles: Vec<Stops>) -> Self {
        let (x, y) = (Ruler::new(tile_size.x, size.x), Ruler::new(tile_size.y, size.y));
        let heights = tiles.len().checked_div(size.x as usize * size.y as usize).unwrap_or(1);
        let mut collision = Self {
            horizontal: Lines::new(x, y, true, heights),
            vertical: Lines::new(y, x, false, heights),
            tile_size,
            size,
            quadrants: tiles.iter().map(|stops| stops.0 as u8).collect(),
            has_slopes: Stops(tiles.iter().fold(0, |all, stops| all | stops.0)).has_slopes(),
            tiles,
            blockers: BTreeMap::new(),
        };
        (0..heights as u8).for_each(|height| collision.write(Rect::at(Point::ZERO, size), height));
        collision
    }

    pub fn heights(&self) -> u8 {
        (self.vertical.bitmap(Mover::Walker, u8::MAX) / 2 + 1) as u8
    }

    /// What the layers come to in a cell.
    pub fn tile(&self, cell: Point, height: u8) -> Stops {
        self.tiles[self.index(cell, height)]
    }

    pub(crate) fn set_tile(&mut self, cell: Point, height: u8, stops: Stops) {
        let index = self.index(cell, height);
        self.tiles[index] = stops;
        self.has_slopes |= stops.has_slopes();
        self.merge_quadrants(index);
        self.write(Rect::at(cell, Point::new(1, 1)), height);
    }

    /// Whether the box lies in the room and clear of everything that stops the mover. A height that the room does not
    /// have counts as its top one.
    pub fn is_clear(&self, area: Rect, mover: Mover, height: u8) -> bool {
        let (cells, bitmap) = (self.cells_under(area), self.vertical.bitmap(mover, height));
        let is_solid = |row: i32| self.vertical.any(bitmap, row as u32, cells.x as u32, cells.right() as u32 - 1);
        let is_stopped = || {
            (cells.y..cells.bottom()).any(is_solid)
                && (!mover.enters_holes() || cells.points().any(|cell| self.stops_in(cell, mover, height)))
        };
        mover == Mover::Ghost || !is_stopped() && !self.meets_slope(area, mover, height)
    }

    /// What the bitmaps would say of one of their cells, for a mover that has none.
    fn stops_in(&self, cell: Point, mover: Mover, height: u8) -> bool {
        let per_tile = Point::new(self.horizontal.along.per_tile as i32, self.vertical.along.per_tile as i32);
        let inside = cell - Point::new(1, 1);
        if !Rect::at(Point::ZERO, self.size.scaled(per_tile)).contains(inside) {
            return true;
        }
        let index = self.index(inside.cell(per_tile), height);
        let columns = if per_tile.x == 1 { 0b1111 } else { 0b0101 << (inside.x % 2) };
        let rows = if per_tile.y == 1 { 0b1111 } else { 0b0011 << (inside.y % 2 * 2) };
        (self.tiles[index].quadrants(mover) | u32::from(self.blocked(index))) & columns & rows != 0
    }

    /// Of the cells, those on the room's edges included.
    pub(super) fn corners(&self) -> Rect {
        Rect::new(0, 0, self.horizontal.along.cells as i32 - 1, self.vertical.along.cells as i32 - 1)
    }

    pub(super) fn meets_slope(&self, area: Rect, mover: Mover, height: u8) -> bool {
        let meets = |cell: Point| {
            let within = area.moved(-cell.scaled(self.tile_size)).intersection(Rect::at(Point::ZERO, self.tile_size));
            // A triangle that meets a box holds the box's corner that is nearest to its own.
            let corners =
                [within.x, within.right() - 1].map(|x| [within.y, within.bottom() - 1].map(|y| Point::new(x, y)));
            corners
                .as_flattened()
                .iter()
                .any(|&corner| self.tile(cell, height).slope_covers(mover, corner, self.tile_size))
        };
        self.has_slopes && area.cells(self.tile_size).intersection(Rect::at(Point::ZERO, self.size)).points().any(meets)
    }

    /// Makes the cells under the box stop walkers, or takes back an earlier call with the same box.
    pub(crate) fn set_blocked(&mut self, area: Rect, height: u8, blocked: bool) {
        let (x, y) = (self.horizontal.along, self.vertical.along);
        let per_tile = Point::new(x.per_tile as i32, y.per_tile as i32);
        let cells = self
            .cells_under(area)
            .moved(Point::new(-1, -1))
            .intersection(Rect::at(Point::ZERO, self.size.scaled(per_tile)));
        for cell in cells.points() {
            let index = self.index(cell.cell(per_tile), height);
            let counts = self.blockers.entry(index).or_default();
            let count = &mut counts[(cell.y % per_tile.y * 2 + cell.x % per_tile.x) as usize];
            *count = if blocked { *count + 1 } else { *count - 1 };
            if *counts == [0; 4] {
                self.blockers.remove(&index);
            }
            self.merge_quadrants(index);
        }
        self.write(cells.cells(per_tile), height);
    }

    /// In pixels.
    pub fn cell_size(&self) -> Point {
        Point::new(self.horizontal.along.cell, self.vertical.along.cell)
    }

    fn index(&self, tile: Point, height: u8) -> usize {
        let grid = usize::from(height.min(self.heights() - 1));
        grid * self.size.x as usize * self.size.y as usize + Rect::at(Point::ZERO, self.size).index_of(tile)
    }

    fn cells_under(&self, area: Rect) -> Rect {
        if area.is_empty() {
            return Rect::EMPTY;
        }
        let (x, y) = (self.horizontal.along, self.vertical.along);
        let cell = |pixel: Point| Point::new(x.cell_at(pixel.x) as i32, y.cell_at(pixel.y) as i32);
        let (first, last) = (cell(area.corner()), cell(Point::new(area.right() - 1, area.bottom() - 1)));
        Rect::at(first, last - first + Point::new(1, 1))
    }

    /// The quadrants of a tile that solid actors stand on.
    fn blocked(&self, index: usize) -> u8 {
        let counts = self.blockers.get(&index).into_iter().flatten();
        counts.zip(0..).fold(0, |all, (&count, bit)| all | u8::from(count > 0) << bit)
    }

    fn merge_quadrants(&mut self, index: usize) {
        self.quadrants[index] = self.tiles[index].0 as u8 | self.blocked(index);
    }

    fn write(&mut self, area: Rect, height: u8) {
        let quadrants = &self.quadrants[self.index(Point::ZERO, height)..];
        self.horizontal.write(height, quadrants, self.size, area);
        self.vertical.write(height, quadrants, self.size, area);
    }
}
