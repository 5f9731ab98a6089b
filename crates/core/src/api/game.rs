//! Calls about messages, buttons, flags, states and rooms.

use smallkey_abi::{ActorId, Buttons, Direction, Point, Span};

use super::{Call, MAX_TEXT_BYTES, Outcome, range};
use crate::engine::SaveContext;
use crate::{Event, Vm, play};

const MAX_FLAGS: usize = 1 << 20;
const MAX_FLAG_NAME_BYTES: usize = 256;
/// Past this many events in a tick, log lines are a fault rather than a way to fill the player's memory.
const MAX_EVENTS_PER_TICK: usize = 10_000;

impl<V: Vm> Call<V> {
    pub fn log(&mut self, text: Span) -> Outcome {
        let (caller, text) = (self.caller(), self.message(text)?);
        let engine = self.vm.engine();
        if engine.events.len() >= MAX_EVENTS_PER_TICK {
            return Err(format!("the limit is {MAX_EVENTS_PER_TICK} lines in a tick"));
        }
        engine.events.push(Event::Log { overlay: engine.game.overlays[caller].name.clone(), text });
        Ok(())
    }

    pub fn fault(&mut self, text: Span) -> Outcome {
        Err(self.message(text)?)
    }

    /// Text that is only shown is cut short or mended rather than refused.
    fn message(&mut self, text: Span) -> Outcome<String> {
        let length = text.length.min(MAX_TEXT_BYTES);
        self.charge(length.into());
        let memory = self.vm.engine_and_memory().1;
        Ok(String::from_utf8_lossy(&memory[range(memory, text.address, length)?]).into())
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
        } else if name.len() > MAX_FLAG_NAME_BYTES {
            return Err(format!("the limit on a flag's name is {MAX_FLAG_NAME_BYTES} bytes"));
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
