//! The game state, and the scene, its rooms, their objects and their actors.

use egui::{CollapsingHeader, Ui};
use smallkey_abi::{ActorId, Groups, Rect};
use smallkey_core::{ActorView, Machine};
use smallkey_overlay::Value;

use super::facts;

/// A crowd would take longer to list than to play.
const MAX_LISTED: usize = 300;

/// Returns the actor whose line the pointer is on.
pub(super) fn show(ui: &mut Ui, machine: &Machine) -> Option<ActorId> {
    let (game, mut pointed_at) = (machine.game(), None);
    let transition = machine.transition().map(|[trigger, mode]| ("Transition", format!("{trigger}, mode {mode}")));
    let music = machine.soundtrack().piece.map(|piece| ("Music", game.music[piece].name.to_string()));
    facts(
        ui,
        "state",
        [("State", machine.state().unwrap_or("none").into())].into_iter().chain(transition).chain(music),
    );
    let live = machine.room()?;
    let scene = &game.scenes[live.scene()];
    let heading = format!("Scene {}, variant {}", scene.content.name, machine.variant().unwrap_or_default());
    CollapsingHeader::new(heading).id_salt("scene").default_open(true).show(ui, |ui| {
        let room = &scene.content.rooms[live.index()];
        CollapsingHeader::new(format!("Room {}", room.name)).id_salt("room").default_open(true).show(ui, |ui| {
            let loaded = live.source_in(game).room();
            let alternate = (!std::ptr::eq(room, loaded)).then(|| ("Alternate", loaded.name.clone()));
            facts(
                ui,
                "map",
                [("Map", format!("{}, {} by {} cells", room.source, room.cells.x, room.cells.y))]
                    .into_iter()
                    .chain(alternate),
            );
            let objects = (0..game.sprites.len() + game.sounds.len()).filter(|&object| machine.needs_object(object));
            let objects = Vec::from_iter(objects.map(|object| game.object_name(object)));
            CollapsingHeader::new(format!("Objects ({})", objects.len()))
                .id_salt("objects")
                .show(ui, |ui| ui.label(objects.join(", ")));
            let actors = Vec::from_iter(machine.actors());
            CollapsingHeader::new(format!("Actors ({})", actors.len())).id_salt("actors").default_open(true).show(
                ui,
                |ui| {
                    for actor in actors.iter().take(MAX_LISTED) {
                        let placed = actor.placement.map(|index| &room.placements[index]);
                        let origin = placed
                            .map_or(String::new(), |it| format!(" {} (object {})", it.name, it.id).replace("  ", " "));
                        let line = CollapsingHeader::new(format!("{}{origin}", actor.class))
                            .id_salt(actor.id.0)
                            .show(ui, |ui| details(ui, machine, actor));
                        pointed_at = pointed_at.or(line.header_response.hovered().then_some(actor.id));
                    }
                },
            );
            let absent = scene.rooms[live.index()]
                .actors
                .iter()
                .filter(|it| actors.iter().all(|actor| actor.placement != Some(it.placement)));
            let absent = Vec::from_iter(absent.take(MAX_LISTED));
            CollapsingHeader::new(format!("Placed, but not here ({})", absent.len())).id_salt("absent").show(
                ui,
                |ui| {
                    for (actor, placement) in absent.iter().map(|it| (it, &room.placements[it.placement])) {
                        let condition =
                            actor.condition.as_ref().map_or(String::new(), |it| format!(", if {}", it.text));
                        ui.label(format!("{} (object {}){condition}", placement.actor, placement.id));
                    }
                },
            );
        });
        CollapsingHeader::new(format!("Other rooms ({})", scene.rooms.len() - 1)).id_salt("rooms").show(ui, |ui| {
            for (index, other) in scene.content.rooms.iter().enumerate().filter(|&(index, _)| index != live.index()) {
                CollapsingHeader::new(&other.name).id_salt(index).show(ui, |ui| {
                    for placement in &other.placements {
                        let properties = placement.parameters.iter().map(|(name, value)| format!(", {name} = {value}"));
                        ui.label(format!(
                            "{} (object {}){}",
                            placement.actor,
                            placement.id,
                            String::from_iter(properties)
                        ));
                    }
                });
            }
        });
    });
    pointed_at
}

fn details(ui: &mut Ui, machine: &Machine, actor: &ActorView) {
    let size = |area: Rect| if area.is_empty() { "none".into() } else { format!("{} by {}", area.width, area.height) };
    let groups = Groups::NAMED.iter().filter(|(_, group)| actor.groups.any(*group)).map(|&(name, _)| name);
    let own = [
        (
            "Position",
            format!(
                "{}, {} at height {}, facing {}",
                actor.position.x,
                actor.position.y,
                actor.height,
                actor.facing.name()
            ),
        ),
        ("Health", actor.health.to_string()),
        ("Animation", actor.animation.clone()),
        ("Body", size(actor.body)),
        ("Hitbox", size(actor.hitbox)),
        ("Groups", Vec::from_iter(groups).join(", ")),
    ];
    let doing = [("Action", &actor.action), ("Cue", &actor.cue)]
        .into_iter()
        .filter_map(|(name, it)| Some((name, it.as_ref()?.to_string())));
    let parameters = machine.parameters(actor.id).into_iter().map(|(name, value)| match value {
        Value::Number(number) => (name, number.to_string()),
        Value::Text(text) => (name, format!("\"{text}\"")),
    });
    facts(ui, "details", own.into_iter().chain(doing).chain(parameters));
}
