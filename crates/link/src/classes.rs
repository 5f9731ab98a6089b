//! What can be placed or spawned: each actor overlay, and each row of a table that one declares as its classes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use smallkey_overlay::{OverlayId, Parameter, ParameterKind, Value};

use crate::{Game, Names, ObjectId, Origin, Problem, RowId, SpriteId};

/// That of an actor overlay's own class is the overlay's id.
pub type ClassId = usize;

#[derive(Debug)]
pub struct Class {
    pub name: Arc<str>,
    pub overlay: OverlayId,
    pub row: RowId,
    /// The overlay's defaults, with the row's value wherever a column has a parameter's name.
    pub parameters: Vec<Value>,
    /// The one that its actors start with.
    pub sprite: Option<SpriteId>,
}

/// An overlay takes the place of a row that has its name.
pub(crate) fn link(game: &mut Game, origins: &[Origin], problems: &mut Vec<Problem>) {
    let actors = || game.overlays.iter().enumerate().filter(|(_, overlay)| overlay.is_actor());
    let mut classes: Vec<_> = actors().map(|(id, overlay)| class(game, overlay.name.clone(), id, 0)).collect();
    let mut ids: BTreeMap<_, _> = classes.iter().map(|class| class.name.to_string()).zip(0..).collect();
    for (id, overlay) in actors() {
        for name in &overlay.module.declaration.classes {
            let table = game.data.table(name).map_err(|cause| problems.push(origins[id].error_at(None, name, cause)));
            for &row in table.iter().flat_map(|table| &table.rows) {
                let own = &game.data.rows[row].name;
                match ids.get(&**own).map(|&other: &usize| &classes[other]) {
                    None => {
                        ids.insert(own.to_string(), classes.len());
                        classes.push(class(game, own.clone(), id, row));
                    }
                    Some(other) if other.row == 0 => {}
                    Some(other) => {
                        let (other_row, other) = (other.row, &game.data.tables[game.data.rows[other.row].table].name);
                        let cause = format!("`{own}` is a class in both data/{other}.toml and data/{name}.toml");
                        let latest = [row, other_row].map(|row| &game.data.rows[row].origin).into_iter().flatten();
                        problems.push(latest.max_by_key(|it| it.layer).unwrap_or(&origins[id]).error(cause));
                    }
                }
            }
        }
    }
    game.data.assets.extend(classes.iter().filter(|class| class.row != 0).map(|class| class.name.to_string()));
    (game.classes, game.actor_names) = (classes, Names::with_ids("actor", ids));
}

fn class(game: &Game, name: Arc<str>, overlay: OverlayId, row: RowId) -> Class {
    let declaration = &game.overlays[overlay].module.declaration;
    let default = |Parameter { name, default, .. }: &Parameter| {
        let cell = (row != 0).then(|| game.data.cell(&game.data.rows[row], name).ok()).flatten();
        let value = cell.and_then(|(_, entries)| entries.first().map(|entry| entry.value.clone()));
        value.filter(|value| value.text().is_some() == default.text().is_some()).unwrap_or(default.clone())
    };
    let parameters: Vec<_> = declaration.parameters.iter().map(default).collect();
    let first = declaration.sprites.first().and_then(|name| game.sprite_names.get(name));
    Class { name, overlay, row, sprite: game.sprite_among(overlay, &parameters).or(first), parameters }
}

impl Game {
    /// The one that an actor's parameters give it.
    pub(crate) fn sprite_among(&self, overlay: OverlayId, values: &[Value]) -> Option<SpriteId> {
        let mut sprites = self.typed(overlay, values).filter(|(kind, _)| **kind == ParameterKind::Sprite);
        sprites.find_map(|(_, value)| self.sprite_names.get(value.text()?))
    }

    fn typed<'a>(
        &'a self,
        overlay: OverlayId,
        values: &'a [Value],
    ) -> impl Iterator<Item = (&'a ParameterKind, &'a Value)> {
        self.overlays[overlay].module.declaration.parameters.iter().map(|parameter| &parameter.kind).zip(values)
    }

    /// The objects that actors of these classes and with these parameters need, and those of all that they can spawn.
    pub(crate) fn objects_of<'a>(&'a self, actors: impl IntoIterator<Item = (ClassId, &'a [Value])>) -> Vec<ObjectId> {
        let (mut waiting, mut seen, mut objects) = (Vec::from_iter(actors), BTreeSet::new(), BTreeSet::new());
        while let Some((id, parameters)) = waiting.pop() {
            let (Class { overlay, row, .. }, is_new) = (&self.classes[id], seen.insert(id));
            let mut spawns = if is_new { self.overlays[*overlay].spawns.clone() } else { Vec::new() };
            objects.extend(self.overlays[*overlay].objects.iter().filter(|_| is_new));
            for (kind, value) in self.typed(*overlay, parameters).chain(self.data.values(if is_new { *row } else { 0 }))
            {
                let name = value.text().unwrap_or_default();
                match kind {
                    ParameterKind::Sprite => objects.extend(self.sprite_names.get(name)),
                    ParameterKind::Sound => objects.extend(self.sound_names.get(name).map(|it| self.sound_object(it))),
                    ParameterKind::Class => spawns.extend(self.actor_names.get(name)),
                    _ => {}
                }
            }
            let unseen = spawns.into_iter().filter(|class| !seen.contains(class));
            waiting.extend(unseen.map(|class| (class, &self.classes[class].parameters[..])));
        }
        Vec::from_iter(objects)
    }
}
