//! Goes on in the room that an earlier build of the game was in.

use smallkey_abi::{Callback, Point};

use super::{Play, load_map_overlay, occupancy, variant};
use crate::actors::Placed;
use crate::actors::callbacks;
use crate::actors::rebuilt::Fate;
use crate::engine::World;
use crate::flags::Whereabouts;
use crate::rebuilt::Builds;
use crate::room::loading;
use crate::{Vm, objects, sound};

pub(crate) fn carry_on(
    vm: &mut dyn Vm,
    builds: &Builds,
    world: &World,
    (scene, room): (usize, usize),
) -> Result<(), String> {
    let (Some(old), game) = (&world.play, builds.new) else { return Ok(()) };
    let (mut play, at) = (old.clone(), Whereabouts { scene, room, ..old.room.at });
    let (old_scene, new_scene) = (&builds.old.scenes[old.room.at.scene], &game.scenes[scene]);
    load_map_overlay(vm, scene);
    let is_as_drawn = old_scene.content == new_scene.content && builds.old.palette_names == game.palette_names;
    let has_same_hooks =
        old_scene.map_overlay == new_scene.map_overlay && old_scene.map_overlay.is_none_or(|it| builds.keeps(it));
    if is_as_drawn && has_same_hooks && old.room.source.0 == old.room.at.scene {
        (play.room.at, play.room.source.0) = (at, scene);
    } else {
        play.room = loading::load(vm, at, old.room.entry.map(|(side, _)| side), None);
        play.solids.forget_marks();
    }

    let engine = vm.engine();
    let (mut actors, fates) = world.actors.carried_over(builds, old.hero, engine.world.clock())?;
    for (row, party) in world.actors.parties.iter().enumerate().filter(|&(row, _)| fates[row] != Fate::Stays) {
        play.solids.set(party.id, false, &mut play.room.collision);
        if let Some(data) = world.actors.data_of(row).filter(|_| builds.keeps(party.overlay())) {
            engine.world.loader.heap.free(data);
        }
    }
    keep_hero_inside(&play, &mut actors, new_scene.content.rooms[room].size());
    let old_variant = &old_scene.variants[old.variant];
    let same_variant = new_scene.variants.iter().position(|variant| variant.name == old_variant.name);
    play.variant = same_variant.unwrap_or_else(|| variant(engine, at));
    play.stage.watch.carry_over(builds, old.room.at, at);
    play.conditional_actors = occupancy::conditional_actors(engine, at);
    let (variant, was_usual_music) = (play.variant, world.soundtrack.piece == old_variant.music);
    (engine.world.play, engine.world.actors) = (Some(play), actors);
    if was_usual_music {
        sound::play_scenes_music(engine, sound::USUAL_FADE);
    }

    // What is placed as before stays dead or alive, and the rest comes new.
    let placed = |index| Placed { scene: old.room.at.scene as u32, room: old.room.at.room as u32, index };
    let before = 0..old_scene.rooms[old.room.at.room].actors.len() as u32;
    let known: std::collections::BTreeSet<_> =
        before.filter_map(|index| Some(builds.placed(placed(index))?.index)).collect();
    objects::hold(engine, &new_scene.rooms[room].objects);
    let fresh = (0..new_scene.rooms[room].actors.len() as u32).filter(|index| !known.contains(index));
    occupancy::spawn_placed(engine, at, variant, fresh);
    callbacks::settle(vm);
    callbacks::run_for_all(vm, Callback::Draw);
    Ok(())
}

/// The room may have shrunk.
fn keep_hero_inside(play: &Play, actors: &mut crate::actors::Actors, size: Point) {
    let margin = super::CLEARANCE / 2;
    if let Some(row) = actors.row(play.hero) {
        let inside = |at: i32, side: i32| if at < side { at } else { side - margin };
        let Point { x, y } = actors.bodies.position(row);
        actors.bodies.put(row, Point::new(inside(x, size.x), inside(y, size.y)));
    }
}
