//! Points, boxes and directions. X grows to the right and Y downwards.

use core::ops::{Add, Mul, Neg, Sub};

use crate::Wire;
use crate::wire::{shared_struct, wire_enum, wire_struct};

/// A velocity of one pixel a tick. Velocities count in 256ths of a pixel.
pub const PIXEL: i32 = 256;

shared_struct! {
    /// A position or offset in pixels, or a velocity in 256ths of a pixel a tick.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    pub struct Point {
        pub x: i32,
        pub y: i32,
    }
}
wire_struct!(Point { x, y });

impl Point {
    pub const ZERO: Self = Self::new(0, 0);

    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Each axis times the other point's, such as a cell times the tile size.
    #[inline]
    pub const fn scaled(self, by: Self) -> Self {
        Self::new(self.x.saturating_mul(by.x), self.y.saturating_mul(by.y))
    }

    /// The cell that the point is in, in a grid of cells of this size that starts at 0, 0.
    #[inline]
    pub const fn cell(self, size: Self) -> Self {
        Self::new(self.x.div_euclid(size.x), self.y.div_euclid(size.y))
    }

    /// The length, rounded down.
    #[inline]
    pub fn length(self) -> i32 {
        let square = |value: i32| u64::from(value.unsigned_abs()).pow(2);
        (square(self.x) + square(self.y)).isqrt().min(i32::MAX as u64) as i32
    }

    /// The same heading at another length. Zero stays zero.
    #[inline]
    pub fn with_length(self, length: i32) -> Self {
        // Short vectors are magnified first, or (1, 1) would seem to have length 1.
        let magnified = if self.length() < 1 << 16 { self * (1 << 12) } else { self };
        let whole = i64::from(magnified.length().max(1));
        let scale = |value: i32| (i64::from(value) * i64::from(length) / whole) as i32;
        Self::new(scale(magnified.x), scale(magnified.y))
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: i32) -> Self {
        self.scaled(Self::new(factor, factor))
    }
}

impl Neg for Point {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

shared_struct! {
    /// A box of pixels: `x..x + width` by `y..y + height`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    pub struct Rect {
        pub x: i32,
        pub y: i32,
        pub width: i32,
        pub height: i32,
    }
}

impl Rect {
    pub const EMPTY: Self = Self::new(0, 0, 0, 0);

    #[inline]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    #[inline]
    pub const fn at(corner: Point, size: Point) -> Self {
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    /// A box whose centre is 0, 0.
    #[inline]
    pub const fn centred(width: i32, height: i32) -> Self {
        Self::new(-(width / 2), -(height / 2), width, height)
    }

    #[inline]
    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    #[inline]
    pub const fn size(self) -> Point {
        Point::new(self.width, self.height)
    }

    #[inline]
    pub fn centre(self) -> Point {
        self.corner() + Point::new(self.width / 2, self.height / 2)
    }

    /// The first column past the box.
    #[inline]
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row past the box.
    #[inline]
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    #[inline]
    pub fn moved(self, by: Point) -> Self {
        Self::at(self.corner() + by, self.size())
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The pixels in both boxes.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let corner = Point::new(self.x.max(other.x), self.y.max(other.y));
        let size = Point::new(self.right().min(other.right()), self.bottom().min(other.bottom())) - corner;
        Self::new(corner.x, corner.y, size.x.max(0), size.y.max(0))
    }

    #[inline]
    pub fn encloses(self, other: Self) -> bool {
        self.intersection(other) == other
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The smallest box that holds both. An empty box adds nothing.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let corner = Point::new(self.x.min(other.x), self.y.min(other.y));
        Self::at(corner, Point::new(self.right().max(other.right()), self.bottom().max(other.bottom())) - corner)
    }

    /// The cells that the box touches, in a grid of cells of this size that starts at 0, 0.
    #[inline]
    pub fn cells(self, cell: Point) -> Self {
        if self.is_empty() {
            return Self::EMPTY;
        }
        let (first, last) = (self.corner().cell(cell), Point::new(self.right() - 1, self.bottom() - 1).cell(cell));
        Self::at(first, last - first + Point::new(1, 1))
    }

    /// Where one of the box's points comes among them, row by row.
    #[inline]
    pub const fn index_of(self, point: Point) -> usize {
        (point.y - self.y) as usize * self.width as usize + (point.x - self.x) as usize
    }

    /// Every point of the box, row by row.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }
}

/// Four 16-bit fields, saturated: every box that the engine accepts fits.
impl Wire for Rect {
    #[inline]
    fn to_word(self) -> u64 {
        let field = |value: i32| u64::from(value.clamp(i16::MIN.into(), i16::MAX.into()) as u16);
        field(self.x) | field(self.y) << 16 | field(self.width) << 32 | field(self.height) << 48
    }
    #[inline]
    fn from_word(word: u64) -> Option<Self> {
        let field = |shift: u32| i32::from((word >> shift) as i16);
        Some(Self::new(field(0), field(16), field(32), field(48)))
    }
}

wire_enum! {
    /// One of the four ways to face.
    Direction {
        Down = "down",
        Up = "up",
        Left = "left",
        Right = "right",
    }
}

impl Direction {
    /// One pixel in this direction.
    #[inline]
    pub const fn step(self) -> Point {
        match self {
            Self::Down => Point::new(0, 1),
            Self::Up => Point::new(0, -1),
            Self::Left => Point::new(-1, 0),
            Self::Right => Point::new(1, 0),
        }
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self::of(-self.step())
    }

    /// The direction nearest to a heading. Diagonals count as left or right.
    #[inline]
    pub fn of(heading: Point) -> Self {
        match (heading.x != 0 && heading.x.unsigned_abs() >= heading.y.unsigned_abs(), heading) {
            (true, Point { x: ..0, .. }) => Self::Left,
            (true, _) => Self::Right,
            (false, Point { y: ..0, .. }) => Self::Up,
            (false, _) => Self::Down,
        }
    }
}
