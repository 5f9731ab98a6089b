//! Moves the objects and exits of a map that `adds_to` a room into that room.

use std::collections::BTreeMap;

use smallkey_abi::Point;
use smallkey_pack::{Entrance, Layer, Placement, Room, Rule, Scene};

use crate::scenes::EXITS;
use crate::{Names, Origin, Problem, property};

const ADDS_TO: &str = "adds_to";

/// The room that a room adds to, as it names it.
pub(super) fn target(room: &Room) -> Option<&str> {
    property(&room.properties, ADDS_TO)
}

pub(super) fn is_addition(scene: &Scene) -> bool {
    scene.rooms.iter().any(|room| target(room).is_some())
}

pub(super) fn exits(room: &Room) -> impl Iterator<Item = (&'static str, &str)> {
    EXITS.into_iter().filter_map(|exit| Some((exit, property(&room.properties, exit)?)))
}

pub(crate) struct Addition {
    layer: usize,
    /// What its objects' ids start with, so that saves tell them from all others.
    prefix: String,
    scene: Scene,
}

/// They are no scenes of the game.
pub(crate) fn take(index: usize, layer: &mut Layer) -> Vec<Addition> {
    let owner = layer.settings.as_mod.as_ref().map_or(String::new(), |it| format!("{}/", it.id));
    let addition = |scene: Scene| Addition { layer: index, prefix: format!("{owner}{}/", scene.name), scene };
    layer.scenes.extract_if(.., |scene| is_addition(scene)).map(addition).collect()
}

impl Addition {
    pub fn apply(&self, scenes: &mut BTreeMap<String, (usize, Scene)>, problems: &mut Vec<Problem>) {
        for (index, room) in self.scene.rooms.iter().enumerate() {
            if let Err(cause) = self.add(index, scenes) {
                problems.push(
                    Origin { layer: self.layer, file: room.source.clone() }.error(format!("`{ADDS_TO}`: {cause}")),
                );
            }
        }
    }

    fn add(&self, index: usize, scenes: &mut BTreeMap<String, (usize, Scene)>) -> Result<(), String> {
        let own = &self.scene.rooms[index];
        let named = target(own).ok_or("it is missing, and the other maps of this scene have it")?;
        let (scene_name, room_name) = named.split_once(':').unwrap_or((named, ""));
        let unknown = Names::new("scene", scenes.keys()).find(scene_name).err();
        let (_, scene) = scenes.get_mut(scene_name).ok_or(unknown.unwrap_or_default())?;
        let number = match room_name {
            "" if scene.rooms.len() == 1 => 0,
            "" => return Err(format!("`{named}` has several rooms; name one, as `{named}:{}`", scene.rooms[0].name)),
            name => Names::new("room", scene.rooms.iter().map(|it| &it.name)).find(name)?,
        };
        let room = &mut scene.rooms[number];
        if (own.cells, own.tile_size) != (room.cells, room.tile_size) {
            let (Point { x, y }, tile) = (room.cells, room.tile_size);
            return Err(format!(
                "this map should be the size of `{named}`: {x} by {y} cells of {} by {}",
                tile.x, tile.y
            ));
        }
        let (id, added_by) = (|id| format!("{}{id}", self.prefix), Some((self.layer, own.source.clone())));
        room.placements.extend(own.placements.iter().map(|it| Placement {
            id: id(&it.id),
            added_by: added_by.clone(),
            ..it.clone()
        }));
        // It lies above all of the room's layers.
        let layers_below = room.layers.len() as u32;
        room.rules.extend(own.rules.iter().map(|it| Rule {
            id: id(&it.id),
            added_by: added_by.clone(),
            layers_below,
            flipped_families: Vec::new(),
            ..it.clone()
        }));
        room.marks.retain(|mark| own.marks.iter().all(|it| it.name != mark.name));
        room.marks.extend(own.marks.iter().cloned());
        // The first of a name is the one that counts.
        room.properties.splice(0..0, exits(own).map(|(exit, to)| (exit.into(), to.into())));
        for entrance in self.scene.entrances.iter().filter(|it| it.room as usize == index) {
            scene.entrances.retain(|it| it.name != entrance.name);
            scene.entrances.push(Entrance { room: number as u32, ..entrance.clone() });
        }
        Ok(())
    }
}
