//! Calls about an actor's life, place and contacts.

use smallkey_abi::{ActorId, Buffer, Callback, Groups, Job, Mover, Point, Rect, Span};
use smallkey_link::Names;
use smallkey_overlay::Value;

use super::{Call, Outcome, require_declared, write_text};
use crate::actors::{Pace, Record};
use crate::engine::World;
use crate::flags::Holder;
use crate::physics::Bodies;
use crate::room::object_flag;
use crate::{Engine, Vm, batch, play};

impl<V: Vm> Call<V> {
    /// For a stale handle this does nothing, and gives the default.
    #[inline]
    pub(super) fn record<T: Default>(&mut self, actor: ActorId, access: impl FnOnce(&mut Record) -> T) -> Outcome<T> {
        let actors = &mut self.vm.engine().world.actors;
        Ok(actors.row(actor).map(|row| access(&mut actors.records[row])).unwrap_or_default())
    }

    #[inline]
    fn body<T: Default>(&mut self, actor: ActorId, access: impl FnOnce(&mut Bodies, usize) -> T) -> Outcome<T> {
        let actors = &mut self.vm.engine().world.actors;
        Ok(actors.row(actor).map(|row| access(&mut actors.bodies, row)).unwrap_or_default())
    }

    fn charge_for_body(&mut self, actor: ActorId) -> Outcome {
        let size = self.body(actor, |bodies, row| bodies.body(row).0.size())?;
        self.charge(size.x as u64 * size.y as u64 / 16);
        Ok(())
    }

    pub fn actor_spawn(&mut self, name: Span, position: Point) -> Outcome<ActorId> {
        self.outside_hooks()?;
        let (caller, at) = (self.caller(), self.whereabouts());
        let height = self.actor_in_turn().map_or(0, |(engine, row)| engine.world.actors.bodies.heights[row]);
        let (engine, name) = self.with_text(name)?;
        let (game, clock) = (&engine.game, engine.world.clock());
        let overlay = game.actor_names.find(name)?;
        match &engine.world.play {
            Some(play) if !play.is_ending => {}
            // The scene is ending, and a destroy callback cannot know that.
            _ if engine.world.states.current.is_some_and(|state| game.states[state].overlay.is_none()) => {
                return Ok(ActorId::NONE);
            }
            _ => return Err("actors exist only in the game state `play`".into()),
        }
        require_declared(&game.overlays[caller].module.declaration.spawns, name, "`spawns`, or with `SK_SPAWNS`")?;
        // What an old room's actor leaves behind as it goes must not outlast the change.
        if engine
            .world
            .play
            .as_ref()
            .is_some_and(|play| play.change.as_ref().is_some_and(|it| it.is_over() && it.old_room.at == at))
        {
            return Ok(ActorId::NONE);
        }
        let (id, record) = engine.world.actors.spawn(game, overlay, (position, height), clock)?;
        record.visit = Some(at.visit);
        Ok(id)
    }

    pub fn actor_remove(&mut self, actor: ActorId) -> Outcome {
        let (engine, memory) = self.vm.engine_and_memory();
        let Some(row) = engine.world.actors.row(actor).filter(|_| engine.world.actors.remove(actor)) else {
            return Ok(());
        };
        batch::cancel_jobs_of(memory, actor);
        play::on_removal(engine, row)
    }

    pub fn actor_exists(&mut self, actor: ActorId) -> Outcome<bool> {
        Ok(self.vm.engine().world.actors.exists(actor))
    }

    pub fn actor_named(&mut self, name: Span) -> Outcome<ActorId> {
        self.charge_for_actors();
        let visit = self.whereabouts().visit;
        let (Engine { game, world, .. }, name) = self.with_text(name)?;
        let is_it = |it: &Record| {
            it.visit.is_none_or(|own| own == visit) && it.placed.is_some_and(|it| it.resolve(game).1.name == name)
        };
        Ok(world.actors.find(is_it).filter(|_| !name.is_empty()).unwrap_or(ActorId::NONE))
    }

    pub fn actor_detach(&mut self, actor: ActorId) -> Outcome {
        self.record(actor, |record| record.visit = None)
    }

    pub fn actor_number_parameter(&mut self, actor: ActorId, name: Span) -> Outcome<i32> {
        let (engine, name) = self.with_text(name)?;
        match parameter(engine, actor, name)? {
            Some(Value::Number(number)) => Ok(*number),
            Some(Value::Text(_)) => Err(format!("parameter `{name}` is text")),
            None => Ok(0),
        }
    }

    pub fn actor_text_parameter(&mut self, actor: ActorId, name: Span, buffer: Buffer) -> Outcome<u32> {
        let (engine, memory) = self.vm.engine_and_memory();
        let name = super::text(memory, name)?;
        let text = match parameter(engine, actor, name)? {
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

    pub fn actor_height(&mut self, actor: ActorId) -> Outcome<u32> {
        self.body(actor, |bodies, row| bodies.heights[row].into())
    }

    pub fn actor_set_height(&mut self, actor: ActorId, to: u32) -> Outcome {
        let height = super::height(to)?;
        self.body(actor, |bodies, row| bodies.heights[row] = height)
    }

    pub fn actor_position(&mut self, actor: ActorId) -> Outcome<Point> {
        self.body(actor, |bodies, row| bodies.position(row))
    }

    pub fn actor_set_position(&mut self, actor: ActorId, position: Point) -> Outcome {
        self.body(actor, |bodies, row| bodies.set_position(row, position))
    }

    pub fn actor_velocity(&mut self, actor: ActorId) -> Outcome<Point> {
        self.body(actor, |bodies, row| bodies.velocity(row))
    }

    pub fn actor_set_velocity(&mut self, actor: ActorId, velocity: Point) -> Outcome {
        self.body(actor, |bodies, row| bodies.set_velocity(row, velocity))
    }

    pub fn actor_set_body(&mut self, actor: ActorId, body: Rect, mover: Mover) -> Outcome {
        self.body(actor, |bodies, row| bodies.set_body(row, body, mover))
    }

    pub fn actor_fits(&mut self, actor: ActorId, position: Point) -> Outcome<bool> {
        self.charge_for_body(actor)?;
        Ok(play::fits(self.vm.engine(), actor, position))
    }

    pub fn actor_set_solid(&mut self, actor: ActorId, solid: bool) -> Outcome {
        self.charge_for_body(actor)?;
        let world = &mut self.vm.engine().world;
        if let Some(play) = world.play.as_mut().filter(|_| world.actors.exists(actor)) {
            play.solids.set(actor, solid, &mut play.room.collision);
        }
        Ok(())
    }

    pub fn actor_set_hitbox(&mut self, actor: ActorId, hitbox: Rect) -> Outcome {
        self.body(actor, |bodies, row| bodies.set_hitbox(row, hitbox))
    }

    pub fn actor_set_groups(&mut self, actor: ActorId, member_of: Groups, senses: Groups) -> Outcome {
        let actors = &mut self.vm.engine().world.actors;
        if let Some(row) = actors.row(actor) {
            (actors.parties[row].member_of, actors.parties[row].senses) = (member_of, senses);
        }
        Ok(())
    }

    pub fn actor_groups(&mut self, actor: ActorId) -> Outcome<Groups> {
        Ok(self.vm.engine().world.actors.party(actor).map_or(Groups::NONE, |party| party.member_of))
    }

    pub fn actor_damage(&mut self, actor: ActorId, amount: i32, source: ActorId) -> Outcome {
        let World { actors, play, .. } = &mut self.vm.engine().world;
        // He could do nothing about it.
        if actors.is_any_held
            && amount > 0
            && play.as_ref().is_some_and(|it| it.hero == actor)
            && actors.has_pace(actor, Pace::Directed)
        {
            return Ok(());
        }
        actors.queue(Callback::Damage, Job { actor, data: 0, other: source, amount })
    }

    pub fn actor_health(&mut self, actor: ActorId) -> Outcome<i32> {
        self.record(actor, |record| record.health)
    }

    pub fn actor_set_health(&mut self, actor: ActorId, health: i32) -> Outcome {
        self.record(actor, |record| record.health = health)
    }
}

/// What the editor gave an actor or, for one that code spawned, the default.
fn parameter<'a>(engine: &'a Engine, actor: ActorId, name: &str) -> Outcome<Option<&'a Value>> {
    let (game, actors) = (&engine.game, &engine.world.actors);
    let Some(row) = actors.row(actor) else { return Ok(None) };
    let declared = &game.overlays[actors.parties[row].overlay()].module.declaration.parameters;
    let index = declared
        .iter()
        .position(|parameter| parameter.name == name)
        .ok_or_else(|| Names::new("parameter", declared.iter().map(|parameter| &parameter.name)).missing(name))?;
    let placed = actors.records[row].placed;
    Ok(Some(placed.map_or(&declared[index].default, |placed| &placed.resolve(game).0.parameters[index])))
}
