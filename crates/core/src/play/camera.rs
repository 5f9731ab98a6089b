//! Where the camera looks.

use smallkey_abi::{ActorId, Point, Rect};

use super::Play;
use crate::Engine;
use crate::stage::along;

const RETURN_TICKS: u32 = 24;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Aim {
    #[default]
    Hero,
    Actor(ActorId),
    Point(Point),
}

#[derive(Clone, Default)]
pub(crate) struct Camera {
    aim: Aim,
    /// The actor that has aimed it. Otherwise a cutscene has, or nobody.
    pub holder: Option<ActorId>,
    /// Where it glides from, and through, on the way to its aim.
    path: Vec<Point>,
    ticks: u32,
    gone: u32,
}

impl Camera {
    pub fn is_at_rest(&self) -> bool {
        self.gone >= self.ticks && (self.aim == Aim::Hero || self.holder.is_some())
    }
}

impl Play {
    pub fn aim_camera(&mut self, screen: Point, (through, aim): (&[Point], Aim), ticks: u32, holder: Option<ActorId>) {
        let path = [Rect::at(self.camera, screen).centre()].into_iter().chain(through.iter().copied()).collect();
        self.cameraman = Camera { aim, holder, path, ticks, gone: 0 };
    }

    /// Unless someone else holds it.
    pub fn release_camera(&mut self, screen: Point, holder: Option<ActorId>) {
        if self.cameraman.holder == holder && self.cameraman.aim != Aim::Hero {
            self.aim_camera(screen, (&[], Aim::Hero), RETURN_TICKS, None);
        }
    }
}

pub(super) fn follow(Engine { game, world, .. }: &mut Engine) {
    let Some(play) = &mut world.play else { return };
    if let Some(holder) = play.cameraman.holder.filter(|&holder| !world.actors.exists(holder)) {
        play.release_camera(game.screen, Some(holder));
    }
    let (room, camera) = (play.room_in(game).size(), &mut play.cameraman);
    let aim = match camera.aim {
        Aim::Hero => world.actors.position(play.hero),
        Aim::Actor(actor) => world.actors.position(actor),
        Aim::Point(point) => Some(point),
    };
    let end = aim.map_or(play.camera, |aim| centred_on(aim, room, game.screen));
    play.camera = end;
    if camera.gone < camera.ticks {
        camera.gone += 1;
        let corners: Vec<_> =
            camera.path.iter().map(|&point| centred_on(point, room, game.screen)).chain([end]).collect();
        // It starts and stops gently.
        let share = 1024 * camera.gone / camera.ticks;
        play.camera = along(&corners, share * share / 1024 * (3072 - 2 * share) / 1024, 1024).0;
    }
}

/// The view's top left corner when it centres on `target` as nearly as it can without leaving the room.
/// A room smaller than the screen is centred.
///
/// Positions are whole pixels, so the camera and the hero never round differently.
pub(super) fn centred_on(target: Point, room: Point, screen: Point) -> Point {
    let axis = |target: i32, room: i32, screen: i32| match room - screen {
        spare @ 0.. => target.saturating_sub(screen / 2).clamp(0, spare),
        spare => spare / 2,
    };
    Point::new(axis(target.x, room.x, screen.x), axis(target.y, room.y, screen.y))
}

/// The part of the screen that a room fills.
pub(super) fn window(room: Point, screen: Point) -> Rect {
    Rect::at(-centred_on(Point::ZERO, room, screen), room).intersection(Rect::at(Point::ZERO, screen))
}
