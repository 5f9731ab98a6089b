//! Movement against tiles and the search for overlaps, over flat arrays of 16-bit numbers.
//!
//! The sweeps are written without branches so that they compile to vector instructions, which are chosen at run
//! time. Every choice gives the same results.

mod collision;
mod lines;
mod movement;
mod overlap;
mod paths;
mod slopes;

pub use collision::Collision;
pub(crate) use movement::move_all;
pub(crate) use overlap::{MAX_PAIRS, OverlapSearch, Pair};
pub(crate) use paths::waypoint;
use smallkey_abi::{Mover, Point, Rect};
use smallkey_pack::MAX_ROOM_SIDE;

/// How far an actor can be from the room's corner, and the longest side of its boxes.
pub(crate) const MAX_DISTANCE: i32 = MAX_ROOM_SIDE + 1000;

/// One axis of every actor, a row each.
#[derive(Clone, Default)]
struct Axis {
    position: Vec<i16>,
    /// In 256ths of a pixel a tick.
    velocity: Vec<i16>,
    /// The 256ths travelled that have not yet made a whole pixel. It keeps the sign of the travel, so that
    /// going left mirrors going right.
    remainder: Vec<i16>,
    body_offset: Vec<i16>,
    body_size: Vec<i16>,
    hitbox_offset: Vec<i16>,
    hitbox_size: Vec<i16>,
}

impl Axis {
    fn columns(&mut self) -> [&mut Vec<i16>; 7] {
        let Self { position, velocity, remainder, body_offset, body_size, hitbox_offset, hitbox_size } = self;
        [position, velocity, remainder, body_offset, body_size, hitbox_offset, hitbox_size]
    }
}

#[derive(Clone, Default)]
pub(crate) struct Bodies {
    x: Axis,
    y: Axis,
    movers: Vec<Mover>,
    pub heights: Vec<u8>,
}

#[inline(always)]
fn narrow(distance: i32) -> i16 {
    distance.clamp(-MAX_DISTANCE, MAX_DISTANCE) as i16
}

/// Keeps the other rows in order. `rows` is sorted.
pub(crate) fn delete_rows<T: Copy>(column: &mut Vec<T>, rows: &[usize]) {
    for (gone, &row) in rows.iter().enumerate() {
        let next = rows.get(gone + 1).copied().unwrap_or(column.len());
        column.copy_within(row + 1..next, row - gone);
    }
    column.truncate(column.len() - rows.len());
}

impl Bodies {
    pub fn push(&mut self, position: Point) {
        self.x.columns().into_iter().chain(self.y.columns()).for_each(|column| column.push(0));
        self.movers.push(Mover::Ghost);
        self.heights.push(0);
        self.set_position(self.movers.len() - 1, position);
    }

    /// `rows` is sorted.
    pub fn delete(&mut self, rows: &[usize]) {
        self.x.columns().into_iter().chain(self.y.columns()).for_each(|column| delete_rows(column, rows));
        delete_rows(&mut self.movers, rows);
        delete_rows(&mut self.heights, rows);
    }

    #[inline]
    pub fn position(&self, row: usize) -> Point {
        Point::new(self.x.position[row].into(), self.y.position[row].into())
    }

    #[inline]
    pub fn set_position(&mut self, row: usize, position: Point) {
        self.put(row, position);
        (self.x.remainder[row], self.y.remainder[row]) = (0, 0);
    }

    /// Keeps the part of a pixel that it has travelled.
    #[inline]
    pub fn put(&mut self, row: usize, position: Point) {
        (self.x.position[row], self.y.position[row]) = (narrow(position.x), narrow(position.y));
    }

    #[inline]
    pub fn velocity(&self, row: usize) -> Point {
        Point::new(self.x.velocity[row].into(), self.y.velocity[row].into())
    }

    #[inline]
    pub fn set_velocity(&mut self, row: usize, velocity: Point) {
        let limit = |speed: i32| speed.clamp(-i32::from(i16::MAX), i16::MAX.into()) as i16;
        (self.x.velocity[row], self.y.velocity[row]) = (limit(velocity.x), limit(velocity.y));
    }

    /// Relative to the position.
    pub fn body(&self, row: usize) -> (Rect, Mover) {
        let (x, y) = (&self.x, &self.y);
        let [left, top, width, height] =
            [&x.body_offset, &y.body_offset, &x.body_size, &y.body_size].map(|it| it[row].into());
        (Rect::new(left, top, width, height), self.movers[row])
    }

    /// Whether the body would be clear of walls at a position.
    pub fn fits(&self, row: usize, position: Point, collision: &Collision) -> bool {
        let (body, mover) = self.body(row);
        collision.is_clear(body.moved(position), mover, self.heights[row])
    }

    pub fn set_body(&mut self, row: usize, body: Rect, mover: Mover) {
        let (body, mover) = if body.is_empty() { (Rect::EMPTY, Mover::Ghost) } else { (body, mover) };
        (self.x.body_offset[row], self.y.body_offset[row]) = (narrow(body.x), narrow(body.y));
        (self.x.body_size[row], self.y.body_size[row]) = (narrow(body.width), narrow(body.height));
        self.movers[row] = mover;
    }

    /// Relative to the position.
    pub fn hitbox(&self, row: usize) -> Rect {
        let (x, y) = (&self.x, &self.y);
        let [left, top, width, height] =
            [&x.hitbox_offset, &y.hitbox_offset, &x.hitbox_size, &y.hitbox_size].map(|it| it[row].into());
        Rect::new(left, top, width, height)
    }

    pub fn set_hitbox(&mut self, row: usize, hitbox: Rect) {
        let hitbox = if hitbox.is_empty() { Rect::EMPTY } else { hitbox };
        (self.x.hitbox_offset[row], self.y.hitbox_offset[row]) = (narrow(hitbox.x), narrow(hitbox.y));
        (self.x.hitbox_size[row], self.y.hitbox_size[row]) = (narrow(hitbox.width), narrow(hitbox.height));
    }

    /// Moves everyone, when positions start to count from another room's corner.
    pub fn shift(&mut self, by: Point) {
        for (axis, by) in [(&mut self.x, by.x), (&mut self.y, by.y)] {
            axis.position.iter_mut().for_each(|position| *position = narrow(by.saturating_add((*position).into())));
        }
    }
}

#[cfg(test)]
mod tests;
