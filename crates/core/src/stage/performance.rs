//! An actor's current action or cue, from its beginning to its end.

use std::sync::Arc;

use smallkey_abi::{ActorId, Callback, Direction, Job, Point, Progress};
use smallkey_link::{ActionId, Given, Playback, SpriteId};
use smallkey_pack::Stock;

use super::walking::{self, Walk};
use super::{handlers, set_paces};
use crate::actors::callbacks;
use crate::loader::Hold;
use crate::{Engine, Event, Vm};

/// How long a function or a walk may take, unless its action or cue gives a time.
const TIME_LIMIT: u32 = 600;
/// How long a looped or held animation lasts when code asks for it, unless its action gives a time.
const POSE_TICKS: u32 = 60;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Request {
    pub target: ActorId,
    pub point: Option<Point>,
    pub halts: bool,
    pub owner: Option<ActorId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// It stays current until the next cue, or the cutscene's end.
    Script,
    Request(Request),
    /// A cue from another actor's action, for a moment.
    Told,
}

#[derive(Clone)]
pub(crate) struct Performance {
    pub(super) serial: u32,
    pub(super) origin: Origin,
    /// `None` for a cue that the actor follows by itself.
    pub action: Option<ActionId>,
    pub cue: Option<Arc<str>>,
    pub target: ActorId,
    pub(super) from: Option<Point>,
    /// One point, or a path's.
    pub(super) points: Vec<Point>,
    pub(super) facing: Option<Direction>,
    pub(super) item: Option<SpriteId>,
    pub(super) animation: Option<Arc<str>>,
    pub(super) is_anchored: bool,
    /// `None` while it is not known how long it takes.
    pub frames: Option<u32>,

    pub start: Point,
    /// Frames stand still while text holds the timeline, and ticks do not.
    pub frame: u32,
    pub ticks: u32,
    pub(super) is_set_up: bool,
    pub(super) walk: Walk,
    /// How its animation plays, and the tick on which that began.
    pub(super) playback: Option<(Playback, u32)>,
    /// The frames before this one have had their sounds and cues.
    pub(super) unsounded: u32,
    /// How it is to end, once something has said so.
    pub outcome: Option<Progress>,
    pub(super) has_ended: bool,
    pub(super) velocity_before: Point,
}

impl Performance {
    pub(super) fn new(action: Option<ActionId>, origin: Origin) -> Self {
        Self {
            serial: 0,
            origin,
            action,
            cue: None,
            target: ActorId::NONE,
            from: None,
            points: Vec::new(),
            facing: None,
            item: None,
            animation: None,
            is_anchored: false,
            frames: None,
            start: Point::ZERO,
            frame: 0,
            ticks: 0,
            is_set_up: false,
            walk: Walk::default(),
            playback: None,
            unsounded: 0,
            outcome: None,
            has_ended: false,
            velocity_before: Point::ZERO,
        }
    }

    pub fn end(&self) -> Point {
        self.points.last().copied().unwrap_or(self.start)
    }
}

/// Asking again for what the actor is doing changes nothing, so that its setup runs once.
pub(crate) fn request(engine: &mut Engine, actor: ActorId, action: ActionId, request: Request) -> Result<(), String> {
    let target = Some(request.target).filter(|&target| engine.world.actors.exists(target));
    let given = Given { target: target.is_some(), point: request.point.is_some(), ..Given::default() };
    engine.game.actions[action].check_needs(given)?;
    let is_same = |it: &mut Performance| {
        it.action == Some(action)
            && matches!(it.origin, Origin::Request(own) if (own.target, own.point) == (request.target, request.point))
    };
    if engine.world.actors.exists(actor) && !engine.world.performance(actor).is_some_and(is_same) {
        let (target, points) = (target.unwrap_or(ActorId::NONE), Vec::from_iter(request.point));
        begin(
            engine,
            actor,
            Performance { target, points, ..Performance::new(Some(action), Origin::Request(request)) },
        )?;
        set_paces(engine);
    }
    Ok(())
}

/// Replaces what the actor was doing, and queues its cue callback. Returns the serial number.
pub(super) fn begin(engine: &mut Engine, actor: ActorId, mut performance: Performance) -> Result<u32, String> {
    engine.world.actors.queue(Callback::Cue, Job { actor, ..Job::default() })?;
    remove(engine, actor, Progress::Interrupted);
    let (actors, Some(play)) = (&mut engine.world.actors, &mut engine.world.play) else { return Ok(0) };
    let Some(row) = actors.row(actor) else { return Ok(0) };
    let path_start = performance.points.first().copied().filter(|_| performance.points.len() > 1);
    performance.from = performance.from.or(path_start);
    performance.start = performance.from.unwrap_or(actors.bodies.position(row));
    performance.velocity_before = actors.bodies.velocity(row);
    if performance.action.is_some() {
        actors.bodies.set_velocity(row, Point::ZERO);
    }
    actors.records[row].facing = performance.facing.unwrap_or(actors.records[row].facing);
    play.stage.last_serial = play.stage.last_serial.wrapping_add(1);
    performance.serial = play.stage.last_serial;
    let serial = performance.serial;
    play.stage.performances.insert(actor, performance);
    report(engine, actor, Progress::Running);
    Ok(serial)
}

/// Runs the action's setup entry, if that is still to be done, and works out how long it takes.
pub(super) fn set_up(vm: &mut dyn Vm, actor: ActorId) -> Option<()> {
    let (game, engine) = (vm.engine().game.clone(), vm.engine());
    let performance = engine.world.performance(actor).filter(|it| !it.is_set_up)?;
    let (serial, action) = (performance.serial, performance.action.map(|action| &game.actions[action]));
    performance.is_set_up = true;
    if let Some(action) = action {
        walking::take_place(engine, actor, action);
        handlers::run(vm, actor, action, &action.setup);
    }
    let engine = vm.engine();
    let animation_ticks = action.and_then(|action| handlers::ticks_of_animation(engine, actor, action));
    let performance = engine.world.performance(actor).filter(|it| it.serial == serial)?;
    let has_functions = action.is_some_and(|it| it.overlay.is_some());
    let is_pose = action.is_some_and(|it| it.entries().iter().any(|entry| entry.animation.is_some()));
    let usual = if is_pose && performance.origin != Origin::Script { POSE_TICKS } else { 0 };
    let own =
        animation_ticks.or((!has_functions).then_some(usual)).filter(|_| action.is_none_or(|it| !it.has(Stock::Walk)));
    performance.frames = performance.frames.or(action.and_then(|action| action.ticks)).or(own);
    // An anchored walk of no frames still has to arrive.
    if performance.frames == Some(0) && performance.origin == Origin::Script {
        walking::arrive_at_once(engine, actor);
        finish(engine, actor, Progress::Done);
    }
    Some(())
}

/// After actors update: runs each action's update entry.
#[inline]
pub(crate) fn perform(vm: &mut dyn Vm) {
    let Some(stage) = vm.engine().world.stage().filter(|it| !it.performances.is_empty() || !it.overlays.is_empty())
    else {
        return;
    };
    for actor in Vec::from_iter(stage.performances.keys().copied()) {
        set_up(vm, actor);
        update(vm, actor);
    }
    let Engine { game, world, .. } = vm.engine();
    if let Some(play) = &mut world.play {
        let actions = play.stage.performances.values().filter_map(|it| game.actions[it.action?].overlay);
        let needed: std::collections::BTreeSet<_> = actions.collect();
        play.stage
            .overlays
            .extract_if(.., |it| !needed.contains(it))
            .for_each(|it| world.loader.let_go(it, Hold::Action));
    }
    set_paces(vm.engine());
    callbacks::settle(vm);
}

fn update(vm: &mut dyn Vm, actor: ActorId) -> Option<()> {
    let (game, engine) = (vm.engine().game.clone(), vm.engine());
    if !engine.world.actors.exists(actor) {
        return remove(engine, actor, Progress::Interrupted);
    }
    let (serial, action) = engine.world.performance(actor).map(|it| (it.serial, it.action))?;
    if let Some(action) = action.map(|action| &game.actions[action]) {
        handlers::run(vm, actor, action, &action.update);
        handlers::keep_playing(vm.engine(), actor);
    }
    let engine = vm.engine();
    let is_held = is_held(engine, actor);
    let it = engine.world.performance(actor).filter(|it| it.serial == serial)?;
    (it.ticks, it.frame) = (it.ticks.saturating_add(1), it.frame.saturating_add((!is_held).into()));
    let is_walk = action.is_some_and(|action| game.actions[action].has(Stock::Walk));
    let at_limit = match it.frames {
        Some(frames) => (it.frame >= frames).then_some(if is_walk { Progress::TimedOut } else { Progress::Done }),
        None => (it.frame >= TIME_LIMIT.saturating_add(it.walk.frames)).then_some(Progress::TimedOut),
    };
    // A cue that was told on this tick has not had its callback yet.
    let outcome = it.outcome.or(at_limit).filter(|_| !it.has_ended && (it.origin != Origin::Told || it.ticks > 1))?;
    finish(engine, actor, outcome)
}

/// Whether text holds the timeline that the actor's cue is on.
pub(super) fn is_held(engine: &mut Engine, actor: ActorId) -> bool {
    engine.world.performance(actor).is_some_and(|it| it.origin == Origin::Script)
        && engine.world.cutscene().is_some_and(|it| it.is_held)
}

fn finish(engine: &mut Engine, actor: ActorId, outcome: Progress) -> Option<()> {
    let game = engine.game.clone();
    let performance = engine.world.performance(actor)?;
    match (performance.origin, performance.action.and_then(|action| game.actions[action].then)) {
        (Origin::Script, _) => {
            performance.has_ended = true;
            report(engine, actor, outcome);
        }
        (Origin::Request(first), Some(next)) => {
            remove(engine, actor, outcome);
            // Its target may have gone meanwhile, and then there is nothing more to do.
            request(engine, actor, next, first).ok()?;
        }
        _ => remove(engine, actor, outcome)?,
    }
    Some(())
}

pub(super) fn end_where(engine: &mut Engine, ends: impl Fn(&Performance) -> bool, outcome: Progress) {
    let performances = engine.world.stage().into_iter().flat_map(|stage| &stage.performances);
    let actors: Vec<_> = performances.filter(|(_, performance)| ends(performance)).map(|(&actor, _)| actor).collect();
    for actor in actors {
        remove(engine, actor, outcome);
    }
}

/// Gives the actor back to its own code.
pub(super) fn remove(engine: &mut Engine, actor: ActorId, outcome: Progress) -> Option<()> {
    if !engine.world.performance(actor)?.has_ended {
        report(engine, actor, outcome);
    }
    let (clock, play) = (engine.world.clock(), engine.world.play.as_mut()?);
    let (performance, is_hero) = (play.stage.performances.remove(&actor)?, actor == play.hero);
    let (game, actors) = (engine.game.clone(), &mut engine.world.actors);
    let (action, row) = (&game.actions[performance.action?], actors.row(actor)?);
    actors.bodies.set_velocity(row, if is_hero { Point::ZERO } else { performance.velocity_before });
    actors.records[row].lift = 0;
    if let Some(look) = actors.records[row]
        .look
        .as_mut()
        .filter(|_| is_hero || performance.origin != Origin::Script || action.has(Stock::Walk))
    {
        look.play(game.sprites[look.sprite].default_animation(), clock);
    }
    // Or what the target becomes would depend on how long the text before the next cue was on the screen.
    handlers::tell(engine, performance.target, &action.update, performance.unsounded..u32::MAX);
    Some(())
}

fn report(engine: &mut Engine, actor: ActorId, progress: Progress) -> Option<()> {
    let (action, cue) = engine.world.performance(actor).map(|it| (it.action, it.cue.clone()))?;
    let row = engine.world.actors.row(actor)?;
    engine.world.actors.records[row].progress = progress;
    let (class, action) = (engine.world.actors.records[row].class as usize, action?);
    engine.announce(|game| Event::Action {
        actor: game.classes[class].name.clone(),
        name: game.actions[action].name.clone(),
        cue,
        progress: progress.name(),
    });
    Some(())
}
