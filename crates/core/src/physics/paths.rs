//! Finds a way round walls, breadth first, over the corners of the collision's cells.

use std::collections::VecDeque;

use smallkey_abi::{Direction, Mover, Point, Rect};

use super::Collision;

/// How many cells the search goes to each side of its start.
const REACH: i32 = 48;
/// How many steps of the way are tried as one straight line.
const LOOK_AHEAD: usize = 6;

/// Where a body at `from` should head next for `to`, and how many places were tried. If it cannot get there, it
/// heads for the nearest place that it can.
pub(crate) fn waypoint(
    collision: &Collision,
    (body, mover): (Rect, Mover),
    height: u8,
    from: Point,
    to: Point,
) -> (Point, usize) {
    let is_straight = |end: Point| collision.is_clear(body.moved(from).union(body.moved(end)), mover, height);
    let cell = collision.cell_size();
    if (to - from).length() <= REACH * cell.x && is_straight(to) {
        return (to, 0);
    }
    let place = |node: Point| node.scaled(cell) - body.centre();
    let first = (from + body.centre()).cell(cell);
    let nodes = Rect::centred(2 * REACH, 2 * REACH).moved(first).intersection(collision.corners());
    // For each node that has been tried, the one before it.
    let mut before = vec![None; nodes.width as usize * nodes.height as usize];
    let mut around: Vec<_> = Rect::at(first, Point::new(2, 2)).points().map(|node| (node, node)).collect();
    around.sort_by_key(|&(node, _)| (place(node) - from).length());
    let (mut waiting, mut nearest, mut tried) = (VecDeque::from(around), None, 0);
    while let Some((node, previous)) = waiting.pop_front() {
        if !nodes.contains(node) || before[nodes.index_of(node)].is_some() {
            continue;
        }
        (before[nodes.index_of(node)], tried) = (Some(previous), tried + 1);
        if !collision.is_clear(body.moved(place(node)), mover, height) {
            continue;
        }
        let Point { x, y } = place(node) - to;
        let distance = x.unsigned_abs().saturating_add(y.unsigned_abs());
        if nearest.is_none_or(|(least, _)| distance < least) {
            nearest = Some((distance, node));
        }
        if distance <= (cell.x + cell.y) as u32 / 2 {
            break;
        }
        waiting.extend(Direction::ALL.iter().map(|side| (node + side.step(), node)));
    }
    let back = |&node: &Point| before[nodes.index_of(node)].filter(|&previous| previous != node);
    let way: Vec<_> = std::iter::successors(nearest.map(|(_, node)| node), back).map(place).collect();
    let next = &way[way.len().saturating_sub(LOOK_AHEAD)..];
    (next.iter().find(|&&point| is_straight(point)).or(next.last()).copied().unwrap_or(from), tried)
}
