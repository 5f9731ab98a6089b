//! Scrolling from one room to its neighbour. Both rooms are alive meanwhile, and actors do not update.

use std::mem::replace;

use smallkey_abi::{Direction, Point, Rect};

use super::{camera, populate_room};
use crate::actors::callbacks;
use crate::room::LiveRoom;
use crate::{Engine, Vm};

const SCROLL_TICKS: i32 = 32;

/// Positions here, like actors', count from the new room's corner.
#[derive(Clone)]
pub(crate) struct Scroll {
    pub old_room: LiveRoom,
    ticks: i32,
    camera: (Point, Point),
    hero: (Point, Point),
    /// The part of the screen that each room fills, before and after.
    windows: (Rect, Rect),
}

impl Scroll {
    fn between(&self, (from, to): (Point, Point)) -> Point {
        let travelled = (to - from) * self.ticks;
        from + Point::new(travelled.x / SCROLL_TICKS, travelled.y / SCROLL_TICKS)
    }

    /// Rooms smaller than the screen slide through this, instead of popping up in the border round them.
    pub fn window(&self) -> Rect {
        let (from, to) = self.windows;
        let corner = self.between((from.corner(), to.corner()));
        Rect::at(corner, self.between((from.corner() + from.size(), to.corner() + to.size())) - corner)
    }
}

/// Notes that the hero wants to leave by an edge, if he stands at it.
pub(crate) fn ask(engine: &mut Engine, edge: Direction) {
    let Some(play) = &mut engine.world.play else { return };
    let Some(row) = engine.world.actors.row(play.hero) else { return };
    let (body, size) = (hero_body(&engine.world.actors.bodies, row), play.room_in(&engine.game).size());
    let at_edge = match edge {
        Direction::Left => body.x <= 0,
        Direction::Up => body.y <= 0,
        Direction::Right => body.right() >= size.x,
        Direction::Down => body.bottom() >= size.y,
    };
    if at_edge {
        play.leaving_by[edge as usize] = true;
    }
}

/// In the room. A hero without a body counts as one pixel.
fn hero_body(bodies: &crate::physics::Bodies, row: usize) -> Rect {
    let (body, _) = bodies.body(row);
    if body.is_empty() { Rect::new(0, 0, 1, 1) } else { body }.moved(bodies.position(row))
}

pub(super) fn begin_if_asked(vm: &mut dyn Vm) {
    let engine = vm.engine();
    let Some(play) = &mut engine.world.play else { return };
    let asked = std::mem::take(&mut play.leaving_by);
    if play.destination.is_none()
        && Direction::ALL.iter().any(|&edge| asked[edge as usize] && begin(engine, edge).is_some())
    {
        populate_room(engine);
        callbacks::settle(vm);
        stop_short_of_solid_actors(vm.engine());
    }
}

/// Solid actors are known only once the scroll has begun. If one stands where the hero would land, he steps just
/// one cell in: far enough to be seen and to deal with it, and not far enough to be through it.
fn stop_short_of_solid_actors(engine: &mut Engine) -> Option<()> {
    let (play, actors) = (engine.world.play.as_mut()?, &engine.world.actors);
    play.solids.follow(actors, &mut play.room.collision);
    let (from, to) = &mut play.scroll.as_mut()?.hero;
    let (body, mover) = actors.bodies.body(actors.row(play.hero)?);
    if !play.room.collision.is_clear(body.moved(*to), mover) {
        let (way, cell) = (*to - *from, play.room.collision.cell_size());
        *to = *from + Point::new(way.x.clamp(-cell.x, cell.x), way.y.clamp(-cell.y, cell.y));
    }
    Some(())
}

/// `None` if there is nowhere to go.
fn begin(engine: &mut Engine, edge: Direction) -> Option<()> {
    let (game, actors) = (&engine.game, &mut engine.world.actors);
    let play = engine.world.play.as_mut()?;
    let (scene, room) = (&game.scenes[play.scene].content, play.room_in(game));
    let hero = actors.row(play.hero)?;
    let body = hero_body(&actors.bodies, hero);

    // He crosses until his whole body is past the edge.
    let crossing = match edge {
        Direction::Left => Point::new(-body.right(), 0),
        Direction::Up => Point::new(0, -body.bottom()),
        Direction::Right => Point::new(room.size().x - body.x, 0),
        Direction::Down => Point::new(0, room.size().y - body.y),
    };
    let landing = body.moved(room.origin + crossing);
    let (index, next) = scene.rooms.iter().enumerate().find(|(_, next)| next.area().encloses(landing))?;
    let live = LiveRoom::load(scene, index);
    if !live.collision.is_clear(landing.moved(-next.origin), actors.bodies.body(hero).1) {
        return None;
    }

    let shift = room.origin - next.origin;
    let hero_from = actors.bodies.position(hero) + shift;
    actors.bodies.shift(shift);
    play.solids.forget_marks();
    play.camera = play.camera + shift;
    play.scroll = Some(Scroll {
        old_room: replace(&mut play.room, live),
        ticks: 0,
        camera: (play.camera, camera::centred_on(hero_from + crossing, next.size(), game.screen)),
        hero: (hero_from, hero_from + crossing),
        windows: (camera::window(room.size(), game.screen), camera::window(next.size(), game.screen)),
    });
    Some(())
}

pub(super) fn advance(vm: &mut dyn Vm) {
    let world = &mut vm.engine().world;
    let Some(play) = &mut world.play else { return };
    let Some(scroll) = &mut play.scroll else { return };
    scroll.ticks += 1;
    play.camera = scroll.between(scroll.camera);
    if let Some(hero) = world.actors.row(play.hero) {
        world.actors.bodies.set_position(hero, scroll.between(scroll.hero));
    }
    if scroll.ticks == SCROLL_TICKS {
        let old_room = Some(scroll.old_room.index);
        play.scroll = None;
        world.actors.remove_where(|actor| actor.room == old_room);
        callbacks::settle(vm);
    }
}
