//! Where a world's levels lie in its scene.

use std::collections::BTreeSet;

use smallkey_abi::{Point, Rect};
use smallkey_pack::{MAX_COORDINATE, MAX_ROOM_SIDE};

use super::schema::{Level, World};

/// The level's size, if it is a possible one.
pub(super) fn checked_size(level: &Level) -> Result<Point, String> {
    let size = level.size();
    if size.x.min(size.y) < 1 || size.x.max(size.y) > MAX_ROOM_SIDE {
        return Err(format!("it is {} by {} pixels, but a side should be from 1 to {MAX_ROOM_SIDE}", size.x, size.y));
    }
    Ok(size)
}

/// Each level's top left corner.
pub(super) fn origins(world: &World) -> Result<Vec<Point>, String> {
    let within_reach = |level: &Level, x: i64, y: i64| {
        if x.abs().max(y.abs()) > (MAX_COORDINATE - 2 * MAX_ROOM_SIDE).into() {
            return Err(format!("level `{}`: it is too far from the world's origin", level.identifier));
        }
        Ok(Point::new(x as i32, y as i32))
    };
    let (mut areas, mut previous) = (Vec::new(), Rect::EMPTY);
    for level in &world.levels {
        let size = checked_size(level).map_err(|cause| format!("level `{}`: {cause}", level.identifier))?;
        let (x, y) = match world.world_layout.as_deref() {
            Some("LinearHorizontal") => (previous.right(), 0),
            Some("LinearVertical") => (0, previous.bottom()),
            _ => (level.world_x, level.world_y),
        };
        previous = Rect::at(within_reach(level, x.into(), y.into())?, size);
        areas.push(previous);
    }

    // A scene is flat, so each further depth goes below the last, too far to scroll to.
    let floor_height = areas.iter().fold(Rect::EMPTY, |all, &area| all.union(area)).height + MAX_ROOM_SIDE;
    let order = |level: &Level| (level.world_depth != 0, level.world_depth);
    let depths = Vec::from_iter(world.levels.iter().map(order).collect::<BTreeSet<_>>());
    let on_its_floor = |(level, area): (&Level, Rect)| {
        let floor = depths.partition_point(|&depth| depth < order(level)) as i64;
        within_reach(level, area.x.into(), i64::from(area.y) + floor * i64::from(floor_height))
    };
    world.levels.iter().zip(areas).map(on_its_floor).collect()
}
