//! What starts a cutscene by itself: entering, a condition, a touch or talk.

use std::collections::VecDeque;

use smallkey_abi::{ActorId, Callback, Category, Direction, GameMode, Groups, Job, Point, Rect};
use smallkey_link::Game;
use smallkey_link::cutscenes::{Cutscene, CutsceneId, Occasion, Spot, Trigger};
use smallkey_overlay::Role;

use super::commands;
use crate::Engine;
use crate::flags::{Flags, Holder, Reader, Whereabouts};
use crate::rebuilt::Builds;

/// The side of what a point, or an actor with no boxes, is taken to cover.
const SPOT: i32 = 16;

/// Triggers count from the scene's first, and go on with the room's.
#[derive(Clone, Default)]
pub(crate) struct Watch {
    /// Until the triggers have been looked at: whether the scene is new too, and the entrance used.
    entered: Option<(bool, Option<usize>)>,
    /// Whether each held when last looked at, for the scene and for the room.
    held: [Vec<bool>; 2],
    due: VecDeque<usize>,
}

impl Watch {
    pub fn enter(&mut self, is_new_scene: bool, entrance: Option<usize>) {
        self.entered = Some((is_new_scene, entrance));
        self.held[1].clear();
        self.due.clear();
    }

    pub fn is_idle(&self) -> bool {
        self.due.is_empty()
    }

    /// For a new build. A cutscene whose trigger held does not start again for that.
    pub fn carry_over(&mut self, builds: &Builds, before: Whereabouts, at: Whereabouts) {
        let old = lists(builds.old, before).into_iter().zip(&self.held).flat_map(|(list, held)| list.iter().zip(held));
        let holding: Vec<_> =
            old.filter(|&(_, &held)| held).map(|(it, _)| &builds.old.cutscenes[it.cutscene].name).collect();
        let held = |trigger: &Trigger| holding.contains(&&builds.new.cutscenes[trigger.cutscene].name);
        self.held = lists(builds.new, at).map(|list| list.iter().map(held).collect());
        if let Some((_, entrance)) = &mut self.entered {
            let name = entrance.map(|index| &builds.old.scenes[before.scene].content.entrances[index].name);
            *entrance = name.and_then(|name| builds.new.scenes[at.scene].entrance_names.get(name));
        }
    }
}

fn lists(game: &Game, at: Whereabouts) -> [&[Trigger]; 2] {
    [&game.scenes[at.scene].triggers, &game.scenes[at.scene].rooms[at.room].triggers]
}

pub(super) fn has_been_seen(cutscene: &Cutscene, flags: &Flags) -> bool {
    cutscene.seen.as_ref().is_some_and(|flag| flags.get(Holder::Game, flag) != 0)
}

fn may_start(engine: &Engine, trigger: &Trigger) -> bool {
    let (cutscene, world) = (&engine.game.cutscenes[trigger.cutscene], &engine.world);
    !has_been_seen(cutscene, &world.save.flags)
        && cutscene.variant.is_none_or(|variant| world.play.as_ref().is_some_and(|play| play.variant == variant))
        && trigger.condition.as_ref().is_none_or(|it| Reader::new(&world.save.flags, world.whereabouts()).holds(it))
}

/// Asked on each tick that has no cutscene.
pub(super) fn next(engine: &mut Engine) -> Option<CutsceneId> {
    let play = engine
        .world
        .play
        .as_mut()
        .filter(|it| it.destination.is_none() && engine.world.save.mode == GameMode::Normal)?;
    if lists(&engine.game, play.room.at).iter().all(|list| list.is_empty()) {
        return None;
    }
    let (game, mut watch) = (engine.game.clone(), std::mem::take(&mut play.stage.watch));
    let (lists, entered) = (lists(&game, play.room.at), watch.entered.take());
    let hero = engine.world.actors.row(play.hero);
    let hero = hero.map_or(Rect::EMPTY, |row| {
        engine
            .world
            .actors
            .bodies
            .body(row)
            .0
            .union(Rect::new(0, 0, 1, 1))
            .moved(engine.world.actors.bodies.position(row))
    });
    for (is_rooms, (list, held)) in [false, true].into_iter().zip(lists.iter().zip(&mut watch.held)) {
        held.resize(list.len(), false);
        for (index, (trigger, held)) in list.iter().zip(held).enumerate() {
            let (is_met, was_met) = match &trigger.occasion {
                Occasion::Enter(own) => {
                    let is_it = |(is_new_scene, used)| (is_rooms || is_new_scene) && (own.is_none() || *own == used);
                    (entered.is_some_and(is_it), false)
                }
                Occasion::Change => (may_start(engine, trigger), *held),
                Occasion::Touch(spot) => (area(engine, spot).overlaps(hero) && may_start(engine, trigger), *held),
                Occasion::Talk(_) => continue,
            };
            *held = is_met;
            watch.due.extend((is_met && !was_met).then_some(index + if is_rooms { lists[0].len() } else { 0 }));
        }
    }
    // One that was due together with another may no longer be wanted.
    let trigger = |index| lists.into_iter().flatten().nth(index);
    let next = std::iter::from_fn(|| watch.due.pop_front()).filter_map(trigger).find(|it| may_start(engine, it));
    engine.world.stage()?.watch = watch;
    next.map(|trigger| trigger.cutscene)
}

/// In the room. Empty for an actor that is not there.
fn area(engine: &Engine, spot: &Spot) -> Rect {
    let around = |point| Rect::centred(SPOT, SPOT).moved(point);
    let who = match spot {
        Spot::Mark(mark) if mark.area.is_empty() => return around(mark.area.centre()).union(mark.area),
        Spot::Mark(mark) => return mark.area,
        Spot::Actor(who) => who,
    };
    let (actors, play) = (&engine.world.actors, engine.world.play.as_ref());
    let Some((actor, row)) = commands::find(engine, who).and_then(|actor| Some((actor, actors.row(actor)?))) else {
        return Rect::EMPTY;
    };
    // A solid actor stops the hero at the edge of the cells that it stands on.
    let ground = play.and_then(|play| Some((play.solids.ground_of(actor)?.0, play.room.collision.cell_size())));
    let ground = ground.map_or(Rect::EMPTY, |(ground, cell)| {
        let cells = ground.cells(cell);
        Rect::at(cells.corner().scaled(cell) - Point::new(1, 1), cells.size().scaled(cell) + Point::new(2, 2))
    });
    let position = actors.bodies.position(row);
    Some(actors.bodies.hitbox(row).moved(position).union(ground))
        .filter(|it| !it.is_empty())
        .unwrap_or(around(position))
}

/// A cutscene comes before the actor's own callback. Returns whether there was something to talk to.
pub(crate) fn talk(engine: &mut Engine, talker: ActorId, reach: Rect) -> Result<bool, String> {
    let (game, world) = (engine.game.clone(), &engine.world);
    let (Some(play), Some(own_row)) = (&world.play, world.actors.row(talker)) else { return Ok(false) };
    let (actors, distance) = (&world.actors, |area: Rect| (area.centre() - reach.centre()).length());
    let is_level = |row: usize| actors.bodies.heights[row] == actors.bodies.heights[own_row];
    let scripted = lists(&game, play.room.at).into_iter().rev().flatten().filter_map(|trigger| {
        let Occasion::Talk(spot) = &trigger.occasion else { return None };
        let (area, actor) =
            (area(engine, spot), if let Spot::Actor(who) = spot { commands::find(engine, who) } else { None });
        let is_there = area.overlaps(reach) && actor.and_then(|actor| actors.row(actor)).is_none_or(is_level);
        (is_there && play.stage.cutscene.is_none() && may_start(engine, trigger))
            .then(|| (distance(area), Some(trigger.cutscene), actor))
    });
    let scripted = scripted.min_by_key(|&(distance, ..)| distance);
    let talkers =
        actors.parties.iter().enumerate().filter(|(_, it)| it.member_of.any(Groups::TALKER) && it.id != talker);
    let talkers = talkers.filter(|(_, party)| scripted.is_none_or(|(.., actor)| actor != Some(party.id))).filter_map(
        |(row, party)| {
            let hitbox = actors.bodies.hitbox(row).moved(actors.bodies.position(row));
            (hitbox.overlaps(reach) && is_level(row) && actors.exists(party.id))
                .then(|| (distance(hitbox), None, Some(party.id)))
        },
    );
    let Some((_, cutscene, actor)) = scripted.into_iter().chain(talkers).min_by_key(|&(distance, ..)| distance) else {
        return Ok(false);
    };
    let actors = &mut engine.world.actors;
    if let Some(row) = actor.and_then(|actor| actors.row(actor))
        && game.overlays[actors.parties[row].overlay()].module.declaration.role == Role::Actor(Category::Person)
    {
        actors.records[row].facing = Direction::of(actors.bodies.position(own_row) - actors.bodies.position(row));
    }
    match (cutscene, actor) {
        (Some(cutscene), _) => super::ask_for(engine, cutscene),
        (None, actor) => {
            actors.queue(Callback::Talk, Job { actor: actor.unwrap_or_default(), other: talker, ..Job::default() })?
        }
    }
    Ok(true)
}
