//! Rooms whose overlays do not all fit.

use std::collections::BTreeSet;

use smallkey_abi::{Point, Rect};
use smallkey_link::{Game, LinkedScene};
use smallkey_overlay::OverlayId;

use crate::finding::{room_name, some_of};
use crate::story::tables::Row;
use crate::{Finding, Site};

type Overlays = BTreeSet<OverlayId>;

pub(super) fn past_limits(game: &Game, findings: &mut Vec<Finding>) {
    let attendants = Row::all(game, "attendants").filter_map(|row| game.actor_names.get(row.text("actor")));
    let everywhere = Overlays::from_iter(attendants.chain(game.hero).map(|class| game.classes[class].overlay));
    for (id, scene) in game.scenes.iter().enumerate() {
        let placed = Vec::from_iter(
            scene
                .rooms
                .iter()
                .map(|room| Overlays::from_iter(room.actors.iter().map(|it| game.classes[it.class].overlay))),
        );
        let staying =
            placed.iter().flatten().filter(|&&it| game.overlay_types[game.overlays[it].overlay_type].stays_for_scene);
        let lasting = Overlays::from_iter(staying.chain(&everywhere).chain(&scene.map_overlay).copied());
        if excess(game, &with_spawns(game, placed.iter().fold(lasting.clone(), |all, own| &all | own))).is_none() {
            continue;
        }
        for (room, own) in placed.iter().enumerate().filter(|&(room, _)| !scene.rooms[room].is_an_alternate) {
            let (live, site) = (&lasting | own, Site::of_room(game, (id, room), ""));
            // Both rooms are alive while he goes from one to the other.
            let entered = neighbours(scene, room)
                .map(|other| (&live | &placed[other], format!("as he comes from `{}`", room_name(game, (id, other)))));
            let cases = [(live.clone(), "with what stays for the scene".into())]
                .into_iter()
                .chain(entered)
                .map(|(live, when)| (live, when, true));
            let mut cases =
                cases.chain([(with_spawns(game, live.clone()), "if its actors spawn all that they can".into(), false)]);
            if let Some((cause, when, is_error)) =
                cases.find_map(|(live, when, is_error)| Some((excess(game, &live)?, when, is_error)))
            {
                let message = format!("room `{}` passes a limit {when}: {cause}", room_name(game, (id, room)));
                findings.push(Finding { is_error, ..Finding::error(site, message) });
            }
        }
    }
}

fn neighbours(scene: &LinkedScene, room: usize) -> impl Iterator<Item = usize> {
    let (area, rooms) = (scene.content.rooms[room].area(), &scene.content.rooms);
    let grown = [Point::new(1, 0), Point::new(0, 1)].map(|by| Rect::at(area.corner() - by, area.size() + by * 2));
    let touches = move |other: usize| {
        grown.iter().any(|it| it.overlaps(rooms[other].area())) || scene.rooms[other].exits.contains(&Some(room))
    };
    (0..rooms.len()).filter(move |&other| other != room && !scene.rooms[other].is_an_alternate && touches(other))
}

fn with_spawns(game: &Game, mut overlays: Overlays) -> Overlays {
    let mut waiting = Vec::from_iter(overlays.iter().copied());
    while let Some(overlay) = waiting.pop() {
        waiting.extend(
            game.overlays[overlay]
                .spawns
                .iter()
                .map(|&class| game.classes[class].overlay)
                .filter(|&it| overlays.insert(it)),
        );
    }
    overlays
}

fn excess(game: &Game, live: &Overlays) -> Option<String> {
    let of_types = |is_it: &dyn Fn(usize) -> bool| {
        Vec::from_iter(live.iter().map(|&it| &game.overlays[it]).filter(|it| is_it(it.overlay_type)).map(|it| &it.name))
    };
    let counted = of_types(&|kind| game.overlay_types[kind].counted);
    if counted.len() > game.max_overlays as usize {
        return Some(format!("{} overlays are live, and `max_overlays` is {}", counted.len(), game.max_overlays));
    }
    game.overlay_types.iter().enumerate().filter(|(_, kind)| kind.region.slots > 0).find_map(|(number, kind)| {
        let (own, slots) = (of_types(&|other| other == number), kind.region.slots);
        (own.len() > slots as usize)
            .then(|| format!("the type `{}` has room for {slots}, and {} are live", kind.name, some_of(own)))
    })
}
