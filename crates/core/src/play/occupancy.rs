//! What happens as a room is entered, lived in and left: its actors, objects and built-in flags.

use std::collections::BTreeSet;
use std::mem::{replace, take};

use smallkey_abi::Category;
use smallkey_link::{CLEARED, VISITED};
use smallkey_overlay::Role;

use super::room_change;
use crate::actors::{Look, Placed, callbacks};
use crate::flags::{Holder, NameSet, Reader, Whereabouts};
use crate::room::loading;
use crate::{Engine, Event, Vm, objects};

/// Announces the current room, loads its objects and spawns its actors.
pub(super) fn enter(vm: &mut dyn Vm) {
    let engine = vm.engine();
    let Some(play) = &mut engine.world.play else { return };
    let (game, at, variant) = (engine.game.clone(), play.room.at, play.variant);
    let (scene, room) = (&game.scenes[at.scene], play.room_in(&game));
    engine.events.push(Event::Room {
        scene: scene.content.name.clone(),
        room: room.name.clone(),
        variant: scene.variants[variant].name.clone(),
        music: scene.variants[variant].music.map(|piece| game.music[piece].name.clone()),
    });
    let is_by_an_edge = play.change.as_ref().is_some_and(|change| change.passage.is_none());
    play.stage.watch.enter(play.change.is_none(), engine.world.save.place.entrance.filter(|_| !is_by_an_edge));
    let conditional = conditional_actors(engine, at);
    engine.world.play.iter_mut().for_each(|play| play.conditional_actors.clone_from(&conditional));
    objects::hold(engine, &scene.rooms[at.room].objects);
    spawn_placed(engine, at, variant, 0..scene.rooms[at.room].actors.len() as u32);
    callbacks::settle(vm);
    raise(vm.engine(), at, VISITED);
}

/// The room's placed actors whose layers have conditions, and whether each holds.
pub(super) fn conditional_actors(engine: &Engine, at: Whereabouts) -> Vec<(u32, bool)> {
    let mut flags = Reader::new(&engine.world.save.flags, at);
    let actors = (0..).zip(&engine.game.scenes[at.scene].rooms[at.room].actors);
    actors.filter_map(|(index, it)| Some((index, flags.holds(it.layer_condition.as_ref()?)))).collect()
}

/// Spawns those of these placed actors that belong in the room as things stand.
pub(super) fn spawn_placed(
    engine: &mut Engine,
    at: Whereabouts,
    variant: usize,
    indices: impl IntoIterator<Item = u32>,
) {
    let (game, clock) = (engine.game.clone(), engine.world.clock());
    for index in indices {
        let placed = Placed { scene: at.scene as u32, room: at.room as u32, index };
        let (actor, placement) = placed.resolve(&game);
        let holds = |condition| Reader::new(&engine.world.save.flags, at).holds(condition);
        if !actor.variants.as_ref().is_none_or(|all| all.contains(&variant))
            || !actor.condition.as_ref().is_none_or(holds)
        {
            continue;
        }
        match engine.world.actors.spawn(&game, actor.class, (placement.position, placement.height), clock) {
            Ok((_, record)) => {
                (record.visit, record.placed, record.facing) = (Some(at.visit), Some(placed), actor.facing);
                record.look = actor.sprite.map(|sprite| Look::new(&game, sprite, clock));
            }
            Err(message) => return engine.fault(Some(game.classes[actor.class].overlay), "load", None, message),
        }
    }
}

/// Actors come and go with their layers, as tiles do.
fn follow_layers(vm: &mut dyn Vm) {
    let Engine { game, world, .. } = vm.engine();
    let Some(play) = &mut world.play else { return };
    let (at, variant, mut coming, mut going) = (play.room.at, play.variant, Vec::new(), BTreeSet::new());
    for (index, held) in &mut play.conditional_actors {
        let condition = &game.scenes[at.scene].rooms[at.room].actors[*index as usize].layer_condition;
        let holds = condition.as_ref().is_some_and(|it| Reader::new(&world.save.flags, at).holds(it));
        match (replace(held, holds), holds) {
            (false, true) => coming.push(*index),
            (true, false) => going.extend([*index]),
            _ => {}
        }
    }
    if !coming.is_empty() || !going.is_empty() {
        world
            .actors
            .remove_where(|it| it.visit == Some(at.visit) && it.placed.is_some_and(|it| going.contains(&it.index)));
        spawn_placed(vm.engine(), at, variant, coming);
        callbacks::settle(vm);
    }
}

/// Once its actors have gone.
pub(super) fn leave(engine: &mut Engine, at: Whereabouts) {
    engine.world.save.flags.forget(Holder::RoomVisit(at.visit));
    objects::release(engine, &engine.game.clone().scenes[at.scene].rooms[at.room].objects);
}

/// At the end of a tick, brings the current room up to date with what happened in it.
pub(super) fn keep_up(vm: &mut dyn Vm) {
    let engine = vm.engine();
    note_if_cleared(engine);
    let Some(live) = engine.world.play.as_ref().map(|play| &play.room) else { return };
    let is_past = |&(side, reach): &(_, i32)| room_change::distance_from(engine, side).is_some_and(|it| it >= reach);
    let shuts = live.entry.is_some_and(|entry| entry.1 > 0 && is_past(&entry));
    let entered_by = live.entry.filter(|entry| !is_past(entry)).map(|(side, _)| side);
    let (at, source, watched) = (live.at, live.source, live.watched);
    let changed = take(&mut engine.world.save.flags.changed);
    if changed.may_meet(watched) || shuts {
        let fresh = loading::load_again(vm, at, source, entered_by);
        let Engine { game, world, .. } = vm.engine();
        if let Some(play) = &mut world.play {
            play.room.catch_up(fresh.source_in(game), fresh);
        }
    } else if let Some(play) = engine.world.play.as_mut().filter(|_| entered_by.is_none()) {
        play.room.entry = None;
    }
    if changed != NameSet::default() {
        follow_layers(vm);
    }
}

fn note_if_cleared(engine: &mut Engine) {
    let Engine { game, world, .. } = engine;
    let Some(play) = world.play.as_mut().filter(|play| play.has_lost_an_enemy) else { return };
    let at = play.room.at;
    play.has_lost_an_enemy = false;
    let is_enemy = |row: usize| {
        game.overlays[world.actors.parties[row].overlay()].module.declaration.role == Role::Actor(Category::Enemy)
    };
    if !world.actors.records.iter().enumerate().any(|(row, actor)| actor.visit == Some(at.visit) && is_enemy(row)) {
        raise(engine, at, CLEARED);
    }
}

/// An actor has removed this one.
pub(crate) fn on_removal(engine: &mut Engine, row: usize) -> Result<(), String> {
    let Engine { game, world, .. } = engine;
    let (record, role) =
        (world.actors.records[row], game.overlays[world.actors.parties[row].overlay()].module.declaration.role);
    let Some(play) = &mut world.play else { return Ok(()) };
    play.has_lost_an_enemy |= role == Role::Actor(Category::Enemy) && record.visit == Some(play.room.at.visit);
    let Some((placed, flag)) = record.placed.and_then(|it| Some((it, it.resolve(game).0.sets.as_ref()?))) else {
        return Ok(());
    };
    let at =
        Whereabouts { room: placed.room as usize, visit: record.visit.unwrap_or(play.room.at.visit), ..play.room.at };
    world.save.flags.set(at.holder(flag.owner), &flag.name, 1)
}

fn raise(engine: &mut Engine, at: Whereabouts, flag: &str) {
    engine.world.save.flags.set(at.own_room(), flag, 1).unwrap_or_else(|full| engine.fault(None, "load", None, full));
}
