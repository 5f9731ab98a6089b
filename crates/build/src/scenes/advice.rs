//! Warnings about what is valid in a map but probably a slip.

use smallkey_abi::{Mover, Point};
use smallkey_link::{ENTRANCE, nearest};
use smallkey_pack::{LayerContent, Room, Scene, Stops};

use super::Conventions;
use super::solids::COLLISION;
use super::tiles::OVERHEAD;
use crate::diagnostic::{Diagnostic, Report};
use crate::files::Files;
use crate::tiled::{LayerKind, Map, Tileset};

pub(super) fn on_map(map: &Map, conventions: &Conventions, report: &mut Report) {
    let side = |name: &str| map.properties.get(name).and_then(|text| text.trim().parse::<i32>().ok());
    if let (Some(size), Some(width), Some(height)) = (map.size, side("room_width"), side("room_height"))
        && width > size.x
        && height > size.y
    {
        let warning = Diagnostic::warning(&map.file, "one screen is larger than the whole map");
        report.add(warning.help("`room_width` and `room_height` count tiles, not pixels"));
    }

    for layer in &map.layers {
        let LayerKind::Objects { objects, .. } = &layer.kind else { continue };
        for object in objects.iter().filter(|object| object.class().is_none()) {
            let name = object.name.trim().to_lowercase();
            let class =
                if name == "start" { Some(ENTRANCE) } else { conventions.overlay_names.get(&name).map(String::as_str) };
            if let Some(class) = class {
                let message = format!("object {}: it is named `{}` but has no class", object.id, object.name);
                report.add(
                    Diagnostic::warning(&map.file, message)
                        .at_line(object.line)
                        .help(format!("give it the class `{class}`")),
                );
            }
        }
    }
}

pub(super) fn on_tileset(tileset: &Tileset, report: &mut Report) {
    let names = tileset.tiles.iter().flat_map(|(id, tile)| tile.properties.keys().map(move |name| (id, name)));
    let mut slips = names.filter_map(|(id, name)| Some((id, name, nearest(name, [COLLISION, OVERHEAD])?)));
    if let Some((id, name, meant)) = slips.find(|(_, name, meant)| !name.eq_ignore_ascii_case(meant)) {
        report.add(Diagnostic::warning(
            &tileset.file,
            format!("tile {id} has a property `{name}`; did you mean `{meant}`?"),
        ));
    }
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

fn stops_walkers(scene: &Scene, room: &Room, pixel: Point) -> bool {
    let quadrant = (pixel * 2).cell(room.tile_size);
    let cell = pixel.cell(room.tile_size);
    let stops = room.layers.iter().fold(Stops::default(), |below, layer| match &layer.content {
        LayerContent::Tiles(grid) if grid.on_grid => {
            scene.metatiles[grid.tiles[grid.cells.index_of(cell)] as usize].stops_over(below)
        }
        _ => below,
    });
    stops.quadrants(Mover::Walker) >> (quadrant.y % 2 * 2 + quadrant.x % 2) & 1 != 0
}
