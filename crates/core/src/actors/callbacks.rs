//! Calls actors' code, a batch for each type, and loads and unloads that code as actors come and go.

use std::collections::BTreeSet;
use std::mem::take;
use std::num::NonZeroU32;

use smallkey_abi::{ActorId, Callback, Job};
use smallkey_overlay::OverlayId;

use super::{Actors, Pace, Party};
use crate::loader::{self, Hold};
use crate::physics::Pair;
use crate::{Engine, Trap, Vm, batch, stage};

/// Runs a callback for every actor: by category, then by the type's name, then from the oldest.
pub(crate) fn run_for_all(vm: &mut dyn Vm, callback: Callback) {
    run_from(vm, 0, callback);
}

/// As [`run_for_all`], from this type on.
pub(crate) fn run_from(vm: &mut dyn Vm, from: OverlayId, callback: Callback) {
    let first_from = |actors: &Actors, overlay| actors.rosters.partition_point(|roster| roster.0 < overlay);
    let mut world = &mut vm.engine().world;
    let mut place = first_from(&world.actors, from);
    while let Some(&mut (overlay, ref mut roster)) = world.actors.rosters.get_mut(place) {
        if world.loader.may_have(overlay, callback) {
            // Only `settle` changes rosters, so this one can be lent out meanwhile.
            let (jobs, actors) = (take(roster), &world.actors);
            if actors.is_any_held && callback == Callback::Update {
                let free: Vec<_> = jobs.iter().copied().filter(|job| actors.has_pace(job.actor, Pace::Free)).collect();
                run(vm, overlay, callback, &free);
            } else {
                run(vm, overlay, callback, &jobs);
            }
            world = &mut vm.engine().world;
            world.actors.rosters[place].1 = jobs;
        }
        place += 1;
        if !world.actors.queues.is_empty() || world.loader.has_doubts() {
            settle(vm);
            world = &mut vm.engine().world;
            place = first_from(&world.actors, overlay + 1);
        }
    }
}

/// Tells each actor of the overlapping actors that it senses. `jobs` is spare room, a list for each overlay.
pub(crate) fn run_contacts(vm: &mut dyn Vm, pairs: &[Pair], jobs: &mut Vec<Vec<Job>>) {
    if pairs.is_empty() {
        return;
    }
    let actors = &vm.engine().world.actors;
    jobs.resize(actors.population.len(), Vec::new());
    for pair in pairs {
        let [older, younger] = pair.rows().map(|row| &actors.parties[row]);
        for (actor, other) in [(older, younger), (younger, older)] {
            if let Some(data) = actor.data.filter(|_| actor.senses.any(other.member_of)) {
                jobs[actor.overlay()].push(Job {
                    actor: actor.id,
                    data: data.get(),
                    other: other.id,
                    amount: 0,
                    kind: 0,
                });
            }
        }
    }
    for place in 0..actors.rosters.len() {
        let actors = &vm.engine().world.actors;
        let overlay = actors.rosters[place].0;
        let jobs = &mut jobs[overlay];
        if actors.is_any_held {
            jobs.retain(|job| !actors.has_pace(job.actor, Pace::Halted));
        }
        run(vm, overlay, Callback::Contact, jobs);
        jobs.clear();
    }
    settle(vm);
}

/// Runs queued callbacks, and those that they queue, until none is left.
pub(crate) fn settle(vm: &mut dyn Vm) {
    loop {
        let world = &mut vm.engine().world;
        let queues = &mut world.actors.queues;
        if !queues.spawned.is_empty() {
            let spawned = take(&mut queues.spawned);
            run_inits(vm, &spawned);
        } else if !queues.damaged.is_empty() {
            let damaged = take(&mut queues.damaged);
            run_in_order(vm, Callback::Damage, damaged);
        } else if !queues.cued.is_empty() {
            let cued = take(&mut queues.cued);
            run_in_order(vm, Callback::Cue, cued);
        } else if !queues.talked_to.is_empty() {
            let talked_to = take(&mut queues.talked_to);
            run_in_order(vm, Callback::Talk, talked_to);
        } else if !queues.removed.is_empty() {
            run_destroys(vm);
        } else if world.loader.has_doubts() {
            loader::sweep(vm);
        } else {
            queues.depth = 0;
            break;
        }
        vm.engine().world.actors.queues.depth += 1;
    }
}

/// Destroys every actor.
pub(crate) fn end_scene(vm: &mut dyn Vm) {
    while !vm.engine().world.actors.records.is_empty() {
        vm.engine().world.actors.remove_where(|_| true);
        settle(vm);
    }
}

fn run_inits(vm: &mut dyn Vm, spawned: &[ActorId]) {
    let mut jobs = Vec::with_capacity(spawned.len());
    for &actor in spawned {
        let engine = vm.engine();
        // One removed before its init gets neither init nor destroy.
        let Some(party) = engine.world.actors.party(actor).filter(|_| engine.world.actors.exists(actor)) else {
            continue;
        };
        let overlay = party.overlay();
        let kind = &engine.game.overlay_types[engine.game.overlays[overlay].overlay_type];
        let hold = kind.stays_for_scene.then_some(Hold::Requested);
        // Removing one actor and spawning another must work where only one's code fits.
        if !engine.world.loader.has_room_for(&engine.game, overlay) {
            run_destroys(vm);
            loader::sweep(vm);
        }
        match loader::load_with_data(vm, overlay, hold) {
            Ok(data) => jobs.push((overlay, Job { actor, data, ..Job::default() })),
            Err(trap) => fault(vm.engine(), overlay, "load", actor, trap),
        }
    }
    // One at a time, as only that tells exactly whose init finished, and so who is owed a destroy.
    for (overlay, job) in jobs {
        let mut made = vm.engine().world.actors.exists(job.actor);
        batch::run(vm, overlay, Callback::Init, &[job], |vm, job, trap| {
            made = false;
            fault(vm.engine(), overlay, Callback::Init.name(), job.actor, trap);
        });
        let world = &mut vm.engine().world;
        match world.actors.row(job.actor).filter(|_| made) {
            Some(row) => {
                world.actors.parties[row].data = NonZeroU32::new(job.data);
                world.actors.roster(overlay).push(job);
            }
            None => drop(world.loader.heap.free(job.data)),
        }
    }
}

fn run_destroys(vm: &mut dyn Vm) {
    let removed = take(&mut vm.engine().world.actors.queues.removed);
    run_in_order(vm, Callback::Destroy, removed.iter().map(|&actor| Job { actor, ..Job::default() }).collect());

    let world = &mut vm.engine().world;
    let mut types = BTreeSet::new();
    for party in world.actors.delete(&removed) {
        if let Some(data) = party.data {
            world.loader.heap.free(data.get());
        }
        types.insert(party.overlay());
    }
    for &overlay in &types {
        let mut roster = take(world.actors.roster(overlay));
        roster.retain(|job| world.actors.row(job.actor).is_some());
        *world.actors.roster(overlay) = roster;
        world.loader.doubt(overlay);
    }
    world.actors.rosters.retain(|(_, roster)| !roster.is_empty());
}

/// Runs jobs for actors of any types, batching neighbours of the same type. Fills in each job's data.
fn run_in_order(vm: &mut dyn Vm, callback: Callback, mut jobs: Vec<Job>) {
    let actors = &vm.engine().world.actors;
    let mut overlays = Vec::with_capacity(jobs.len());
    jobs.retain_mut(|job| {
        let Some(party @ Party { data: Some(data), .. }) = actors.party(job.actor) else { return false };
        job.data = data.get();
        overlays.push(party.overlay());
        true
    });
    let mut rest = &jobs[..];
    for same in overlays.chunk_by(|one, next| one == next) {
        let (now, later) = rest.split_at(same.len());
        run(vm, same[0], callback, now);
        rest = later;
    }
}

#[inline]
fn run(vm: &mut dyn Vm, overlay: OverlayId, callback: Callback, jobs: &[Job]) {
    batch::run(vm, overlay, callback, jobs, |vm, job, trap| {
        fault(vm.engine(), overlay, callback.name(), job.actor, trap)
    });
}

/// A faulting actor ends, and the game goes on.
fn fault(engine: &mut Engine, overlay: OverlayId, function: &'static str, actor: ActorId, trap: Trap) {
    let description = match engine.world.actors.record(actor).and_then(|record| record.placed) {
        Some(placed) => {
            let map = &engine.game.scenes[placed.scene as usize].content.rooms[placed.room as usize].source;
            format!("object {} in {map}", placed.resolve(&engine.game).1.id)
        }
        None => format!("actor {}", actor.0),
    };
    engine.fault(Some(overlay), function, Some(description), trap);
    engine.world.actors.remove(actor);
    stage::release_for(engine, actor);
}
