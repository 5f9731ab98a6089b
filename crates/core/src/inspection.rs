//! Loads rooms as play would, hooks and all, for tools that look at them.

use std::sync::Arc;

use smallkey_link::Place;

use crate::flags::Whereabouts;
use crate::room::{LiveRoom, StageRecord, loading};
use crate::saves::SaveContext;
use crate::{Machine, play};

impl Machine {
    /// Loads a room of an [idle](Machine::idle) machine, with the flags that it was launched with as seen from there.
    /// `history` gets a record of each stage. The events tell of faults in hooks.
    pub fn load_room(&mut self, scene: usize, room: usize, history: Option<&mut Vec<StageRecord>>) -> LiveRoom {
        let vm = self.vm();
        let engine = vm.engine();
        engine.events.clear();
        engine.spent.forget();
        let place = Some(Place { scene, room, entrance: None });
        if std::mem::replace(&mut Arc::make_mut(&mut engine.launch).at, place) != place {
            engine.world.save = SaveContext::fresh(&engine.game, &engine.launch);
        }
        play::load_map_overlay(vm, scene);
        loading::load(vm, Whereabouts { scene, room, visit: 0 }, None, history)
    }
}
