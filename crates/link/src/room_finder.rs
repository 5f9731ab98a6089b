//! Finds the rooms near a point without looking at all of a scene's.

use smallkey_abi::Point;
use smallkey_pack::Room;

#[derive(Debug)]
pub struct RoomFinder {
    /// As large as any room, so that a room reaches only into the squares next to the one that its corner is in.
    square: Point,
    /// Each room's square, sorted.
    rooms: Vec<([i32; 2], usize)>,
}

impl RoomFinder {
    pub(crate) fn new(rooms: &[Room]) -> Self {
        let largest = |side: fn(Point) -> i32| rooms.iter().map(|room| side(room.size())).fold(1, i32::max);
        let square = Point::new(largest(|size| size.x), largest(|size| size.y));
        let squares = rooms.iter().map(|room| room.origin.cell(square));
        let mut rooms = Vec::from_iter(squares.map(|Point { x, y }| [y, x]).zip(0..));
        rooms.sort_unstable();
        Self { square, rooms }
    }

    /// Every room that holds this point of the scene, and some that do not.
    pub fn near(&self, point: Point) -> impl Iterator<Item = usize> {
        let Point { x, y } = point.cell(self.square);
        [y.saturating_sub(1), y].into_iter().flat_map(move |y| {
            let first = self.rooms.partition_point(|room| room.0 < [y, x.saturating_sub(1)]);
            self.rooms[first..].iter().take_while(move |room| room.0 <= [y, x]).map(|room| room.1)
        })
    }
}
