//! Moves every actor by its velocity: along X and then along Y, each as far as its body can go.
//!
//! Only the cells that a body newly enters are tested, so one that finds itself in a wall can still leave it.

use fearless_simd::{Level, dispatch};
use smallkey_abi::{Mover, PIXEL};

use super::lines::Lines;
use super::{Axis, Bodies, Collision, narrow, slopes};

/// Actors are swept in blocks whose working arrays stay in the fastest cache.
const BLOCK: usize = 128;

pub(crate) fn move_all(level: Level, bodies: &mut Bodies, collision: &Collision) {
    let near_slopes = slopes::destinations(bodies, collision);
    let Bodies { x, y, movers, heights } = bodies;
    dispatch!(level, _ => move_along(x, y, movers, heights, &collision.horizontal));
    dispatch!(level, _ => move_along(y, x, movers, heights, &collision.vertical));
    for (row, at) in near_slopes {
        (x.position[row], y.position[row]) = (narrow(at.x), narrow(at.y));
    }
}

/// A block of bodies along one axis.
struct Spans<'a> {
    position: &'a [i16],
    offset: &'a [i16],
    size: &'a [i16],
}

impl<'a> Spans<'a> {
    #[inline(always)]
    fn of(axis: &'a Axis, first: usize, count: usize) -> Self {
        Self {
            position: &axis.position[first..][..count],
            offset: &axis.body_offset[first..][..count],
            size: &axis.body_size[first..][..count],
        }
    }

    /// The first pixel and the last. They are exact for a body within the room, and for any other one is outside it.
    #[inline(always)]
    fn ends(&self, i: usize) -> (i16, i16) {
        let first = self.position[i].saturating_add(self.offset[i]);
        (first, first.saturating_add(self.size[i] - 1))
    }

    fn exact_ends(&self, i: usize) -> (i32, i32) {
        let first = i32::from(self.position[i]) + i32::from(self.offset[i]);
        (first, first + i32::from(self.size[i]) - 1)
    }
}

/// The usual step is of at most one cell, within the room, and takes a leading edge into at most one new line of cells.
/// Each loop keeps to the narrowest numbers that it can, since more of those fit a vector.
#[inline(always)]
fn move_along(axis: &mut Axis, other: &Axis, movers: &[Mover], heights: &[u8], lines: &Lines) {
    let (mut words, mut masks, mut long_way) = ([0u32; BLOCK], [0u32; BLOCK], [0i16; BLOCK]);
    let [mut wanted, mut excess] = [[0i16; BLOCK]; 2];
    let [mut entered, mut nears, mut widths] = [[0u16; BLOCK]; 3];
    let (along, across) = (lines.along, lines.across);
    for (block, movers) in movers.chunks(BLOCK).enumerate() {
        let (first, count) = (block * BLOCK, movers.len().min(BLOCK));
        let (movers, heights) = (&movers[..count], &heights[first..][..count]);
        let bitmap = |i: usize| lines.bitmap(movers[i], heights[i]);

        let (remainder, velocity) = (&mut axis.remainder[first..][..count], &axis.velocity[first..][..count]);
        for i in 0..count {
            let travel = i32::from(remainder[i]) + i32::from(velocity[i]);
            (wanted[i], remainder[i]) = ((travel / PIXEL) as i16, (travel % PIXEL) as i16);
        }
        let (own, sides, mut any_long_way) = (Spans::of(axis, first, count), Spans::of(other, first, count), 0);
        for i in 0..count {
            let ((back, front), (one_side, other_side), distance) = (own.ends(i), sides.ends(i), wanted[i]);
            let (forward, cell) = (distance > 0, along.cell as i16);
            let (line, within) = along.split(if forward { front } else { back });
            let (near, far) = (across.split(one_side).0, across.split(other_side).0);
            let width = far.wrapping_sub(near).wrapping_add(1);
            let is_inside = along.holds(back) & along.holds(front) & across.holds(one_side) & across.holds(other_side);
            let is_usual = is_inside & (distance.abs() <= cell) & (width <= Lines::WIDEST as u16);
            let is_tested = (movers[i] != Mover::Ghost) & (within.wrapping_add(distance) as u16 >= cell as u16);
            entered[i] = line.wrapping_add_signed(if forward { 1 } else { -1 });
            excess[i] = within.wrapping_add(distance).wrapping_sub(if forward { cell - 1 } else { 0 });
            (nears[i], widths[i]) = (near, if is_usual & is_tested { width } else { 0 });
            long_way[i] = i16::from((movers[i] != Mover::Ghost) & (distance != 0) & !is_usual);
            any_long_way |= long_way[i];
        }
        for i in (0..count).take_while(|_| any_long_way != 0).filter(|&i| long_way[i] != 0) {
            wanted[i] = cell_by_cell(lines, bitmap(i), own.exact_ends(i), sides.exact_ends(i), wanted[i].into());
        }
        for i in 0..count {
            let bit = lines.bit(bitmap(i), entered[i].into(), nears[i].into());
            (words[i], masks[i]) = (bit / 8, Lines::mask(bit, widths[i].into()));
        }
        lines.fetch(&mut words[..count]);
        let position = &mut axis.position[first..][..count];
        for i in 0..count {
            // An `if` here would be compiled to a branch for each lane.
            let distance = wanted[i] - (excess[i] & -i16::from(words[i] & masks[i] != 0));
            position[i] = narrow((position[i] + distance).into());
        }
    }
}

/// How far any body gets.
#[cold]
fn cell_by_cell(lines: &Lines, bitmap: u32, (back, front): (i32, i32), sides: (i32, i32), distance: i32) -> i16 {
    let (ruler, [near, far]) = (lines.along, [sides.0, sides.1].map(|side| lines.across.cell_at(side)));
    let (edge, mut gone) = (if distance > 0 { front } else { back }, 0);
    while gone != distance {
        let next = gone + (distance - gone).clamp(-ruler.cell, ruler.cell);
        let line = ruler.cell_at(edge + next);
        if line != ruler.cell_at(edge + gone) && lines.any(bitmap, line, near, far) {
            let beyond_line = line as i32 * ruler.cell;
            return (if distance > 0 { beyond_line - ruler.cell - 1 } else { beyond_line } - edge) as i16;
        }
        gone = next;
    }
    gone as i16
}
