//! Flags that are read, and that nothing sets.

use std::collections::BTreeSet;

use smallkey_link::cutscenes::Command;
use smallkey_link::{BROKEN_PREFIX, OBJECT_PREFIX};
use smallkey_overlay::ParameterKind;

use crate::Finding;
use crate::finding::room_name;
use crate::story::tables::Row;
use crate::story::{Act, Home, Story};

pub(super) fn never_set(story: &Story, findings: &mut Vec<Finding>) {
    let (game, mut written) = (story.game, BTreeSet::from_iter(story.start.keys().copied()));
    story.all_acts().for_each(|acts| {
        Act::visit(acts, &mut |act| match *act {
            Act::Set(var, value) | Act::Add(var, value @ 1..) if value != 0 => _ = written.insert(var),
            _ => {}
        })
    });
    // What code and cutscenes that the story does not follow may set, wherever that is.
    let mut named = BTreeSet::new();
    for actor in game.scenes.iter().flat_map(|scene| &scene.rooms).flat_map(|room| &room.actors) {
        let declaration = &game.overlays[game.classes[actor.class].overlay].module.declaration;
        let flags =
            declaration.parameters.iter().zip(&actor.parameters).filter(|(it, _)| it.kind == ParameterKind::Flag);
        let flags = flags.filter_map(|(_, value)| value.text()?.split('@').next());
        named.extend(flags.chain(actor.sets.iter().map(|flag| &*flag.name)).filter(|_| declaration.deeds.is_empty()));
    }
    let own_code = Vec::from_iter(game.overlays.iter().filter(|overlay| overlay.layer > 0));
    let started = own_code
        .iter()
        .flat_map(|it| &it.module.declaration.cutscenes)
        .filter_map(|name| game.cutscene_names.get(name));
    for cutscene in started.map(|id| &game.cutscenes[id]) {
        named.extend(cutscene.seen.as_deref());
        named.extend(cutscene.tracks.iter().flatten().filter_map(|step| match &step.command {
            Command::Set(flag, _) | Command::Add(flag, _) => Some(&*flag.name),
            _ => None,
        }));
    }
    let is_in_code = |name: &str| {
        own_code.iter().any(|it| it.module.bytes.windows(name.len()).any(|bytes| bytes == name.as_bytes()))
    };
    // The kit's own rows ask after items that a game need not have.
    let is_optional = |name: &str| Row::all(game, "props").any(|prop| prop.text("lifts_if") == name);

    for (&var, site) in story.readers.iter().filter(|(var, _)| !written.contains(var)) {
        let (name, home) = &story.vars.0[var];
        if name.starts_with(OBJECT_PREFIX)
            || name.starts_with(BROKEN_PREFIX)
            || named.contains(&**name)
            || is_optional(name)
            || is_in_code(name)
        {
            continue;
        }
        let owner = match *home {
            Home::Game => String::new(),
            Home::Scene(scene) | Home::SceneVisit(scene) => format!(" in scene `{}`", game.scenes[scene].content.name),
            Home::Room(room) | Home::RoomVisit(room) => format!(" in room `{}`", room_name(game, room)),
        };
        findings.push(Finding::error(
            site.clone(),
            format!("{} reads the flag `{name}`, which nothing sets{owner}", site.what),
        ));
    }
}
