//! Cuts converted maps into a scene's rooms.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use smallkey_abi::{Point, Rect};
use smallkey_pack::*;

use super::Conventions;
use super::layers::{Converted, WholeLayer, convert};
use super::objects::Objects;
use super::screens::{Screen, Screens};
use super::solids::{Presence, Solid};
use super::tiles::{MadeTiles, Metatiles};
use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, slashed};
use crate::images::ImagePool;
use crate::tiled::Map;

/// The most cells in all layers of all of a scene's rooms.
const MAX_SCENE_CELLS: u64 = 1 << 28;

pub(super) struct SceneBuilder<'a> {
    scene: Scene,
    tiles: Metatiles<'a>,
    cells: u64,
    room_names: BTreeSet<String>,
    entrance_names: BTreeSet<String>,
    /// What the paths of tilesets count from.
    root: PathBuf,
}

impl<'a> SceneBuilder<'a> {
    pub fn new(name: &str, pool: &'a mut ImagePool, made: &'a mut MadeTiles) -> Self {
        let scene = Scene { name: name.into(), ..Scene::default() };
        Self {
            scene,
            tiles: Metatiles::new(pool, made),
            cells: 0,
            room_names: BTreeSet::new(),
            entrance_names: BTreeSet::new(),
            root: PathBuf::new(),
        }
    }

    pub fn finish(self) -> Scene {
        self.tiles.complete(self.scene, |file| slashed(file.strip_prefix(&self.root).unwrap_or(file)))
    }

    /// Adds one room that holds a box of the map's cells, with visible tile and image layers only.
    pub fn add_preview(&mut self, map: &Map, origin: Point, cells: Rect) -> Result<()> {
        let mut converted = convert(map, None, &mut self.tiles)?;
        converted.layers.iter_mut().for_each(|whole| whole.layer.parallax = NO_PARALLAX);
        let room = self.cut(map, origin, &converted, cells, &[], &[])?;
        self.scene.rooms.push(room);
        Ok(())
    }

    /// Adds the map's rooms, and what stands in them.
    pub fn add_playable(
        &mut self,
        map: &Map,
        origin: Point,
        in_world: bool,
        files: &Files,
        conventions: &Conventions,
        report: &mut Report,
    ) -> Result<()> {
        let screens = Screens::of(map)?;
        let converted = convert(map, Some(conventions), &mut self.tiles)?;
        let mut solids = screens.share_out(map, &converted.objects.solids, |solid| solid.reach(map.tile_size));
        let mut scenery = Vec::new();
        for WholeLayer { layer, scenery: pieces, .. } in &converted.layers {
            let (everywhere, stays_put) = (Rect::centred(i32::MAX, i32::MAX), layer.parallax == NO_PARALLAX);
            scenery.push(
                screens.share_out(
                    map,
                    pieces,
                    |(_, reach)| if stays_put { reach.moved(layer.offset) } else { everywhere },
                ),
            );
        }

        let mut tags = BTreeMap::new();
        for tag @ (_, Placement { id, position, .. }) in &converted.objects.room_tags {
            match screens.at(map, *position) {
                Some(screen) if tags.insert(screen, tag).is_none() => {}
                Some(_) => report.add(map.error(format!("object {id}: its room has another object of class `room`"))),
                None => report.add(map.error(format!("object {id}: it is outside every room"))),
            }
        }

        self.root = files.root().into();
        let mut indices = BTreeMap::<Screen, usize>::new();
        for (screen, &cells) in &screens.rooms {
            let pieces: Vec<_> = scenery.iter_mut().map(|shares| shares.remove(screen).unwrap_or_default()).collect();
            let room = self.cut(map, origin, &converted, cells, &pieces, &solids.remove(screen).unwrap_or_default())?;
            let tagged = tags.get(screen).map(|(name, _)| name.clone()).filter(|name| !name.is_empty());
            let name = tagged.unwrap_or_else(|| screens.name(map, *screen, in_world));
            let own = tags.get(screen).into_iter().flat_map(|(_, tag)| tag.parameters.clone());
            let properties = own.chain(map.properties.clone()).collect();
            if !self.room_names.insert(name.clone()) {
                return Err(map
                    .error(format!("its scene has another room named `{name}`"))
                    .help("rename one of the two"));
            }
            indices.insert(*screen, self.scene.rooms.len());
            self.scene.rooms.push(Room { name, source: files.name_of(&map.file), properties, ..room });
        }

        let Objects { entrances, placements, marks, rules, .. } = converted.objects;
        let room_at = |position| screens.at(map, position).map(|screen| indices[&screen]);
        for (id, entrance) in entrances {
            let (name, scene) = (&entrance.name, &self.scene.name);
            match room_at(entrance.position) {
                None => report.add(map.error(format!("object {id}: the entrance `{name}` is outside every room"))),
                Some(_) if !self.entrance_names.insert(name.clone()) => {
                    report.add(map.error(format!("object {id}: scene `{scene}` has another entrance named `{name}`")));
                }
                Some(room) => {
                    let position = entrance.position + origin - self.scene.rooms[room].origin;
                    self.scene.entrances.push(Entrance { room: room as u32, position, ..entrance });
                }
            }
        }
        for (centre, rule) in rules {
            match room_at(centre).or(indices.values().next().copied().filter(|_| screens.is_one_room())) {
                None => {
                    report.add(map.error(format!("object {}: the rule is outside every room", rule.id)).help("move it"))
                }
                Some(room) => {
                    let room = &mut self.scene.rooms[room];
                    let cells = rule.cells.moved((origin - room.origin).cell(map.tile_size));
                    room.rules.push(Rule { cells, ..rule });
                }
            }
        }
        for Mark { name, points, area } in marks {
            // Someone can walk in from outside, or out of sight.
            let home = points.iter().find_map(|&point| room_at(point));
            let Some(room) = home.or(indices.values().next().copied().filter(|_| screens.is_one_room())) else {
                continue;
            };
            let room = &mut self.scene.rooms[room];
            let shift = origin - room.origin;
            room.marks.push(Mark {
                name,
                points: points.into_iter().map(|it| it + shift).collect(),
                area: area.moved(shift),
            });
        }
        for placement in placements {
            // Designers park wiring beside a map. That works as long as there is no doubt whose it is.
            match room_at(placement.position).or(indices.values().next().copied().filter(|_| screens.is_one_room())) {
                None => report.add(Diagnostic::warning(
                    &map.file,
                    format!("object {}: it is outside every room, so it is left out", placement.id),
                )),
                Some(room) => {
                    let room = &mut self.scene.rooms[room];
                    room.placements
                        .push(Placement { position: placement.position + origin - room.origin, ..placement });
                }
            }
        }
        Ok(())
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
                    self.count_cells(map, held)?;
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
        let mut together = BTreeMap::<_, Vec<_>>::new();
        solids.iter().for_each(|&solid| together.entry(&solid.presence).or_default().push(solid));
        for (presence, solids) in together {
            self.count_cells(map, cells)?;
            layers.push(self.wall_layer(map, cells, presence, &solids));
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
            marks: Vec::new(),
            rules: Vec::new(),
            properties: Vec::new(),
        })
    }

    fn count_cells(&mut self, map: &Map, more: Rect) -> Result<()> {
        self.cells += more.width as u64 * more.height as u64;
        if self.cells > MAX_SCENE_CELLS {
            return Err(map.error(format!("the scene passes the limit of {MAX_SCENE_CELLS} cells in all its layers")));
        }
        Ok(())
    }

    /// Shapes become a layer of unseen tiles, so that all collision derives from the layout.
    fn wall_layer(&mut self, map: &Map, cells: Rect, presence: &Presence, solids: &[&Solid]) -> RoomLayer {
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
            is_shown: false,
            family: 0,
        };
        RoomLayer {
            name: "collision shapes".into(),
            style: Style::PLAIN,
            offset: Point::ZERO,
            parallax: NO_PARALLAX,
            parallax_origin: Point::ZERO,
            overhead: false,
            condition: presence.condition.clone(),
            palette: String::new(),
            height: presence.height,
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
