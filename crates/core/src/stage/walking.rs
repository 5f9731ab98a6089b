//! Scripted moves. An anchored one keeps to its line and its frames; a free one walks as the actor would.

use smallkey_abi::{ActorId, Direction, PIXEL, Point, Progress, TICKS_PER_SECOND};
use smallkey_link::{LinkedAction, MAX_FRAMES};
use smallkey_pack::Stock;

use super::{handlers, performance};
use crate::Engine;
use crate::physics::MAX_DISTANCE;

/// From further than this, an anchored walk puts the actor at its start.
const FAR: i32 = 32;
/// How near a walk comes to a target.
const REACH: i32 = 18;
/// A free walk that has got no nearer for this many frames, and the time of two pixels, is blocked.
const PATIENCE: u32 = 12;

#[derive(Clone, Default)]
pub(super) struct Walk {
    /// From where the actor stood.
    route: Vec<Point>,
    /// How many frames that takes at the action's speed.
    pub frames: u32,
    /// For a free walk: how many corners it has passed, and how near it has been to the next, and when.
    passed: usize,
    nearest: Option<(i32, u32)>,
}

fn lengths(path: &[Point]) -> impl Iterator<Item = i64> {
    path.windows(2).map(|leg| (leg[1] - leg[0]).length().into())
}

/// The point that is `part` of `whole` along a path, and the heading there.
pub(crate) fn along(path: &[Point], part: u32, whole: u32) -> (Point, Point) {
    let whole = i64::from(whole.max(1));
    let (mut left, mut heading) = (lengths(path).sum::<i64>().saturating_mul(part.into()), Point::ZERO);
    for (leg, length) in path.windows(2).zip(lengths(path)).filter(|&(_, length)| length > 0) {
        heading = leg[1] - leg[0];
        if left < length * whole {
            let share = |side: i32| (i64::from(side) * left / (length * whole)) as i32;
            return (leg[0] + Point::new(share(heading.x), share(heading.y)), heading);
        }
        left -= length * whole;
    }
    (path.last().copied().unwrap_or_default(), heading)
}

/// Puts the actor where an anchored cue has it, and plans a walk.
pub(super) fn take_place(engine: &mut Engine, actor: ActorId, action: &LinkedAction) -> Option<()> {
    let (actors, play) = (&mut engine.world.actors, engine.world.play.as_mut()?);
    let (row, it) = (actors.row(actor)?, play.stage.performances.get_mut(&actor)?);
    let (is_walk, position) = (action.has(Stock::Walk), actors.bodies.position(row));
    let place = match is_walk {
        true => it.from.filter(|&start| (start - position).length() > FAR),
        false => it.from.or(it.points.first().copied()),
    };
    if let Some(place) = place.filter(|_| it.is_anchored) {
        actors.bodies.set_position(row, place);
    }
    let position = actors.bodies.position(row);
    let skips_start = it.is_anchored && it.points.len() > 1 && it.from == it.points.first().copied();
    let within_reach = |point: &Point| {
        Point::new(point.x.clamp(-MAX_DISTANCE, MAX_DISTANCE), point.y.clamp(-MAX_DISTANCE, MAX_DISTANCE))
    };
    let beside_target =
        actors.position(it.target).map(|at| at + (position - at).with_length(REACH.min((position - at).length())));
    let corners = it.points.iter().skip(skips_start.into()).map(within_reach).chain(beside_target);
    it.walk.route = is_walk.then(|| [position].into_iter().chain(corners).collect())?;
    let length = lengths(&it.walk.route).sum::<i64>() as u64;
    it.walk.frames = (length * u64::from(TICKS_PER_SECOND)).div_ceil(action.speed.into()).min(MAX_FRAMES.into()) as u32;
    if it.is_anchored {
        it.frames = it.frames.or(action.ticks).or(Some(it.walk.frames));
    }
    Some(())
}

pub(super) fn arrive_at_once(engine: &mut Engine, actor: ActorId) -> Option<()> {
    let end = engine.world.performance(actor).filter(|it| it.is_anchored)?.walk.route.last().copied()?;
    let row = engine.world.actors.row(actor)?;
    engine.world.actors.bodies.set_position(row, end);
    Some(())
}

pub(super) fn step(engine: &mut Engine, actor: ActorId, action: &LinkedAction) -> Option<()> {
    let is_held = performance::is_held(engine, actor);
    let (actors, play) = (&mut engine.world.actors, engine.world.play.as_mut()?);
    let (row, it) = (actors.row(actor)?, play.stage.performances.get_mut(&actor)?);
    let (position, target) = (actors.bodies.position(row), actors.position(it.target));
    actors.bodies.set_velocity(row, Point::ZERO);
    if is_held || it.has_ended {
        return handlers::pose(engine, actor, "idle");
    }
    let heading = if it.is_anchored {
        let frames = it.frames.unwrap_or(1);
        let (position, heading) = along(&it.walk.route, it.frame + 1, frames);
        actors.bodies.set_position(row, position);
        it.outcome = it.outcome.or((it.frame + 1 >= frames).then_some(Progress::Arrived));
        heading
    } else {
        let (walk, speed) = (&mut it.walk, action.speed as i32 * PIXEL / TICKS_PER_SECOND as i32);
        let corner = target.or(walk.route.get(walk.passed + 1).copied()).unwrap_or(position);
        let (heading, distance) = (corner - position, (corner - position).length());
        if walk.nearest.is_none_or(|(nearest, _)| distance < nearest) {
            walk.nearest = Some((distance, it.frame));
        }
        let is_stuck =
            walk.nearest.is_some_and(|(_, frame)| it.frame - frame > PATIENCE + 2 * TICKS_PER_SECOND / action.speed);
        // A solid target stops him a little short.
        if target.is_some() && distance <= if is_stuck { FAR } else { REACH } {
            it.outcome = Some(Progress::Arrived);
        } else if is_stuck {
            it.outcome = Some(Progress::Blocked);
        } else if distance == 0 {
            (walk.passed, walk.nearest) = (walk.passed + 1, None);
            it.outcome = it.outcome.or((walk.passed + 1 >= walk.route.len()).then_some(Progress::Arrived));
        } else if distance * PIXEL <= speed.max(PIXEL) {
            actors.bodies.set_position(row, position);
            actors.bodies.set_velocity(row, heading * PIXEL);
        } else {
            actors.bodies.set_velocity(row, heading.with_length(speed));
        }
        heading
    };
    let walked = (heading != Point::ZERO).then(|| Direction::of(heading));
    let facing = if it.outcome.is_some() { it.facing.or(walked) } else { walked };
    actors.records[row].facing = facing.unwrap_or(actors.records[row].facing);
    let name = if it.outcome.is_some() { "idle" } else { "walk" };
    if it.playback.is_some() { Some(()) } else { handlers::pose(engine, actor, name) }
}
