//! What players' saves from an earlier build would mention in vain.

use std::collections::{BTreeMap, BTreeSet};

use smallkey_core::room::object_flag;
use smallkey_core::saves::{Saved, SavedFlags};
use smallkey_link::{Game, MANIFEST, PlacedActor};
use smallkey_overlay::{CALLS, Import};
use smallkey_pack::Scope;

use crate::finding::some_of;
use crate::story::tables::Row;
use crate::{Finding, Site};

pub fn stranded(old: &Game, new: &Game) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut tell =
        |message: String, help: &str| findings.push(Finding::error(Site::new(MANIFEST, None, ""), message).help(help));
    if old.saves.id != new.saves.id {
        tell("the game's `id` has changed, so it will not find its saves".into(), "put the old one back");
    }
    if old.saves.version > new.saves.version {
        tell(
            format!("`saves.version` was {}, so saves will seem to be from a later game", old.saves.version),
            "raise it",
        );
    }
    let blank = Saved { version: old.saves.version, ..Saved::default() };
    let renamed = |flags| Saved { flags, ..blank.clone() }.with_names_of(new).flags;
    let of_game =
        |name: &str| renamed(SavedFlags { game: [(name.into(), 1)].into(), ..SavedFlags::default() }).game.pop_first();
    let mut lost = BTreeMap::<_, BTreeSet<String>>::new();

    for (name, scope) in old.flags.all().filter(|(_, scope)| matches!(scope, Scope::Game | Scope::Scene | Scope::Room))
    {
        if of_game(name).is_none_or(|(name, _)| new.flags.scope(&name) != Some(scope)) {
            lost.entry("flags").or_default().insert(name.into());
        }
    }
    for seen in old.cutscenes.iter().filter_map(|it| it.seen.as_ref()) {
        if of_game(seen).is_none_or(|(seen, _)| new.cutscenes.iter().all(|it| it.seen.as_ref() != Some(&seen))) {
            lost.entry("flags").or_default().insert(seen.clone());
        }
    }
    for scene in &old.scenes {
        let name = &scene.content.name;
        let scenes = [(name.clone(), [(String::new(), 1)].into())].into();
        if renamed(SavedFlags { scenes, ..SavedFlags::default() })
            .scenes
            .keys()
            .any(|it| new.scene_names.get(it).is_none())
        {
            lost.entry("scenes").or_default().insert(name.clone());
        }
        for entrance in &scene.content.entrances {
            let saved = Saved { scene: name.clone(), entrance: Some(entrance.name.clone()), ..blank.clone() };
            if saved.with_names_of(new).place(new).is_none() {
                lost.entry("entrances").or_default().insert(format!("{name}:{}", entrance.name));
            }
        }
        for (room, linked) in scene.content.rooms.iter().zip(&scene.rooms).filter(|(_, it)| !it.is_an_alternate) {
            let Some(place) =
                Saved { scene: name.clone(), room: room.name.clone(), ..blank.clone() }.with_names_of(new).place(new)
            else {
                lost.entry("rooms").or_default().insert(format!("{name}:{}", room.name));
                continue;
            };
            let placements = &new.scenes[place.scene].content.rooms[place.room].placements;
            for placement in
                linked.actors.iter().filter(|it| may_remember(old, it)).map(|it| &room.placements[it.placement])
            {
                let flag = of_game(&object_flag(&placement.id)).map(|(flag, _)| flag);
                if !placements.iter().any(|it| Some(object_flag(&it.id)) == flag) {
                    lost.entry("objects")
                        .or_default()
                        .insert(format!("{} {} in {name}:{}", placement.actor, placement.id, room.name));
                }
            }
        }
    }
    for (kind, names) in lost {
        let help = match kind {
            "objects" => {
                "what they remember goes by their room and their id, so a chest that is placed anew is full again"
            }
            _ => "raise `saves.version`, and give the new names under `[[saves.renames]]`",
        };
        // All of them, as each needs its own rename.
        Vec::from_iter(names).chunks(8).for_each(|names| {
            tell(format!("saves would be left with {kind} that the game no longer has: {}", some_of(names)), help)
        });
    }
    findings
}

/// Whether a placed actor can keep anything under its id.
fn may_remember(game: &Game, actor: &PlacedActor) -> bool {
    let class = &game.classes[actor.class];
    let (module, row) = (&game.overlays[class.overlay].module, Row::new(game, class.row));
    let calls_it = module
        .imports
        .iter()
        .any(|import| matches!(import, Import::Call(call) if CALLS[*call].0.starts_with("actor_remember")));
    // Of the things that drop, only those that stay broken or leave something precious do.
    let drops = module.declaration.parameters.iter().position(|it| it.name == "drops").filter(|_| class.row != 0);
    let is_precious =
        |index: usize| Row::of_class(game, actor.parameters[index].text().unwrap_or_default()).is("precious");
    calls_it && drops.is_none_or(|index| row.is("remembered") || is_precious(index))
}
