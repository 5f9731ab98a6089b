//! What happens as a room is entered, lived in and left: its actors, objects and built-in flags.

use std::mem::take;

use smallkey_abi::Category;
use smallkey_link::{CLEARED, VISITED};
use smallkey_overlay::Role;

use super::room_change;
use crate::actors::{Placed, callbacks};
use crate::flags::{Holder, Reader, Whereabouts};
use crate::room::loading;
use crate::{Engine, Event, Vm, objects};

/// Announces the current room, loads its objects and spawns its actors.
pub(super) fn enter(vm: &mut dyn Vm) {
    let engine = vm.engine();
    let Some(play) = &engine.world.play else { return };
    let (game, clock, at, variant) = (engine.game.clone(), engine.world.clock(), play.room.at, play.variant);
    let (scene, room) = (&game.scenes[at.scene], play.room_in(&game));
    engine.events.push(Event::Room {
        scene: scene.content.name.clone(),
        room: room.name.clone(),
        variant: scene.variants[variant].name.clone(),
        music: scene.variants[variant].music.clone(),
    });
    objects::hold(engine, &scene.rooms[at.room].objects);
    for (index, actor) in (0..).zip(&scene.rooms[at.room].actors) {
        let holds = |condition| Reader::new(&engine.world.save.flags, at).holds(condition);
        if !actor.variants.as_ref().is_none_or(|all| all.contains(&variant))
            || !actor.condition.as_ref().is_none_or(holds)
        {
            continue;
        }
        let placement = &room.placements[actor.placement];
        match engine.world.actors.spawn(&game, actor.overlay, (placement.position, placement.height), clock) {
            Ok((_, record)) => {
                record.visit = Some(at.visit);
                record.placed = Some(Placed { scene: at.scene as u32, room: at.room as u32, index });
                record.facing = actor.facing;
            }
            Err(message) => {
                engine.fault(Some(actor.overlay), "load", None, message);
                break;
            }
        }
    }
    callbacks::settle(vm);
    raise(vm.engine(), at, VISITED);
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
    if take(&mut engine.world.save.flags.changed).may_meet(watched) || shuts {
        let fresh = loading::load_again(vm, at, source, entered_by);
        let Engine { game, world, .. } = vm.engine();
        if let Some(play) = &mut world.play {
            play.room.catch_up(fresh.source_in(game), fresh);
        }
    } else if let Some(play) = engine.world.play.as_mut().filter(|_| entered_by.is_none()) {
        play.room.entry = None;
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
