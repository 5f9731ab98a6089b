//! Warnings about what is valid in a map but probably a slip.

use smallkey_abi::{Mover, Point};
use smallkey_link::{ENTRANCE, nearest};
use smallkey_pack::{Room, Scene, Stops, TILE_PROPERTIES};

use super::Conventions;
use super::objects::RULE;
use super::solids::{COLLISION, SLOPE};
use super::tiles::{self, OVERHEAD};
use crate::diagnostic::{Diagnostic, Report};
use crate::files::Files;
use crate::tiled::{IF, LAYER_PROPERTIES, LayerKind, Map, Object, Properties, Tileset};

const SCREEN_SIDES: [&str; 2] = ["room_width", "room_height"];
/// The properties that change a tile, which needs a cell to be changed in.
const OF_CELLS: [&str; 5] = ["when", "breaks_by", "toggled", "opened", "shutter"];

pub(super) fn on_map(map: &Map, conventions: &Conventions, report: &mut Report) {
    let side = |name: &str| map.properties.get(name).and_then(|text| text.trim().parse::<i32>().ok());
    if let (Some(size), [Some(width), Some(height)]) = (map.size, SCREEN_SIDES.map(side))
        && width > size.x
        && height > size.y
    {
        let warning = Diagnostic::warning(&map.file, "one screen is larger than the whole map");
        report.add(warning.help("`room_width` and `room_height` count tiles, not pixels"));
    }
    if let Some(slip) = misspelt(&map.properties, &SCREEN_SIDES) {
        report.add(map.error(format!("the map {slip}")).into_warning());
    }

    for layer in &map.layers {
        let (properties, mut warn) =
            (&layer.look.properties, |it| report.add(map.layer_error(layer, it).into_warning()));
        misspelt(properties, &LAYER_PROPERTIES).into_iter().for_each(|slip| warn(format!("it {slip}")));
        match &layer.kind {
            LayerKind::Objects { objects, .. } => objects.iter().for_each(|it| on_object(map, it, conventions, report)),
            _ if properties.contains_key("variant") => warn("`variant` is for actors; give tiles an `if`".into()),
            _ => {}
        }
    }
}

fn on_object(map: &Map, object: &Object, conventions: &Conventions, report: &mut Report) {
    if object.class().is_some() {
        return;
    }
    let mut warn =
        |message: String, help: String| report.add(map.object_error(object, message).into_warning().help(help));
    let name = object.name.trim().to_lowercase();
    let class = match &*name {
        "start" => Some(ENTRANCE),
        RULE => Some(RULE),
        _ => conventions.overlay_names.get(&name).map(String::as_str),
    };
    let mut of_tile = object.tile.iter().flat_map(|tile| tiles::properties(tile).keys());
    if let Some(class) = class {
        warn(format!("it is named `{}` but has no class", object.name), format!("give it the class `{class}`"));
    } else if let Some(idle) = of_tile.find(|name| OF_CELLS.contains(&&*name.to_lowercase())) {
        warn(format!("its tile's `{idle}` does nothing on scenery"), "paint the tile on a tile layer".into());
    }
}

pub(super) fn on_tileset(tileset: &Tileset, report: &mut Report) {
    let known = [&[COLLISION, OVERHEAD, SLOPE][..], &TILE_PROPERTIES].concat();
    // A tile that stands for an actor has that actor's properties.
    let mut plain = tileset.tiles.iter().filter(|(_, tile)| tile.class.is_none());
    if let Some((id, slip)) = plain.find_map(|(id, tile)| Some((id, misspelt(&tile.properties, &known)?))) {
        report.add(Diagnostic::warning(&tileset.file, format!("tile {id} {slip}")));
    }
}

/// Tells of the first property that looks like a slip for a known one.
fn misspelt(properties: &Properties, known: &[&str]) -> Option<String> {
    properties.keys().filter(|name| !known.iter().any(|it| it.eq_ignore_ascii_case(name))).find_map(|name| {
        let meant = match &*name.to_lowercase() {
            // A tile has a `when`, and all else an `if`.
            IF | "when" => known.iter().copied().find(|&it| it == IF || it == "when"),
            "id" | "width" | "weight" => None,
            _ => nearest(name, known.iter().copied()),
        };
        Some(format!("has a property `{name}`; did you mean `{}`?", meant?))
    })
}

pub(super) fn on_scene(scene: &Scene, files: &Files, report: &mut Report) {
    for entrance in &scene.entrances {
        let room = &scene.rooms[entrance.room as usize];
        if stops_walkers(scene, room, entrance.position) {
            let message = format!("the entrance `{}` is in a wall", entrance.name);
            report.add(Diagnostic::warning(&files.root().join(&room.source), message));
        }
    }
}

/// Counts only the tiles that are always there.
fn stops_walkers(scene: &Scene, room: &Room, pixel: Point) -> bool {
    let cell = pixel.cell(room.tile_size);
    let grids =
        room.layers.iter().filter(|it| it.condition.is_empty()).filter_map(|it| it.grid().filter(|it| it.on_grid));
    let tiles = grids.map(|grid| &scene.metatiles[grid.tiles[grid.cells.index_of(cell)] as usize]);
    let lasting = tiles.filter(|tile| !tile.properties.iter().any(|(name, _)| OF_CELLS.contains(&&**name)));
    let stops = lasting.fold(Stops::default(), |below, tile| tile.stops_over(below));
    stops.covers(Mover::Walker, pixel - cell.scaled(room.tile_size), room.tile_size)
}
