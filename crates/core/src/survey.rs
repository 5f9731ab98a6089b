//! Rooms as they would load, for tools that look at them without playing.

use std::sync::{Arc, Mutex};

use smallkey_abi::Point;
use smallkey_link::{Flag, Place};

use crate::flags::{Flags, Whereabouts};
use crate::room::{LiveRoom, StageRecord, loading};
use crate::saves::SaveContext;
use crate::{Machine, loader, play};

impl Machine {
    /// Loads a room of an [idle](Machine::idle) machine, with the flags that it was launched with as seen from there.
    /// `history` gets a record of each stage. The events tell of faults in hooks.
    pub fn load_room(&mut self, scene: usize, room: usize, history: Option<&mut Vec<StageRecord>>) -> LiveRoom {
        let (at, place) = (self.visit(scene, room), Some(Place { scene, room, entrance: None }));
        let engine = self.vm().engine();
        Arc::make_mut(&mut engine.launch).at = place;
        engine.world.save = SaveContext::fresh(&engine.game, &engine.launch);
        loading::load(self.vm(), at, None, history)
    }

    /// As [`Machine::load_room`], with just these flags set. Also returns the flags that loading read, in order.
    pub fn survey(&mut self, scene: usize, room: usize, values: &[(Flag, i32)]) -> (LiveRoom, Vec<Flag>) {
        let (at, mut flags, reads) = (self.visit(scene, room), Flags::default(), Arc::<Mutex<_>>::default());
        for (flag, value) in values {
            // Only a name past the limit fails.
            let _ = flags.set(at.holder(flag.owner), &flag.name, *value);
        }
        flags.reads = Some(reads.clone());
        self.vm().engine().world.save.flags = flags;
        let live = loading::load(self.vm(), at, None, None);
        (live, reads.lock().map(|mut reads| std::mem::take(&mut *reads)).unwrap_or_default())
    }

    /// Where the hero would arrive in a loaded room, and at which height.
    pub fn arrival(&self, place: Place, live: &LiveRoom, fell_at: Option<Point>) -> (Point, u8) {
        let arrival = play::arrival::at(self.game(), place, live, fell_at);
        (arrival.position, arrival.height)
    }

    /// Has the scene's map overlay loaded, and no other's.
    fn visit(&mut self, scene: usize, room: usize) -> Whereabouts {
        let vm = self.vm();
        vm.engine().events.clear();
        vm.engine().spent.forget();
        if std::mem::replace(&mut vm.engine().world.save.place.scene, scene) != scene {
            loader::unload_all(vm);
        }
        play::load_map_overlay(vm, scene);
        Whereabouts { scene, room, visit: 0 }
    }
}
