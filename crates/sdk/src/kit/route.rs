//! Going along a path of the map.

use alloc::vec::Vec;

use crate::{PIXEL, Point, room};

/// A way along a path: round and round if that is closed, and otherwise to and fro.
pub struct Route {
    corners: Vec<Point>,
    next: usize,
    /// Where this leg began, and how far along it the walker is in 256ths of a pixel.
    leg: Option<(Point, i32)>,
    last: Point,
}

impl Route {
    /// From the corner that is nearest to a position. `None` if the room has no such path.
    pub fn new(path: &str, from: Point) -> Option<Self> {
        let mut corners = room::path(path);
        let next = (0..corners.len()).min_by_key(|&index| (corners[index] - from).length())?;
        if corners.first() != corners.last() {
            corners.extend(corners.clone().iter().skip(1).rev().skip(1));
        }
        Some(Self { corners, next, leg: None, last: from })
    }

    /// The corner that it is heading for.
    pub fn goal(&self) -> Point {
        self.corners[self.next]
    }

    /// Heads for the next corner.
    pub fn turn(&mut self) {
        (self.next, self.leg) = ((self.next + 1) % self.corners.len(), None);
    }

    /// Where a walker is one tick on, through anything, and whether that is at a corner.
    pub fn step(&mut self, from: Point, speed: i32) -> (Point, bool) {
        let (start, gone) = self.leg.filter(|_| from == self.last).unwrap_or((from, 0));
        let (way, gone) = (self.goal() - start, gone.saturating_add(speed.max(0)));
        let has_arrived = gone / PIXEL >= way.length();
        (self.leg, self.last) =
            (Some((start, gone)), start + if has_arrived { way } else { way.with_length(gone / PIXEL) });
        if has_arrived {
            self.turn();
        }
        (self.last, has_arrived)
    }
}
