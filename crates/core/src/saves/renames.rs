//! Gives an older save the names of a later version.

use std::collections::BTreeMap;

use smallkey_pack::Renames;

use super::saved::{Saved, SavedFlags, Values};

impl Saved {
    /// All of one version's renames happen at once, so two things can swap names.
    pub(super) fn renamed(mut self, renames: &Renames) -> Self {
        let renamed = |table: &BTreeMap<String, String>, name: String| table.get(&name).cloned().unwrap_or(name);
        let moved = |table: &BTreeMap<String, String>, scene: &str, spot: String| match table
            .get(&format!("{scene}:{spot}"))
            .and_then(|new| new.rsplit_once(':'))
        {
            Some((scene, spot)) => (scene.into(), spot.into()),
            None => (renamed(&renames.scenes, scene.into()), spot),
        };
        // Where two flags become one, the greater value stays.
        let merge = |into: &mut Values, values: Values| {
            for (name, value) in values {
                let kept = into.entry(renamed(&renames.flags, name)).or_insert(value);
                *kept = value.max(*kept);
            }
        };

        let mut flags = SavedFlags::default();
        merge(&mut flags.game, self.flags.game);
        for (scene, values) in self.flags.scenes {
            merge(flags.scenes.entry(renamed(&renames.scenes, scene)).or_default(), values);
        }
        for (scene, rooms) in self.flags.rooms {
            for (room, values) in rooms {
                let (scene, room) = moved(&renames.rooms, &scene, room);
                merge(flags.rooms.entry(scene).or_default().entry(room).or_default(), values);
            }
        }
        let (table, spot) = match &mut self.entrance {
            Some(entrance) => (&renames.entrances, entrance),
            None => (&renames.rooms, &mut self.room),
        };
        (self.scene, *spot) = moved(table, &self.scene, spot.clone());
        Self { flags, ..self }
    }
}
