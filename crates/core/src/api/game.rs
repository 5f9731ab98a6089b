//! Calls about memory, buttons, flags, states and rooms.

use smallkey_abi::{ActorId, Buttons, Direction, Point, Span};
use smallkey_overlay::layout::MAX_MEMORY_BYTES;

use super::{Call, Outcome};
use crate::engine::SaveContext;
use crate::{Event, Vm, loader, play};

const MAX_FLAGS: usize = 1 << 20;
/// Past this many events in a tick, log lines are a fault rather than a way to fill the player's memory.
const MAX_EVENTS_PER_TICK: usize = 10_000;

impl<V: Vm> Call<V> {
    pub fn memory_allocate(&mut self, size: u32) -> Outcome<u32> {
        self.charge(u64::from(size.min(MAX_MEMORY_BYTES)) / 16);
        Ok(loader::allocate(&mut self.vm, size, 1, self.caller).unwrap_or(0))
    }

    pub fn memory_free(&mut self, address: u32) -> Outcome {
        self.charge(0);
        let freed = address == 0 || self.vm.engine().world.loader.heap.free(address);
        if freed { Ok(()) } else { Err(format!("address {address:#x} is not an allocation, or was freed already")) }
    }

    pub fn log(&mut self, text: Span) -> Outcome {
        let caller = self.caller;
        let (engine, text) = self.with_text(text)?;
        if engine.events.len() >= MAX_EVENTS_PER_TICK {
            return Err(format!("the limit is {MAX_EVENTS_PER_TICK} lines in a tick"));
        }
        engine.events.push(Event::Log { overlay: engine.game.overlays[caller].name.clone(), text: text.into() });
        Ok(())
    }

    pub fn fault(&mut self, text: Span) -> Outcome {
        Err(self.with_text(text)?.1.into())
    }

    pub fn buttons_held(&mut self) -> Outcome<Buttons> {
        Ok(self.vm.engine().world.held)
    }

    pub fn buttons_pressed(&mut self) -> Outcome<Buttons> {
        Ok(self.vm.engine().world.pressed)
    }

    pub fn random(&mut self, below: u32) -> Outcome<u32> {
        Ok(self.vm.engine().world.random.below(below))
    }

    pub fn flag_get(&mut self, name: Span) -> Outcome<i32> {
        let (engine, name) = self.with_text(name)?;
        Ok(engine.world.save.flags.get(name).copied().unwrap_or(0))
    }

    pub fn flag_set(&mut self, name: Span, value: i32) -> Outcome {
        let (engine, name) = self.with_text(name)?;
        let flags = &mut engine.world.save.flags;
        if value == 0 {
            flags.remove(name);
        } else if let Some(flag) = flags.get_mut(name) {
            *flag = value;
        } else if flags.len() < MAX_FLAGS {
            flags.insert(name.into(), value);
        } else {
            return Err(format!("{MAX_FLAGS} flags are set already, which is the limit"));
        }
        Ok(())
    }

    pub fn save_reset(&mut self) -> Outcome {
        self.charge(0);
        let engine = self.vm.engine();
        engine.world.save = SaveContext::fresh(&engine.game, &engine.launch);
        Ok(())
    }

    pub fn state_stop(&mut self, next: Span) -> Outcome {
        let (engine, next) = self.with_text(next)?;
        let successor = if next.is_empty() { None } else { Some(engine.game.state_names.find(next)?) };
        engine.world.states.stop(successor);
        Ok(())
    }

    pub fn scene_warp(&mut self, to: Span) -> Outcome {
        let (engine, to) = self.with_text(to)?;
        let place = if to.is_empty() { engine.world.save.place } else { engine.game.place(to)? };
        match &mut engine.world.play {
            Some(play) => play.depart(place),
            None => engine.world.save.place = place,
        }
        Ok(())
    }

    pub fn room_size(&mut self) -> Outcome<Point> {
        let engine = self.vm.engine();
        Ok(engine.world.play.as_ref().map_or(Point::ZERO, |play| play.room_in(&engine.game).size()))
    }

    pub fn room_leave(&mut self, edge: Direction) -> Outcome {
        play::ask_to_leave_room(self.vm.engine(), edge);
        Ok(())
    }

    pub fn actor_hero(&mut self) -> Outcome<ActorId> {
        Ok(self.vm.engine().world.play.as_ref().map_or(ActorId::NONE, |play| play.hero))
    }
}
