//! Calls about messages, buttons, flags, states and rooms.

use smallkey_abi::{ActorId, Buttons, Direction, GameMode, Passage, Point, Span};
use smallkey_link::{Condition, Game, Names, Place, TransitionType};

use super::{Call, MAX_TEXT_BYTES, Outcome, is_interface, range};
use crate::engine::Listeners;
use crate::flags::Reader;
use crate::{Engine, Event, Vm, play};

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
        Ok(if self.sees_buttons() { self.vm.engine().world.held } else { Buttons::NONE })
    }

    pub fn buttons_pressed(&mut self) -> Outcome<Buttons> {
        Ok(if self.sees_buttons() { self.vm.engine().world.pressed } else { Buttons::NONE })
    }

    fn sees_buttons(&mut self) -> bool {
        match self.vm.engine().world.listeners {
            Listeners::Everyone => true,
            Listeners::Nobody => false,
            Listeners::Interface => self.actor_in_turn().is_some_and(|(engine, row)| {
                let (world, id) = (&engine.world, engine.world.actors.parties[row].id);
                is_interface(engine, row) || world.play.as_ref().is_some_and(|it| it.stage.input_holders.contains(&id))
            }),
        }
    }

    pub fn random(&mut self, below: u32) -> Outcome<u32> {
        Ok(self.vm.engine().world.random.below(below))
    }

    pub fn flags_revision(&mut self) -> Outcome<u32> {
        let world = &self.vm.engine().world;
        Ok(world.save.flags.revision.wrapping_add(world.whereabouts().visit))
    }

    pub fn flag_get(&mut self, name: Span) -> Outcome<i32> {
        self.read_flags(name, |game, flags, text| {
            game.flag(text, flags.at.scene).map(|(name, owner)| flags.get(owner, name))
        })
    }

    pub fn condition_holds(&mut self, condition: Span) -> Outcome<bool> {
        self.charge(20 * u64::from(condition.length));
        self.read_flags(condition, |game, flags, text| Ok(flags.holds(&Condition::parse(text, game, flags.at.scene)?)))
    }

    /// What a hook looks at, its room watches.
    fn read_flags<T>(&mut self, text: Span, read: impl FnOnce(&Game, &mut Reader, &str) -> Outcome<T>) -> Outcome<T> {
        let at = self.whereabouts();
        let (Engine { game, world, loading, .. }, text) = self.with_text(text)?;
        let seen = loading.as_ref().map(|loading| loading.live.watched).unwrap_or_default();
        let mut flags = Reader { flags: &world.save.flags, at, seen };
        let result = read(game, &mut flags, text);
        loading.iter_mut().for_each(|loading| loading.live.watched = flags.seen);
        result
    }

    pub fn flag_set(&mut self, name: Span, value: i32) -> Outcome {
        self.outside_hooks()?;
        let at = self.whereabouts();
        let (engine, text) = self.with_text(name)?;
        let (name, owner) = engine.game.flag(text, at.scene)?;
        engine.world.save.flags.set(at.holder(owner), name, value)
    }

    pub fn state_stop(&mut self, next: Span) -> Outcome {
        let (engine, next) = self.with_text(next)?;
        let successor = if next.is_empty() { None } else { Some(engine.game.state_names.find(next)?) };
        engine.world.states.stop(successor);
        Ok(())
    }

    pub fn scene_warp(&mut self, to: Span) -> Outcome {
        self.outside_hooks()?;
        let (engine, to) = self.with_text(to)?;
        let place = if to.is_empty() { engine.world.save.place } else { engine.game.place(to)? };
        match &mut engine.world.play {
            Some(play) => play.depart(place, engine.game.transition_to(place, None)),
            None => engine.world.save.place = place,
        }
        Ok(())
    }

    pub fn transition_start(&mut self, transition: Span) -> Outcome {
        self.outside_hooks()?;
        let (Engine { world, .. }, text) = self.with_text(transition)?;
        let kind = TransitionType::parse(text)?;
        match &mut world.play {
            Some(play) => play.depart(world.save.place, kind),
            None => world.save.arrives_by = Some(kind),
        }
        Ok(())
    }

    pub fn game_mode(&mut self) -> Outcome<GameMode> {
        Ok(self.vm.engine().world.save.mode)
    }

    pub fn game_set_mode(&mut self, mode: GameMode) -> Outcome {
        self.outside_hooks().map(|engine| engine.world.save.mode = mode)
    }

    pub fn scene_is_variant(&mut self, name: Span) -> Outcome<bool> {
        let at = self.whereabouts();
        let (engine, name) = self.with_text(name)?;
        let variants = &engine.game.scenes[at.scene].variants;
        let asked = Names::new("variant", variants.iter().map(|variant| &variant.name)).find(name)?;
        // The first room's hooks run before play has begun.
        Ok(asked == engine.world.play.as_ref().map_or_else(|| play::variant(engine, at), |play| play.variant))
    }

    pub fn room_go(&mut self, to: Span, passage: Passage) -> Outcome {
        self.outside_hooks()?;
        let (engine, to) = self.with_text(to)?;
        let place = engine.game.place(to)?;
        let entrance = place.entrance.map(|index| &engine.game.scenes[place.scene].content.entrances[index].name);
        let names_a_room =
            engine.game.room(to, None).is_ok() && entrance.is_none_or(|name| !to.ends_with(&format!(":{name}")));
        let falls_through = passage == Passage::Pit && names_a_room;
        play::go(engine, Place { entrance: place.entrance.filter(|_| !falls_through), ..place }, passage);
        Ok(())
    }

    pub fn room_is(&mut self, name: Span) -> Outcome<bool> {
        let at = self.whereabouts();
        let (engine, name) = self.with_text(name)?;
        Ok(engine.game.scenes[at.scene].content.rooms[at.room].name == name)
    }

    pub fn room_size(&mut self) -> Outcome<Point> {
        Ok(super::tiles::room(self.vm.engine()).map_or(Point::ZERO, |(_, source)| source.room().size()))
    }

    pub fn room_leave(&mut self, edge: Direction) -> Outcome {
        play::ask_to_leave_room(self.vm.engine(), edge);
        Ok(())
    }

    pub fn actor_hero(&mut self) -> Outcome<ActorId> {
        Ok(self.vm.engine().world.play.as_ref().map_or(ActorId::NONE, |play| play.hero))
    }
}
