//! A save context by name, which is how it outlives rebuilds and patches.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallkey_link::{Game, Place};

use super::SaveContext;
use crate::flags::Holder;

pub(super) type Values = BTreeMap<String, i32>;

/// Its fields are those of the save format, so it refuses what it would not write back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    pub game: String,
    pub version: u32,
    pub name: String,
    pub scene: String,
    /// It counts only if there is no entrance.
    pub room: String,
    pub entrance: Option<String>,
    pub health: i32,
    pub flags: SavedFlags,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedFlags {
    pub game: Values,
    pub scenes: BTreeMap<String, Values>,
    /// By scene, and then by room.
    pub rooms: BTreeMap<String, BTreeMap<String, Values>>,
}

impl SaveContext {
    pub fn to_saved(&self, game: &Game) -> Saved {
        let (mut flags, content) = (SavedFlags::clone(&self.strays), |scene: usize| &game.scenes[scene].content);
        for (holder, values) in self.flags.all().filter(|(_, values)| !values.is_empty()) {
            let place = match holder {
                Holder::Game => &mut flags.game,
                Holder::Scene(scene) => flags.scenes.entry(content(scene).name.clone()).or_default(),
                Holder::Room(scene, room) => {
                    let rooms = flags.rooms.entry(content(scene).name.clone()).or_default();
                    rooms.entry(content(scene).rooms[room].name.clone()).or_default()
                }
                Holder::SceneVisit | Holder::RoomVisit(_) => continue,
            };
            place.clone_from(values);
        }
        let scene = content(self.place.scene);
        Saved {
            game: game.saves.id.clone().unwrap_or_default(),
            version: game.saves.version,
            name: self.name.clone(),
            scene: scene.name.clone(),
            room: scene.rooms[self.place.room].name.clone(),
            entrance: self.place.entrance.map(|index| scene.entrances[index].name.clone()),
            health: self.health,
            flags,
        }
    }

    /// A throwaway, until it is given its file.
    pub fn from_saved(game: &Game, saved: &Saved) -> Result<Self, String> {
        let saved = saved.with_names_of(game);
        let place = saved.place(game).unwrap_or(game.saves.fallback);
        let Saved { version, name, health, flags, .. } = saved;
        let (mut context, mut strays) =
            (Self { place, health, name, version, ..Self::default() }, SavedFlags::default());
        let mut set = |holder, values: Values| {
            values.into_iter().try_for_each(|(name, value)| context.flags.set(holder, &name, value))
        };
        set(Holder::Game, flags.game)?;
        for (scene, values) in flags.scenes {
            match game.scene_names.get(&scene) {
                Some(index) => set(Holder::Scene(index), values)?,
                None => strays.scenes.extend([(scene, values)]),
            }
        }
        for (scene, rooms) in flags.rooms {
            for (room, values) in rooms {
                match find_room(game, &scene, &room) {
                    Some((scene, room)) => set(Holder::Room(scene, room), values)?,
                    None => strays.rooms.entry(scene.clone()).or_default().extend([(room, values)]),
                }
            }
        }
        Ok(Self { strays: Arc::new(strays), ..context })
    }
}

impl Saved {
    /// After the renames of the versions since its own.
    pub fn with_names_of(&self, game: &Game) -> Self {
        game.saves.renames.iter().filter(|renames| renames.version > self.version).fold(self.clone(), Self::renamed)
    }

    /// Where it continues, if the game still has that place.
    pub fn place(&self, game: &Game) -> Option<Place> {
        let Some(entrance) = &self.entrance else {
            return find_room(game, &self.scene, &self.room).map(|(scene, room)| Place { scene, room, entrance: None });
        };
        let scene = game.scene_names.get(&self.scene)?;
        game.scenes[scene].entrance_names.get(entrance).map(|index| game.at_entrance(scene, index))
    }
}

pub(crate) fn find_room(game: &Game, scene: &str, room: &str) -> Option<(usize, usize)> {
    let scene = game.scene_names.get(scene)?;
    Some((scene, game.scenes[scene].room_names.get(room)?))
}
