//! Cuts converted maps into a scene's rooms.

use std::collections::{BTreeMap, BTreeSet};

use smallkey_abi::{Point, Rect};
use smallkey_pack::*;

use super::Conventions;
use super::layers::{Converted, WholeLayer, convert};
use super::solids::Solid;
use super::tiles::Metatiles;
use crate::diagnostic::Result;
use crate::files::{Files, stem};
use crate::images::ImagePool;
use crate::tiled::Map;

/// The most cells in all layers of all of a scene's rooms.
const MAX_SCENE_CELLS: u64 = 1 << 28;
const MAX_SCREENS: usize = 100_000;

pub(super) struct SceneBuilder<'a> {
    scene: Scene,
    tiles: Metatiles<'a>,
    cells: u64,
    room_names: BTreeSet<String>,
}

/// How a map is divided into rooms.
struct Screens {
    /// In cells. `None` if the map is one room.
    size: Option<Point>,
    /// Each room's cells, by its row and column among the screens.
    rooms: BTreeMap<(i32, i32), Rect>,
}

impl Screens {
    fn of(map: &Map) -> Result<Self> {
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
                let (column, row) = (cell.x.div_euclid(size.x), cell.y.div_euclid(size.y));
                latest = Rect::at(Point::new(column * size.x, row * size.y), size);
                rooms.insert((row, column), bounds.map_or(latest, |bounds| latest.intersection(bounds)));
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

    /// Sorts things into the rooms that they reach. Everything reaches a map's only room.
    fn share_out<'a, T>(
        &self,
        map: &Map,
        things: &'a [T],
        reach: impl Fn(&T) -> Rect,
    ) -> BTreeMap<(i32, i32), Vec<&'a T>> {
        let mut shares = BTreeMap::<_, Vec<_>>::new();
        for thing in things {
            let screens = self.size.map_or(Rect::new(0, 0, 1, 1), |size| {
                reach(thing).cells(map.pixels(Rect::at(Point::ZERO, size)).size())
            });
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

impl<'a> SceneBuilder<'a> {
    pub fn new(name: &str, pool: &'a mut ImagePool) -> Self {
        let scene = Scene { name: name.into(), metatiles: Vec::new(), rooms: Vec::new(), entrances: Vec::new() };
        Self { scene, tiles: Metatiles::new(pool), cells: 0, room_names: BTreeSet::new() }
    }

    pub fn finish(self) -> Scene {
        Scene { metatiles: self.tiles.into_list(), ..self.scene }
    }

    /// Adds one room that holds a box of the map's cells, with visible tile and image layers only.
    pub fn add_preview(&mut self, map: &Map, origin: Point, cells: Rect) -> Result<()> {
        let mut converted = convert(map, None, &mut self.tiles)?;
        converted.layers.iter_mut().for_each(|whole| whole.layer.parallax = NO_PARALLAX);
        let room = self.cut(map, origin, &converted, cells, &[], &[])?;
        self.scene.rooms.push(Room { background: map.background.map_or(TRANSPARENT, premultiply), ..room });
        Ok(())
    }

    /// Adds the map's rooms. In a world, `prefix` starts their names.
    pub fn add_playable(
        &mut self,
        map: &Map,
        origin: Point,
        prefix: Option<String>,
        files: &Files,
        conventions: &Conventions,
    ) -> Result<()> {
        let screens = Screens::of(map)?;
        let converted = convert(map, Some(conventions), &mut self.tiles)?;
        let objects = &converted.objects;
        let spot = |placement: &Placement| Rect::at(placement.position, Point::new(1, 1));
        let mut entrances = screens.share_out(map, &objects.entrances, spot);
        let mut placements = screens.share_out(map, &objects.placements, spot);
        let mut solids = screens.share_out(map, &objects.solids, |solid| solid.reach(map.tile_size));
        let mut scenery: Vec<_> = converted
            .layers
            .iter()
            .map(|whole| {
                let everywhere = Rect::centred(i32::MAX, i32::MAX);
                let parallax = whole.layer.parallax != NO_PARALLAX;
                screens.share_out(map, &whole.scenery, |(_, reach)| {
                    if parallax { everywhere } else { reach.moved(whole.layer.offset) }
                })
            })
            .collect();

        let first_entrance = self.scene.entrances.len();
        for (key @ &(row, column), &cells) in &screens.rooms {
            let corner = map.pixels(cells).corner();
            let pieces: Vec<_> = scenery.iter_mut().map(|shares| shares.remove(key).unwrap_or_default()).collect();
            let mut room =
                self.cut(map, origin, &converted, cells, &pieces, &solids.remove(key).unwrap_or_default())?;
            room.source = files.name_of(&map.file);
            let name = |base: String| if screens.size.is_some() { format!("{base}_{column}_{row}") } else { base };
            room.name = match &prefix {
                None if screens.size.is_some() => format!("{column}_{row}"),
                _ => name(prefix.clone().unwrap_or_else(|| stem(&map.file))),
            };
            if !self.room_names.insert(room.name.clone()) {
                return Err(map
                    .error(format!("its world has another room named `{}`", room.name))
                    .help("rename one of the two maps"));
            }
            let placed = placements.remove(key).into_iter().flatten();
            room.placements =
                placed.map(|placed| Placement { position: placed.position - corner, ..placed.clone() }).collect();
            for entrance in
                entrances.remove(key).into_iter().flatten().filter(|it| map.pixels(cells).contains(it.position))
            {
                let Placement { actor: name, position, facing, id, .. } = entrance.clone();
                if self.scene.entrances.iter().any(|other| other.name == name) {
                    return Err(map.error(format!(
                        "object {id}: scene `{}` has another entrance named `{name}`",
                        self.scene.name
                    )));
                }
                self.scene.entrances.push(Entrance {
                    name,
                    room: self.scene.rooms.len() as u32,
                    position: position - corner,
                    facing,
                });
            }
            self.scene.rooms.push(room);
        }
        let added = &self.scene.entrances[first_entrance..];
        match objects.entrances.iter().find(|entrance| added.iter().all(|other| other.name != entrance.actor)) {
            Some(lost) => {
                Err(map.error(format!("object {}: the entrance `{}` is outside every room", lost.id, lost.actor)))
            }
            None => Ok(()),
        }
    }

    fn cut(
        &mut self,
        map: &Map,
        origin: Point,
        converted: &Converted,
        cells: Rect,
        scenery: &[Vec<&(Scenery, Rect)>],
        solids: &[&Solid],
    ) -> Result<Room> {
        let area = map.pixels(cells);
        if area.width.max(area.height) > MAX_ROOM_SIDE
            || i64::from(cells.width) * i64::from(cells.height) > MAX_ROOM_CELLS
        {
            let limits = format!("the limits are {MAX_ROOM_SIDE} pixels a side and {MAX_ROOM_CELLS} cells");
            let error = map.error(format!("a room of {} by {} pixels is too large: {limits}", area.width, area.height));
            return Err(error.help("cut the map into screens, with the map properties `room_width` and `room_height`"));
        }
        let mut layers = Vec::new();
        for (index, whole) in converted.layers.iter().enumerate() {
            let mut layer = whole.layer.clone();
            layer.parallax_origin = layer.parallax_origin - area.corner();
            match &mut layer.content {
                LayerContent::Tiles(grid) => {
                    let held = held_cells(map, whole, grid, cells);
                    self.cells += held.width as u64 * held.height as u64;
                    if self.cells > MAX_SCENE_CELLS {
                        return Err(map.error(format!(
                            "the scene passes the limit of {MAX_SCENE_CELLS} cells in all its layers"
                        )));
                    }
                    (grid.tiles, grid.cells) =
                        (whole.metatiles.cut(held.moved(-whole.shift)), held.moved(-cells.corner()));
                }
                LayerContent::Image { .. } => layer.offset = layer.offset - area.corner(),
                LayerContent::Scenery { pieces, .. } => {
                    let moved = |piece: &Scenery| Scenery {
                        tile: piece.tile,
                        position: piece.position - area.corner(),
                        foot: piece.foot - area.y,
                    };
                    *pieces = scenery[index].iter().map(|(piece, _)| moved(piece)).collect();
                }
            }
            layers.push(layer);
        }
        if !solids.is_empty() {
            layers.push(self.wall_layer(map, cells, solids));
        }
        Ok(Room {
            name: String::new(),
            source: String::new(),
            origin: origin + area.corner(),
            tile_size: map.tile_size,
            cells: cells.size(),
            background: map.background.map_or(TRANSPARENT, premultiply),
            layers,
            placements: Vec::new(),
        })
    }

    /// Shapes become a layer of unseen tiles, so that all collision derives from the layout.
    fn wall_layer(&mut self, map: &Map, cells: Rect, solids: &[&Solid]) -> RoomLayer {
        let mut stops = vec![Stops::default(); cells.width as usize * cells.height as usize];
        for solid in solids {
            solid.mark(map.tile_size, cells, |cell, more| stops[cells.index_of(cell)].0 |= more.0);
        }
        let mut tile = |stops: Stops| {
            if stops.0 == 0 { EMPTY_TILE } else { self.tiles.add(Metatile { stops, ..Metatile::default() }) }
        };
        let grid = TileGrid {
            cells: Rect::at(Point::ZERO, cells.size()),
            tiles: stops.into_iter().map(&mut tile).collect(),
            reach: Rect::EMPTY,
            right_to_left: false,
            bottom_to_top: false,
            on_grid: true,
        };
        RoomLayer {
            name: "collision shapes".into(),
            style: Style::PLAIN,
            offset: Point::ZERO,
            parallax: NO_PARALLAX,
            parallax_origin: Point::ZERO,
            overhead: false,
            content: LayerContent::Tiles(grid),
        }
    }
}

/// The cells of a layer that a room needs: its own, and those whose tiles can show in it.
fn held_cells(map: &Map, whole: &WholeLayer, grid: &TileGrid, room: Rect) -> Rect {
    let filled = whole.metatiles.extent().moved(whole.shift);
    let area = map.pixels(room);
    let from_origin = |corner: Point| corner - whole.layer.parallax_origin;
    // Parallax shifts the layer furthest when the view's centre is in a corner of the room.
    let seen_from = |corner: Point| area.moved(-whole.layer.offset - whole.layer.parallax_shift(from_origin(corner)));
    let seen = seen_from(area.corner()).union(seen_from(area.corner() + area.size()));
    let showing = TileGrid::cells_reaching(seen, grid.reach, map.tile_size).intersection(filled);
    let held = if grid.on_grid { showing.union(room) } else { showing };
    if held.is_empty() { Rect::at(room.corner(), Point::ZERO) } else { held }
}
