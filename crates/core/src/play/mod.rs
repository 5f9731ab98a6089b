//! The built-in game state: one scene, its current room and the actors in it.

pub(crate) mod arrival;
mod breaking;
mod camera;
mod occupancy;
mod rebuilt;
mod room_change;
mod solids;
mod transition;

use std::sync::Arc;

use fearless_simd::Level;
use smallkey_abi::{ActorId, Callback, GameMode, Job, Passage, Point, Rect};
use smallkey_link::{Game, LinkedVariant, PLAY, Place, TransitionType};
use smallkey_pack::Room;

use self::arrival::Arrival;
pub(crate) use self::arrival::CLEARANCE;
pub(crate) use self::breaking::break_tiles;
pub(crate) use self::camera::{Aim, Camera};
pub(crate) use self::occupancy::on_removal;
pub(crate) use self::rebuilt::carry_on;
pub(crate) use self::room_change::{RoomChange, ask as ask_to_leave_room};
use self::solids::Solids;
pub(crate) use self::transition::{Transition, Trigger};
use crate::actors::{Pace, callbacks};
use crate::engine::World;
use crate::flags::{Holder, Reader, Whereabouts};
use crate::loader::{self, Hold};
use crate::physics::{Bodies, Collision, MAX_PAIRS, OverlapSearch, move_all};
use crate::room::{LiveRoom, loading};
use crate::stage::{self, Stage};
use crate::{Engine, Vm, fuel, sound};

/// The game state that follows a departure in the game mode of that name.
const FILE_SELECT: &str = "file_select";
/// A skipped cutscene is played, unseen, so that it cannot end otherwise than a watched one.
const SKIPPED_PER_TICK: u32 = 600;

#[derive(Clone)]
pub(crate) struct Play {
    /// Which of the scene's variants it was entered in.
    pub variant: usize,
    pub room: LiveRoom,
    pub hero: ActorId,
    /// The top left corner of the view, in the room.
    pub camera: Point,
    pub cameraman: Camera,
    pub stage: Stage,
    pub transition: Transition,
    /// Where a departure leads.
    pub destination: Option<Place>,
    pub change: Option<RoomChange>,
    /// For each direction, whether the hero has asked to leave by that edge on this tick.
    leaving_by: [bool; 4],
    /// Where a passage within the scene is to lead at the end of this tick.
    passing_to: Option<(Place, Passage)>,
    has_lost_an_enemy: bool,
    /// The current room's placed actors whose layers have conditions, and whether each held when last looked at.
    conditional_actors: Vec<(u32, bool)>,
    pub solids: Solids,
    /// Its actors are getting their destroys, and nothing more can be spawned.
    pub is_ending: bool,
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
        &game.scenes[self.room.at.scene].content.rooms[self.room.at.room]
    }

    /// The one that is being left, if there is one, and the current one.
    pub fn rooms(&self) -> impl Iterator<Item = &LiveRoom> {
        self.change.iter().map(|change| &change.old_room).chain([&self.room])
    }

    /// Whether an actor that belongs to this visit to a room, or to none, is to be seen.
    pub fn shows(&self, visit: Option<u32>) -> bool {
        self.change.as_ref().zip(visit).is_none_or(|(change, visit)| change.shows(visit))
    }

    /// The part of the screen in which rooms and their actors show.
    pub fn window(&self, game: &Game) -> Rect {
        self.change.as_ref().map_or_else(|| camera::window(self.room_in(game).size(), game.screen), RoomChange::window)
    }

    /// Starts to leave for a place, unless a departure has begun already.
    pub fn depart(&mut self, to: Place, kind: TransitionType) {
        if self.destination.is_none() {
            self.destination = Some(to);
            self.transition = Transition::triggered(Trigger::Start, kind);
        }
    }
}

pub(crate) fn init(vm: &mut dyn Vm) {
    let place = vm.engine().world.save.place;
    let at = Whereabouts::on_arrival(place);
    load_map_overlay(vm, place.scene);
    let room = loading::load_for_arrival(vm, place, at.visit);

    let engine = vm.engine();
    let (game, clock, variant) = (engine.game.clone(), engine.world.clock(), variant(engine, at));
    let save = &mut engine.world.save;
    let Arrival { position, facing, height } = arrival::at(&game, place, &room, save.fell_at.take());
    let (arrives_by, health, mut hero) = (save.arrives_by.take(), save.health, ActorId::NONE);
    if let Some(Ok((id, record))) = game.hero.map(|it| engine.world.actors.spawn(&game, it, (position, height), clock))
    {
        (hero, record.health, record.facing) = (id, health, facing);
    }
    engine.world.play = Some(Play {
        variant,
        camera: camera::centred_on(position, room.source_in(&game).room().size(), game.screen),
        cameraman: Camera::default(),
        stage: Stage::default(),
        room,
        hero,
        transition: arrives_by.map(|kind| Transition::triggered(Trigger::End, kind)).unwrap_or_default(),
        destination: None,
        change: None,
        leaving_by: [false; 4],
        passing_to: None,
        has_lost_an_enemy: false,
        conditional_actors: Vec::new(),
        solids: Solids::default(),
        is_ending: false,
    });
    sound::play_scenes_music(engine, sound::USUAL_FADE);
    occupancy::enter(vm);
}

/// The variant of the cutscene that is about to start, or else the first whose condition holds.
pub(crate) fn variant(engine: &Engine, at: Whereabouts) -> usize {
    let next = engine.world.save.cutscenes.front().map(|&id| &engine.game.cutscenes[id]);
    if let Some(variant) =
        next.filter(|it| it.place.is_some_and(|place| place.scene == at.scene)).and_then(|it| it.variant)
    {
        return variant;
    }
    let mut flags = Reader::new(&engine.world.save.flags, at);
    let holds = |variant: &LinkedVariant| variant.condition.as_ref().is_none_or(|condition| flags.holds(condition));
    engine.game.scenes[at.scene].variants.iter().position(holds).unwrap_or_default()
}

/// It stays until the game state ends.
pub(crate) fn load_map_overlay(vm: &mut dyn Vm, scene: usize) {
    if let Some(overlay) = vm.engine().game.scenes[scene].map_overlay
        && let Err(trap) = fuel::metered(vm, overlay, fuel::PER_CALL, |vm| loader::load(vm, overlay, Some(Hold::State)))
    {
        vm.engine().fault(Some(overlay), "load", None, trap);
    }
}

pub(crate) fn tick(vm: &mut dyn Vm) {
    step(vm);
    for _ in 0..SKIPPED_PER_TICK {
        let engine = vm.engine();
        if !engine.world.is_skipping() || !engine.world.states.is_running() {
            break;
        }
        engine.world.skipped = engine.world.skipped.wrapping_add(1);
        engine.world.forget_drawings();
        engine.spent.forget();
        step(vm);
    }
    callbacks::run_for_all(vm, Callback::Draw);
}

fn step(vm: &mut dyn Vm) {
    let Some(play) = &vm.engine().world.play else { return };
    if play.change.is_some() {
        room_change::advance(vm);
    } else if play.destination.is_none() && !stage::stands_still(vm) {
        stage::direct(vm);
        callbacks::run_for_all(vm, Callback::Update);
        stage::perform(vm);
        move_actors(vm.engine());
        report_contacts(vm);
        camera::follow(vm.engine());
        occupancy::keep_up(vm);
        room_change::begin_if_asked(vm);
    }
    advance_transition(vm.engine());
}

pub(crate) fn destroy(vm: &mut dyn Vm) {
    stage::close(vm.engine());
    let world = &mut vm.engine().world;
    let Some(play) = &mut world.play else { return };
    world.save.health = world.actors.record(play.hero).map_or(0, |hero| hero.health);
    let rooms: Vec<_> = play.rooms().map(|room| room.at).collect();
    play.is_ending = true;
    callbacks::end_scene(vm);
    let engine = vm.engine();
    engine.world.play = None;
    rooms.into_iter().for_each(|at| occupancy::leave(engine, at));
    engine.world.save.flags.forget(Holder::SceneVisit);
}

/// Takes the hero to a place at the end of the tick: by a change of room within the scene, and otherwise by leaving it.
pub(crate) fn go(engine: &mut Engine, to: Place, passage: Passage) {
    let (World { play, save, actors, .. }, kind) = (&mut engine.world, engine.game.transition_to(to, Some(passage)));
    match play {
        None => save.place = to,
        Some(play) if play.change.is_some() || play.destination.is_some() || play.passing_to.is_some() => {}
        Some(play) if to.scene == play.room.at.scene && actors.exists(play.hero) && !kind.is_held => {
            play.passing_to = Some((to, passage))
        }
        Some(play) => {
            save.fell_at = actors.position(play.hero).filter(|_| passage == Passage::Pit);
            play.depart(to, kind);
        }
    }
}

fn move_actors(engine: &mut Engine) {
    let Some(play) = &mut engine.world.play else { return };
    play.solids.follow(&engine.world.actors, play.room.at.visit, &mut play.room.collision);
    let (actors, mut halted) = (&mut engine.world.actors, Vec::new());
    for (row, record) in actors.records.iter_mut().enumerate().take(if actors.is_any_held { usize::MAX } else { 0 }) {
        if record.pace == Pace::Halted {
            halted.push((row, actors.bodies.velocity(row)));
            actors.bodies.set_velocity(row, Point::ZERO);
            record.look.iter_mut().for_each(|look| look.started = look.started.wrapping_add(1));
        }
    }
    move_all(engine.scratch.level, &mut actors.bodies, &play.room.collision);
    halted.into_iter().for_each(|(row, velocity)| actors.bodies.set_velocity(row, velocity));
    actors.follow_leaders();
}

fn report_contacts(vm: &mut dyn Vm) {
    let engine = vm.engine();
    let mut scratch = engine.scratch.contacts.take().unwrap_or_default();
    let (bodies, heights) =
        (&engine.world.actors.bodies, engine.world.play.as_ref().map_or(1, |it| it.room.collision.heights()));
    let height = |row: usize| bodies.heights[row].min(heights - 1);
    match scratch.search.run(engine.scratch.level, bodies) {
        Some(pairs) if heights > 1 => {
            let level: Vec<_> =
                pairs.iter().copied().filter(|pair| height(pair.rows()[0]) == height(pair.rows()[1])).collect();
            callbacks::run_contacts(vm, &level, &mut scratch.jobs);
        }
        Some(pairs) => callbacks::run_contacts(vm, pairs, &mut scratch.jobs),
        None => engine.fault(None, "contact", None, format!("more than {MAX_PAIRS} pairs of hitboxes overlap")),
    }
    vm.engine().scratch.contacts = Some(scratch);
}

fn advance_transition(engine: &mut Engine) {
    let Some(play) = &mut engine.world.play else { return };
    let departed = play.transition.advance(play.stage.cutscene.is_some(), &mut engine.events);
    if let Some(place) = play.destination.filter(|_| departed) {
        (engine.world.save.place, engine.world.save.arrives_by) = (place, Some(play.transition.kind));
        let (states, is_to_files) = (&engine.game.state_names, engine.world.save.mode == GameMode::FileSelect);
        engine.world.states.stop(states.get(FILE_SELECT).filter(|_| is_to_files).or(states.get(PLAY)));
    }
}

/// Whether an actor's body would be clear of walls, and of solid actors other than itself, at a position.
pub(crate) fn fits(engine: &mut Engine, actor: ActorId, position: Point) -> bool {
    without_own_ground(engine, actor, |bodies, row, collision| bodies.fits(row, position, collision)).unwrap_or(false)
}

/// Looks at the collision as an actor meets it. `look` gets the actor's row too.
pub(crate) fn without_own_ground<T>(
    engine: &mut Engine,
    actor: ActorId,
    look: impl FnOnce(&Bodies, usize, &Collision) -> T,
) -> Option<T> {
    let (play, row, bodies) =
        (engine.world.play.as_mut()?, engine.world.actors.row(actor)?, &engine.world.actors.bodies);
    let Some((own, height)) = play.solids.ground_of(actor) else {
        return Some(look(bodies, row, &play.room.collision));
    };
    let collision = Arc::make_mut(&mut play.room.collision);
    collision.set_blocked(own, height, false);
    let seen = look(bodies, row, collision);
    collision.set_blocked(own, height, true);
    Some(seen)
}
