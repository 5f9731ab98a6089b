//! The game-state loop: load, init, update while running, destroy, unload, then the successor.

use smallkey_abi::{Callback, Job};
use smallkey_link::{Game, PLAY, StateId};
use smallkey_overlay::OverlayId;

use crate::loader::{self, Hold};
use crate::{Engine, Event, Launch, Phase, Trap, Vm, batch, dialogue, play};

/// How many states may stop in their init, one after another, before that counts as an endless loop.
const MAX_STATES_PER_TICK: usize = 64;

#[derive(Clone)]
pub(crate) struct States {
    pub current: Option<StateId>,
    running: bool,
    successor: Option<StateId>,
    /// The address of the current state's own data, once its init has made it.
    data: Option<u32>,
}

impl States {
    pub fn new(game: &Game, launch: &Launch) -> Self {
        let first = if launch.at.is_some() { game.state_names.get(PLAY) } else { Some(game.first_state) };
        Self { current: None, running: false, successor: first, data: None }
    }

    pub fn stop(&mut self, successor: Option<StateId>) {
        self.running = false;
        self.successor = successor;
    }

    /// Goes on in a state that needs no init.
    pub fn resume(&mut self, state: Option<StateId>) {
        *self = Self { current: state, running: true, successor: None, data: None };
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn have_ended(&self) -> bool {
        self.current.is_none() && self.successor.is_none()
    }
}

pub(crate) fn tick(vm: &mut dyn Vm) {
    advance(vm);
    let engine = vm.engine();
    let Some(state) = engine.world.states.current else { return };
    dialogue::update(engine);
    match engine.game.states[state].overlay {
        None => play::tick(vm),
        Some(overlay) => {
            if call(vm, overlay, Callback::Update) {
                call(vm, overlay, Callback::Draw);
            }
        }
    }
    // A state with a successor stays until the next tick, so that its last picture is shown.
    let states = &vm.engine().world.states;
    if !states.running && states.successor.is_none() {
        advance(vm);
    }
}

/// Replaces stopped states until one is running or the game has ended.
pub(crate) fn advance(vm: &mut dyn Vm) {
    for _ in 0..MAX_STATES_PER_TICK {
        if vm.engine().world.states.running {
            return;
        }
        // The successor is read before destroy, which cannot change it.
        let successor = vm.engine().world.states.successor;
        let ended_cleanly = end(vm);
        match successor.filter(|_| ended_cleanly) {
            Some(successor) => begin(vm, successor),
            None => return vm.engine().world.states.stop(None),
        }
    }
    end(vm);
    let engine = vm.engine();
    engine.world.states.stop(None);
    engine.fault(None, "init", None, format!("{MAX_STATES_PER_TICK} game states in a row stopped without a tick"));
}

fn begin(vm: &mut dyn Vm, state: StateId) {
    let engine = vm.engine();
    engine.world.states = States { current: Some(state), running: true, successor: None, data: None };
    announce(engine, state, Phase::Load);
    let Some(overlay) = engine.game.states[state].overlay else {
        announce(engine, state, Phase::Init);
        return play::init(vm);
    };
    match loader::load_with_data(vm, overlay, Some(Hold::State)) {
        Ok(data) => {
            vm.engine().world.states.data = Some(data);
            announce(vm.engine(), state, Phase::Init);
            if !call(vm, overlay, Callback::Init) {
                vm.engine().world.states.data = None;
            }
        }
        Err(trap) => fault(vm.engine(), overlay, "load", trap),
    }
}

/// Returns whether it went without a fault.
fn end(vm: &mut dyn Vm) -> bool {
    let engine = vm.engine();
    let Some(state) = engine.world.states.current else { return true };
    announce(engine, state, Phase::Destroy);
    let mut clean = true;
    match engine.game.states[state].overlay {
        None => play::destroy(vm),
        Some(overlay) => clean = call(vm, overlay, Callback::Destroy),
    }
    loader::unload_all(vm);
    let engine = vm.engine();
    engine.world.states.current = None;
    engine.world.forget_drawings();
    engine.world.dialogue = None;
    engine.world.wording.variables.clear();
    announce(engine, state, Phase::Unload);
    clean
}

/// Returns whether it went without a fault.
fn call(vm: &mut dyn Vm, overlay: OverlayId, callback: Callback) -> bool {
    let Some(data) = vm.engine().world.states.data else { return true };
    let mut clean = true;
    batch::run(vm, overlay, callback, &[Job { data, ..Job::default() }], |vm, _, trap| {
        clean = false;
        fault(vm.engine(), overlay, callback.name(), trap);
    });
    clean
}

/// A faulting state ends the game.
fn fault(engine: &mut Engine, overlay: OverlayId, function: &'static str, trap: Trap) {
    engine.fault(Some(overlay), function, None, trap);
    engine.world.states.stop(None);
}

fn announce(engine: &mut Engine, state: StateId, phase: Phase) {
    engine.events.push(Event::State { name: engine.game.states[state].name.clone(), phase });
}
