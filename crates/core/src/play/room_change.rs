//! From one of a scene's rooms to another, over an edge or by a passage. Both rooms are alive meanwhile, and actors do
//! not update.

use std::mem::{replace, take};

use smallkey_abi::{Direction, Passage, Point, Rect};
use smallkey_link::{Place, TransitionType};

use super::{Camera, arrival, camera, occupancy};
use crate::actors::callbacks;
use crate::draw::Cover;
use crate::flags::Whereabouts;
use crate::room::{LiveRoom, Source, loading};
use crate::{Engine, Vm};

const SCROLL_TICKS: i32 = 32;

/// Positions here, like actors', count from the new room's corner.
#[derive(Clone)]
pub(crate) struct RoomChange {
    pub old_room: LiveRoom,
    pub old_corner: Point,
    /// `None` for a scroll.
    pub passage: Option<TransitionType>,
    ticks: i32,
    camera: (Point, Point),
    hero: (Point, Point),
    /// The part of the screen that each room fills, before and after.
    windows: (Rect, Rect),
}

impl RoomChange {
    /// A scroll glides from one to the other. A passage covers the first and uncovers the second.
    fn between(&self, (from, to): (Point, Point)) -> Point {
        let ticks = self.passage.map_or(self.ticks, |_| if self.shows_old() { 0 } else { SCROLL_TICKS });
        let travelled = (to - from) * ticks;
        from + Point::new(travelled.x / SCROLL_TICKS, travelled.y / SCROLL_TICKS)
    }

    pub fn is_over(&self) -> bool {
        self.ticks == self.passage.map_or(SCROLL_TICKS, |kind| 2 * kind.ticks as i32)
    }

    fn shows_old(&self) -> bool {
        self.passage.is_none_or(|kind| self.ticks < kind.ticks as i32)
    }

    /// Whether the room of this visit and its actors are to be seen.
    pub fn shows(&self, visit: u32) -> bool {
        if visit == self.old_room.at.visit { self.shows_old() } else { self.passage.is_none() || !self.shows_old() }
    }

    /// Rooms smaller than the screen slide through this, instead of popping up in the border round them.
    pub fn window(&self) -> Rect {
        let (from, to) = self.windows;
        let corner = self.between((from.corner(), to.corner()));
        Rect::at(corner, self.between((from.corner() + from.size(), to.corner() + to.size())) - corner)
    }

    pub fn cover(&self) -> Option<Cover> {
        let kind = self.passage?;
        Some(Cover { kind, ticks: kind.ticks - kind.ticks.abs_diff(self.ticks as u32), is_arriving: !self.shows_old() })
    }
}

/// Notes that the hero wants to leave by an edge, if he stands at it.
pub(crate) fn ask(engine: &mut Engine, edge: Direction) {
    if distance_from(engine, edge).is_some_and(|distance| distance <= 0)
        && let Some(play) = &mut engine.world.play
    {
        play.leaving_by[edge as usize] = true;
    }
}

/// How far the hero's body is from an edge of the current room.
pub(super) fn distance_from(engine: &Engine, edge: Direction) -> Option<i32> {
    let (body, size) = (hero_body(engine)?, engine.world.play.as_ref()?.room_in(&engine.game).size());
    Some([size.y - body.bottom(), body.y, body.x, size.x - body.right()][edge as usize])
}

/// In the room. A hero without a body counts as one pixel.
fn hero_body(engine: &Engine) -> Option<Rect> {
    let (bodies, row) = (&engine.world.actors.bodies, engine.world.actors.row(engine.world.play.as_ref()?.hero)?);
    let (body, _) = bodies.body(row);
    Some(if body.is_empty() { Rect::new(0, 0, 1, 1) } else { body }.moved(bodies.position(row)))
}

pub(super) fn begin_if_asked(vm: &mut dyn Vm) {
    let Some(play) = &mut vm.engine().world.play else { return };
    let (edges, passage) = (take(&mut play.leaving_by), play.passing_to.take());
    let has_begun = match passage {
        _ if play.destination.is_some() => false,
        Some((to, passage)) => begin_passage(vm, to, passage).is_some(),
        None => Direction::ALL.iter().any(|&edge| edges[edge as usize] && begin_scroll(vm, edge).is_some()),
    };
    if has_begun {
        occupancy::enter(vm);
        stop_short_of_solid_actors(vm.engine());
    }
}

/// Solid actors are known only once the scroll has begun. If one stands where the hero would land, he steps just
/// one cell in: far enough to be seen and to deal with it, and not far enough to be through it.
fn stop_short_of_solid_actors(engine: &mut Engine) -> Option<()> {
    let (play, actors) = (engine.world.play.as_mut()?, &engine.world.actors);
    play.solids.follow(actors, play.room.at.visit, &mut play.room.collision);
    let ((from, to), hero) = (&mut play.change.as_mut()?.hero, actors.row(play.hero)?);
    if !actors.bodies.fits(hero, *to, &play.room.collision) {
        let (way, cell) = (*to - *from, play.room.collision.cell_size());
        *to = *from + Point::new(way.x.clamp(-cell.x, cell.x), way.y.clamp(-cell.y, cell.y));
    }
    Some(())
}

/// `None` if there is nowhere to go.
fn begin_scroll(vm: &mut dyn Vm, edge: Direction) -> Option<()> {
    let engine = vm.engine();
    let (play, body) = (engine.world.play.as_ref()?, hero_body(engine)?);
    let (at, hero, size) = (play.room.at, play.hero, play.room_in(&engine.game).size());
    // He crosses until his whole body is past the edge.
    let crossing = edge.step() * [size.y - body.y, body.bottom(), body.right(), size.x - body.x][edge as usize];
    let (room, corner) =
        Source { scene: &engine.game.scenes[at.scene], index: at.room }.neighbour(edge, body.moved(crossing))?;
    let live =
        loading::load(vm, Whereabouts { room, visit: at.visit.wrapping_add(1), ..at }, Some(edge.opposite()), None);

    let actors = &vm.engine().world.actors;
    let landing = actors.position(hero)? + crossing - corner;
    actors.bodies.fits(actors.row(hero)?, landing, &live.collision).then_some(())?;
    begin(vm.engine(), live, -corner, landing, None)
}

/// The old room is laid so that the hero stands in both at once, and so whoever goes along keeps their place by him.
fn begin_passage(vm: &mut dyn Vm, to: Place, passage: Passage) -> Option<()> {
    let world = &vm.engine().world;
    let (at, hero) = world.play.as_ref().map(|play| (play.room.at, play.hero))?;
    let from = world.actors.position(hero)?;
    let live = loading::load_for_arrival(vm, to, at.visit.wrapping_add(1));

    let Engine { game, world, .. } = vm.engine();
    let arrival = arrival::at(game, to, &live, (passage == Passage::Pit).then_some(from));
    let row = world.actors.row(hero)?;
    world.actors.bodies.heights[row] = arrival.height;
    world.actors.records[row].facing = arrival.facing;
    world.save.place = to;
    let kind = game.transition_to(to, Some(passage));
    begin(vm.engine(), live, arrival.position - from, arrival.position, Some(kind))
}

fn begin(
    engine: &mut Engine,
    live: LiveRoom,
    old_corner: Point,
    landing: Point,
    passage: Option<TransitionType>,
) -> Option<()> {
    let (game, actors, play) = (&engine.game, &mut engine.world.actors, engine.world.play.as_mut()?);
    let (old_size, size) = (play.room_in(game).size(), live.source_in(game).room().size());
    actors.bodies.shift(old_corner);
    play.solids.forget_marks();
    play.cameraman = Camera::default();
    play.camera = play.camera + old_corner;
    play.change = Some(RoomChange {
        old_room: replace(&mut play.room, live),
        old_corner,
        passage,
        ticks: 0,
        camera: (play.camera, camera::centred_on(landing, size, game.screen)),
        hero: (actors.position(play.hero)?, landing),
        windows: (camera::window(old_size, game.screen), camera::window(size, game.screen)),
    });
    Some(())
}

pub(super) fn advance(vm: &mut dyn Vm) {
    let world = &mut vm.engine().world;
    let Some(play) = &mut world.play else { return };
    let Some(change) = &mut play.change else { return };
    change.ticks += 1;
    play.camera = change.between(change.camera);
    if let Some(hero) = world.actors.row(play.hero) {
        world.actors.bodies.set_position(hero, change.between(change.hero));
    }
    if change.is_over() {
        let old = change.old_room.at;
        // The old room is still there for its actors' last words.
        world.actors.remove_where(|actor| actor.visit == Some(old.visit));
        callbacks::settle(vm);
        vm.engine().world.play.iter_mut().for_each(|play| play.change = None);
        occupancy::leave(vm.engine(), old);
    }
}
