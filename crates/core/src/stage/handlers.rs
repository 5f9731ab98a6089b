//! What an action's entry can do: play an animation, sound on its frames, run a stock handler or call a function.

use std::ops::Range;

use smallkey_abi::{ActorId, Depth, Direction, Point, Progress};
use smallkey_link::{AnimationId, Entry, LinkedAction, Playback};
use smallkey_pack::{Stock, TIME_PER_TICK};

use super::performance::{self, Origin, Performance};
use super::walking;
use crate::actors::{Look, callbacks};
use crate::draw::{Drawing, Shape};
use crate::loader::{self, Hold, calls};
use crate::{Engine, Vm, fuel, sound};

/// How long an animation that the sprite lacks is taken to be.
const STAND_IN_TICKS: u32 = 30;
/// Where a raised item is, unless the sprite has a slice of this name.
const ITEM: (&str, Point) = ("item", Point::new(0, -25));

pub(super) fn run(vm: &mut dyn Vm, actor: ActorId, action: &LinkedAction, entry: &Entry) {
    let engine = vm.engine();
    if let Some(stock) = entry.stock {
        run_stock(engine, actor, action, stock);
    }
    if let Some((name, playback)) = &entry.animation {
        start_playing(engine, actor, name, *playback);
    }
    mark_frames(engine, actor, entry, std::ptr::eq(entry, &action.setup));
    let Some((function, overlay)) = entry.function.as_ref().zip(action.overlay) else { return };
    let Some(origin) = engine.world.performance(actor).map(|it| it.origin) else { return };
    engine.acting = actor;
    engine.world.stage().map(|stage| stage.overlays.insert(overlay));
    let outcome = fuel::metered(vm, overlay, fuel::PER_CALL, |vm| {
        loader::load(vm, overlay, Some(Hold::Action))?;
        let Engine { game, world, .. } = vm.engine();
        let (pointer, _) = world.loader.export(game, overlay, function).ok_or("the overlay does not export it")?;
        calls::within(vm, overlay, |vm| vm.call(pointer.0))
    });
    let engine = vm.engine();
    engine.acting = ActorId::NONE;
    if let Err(trap) = outcome {
        engine.fault(Some(overlay), function, Some(format!("the action `{}`", action.name)), trap);
        performance::remove(engine, actor, Progress::Interrupted);
        engine.world.cutscene().into_iter().for_each(|running| running.is_cut_short |= origin == Origin::Script);
    }
    callbacks::settle(vm);
}

fn run_stock(engine: &mut Engine, actor: ActorId, action: &LinkedAction, stock: Stock) -> Option<()> {
    let (clock, row) = (engine.world.clock(), engine.world.actors.row(actor)?);
    let (target, point, item) =
        engine.world.performance(actor).map(|it| (it.target, it.points.last().copied(), it.item))?;
    let (game, actors) = (&engine.game, &mut engine.world.actors);
    let (position, record) = (actors.bodies.position(row), actors.records[row]);
    match stock {
        Stock::Walk => walking::step(engine, actor, action)?,
        Stock::Face => {
            let heading =
                Some(actors.position(target).or(point)? - position).filter(|&heading| heading != Point::ZERO)?;
            actors.records[row].facing = Direction::of(heading);
        }
        Stock::Raise => {
            let look = item.map(|sprite| Look::new(game, sprite, 0)).or_else(|| actors.record(target)?.look)?;
            let slice = |own: Look| {
                game.animations[own.animation].slice(ITEM.0, record.facing, own.clip(game, record.facing, clock).1)
            };
            let at = position
                + record.look.map(slice).filter(|slice| !slice.is_empty()).map_or(ITEM.1, |slice| slice.centre());
            let (shape, height) = (Shape::plain(look), actors.bodies.heights[row]);
            engine.world.drawings.push(Drawing { at, depth: Depth::Sky, shape, visit: None, height });
        }
        Stock::Show | Stock::Hide => actors.records[row].visible = stock == Stock::Show,
        Stock::End => {
            performance::remove(engine, actor, Progress::Done);
            let play = engine.world.play.as_mut()?;
            play.stage.cutscene.as_mut()?.is_hero_free |= actor == play.hero;
        }
    }
    Some(())
}

/// `None` if the actor's sprite lacks it. An empty name is the cue's.
fn animation(engine: &mut Engine, actor: ActorId, name: &str) -> Option<AnimationId> {
    let own = engine.world.performance(actor)?.animation.clone().filter(|_| name.is_empty());
    let sprite = &engine.game.sprites[engine.world.actors.record(actor)?.look?.sprite];
    sprite.own_animation(own.as_deref().unwrap_or(name))
}

/// Plays an animation, or `idle` if the sprite lacks it.
pub(super) fn pose(engine: &mut Engine, actor: ActorId, name: &str) -> Option<()> {
    let (animation, clock, row) =
        (animation(engine, actor, name), engine.world.clock(), engine.world.actors.row(actor)?);
    let look = engine.world.actors.records[row].look.as_mut()?;
    look.play(animation.unwrap_or(engine.game.sprites[look.sprite].default_animation()), clock);
    Some(())
}

fn start_playing(engine: &mut Engine, actor: ActorId, name: &str, playback: Playback) -> Option<()> {
    pose(engine, actor, name);
    let performance = engine.world.performance(actor)?;
    if performance.playback.is_none_or(|(own, _)| own != playback) {
        performance.playback = Some((playback, performance.ticks));
    }
    keep_playing(engine, actor)
}

/// An action plays an animation in its own way, whether or not the sprite loops it.
pub(super) fn keep_playing(engine: &mut Engine, actor: ActorId) -> Option<()> {
    let (clock, row) = (engine.world.clock(), engine.world.actors.row(actor)?);
    let (playback, age) =
        engine.world.performance(actor).and_then(|it| it.playback.map(|(way, start)| (way, it.ticks - start)))?;
    let record = &mut engine.world.actors.records[row];
    let look = record.look.as_mut()?;
    let frames = &look.clip(&engine.game, record.facing, clock).0.frames;
    let last_tick_of =
        |frame: usize| (frames[frame.min(frames.len() - 1)].until.saturating_sub(1) / TIME_PER_TICK) as u32;
    let last = frames.last().map(|_| last_tick_of(usize::MAX))?;
    look.started = clock.wrapping_sub(match playback {
        Playback::Once => age.min(last),
        Playback::Loop => age % last.saturating_add(1),
        Playback::Hold(frame) => last_tick_of(frame as usize),
    });
    Some(())
}

/// Of the animation that the action plays once, if it has one.
pub(super) fn ticks_of_animation(engine: &mut Engine, actor: ActorId, action: &LinkedAction) -> Option<u32> {
    let (name, _) =
        action.entries().into_iter().flat_map(|entry| &entry.animation).find(|it| it.1 == Playback::Once)?;
    let Some(animation) = animation(engine, actor, name) else { return Some(STAND_IN_TICKS) };
    let frames = &engine.game.animations[animation].facing(engine.world.actors.record(actor)?.facing).frames;
    Some(
        frames
            .last()
            .map_or(0, |frame| frame.until.div_ceil(TIME_PER_TICK).min(smallkey_link::MAX_FRAMES.into()) as u32),
    )
}

/// Plays the sounds and gives the cues of the frames that have come. With no animation, each tick is a frame.
fn mark_frames(engine: &mut Engine, actor: ActorId, entry: &Entry, is_setup: bool) -> Option<()> {
    if entry.sounds.is_empty() && entry.tells.is_empty() {
        return None;
    }
    keep_playing(engine, actor);
    let (clock, record) = (engine.world.clock(), *engine.world.actors.record(actor)?);
    let shown = record
        .look
        .map(|look| look.clip(&engine.game, record.facing, clock))
        .map(|(clip, ticks)| clip.index_at(ticks) as u32);
    let performance = engine.world.performance(actor)?;
    let next = shown.filter(|_| performance.playback.is_some()).unwrap_or(performance.ticks).saturating_add(1);
    let (target, mut frames) = (performance.target, 0..next);
    if !is_setup {
        // A loop starts over.
        frames.start =
            Some(std::mem::replace(&mut performance.unsounded, next)).filter(|&start| start <= next).unwrap_or(0);
    }
    let position = engine.world.actors.position(actor);
    for &(_, sound) in entry.sounds.iter().filter(|(frame, _)| frames.contains(frame)) {
        sound::play(engine, sound, position);
    }
    tell(engine, target, entry, frames)
}

/// Only a target that declares a cue is given it.
pub(super) fn tell(engine: &mut Engine, target: ActorId, entry: &Entry, frames: Range<u32>) -> Option<()> {
    let overlay = engine.world.actors.party(target)?.overlay();
    for (_, cue) in entry.tells.iter().filter(|(frame, _)| frames.contains(frame)) {
        if engine.game.overlays[overlay].module.declaration.cues.iter().any(|own| **own == **cue) {
            performance::begin(
                engine,
                target,
                Performance { cue: Some(cue.clone()), ..Performance::new(None, Origin::Told) },
            )
            .ok()?;
        }
    }
    Some(())
}
