//! Calls about what the editor, or whoever spawned it, gave an actor.

use smallkey_abi::{ActorId, Buffer, Point, Span};
use smallkey_link::Names;
use smallkey_overlay::Value;

use super::{Call, Outcome, text, write_text};
use crate::flags::Holder;
use crate::room::{Source, object_flag};
use crate::{Engine, Vm};

impl<V: Vm> Call<V> {
    pub fn actor_class(&mut self, actor: ActorId, buffer: Buffer) -> Outcome<u32> {
        let engine = self.vm.engine();
        let name = engine.world.actors.record(actor).map(|it| engine.game.classes[it.class as usize].name.clone());
        self.give_text(buffer, name.as_deref().unwrap_or_default())
    }

    pub fn actor_number_parameter(&mut self, actor: ActorId, name: Span) -> Outcome<i32> {
        let (engine, name) = self.with_text(name)?;
        match parameter(engine, actor, name)?.map(|(_, value)| value) {
            Some(Value::Number(number)) => Ok(*number),
            Some(Value::Text(_)) => Err(format!("parameter `{name}` is text")),
            None => Ok(0),
        }
    }

    pub fn actor_text_parameter(&mut self, actor: ActorId, name: Span, buffer: Buffer) -> Outcome<u32> {
        let (engine, memory) = self.vm.engine_and_memory();
        let name = text(memory, name)?;
        let text = match parameter(engine, actor, name)?.map(|(_, value)| value) {
            Some(Value::Text(text)) => text.as_bytes(),
            Some(Value::Number(_)) => return Err(format!("parameter `{name}` is not text")),
            None => &[],
        };
        write_text(memory, buffer, text)?;
        let length = text.len() as u32;
        self.charge(u64::from(length) / 16);
        Ok(length)
    }

    pub fn actor_placed_size(&mut self, actor: ActorId) -> Outcome<Point> {
        let placed = self.record(actor, |record| record.placed)?;
        Ok(placed.map_or(Point::new(-1, -1), |placed| placed.resolve(&self.vm.engine().game).1.size))
    }

    pub fn actor_memory(&mut self, actor: ActorId) -> Outcome<i32> {
        Ok(self.own_flag(actor)?.map_or(0, |(holder, name)| self.vm.engine().world.save.flags.get(holder, &name)))
    }

    pub fn actor_remember(&mut self, actor: ActorId, value: i32) -> Outcome {
        let Some((holder, name)) = self.own_flag(actor)? else { return Ok(()) };
        self.outside_hooks()?.world.save.flags.set(holder, &name, value)
    }

    fn own_flag(&mut self, actor: ActorId) -> Outcome<Option<(Holder, String)>> {
        self.charge(0);
        let placed = self.record(actor, |record| record.placed)?;
        let game = &self.vm.engine().game;
        Ok(placed.map(|it| (Holder::Room(it.scene as usize, it.room as usize), object_flag(&it.resolve(game).1.id))))
    }

    pub fn actor_set_number_parameter(&mut self, actor: ActorId, name: Span, value: i32) -> Outcome {
        self.set_parameter(actor, name, Value::Number(value))
    }

    pub fn actor_set_text_parameter(&mut self, actor: ActorId, name: Span, value: Span) -> Outcome {
        let value = Value::Text(self.with_text(value)?.1.into());
        self.set_parameter(actor, name, value)
    }

    fn set_parameter(&mut self, actor: ActorId, name: Span, value: Value) -> Outcome {
        let (engine, name) = self.with_text(name)?;
        let Some((index, old)) = parameter(engine, actor, name)? else { return Ok(()) };
        if old.text().is_some() != value.text().is_some() {
            return Err(format!("parameter `{name}` is {}text", if old.text().is_some() { "" } else { "not " }));
        }
        engine.world.actors.given.insert((actor, index), value);
        Ok(())
    }

    pub fn actor_remember_both(&mut self, actor: ActorId, value: i32) -> Outcome {
        self.actor_remember(actor, value)?;
        let Some(placed) = self.record(actor, |record| record.placed)? else { return Ok(()) };
        let Engine { game, world, .. } = self.vm.engine();
        let scene = placed.scene as usize;
        let twins = Source { scene: &game.scenes[scene], index: placed.room as usize }.twins(placed.resolve(game).0);
        twins
            .into_iter()
            .try_for_each(|(room, twin)| world.save.flags.set(Holder::Room(scene, room), &object_flag(&twin.id), value))
    }
}

/// Its place in the declaration, and its value.
fn parameter<'a>(engine: &'a Engine, actor: ActorId, name: &str) -> Outcome<Option<(usize, &'a Value)>> {
    let (game, actors) = (&engine.game, &engine.world.actors);
    let Some(record) = actors.record(actor) else { return Ok(None) };
    let declared = &game.overlays[game.classes[record.class as usize].overlay].module.declaration.parameters;
    let index = declared
        .iter()
        .position(|parameter| parameter.name == name)
        .ok_or_else(|| Names::new("parameter", declared.iter().map(|parameter| &parameter.name)).missing(name))?;
    Ok(Some((index, actors.given.get(&(actor, index)).unwrap_or(&record.parameters(game)[index]))))
}
