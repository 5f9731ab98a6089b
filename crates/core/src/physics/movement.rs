//! Moves every actor by its velocity: along X and then along Y, each as far as its body can go.
//!
//! Only the cells that a body newly enters are tested, so one that finds itself in a wall can still leave it.

use fearless_simd::{Level, dispatch};
use smallkey_abi::{Mover, PIXEL};

use super::lines::Lines;
use super::{Axis, Bodies, Collision, narrow, slopes};

/// Actors are swept in blocks whose working arrays stay in the fastest cache.
const BLOCK: usize = 256;

pub(crate) fn move_all(level: Level, bodies: &mut Bodies, collision: &Collision) {
    let near_slopes = slopes::destinations(bodies, collision);
    let Bodies { x, y, movers, heights } = bodies;
    dispatch!(level, _ => move_along(x, y, movers, heights, &collision.horizontal));
    dispatch!(level, _ => move_along(y, x, movers, heights, &collision.vertical));
    for (row, at) in near_slopes {
        (x.position[row], y.position[row]) = (narrow(at.x), narrow(at.y));
    }
}

/// A step of at most one cell, which takes a body's leading edge into at most one new line of cells.
struct Step {
    enters_line: bool,
    line: u32,
    /// How far the body gets if that line stops it.
    allowed: i32,
}

impl Step {
    /// `start` and `size` are the body's along the axis.
    #[inline(always)]
    fn new(lines: &Lines, start: i32, size: i32, distance: i32) -> Self {
        let (ruler, forward) = (lines.along, distance > 0);
        let edge = if forward { start + size - 1 } else { start };
        let line = ruler.cell_at(edge + distance);
        let beyond_line = line as i32 * ruler.cell;
        let last_free = if forward { beyond_line - ruler.cell - 1 } else { beyond_line };
        Self { enters_line: line != ruler.cell_at(edge), line, allowed: last_free - edge }
    }
}

/// The first and last cell that a body covers across the way.
#[inline(always)]
fn span(lines: &Lines, start: i32, size: i32) -> (u32, u32) {
    (lines.across.cell_at(start), lines.across.cell_at(start + size - 1))
}

#[inline(always)]
fn move_along(axis: &mut Axis, other: &Axis, movers: &[Mover], heights: &[u8], lines: &Lines) {
    let (mut words, mut masks) = ([0u32; BLOCK], [0u32; BLOCK]);
    let (mut wanted, mut allowed, mut long_way) = ([0i16; BLOCK], [0i16; BLOCK], [false; BLOCK]);
    for (block, movers) in movers.chunks(BLOCK).enumerate() {
        let (first, count) = (block * BLOCK, movers.len().min(BLOCK));
        let heights = &heights[first..][..count];
        let bitmap = |i: usize| lines.bitmap(movers[i], heights[i]);
        let position = &mut axis.position[first..][..count];
        let remainder = &mut axis.remainder[first..][..count];
        let velocity = &axis.velocity[first..][..count];
        let (offset, size) = (&axis.body_offset[first..][..count], &axis.body_size[first..][..count]);
        let other_position = &other.position[first..][..count];
        let (other_offset, other_size) = (&other.body_offset[first..][..count], &other.body_size[first..][..count]);
        let start = |position: i16, i: usize| i32::from(position) + i32::from(offset[i]);
        let span =
            |i: usize| span(lines, i32::from(other_position[i]) + i32::from(other_offset[i]), other_size[i].into());

        let mut any_long_way = false;
        for i in 0..count {
            let travel = i32::from(remainder[i]) + i32::from(velocity[i]);
            let distance = travel / PIXEL;
            remainder[i] = (travel % PIXEL) as i16;
            let step = Step::new(lines, start(position[i], i), size[i].into(), distance);
            let (near, far) = span(i);
            let bit = lines.bit(bitmap(i), step.line, near);
            let has_body = movers[i] != Mover::Ghost;
            let more = far.wrapping_sub(near);
            words[i] = bit / 8;
            masks[i] = if step.enters_line & has_body { Lines::mask(bit, more) } else { 0 };
            (wanted[i], allowed[i]) = (distance as i16, step.allowed as i16);
            long_way[i] = has_body & ((distance.abs() > lines.along.cell) | (more >= Lines::WIDEST));
            any_long_way |= long_way[i];
        }
        if any_long_way {
            for i in (0..count).filter(|&i| long_way[i]) {
                wanted[i] =
                    cell_by_cell(lines, bitmap(i), start(position[i], i), size[i].into(), span(i), wanted[i].into());
                masks[i] = 0;
            }
        }
        for word in &mut words[..count] {
            *word = lines.word(*word);
        }
        for i in 0..count {
            let (wanted, allowed) = (wanted[i], allowed[i]);
            let distance = if words[i] & masks[i] != 0 { allowed } else { wanted };
            position[i] = narrow((position[i] + distance).into());
        }
    }
}

/// How far a body gets that is too fast or too wide for a single test.
#[cold]
fn cell_by_cell(lines: &Lines, bitmap: u32, start: i32, size: i32, (near, far): (u32, u32), distance: i32) -> i16 {
    let mut gone = 0;
    while gone != distance {
        let stride = (distance - gone).clamp(-lines.along.cell, lines.along.cell);
        let step = Step::new(lines, start + gone, size, stride);
        if step.enters_line && lines.any(bitmap, step.line, near, far) {
            return (gone + step.allowed) as i16;
        }
        gone += stride;
    }
    gone as i16
}
