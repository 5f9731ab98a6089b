//! A cutscene's life: idle, starting, running, stopping.

use std::collections::BTreeMap;

use smallkey_abi::{ActorId, Buttons, Progress};
use smallkey_link::Game;
use smallkey_link::cutscenes::{CutsceneId, Halt};

use super::performance::{self, Origin};
use super::timeline::{self, Cursor};
use super::triggers;
use crate::dialogue::{self, Opener};
use crate::engine::Listeners;
use crate::flags::Holder;
use crate::{Engine, Event, Vm};

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// It waits for a dialogue that is open, and for the action that the hero is doing.
    Starting,
    Running,
    /// The camera and the picture are being given back.
    Stopping,
}

impl State {
    fn name(self) -> &'static str {
        ["starting", "running", "stopping"][self as usize]
    }
}

#[derive(Clone)]
pub(crate) struct Running {
    pub id: CutsceneId,
    state: State,
    pub frame: u32,
    /// Whether text holds the timeline on this tick.
    pub is_held: bool,
    pub is_skipping: bool,
    pub is_hero_free: bool,
    /// By `stop`, or a fault.
    pub is_cut_short: bool,
    pub halt: Halt,
    /// To its question, until the track that asked has seen it.
    pub answer: Option<usize>,
    pub spawned: BTreeMap<String, ActorId>,
    cursor: Option<Cursor>,
}

impl Running {
    pub fn state_name(&self) -> &'static str {
        self.state.name()
    }

    pub fn lines(&self, game: &Game) -> Vec<u32> {
        let mut lines = Vec::new();
        self.cursor.iter().for_each(|cursor| cursor.note_lines(&game.cutscenes[self.id], &mut lines));
        lines
    }
}

/// Queues a cutscene, unless it is waiting already.
pub(crate) fn ask_for(Engine { game, world, .. }: &mut Engine, cutscene: CutsceneId) {
    if world.play.is_none() && world.save.cutscenes.is_empty() {
        world.save.place = game.cutscenes[cutscene].place.unwrap_or(world.save.place);
    }
    if !world.save.cutscenes.contains(&cutscene) {
        world.save.cutscenes.push_back(cutscene);
    }
}

pub(super) fn advance(vm: &mut dyn Vm) {
    let engine = vm.engine();
    if engine.world.cutscene().is_none() {
        start_next(engine);
    }
    let Some(running) = engine.world.cutscene() else { return };
    if !running.is_hero_free {
        let (id, state) = (running.id, running.state);
        let skips = engine.world.pressed.any(Buttons::START) && engine.game.cutscenes[id].is_skippable;
        engine
            .world
            .cutscene()
            .into_iter()
            .for_each(|running| running.is_skipping |= skips && state != State::Starting);
        engine.world.listeners = Listeners::Interface.max(engine.world.listeners);
    }
    // Each step of a skip would see the press again.
    if engine.world.is_skipping() {
        engine.world.pressed = Buttons::NONE;
        let asks = dialogue::hurry(engine);
        engine.world.cutscene().into_iter().for_each(|running| running.is_skipping = !asks);
    }
    if is_in(engine, State::Starting) && !is_hero_busy(engine) {
        enter(engine, State::Running);
    }
    if is_in(engine, State::Running) {
        run_frame(vm);
    }
    let engine = vm.engine();
    if is_in(engine, State::Stopping) && (!engine.world.save.cutscenes.is_empty() || give_picture_back(engine)) {
        close(engine);
    }
}

fn is_in(engine: &mut Engine, state: State) -> bool {
    engine.world.cutscene().is_some_and(|running| running.state == state)
}

fn is_hero_busy(engine: &Engine) -> bool {
    let play = engine.world.play.as_ref();
    engine.world.dialogue.is_some() || play.is_some_and(|play| play.stage.performances.contains_key(&play.hero))
}

/// Returns whether it is all back.
fn give_picture_back(Engine { game, world, .. }: &mut Engine) -> bool {
    let Some(play) = &mut world.play else { return true };
    play.stage.effects.relax();
    play.release_camera(game.screen, None);
    play.stage.effects.is_at_rest() && play.cameraman.is_at_rest()
}

fn start_next(engine: &mut Engine) {
    let Some(id) = next_asked_for(engine).or_else(|| triggers::next(engine)) else {
        // The one before may have left it to one that then did not play.
        give_picture_back(engine);
        return;
    };
    let (cutscene, world) = (&engine.game.cutscenes[id], &mut engine.world);
    let Some(play) = &mut world.play else { return };
    play.stage.signals = 0;
    play.stage.cutscene = Some(Box::new(Running {
        id,
        state: State::Starting,
        frame: 0,
        is_held: false,
        is_skipping: false,
        is_hero_free: false,
        is_cut_short: false,
        halt: Halt::Nobody,
        answer: None,
        spawned: BTreeMap::new(),
        cursor: Some(Cursor::new(cutscene.main)),
    }));
    let noted = cutscene.seen.as_ref().map_or(Ok(()), |flag| world.save.flags.set(Holder::Game, flag, 1));
    enter(engine, State::Starting);
    noted.unwrap_or_else(|full| fault(engine, None, &full));
}

/// If it is set elsewhere, the hero leaves for there, and it stays in the queue.
fn next_asked_for(Engine { game, world, .. }: &mut Engine) -> Option<CutsceneId> {
    while let Some(id) = world.save.cutscenes.pop_front() {
        let (cutscene, play) = (&game.cutscenes[id], world.play.as_mut()?);
        if triggers::has_been_seen(cutscene, &world.save.flags) {
            continue;
        }
        let is_elsewhere = |place: &smallkey_link::Place| {
            place.scene != play.room.at.scene
                || cutscene.needs_room && place.room != play.room.at.room
                || cutscene.variant.is_some_and(|variant| variant != play.variant)
        };
        let Some(place) = cutscene.place.filter(is_elsewhere) else { return Some(id) };
        world.save.cutscenes.push_front(id);
        play.depart(place, game.transition_to(place, None));
        break;
    }
    None
}

fn run_frame(vm: &mut dyn Vm) {
    let Some(running) = vm.engine().world.cutscene() else { return };
    let Some(mut cursor) = running.cursor.take() else { return };
    let has_ended = running.is_cut_short || timeline::play_frame(vm, &mut cursor);
    let engine = vm.engine();
    let is_leaving = engine.world.play.as_ref().is_some_and(|play| play.destination.is_some());
    let Some(running) = engine.world.cutscene() else { return };
    running.cursor = Some(cursor);
    running.frame = running.frame.saturating_add((!running.is_held).into());
    // The picture stays as it is while it fades.
    if (has_ended || running.is_cut_short) && !is_leaving {
        running.is_held = false;
        performance::end_where(engine, |it| it.origin == Origin::Script, Progress::Interrupted);
        engine.world.dialogue.take_if(|dialogue| !matches!(dialogue.opener, Opener::Code(_)));
        enter(engine, State::Stopping);
    }
}

fn enter(engine: &mut Engine, state: State) {
    engine.world.cutscene().into_iter().for_each(|running| running.state = state);
    announce(engine, state.name());
}

/// Also when the scene ends under it.
pub(crate) fn close(engine: &mut Engine) {
    if !is_in(engine, State::Stopping) {
        enter(engine, State::Stopping);
    }
    announce(engine, "idle");
    engine.world.stage().into_iter().for_each(|stage| stage.cutscene = None);
}

fn announce(engine: &mut Engine, state: &'static str) {
    let Some(id) = engine.world.cutscene().map(|running| running.id) else { return };
    engine.announce(|game| Event::Cutscene { name: game.cutscenes[id].name.clone(), state });
}

pub(super) fn fault(engine: &mut Engine, line: Option<u32>, cause: &str) {
    let Some(running) = engine.world.cutscene() else { return };
    running.is_cut_short = true;
    let id = running.id;
    let cutscene = &engine.game.clone().cutscenes[id];
    let line = line.map_or(String::new(), |line| format!(":{line}"));
    engine.fault(None, &format!("cutscene `{}`", cutscene.name), None, format!("{}{line}: {cause}", cutscene.source));
}
