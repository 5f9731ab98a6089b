//! The built-in game state: one scene, its current room and the actors in it.

mod arrival;
mod camera;
mod room_change;
mod solids;
mod transition;

use std::mem::take;
use std::sync::Arc;

use fearless_simd::Level;
pub(crate) use room_change::{Scroll, ask as ask_to_leave_room};
use smallkey_abi::{ActorId, Callback, Direction, Job, Point, Rect};
use smallkey_link::{Game, PLAY, Place};
use smallkey_pack::Room;
use solids::Solids;
pub(crate) use transition::{Transition, Trigger};

use crate::actors::{Placed, callbacks};
use crate::physics::{MAX_PAIRS, OverlapSearch, move_all};
use crate::room::LiveRoom;
use crate::{Engine, Event, Vm};

#[derive(Clone)]
pub(crate) struct Play {
    pub scene: usize,
    pub room: LiveRoom,
    pub hero: ActorId,
    /// The top left corner of the view, in the room.
    pub camera: Point,
    pub transition: Transition,
    /// Where a departure leads.
    destination: Option<Place>,
    pub scroll: Option<Scroll>,
    /// For each direction, whether the hero has asked to leave by that edge on this tick.
    leaving_by: [bool; 4],
    pub solids: Solids,
}

/// Working space that holds nothing from one tick to the next.
pub(crate) struct Scratch {
    level: Level,
    contacts: Option<Box<ContactScratch>>,
}

#[derive(Default)]
struct ContactScratch {
    search: OverlapSearch,
    jobs: Vec<Vec<Job>>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { level: Level::new(), contacts: None }
    }
}

impl Play {
    pub fn room_in<'a>(&self, game: &'a Game) -> &'a Room {
        &game.scenes[self.scene].content.rooms[self.room.index]
    }

    /// The part of the screen in which rooms and their actors show.
    pub fn window(&self, game: &Game) -> Rect {
        self.scroll.as_ref().map_or_else(|| camera::window(self.room_in(game).size(), game.screen), Scroll::window)
    }

    /// Starts to fade out towards a place, unless a departure has begun already.
    pub fn depart(&mut self, to: Place) {
        if self.destination.is_none() {
            self.destination = Some(to);
            self.transition = Transition::triggered(Trigger::Start);
        }
    }
}

pub(crate) fn init(vm: &mut dyn Vm) {
    let engine = vm.engine();
    let (game, clock) = (engine.game.clone(), engine.world.clock());
    let save = &mut engine.world.save;
    let (place, health) = (save.place, save.health);
    let scene = &game.scenes[place.scene].content;
    let entrance = place.entrance.map(|entrance| &scene.entrances[entrance]);
    let room = LiveRoom::load(scene, place.room);
    let position = entrance.map_or_else(|| arrival::open_ground(scene, &room), |entrance| entrance.position);

    let mut hero = ActorId::NONE;
    let fades_in = take(&mut save.arrives_by_fade);
    if let Some(Ok((id, record))) = game.hero.map(|overlay| engine.world.actors.spawn(&game, overlay, position, clock))
    {
        (hero, record.health) = (id, health);
        record.facing = entrance.map_or(Direction::Down, |entrance| entrance.facing);
    }
    engine.world.play = Some(Play {
        scene: place.scene,
        camera: camera::centred_on(position, scene.rooms[place.room].size(), game.screen),
        room,
        hero,
        transition: if fades_in { Transition::triggered(Trigger::End) } else { Transition::default() },
        destination: None,
        scroll: None,
        leaving_by: [false; 4],
        solids: Solids::default(),
    });
    populate_room(engine);
    callbacks::settle(vm);
}

pub(crate) fn tick(vm: &mut dyn Vm) {
    let Some(play) = &vm.engine().world.play else { return };
    if play.scroll.is_some() {
        room_change::advance(vm);
    } else if play.destination.is_none() {
        callbacks::run_for_all(vm, Callback::Update);
        move_actors(vm.engine());
        report_contacts(vm);
        follow_hero(vm.engine());
        room_change::begin_if_asked(vm);
    }
    advance_transition(vm.engine());
    callbacks::run_for_all(vm, Callback::Draw);
}

pub(crate) fn destroy(vm: &mut dyn Vm) {
    let world = &mut vm.engine().world;
    if let Some(play) = &world.play {
        world.save.health = world.actors.record(play.hero).map_or(0, |hero| hero.health);
    }
    // Without a scene, destroy callbacks can spawn nothing.
    world.play = None;
    callbacks::end_scene(vm);
}

/// Announces the current room and spawns its actors.
fn populate_room(engine: &mut Engine) {
    let Some(play) = &engine.world.play else { return };
    let (game, clock) = (engine.game.clone(), engine.world.clock());
    let (scene_index, room_index) = (play.scene, play.room.index);
    let (scene, room) = (&game.scenes[scene_index], play.room_in(&game));
    engine.events.push(Event::Room { scene: scene.content.name.clone(), room: room.name.clone() });
    for (index, actor) in (0..).zip(&scene.actors[room_index]) {
        let placement = &room.placements[actor.placement];
        match engine.world.actors.spawn(&game, actor.overlay, placement.position, clock) {
            Ok((_, record)) => {
                record.room = Some(room_index);
                record.placed = Some(Placed { scene: scene_index as u32, room: room_index as u32, index });
                record.facing = actor.facing;
            }
            Err(message) => return engine.fault(Some(actor.overlay), "load", None, message),
        }
    }
}

fn move_actors(engine: &mut Engine) {
    let Some(play) = &mut engine.world.play else { return };
    play.solids.follow(&engine.world.actors, &mut play.room.collision);
    move_all(engine.scratch.level, &mut engine.world.actors.bodies, &play.room.collision);
}

fn report_contacts(vm: &mut dyn Vm) {
    let engine = vm.engine();
    let mut scratch = engine.scratch.contacts.take().unwrap_or_default();
    match scratch.search.run(engine.scratch.level, &engine.world.actors.bodies) {
        Some(pairs) => callbacks::run_contacts(vm, pairs, &mut scratch.jobs),
        None => engine.fault(None, "contact", None, format!("more than {MAX_PAIRS} pairs of hitboxes overlap")),
    }
    vm.engine().scratch.contacts = Some(scratch);
}

fn follow_hero(engine: &mut Engine) {
    let Some(play) = &mut engine.world.play else { return };
    if let Some(position) = engine.world.actors.position(play.hero) {
        play.camera = camera::centred_on(position, play.room_in(&engine.game).size(), engine.game.screen);
    }
}

fn advance_transition(engine: &mut Engine) {
    let Some(play) = &mut engine.world.play else { return };
    let departed = play.transition.advance(&mut engine.events);
    if let Some(place) = play.destination.filter(|_| departed) {
        (engine.world.save.place, engine.world.save.arrives_by_fade) = (place, true);
        engine.world.states.stop(engine.game.state_names.get(PLAY));
    }
}

/// Whether an actor's body would be clear of walls, and of solid actors other than itself, at a position.
pub(crate) fn fits(engine: &mut Engine, actor: ActorId, position: Point) -> bool {
    let (Some(play), Some(row)) = (&mut engine.world.play, engine.world.actors.row(actor)) else { return false };
    let (body, mover) = engine.world.actors.bodies.body(row);
    let Some(own) = play.solids.ground_of(actor) else {
        return play.room.collision.is_clear(body.moved(position), mover);
    };
    let collision = Arc::make_mut(&mut play.room.collision);
    collision.set_blocked(own, false);
    let clear = collision.is_clear(body.moved(position), mover);
    collision.set_blocked(own, true);
    clear
}
