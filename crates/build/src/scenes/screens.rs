//! Divides a map into the areas of its rooms.

use std::collections::BTreeMap;

use smallkey_abi::{Point, Rect};
use smallkey_pack::MAX_ROOM_SIDE;

use crate::diagnostic::Result;
use crate::files::stem;
use crate::tiled::Map;

const MAX_SCREENS: usize = 100_000;

/// A row and a column among a map's screens.
pub(super) type Screen = (i32, i32);

pub(super) struct Screens {
    /// In cells. `None` if the map is one room.
    size: Option<Point>,
    /// Each room's cells.
    pub rooms: BTreeMap<Screen, Rect>,
}

impl Screens {
    pub fn of(map: &Map) -> Result<Self> {
        let side = |name: &str| {
            let Some(text) = map.properties.get(name) else { return Ok(None) };
            let side = text.trim().parse().ok().filter(|side| (1..=MAX_ROOM_SIDE).contains(side));
            side.map(Some)
                .ok_or_else(|| map.error(format!("the map's `{name}` is `{text}`, but it should be a number of tiles")))
        };
        let size = match (side("room_width")?, side("room_height")?) {
            (Some(width), Some(height)) => Point::new(width, height),
            (None, None) => {
                let bounds = Some(map.bounds()).filter(|bounds| !bounds.is_empty()).unwrap_or(Rect::new(0, 0, 1, 1));
                return Ok(Self { size: None, rooms: BTreeMap::from([((0, 0), bounds)]) });
            }
            _ => {
                return Err(map
                    .error("the map has only one of `room_width` and `room_height`")
                    .help("give it both, to cut it into screens"));
            }
        };
        // A screen without tiles is no room.
        let mut rooms = BTreeMap::new();
        let mut latest = Rect::EMPTY;
        let bounds = map.size.map(|size| Rect::at(Point::ZERO, size));
        for cell in map.filled_cells().filter(|&cell| bounds.is_none_or(|bounds| bounds.contains(cell))) {
            if !latest.contains(cell) {
                let screen = cell.cell(size);
                latest = Rect::at(screen.scaled(size), size);
                rooms.insert((screen.y, screen.x), bounds.map_or(latest, |bounds| latest.intersection(bounds)));
                if rooms.len() > MAX_SCREENS {
                    return Err(map.error(format!("the map is cut into more than the limit of {MAX_SCREENS} screens")));
                }
            }
        }
        if rooms.is_empty() {
            rooms.insert((0, 0), Rect::at(Point::ZERO, size));
        }
        Ok(Self { size: Some(size), rooms })
    }

    /// In a world, a room's name starts with its map's.
    pub fn name(&self, map: &Map, (row, column): Screen, in_world: bool) -> String {
        let own = map.level.clone().unwrap_or_else(|| stem(&map.file));
        match (self.size, in_world) {
            (None, _) => own,
            (Some(_), false) => format!("{column}_{row}"),
            (Some(_), true) => format!("{own}_{column}_{row}"),
        }
    }

    /// The room that a pixel of the map is in.
    pub fn at(&self, map: &Map, pixel: Point) -> Option<Screen> {
        let cell = pixel.cell(map.tile_size);
        let Point { x: column, y: row } = self.size.map_or(Point::ZERO, |size| cell.cell(size));
        self.rooms.get(&(row, column))?.contains(cell).then_some((row, column))
    }

    pub fn is_one_room(&self) -> bool {
        self.size.is_none()
    }

    /// Sorts things into the rooms that they reach. Everything reaches a map's only room.
    pub fn share_out<'a, T>(
        &self,
        map: &Map,
        things: &'a [T],
        reach: impl Fn(&T) -> Rect,
    ) -> BTreeMap<Screen, Vec<&'a T>> {
        let mut shares = BTreeMap::<_, Vec<_>>::new();
        for thing in things {
            let screens =
                self.size.map_or(Rect::new(0, 0, 1, 1), |size| reach(thing).cells(size.scaled(map.tile_size)));
            let mut give = |key| shares.entry(key).or_default().push(thing);
            if i64::from(screens.width) * i64::from(screens.height) < self.rooms.len() as i64 {
                screens
                    .points()
                    .map(|screen| (screen.y, screen.x))
                    .filter(|key| self.rooms.contains_key(key))
                    .for_each(give);
            } else {
                self.rooms
                    .keys()
                    .filter(|&&(row, column)| screens.contains(Point::new(column, row)))
                    .for_each(|&key| give(key));
            }
        }
        shares
    }
}
