//! Movement that the bitmaps are too coarse for, a pixel at a time: sliding along slopes, and into pits and water.

use smallkey_abi::{Mover, PIXEL, Point};

use super::{Axis, Bodies, Collision};

/// Where each body that may touch one of those on this tick ends up, by its row.
pub(super) fn destinations(bodies: &Bodies, collision: &Collision) -> Vec<(usize, Point)> {
    let any_enters_holes = || bodies.movers.iter().fold(false, |any, mover| any | mover.enters_holes());
    let rows = if collision.has_slopes || any_enters_holes() { 0..bodies.movers.len() } else { 0..0 };
    rows.filter_map(|row| Some((row, destination(bodies, row, collision)?))).collect()
}

fn destination(bodies: &Bodies, row: usize, collision: &Collision) -> Option<Point> {
    let distance = |axis: &Axis| (i32::from(axis.remainder[row]) + i32::from(axis.velocity[row])) / PIXEL;
    let (wanted, velocity) = (Point::new(distance(&bodies.x), distance(&bodies.y)), bodies.velocity(row));
    let ((body, mover), height, mut at) = (bodies.body(row), bodies.heights[row], bodies.position(row));
    let is_clear = |at: Point| collision.is_clear(body.moved(at), mover, height);
    let swept = body.moved(at).union(body.moved(at + wanted));
    // A body that finds itself in a wall is left to get out as usual.
    let is_awkward = || {
        collision.meets_slope(swept, mover, height)
            || mover.enters_holes() && !collision.is_clear(swept, Mover::Walker, height)
    };
    if wanted == Point::ZERO || mover == Mover::Ghost || !is_awkward() || !is_clear(at) {
        return None;
    }
    for (step, count, sideways) in [
        (Point::new(wanted.x.signum(), 0), wanted.x, velocity.y),
        (Point::new(0, wanted.y.signum()), wanted.y, velocity.x),
    ] {
        let across = Point::new(step.y, step.x);
        for _ in 0..count.abs() {
            let ahead = at + step;
            let may_slide = || sideways == 0 && collision.meets_slope(body.moved(ahead), mover, height);
            at = match (is_clear(ahead + across), is_clear(ahead - across)) {
                _ if is_clear(ahead) => ahead,
                (true, false) if may_slide() => ahead + across,
                (false, true) if may_slide() => ahead - across,
                _ => break,
            };
        }
    }
    Some(at)
}
