//! Calls about the save context and the save files.

use std::sync::Arc;

use smallkey_abi::{Buffer, SaveState, Span};
use smallkey_link::REPAIR_HOOK;

use super::{Call, Outcome, write_text};
use crate::loader::{self, Hold, calls};
use crate::saves::{SAVE_FILES, SaveContext, SaveFile};
use crate::{Engine, Event, Trap, Vm};

/// The fuel that copying one flag takes.
const PER_FLAG: u64 = 50;

fn index(file: u32) -> Outcome<usize> {
    let index = (file as usize).checked_sub(1).filter(|&index| index < SAVE_FILES);
    index.ok_or_else(|| format!("the save file is {file}, and they go from 1 to {SAVE_FILES}"))
}

impl Engine {
    /// Returns whether there is a file to save to.
    pub(crate) fn save(&mut self) -> bool {
        let Some(index) = self.world.save.file else { return false };
        let mut saved = self.world.save.to_saved(&self.game);
        let hero = self.world.play.as_ref().and_then(|play| self.world.actors.record(play.hero));
        saved.health = hero.map_or(saved.health, |hero| hero.health).max(0);
        self.store(index, SaveFile::Used(Arc::new(saved)));
        true
    }

    fn store(&mut self, index: usize, content: SaveFile) {
        self.announce_once(Event::Save { file: index + 1 });
        self.world.files[index] = content;
    }
}

impl<V: Vm> Call<V> {
    pub fn save_reset(&mut self) -> Outcome {
        self.charge(0);
        let engine = self.outside_hooks()?;
        engine.world.save = SaveContext::fresh(&engine.game, &engine.launch);
        Ok(())
    }

    pub fn save_state(&mut self, file: u32) -> Outcome<SaveState> {
        Ok(self.vm.engine().world.files[index(file)?].state())
    }

    pub fn save_name(&mut self, file: u32, buffer: Buffer) -> Outcome<u32> {
        self.charge(buffer.length.min(super::MAX_TEXT_BYTES).into());
        let (engine, memory) = self.vm.engine_and_memory();
        let name = engine.world.files[index(file)?].saved().map_or("", |saved| &saved.name);
        write_text(memory, buffer, name.as_bytes()).map(|()| name.len() as u32)
    }

    pub fn save_new(&mut self, file: u32, name: Span) -> Outcome<bool> {
        self.outside_play()?;
        let (index, (engine, name)) = (index(file)?, self.with_text(name)?);
        if engine.world.files[index] != SaveFile::Empty {
            return Ok(false);
        }
        engine.world.save = SaveContext::fresh(&engine.game, &engine.launch);
        (engine.world.save.file, engine.world.save.name) = (Some(index), name.into());
        self.save_write()
    }

    pub fn save_load(&mut self, file: u32) -> Outcome<bool, Trap> {
        let (index, Engine { game, world, .. }) = (index(file)?, self.outside_play()?);
        let Some(saved) = world.files[index].saved() else { return Ok(false) };
        world.save = SaveContext::from_saved(game, saved)?;
        let (repair, flags) =
            (game.saves.repair.filter(|_| world.save.version < game.saves.version), world.save.flags.count());
        self.charge(PER_FLAG * flags as u64);
        // It is still a throwaway, so a repair that faults cannot reach the file.
        if let Some(overlay) = repair {
            loader::load(&mut self.vm, overlay, Some(Hold::State))?;
            let Engine { game, world, .. } = self.vm.engine();
            if let Some((hook, _)) = world.loader.export(game, overlay, REPAIR_HOOK) {
                calls::within(&mut self.vm, overlay, |vm| vm.call(hook.0))?;
            }
        }
        self.vm.engine().world.save.file = Some(index);
        Ok(true)
    }

    pub fn save_version(&mut self) -> Outcome<u32> {
        Ok(self.vm.engine().world.save.version)
    }

    pub fn save_write(&mut self) -> Outcome<bool> {
        let flags = self.vm.engine().world.save.flags.count();
        self.charge(PER_FLAG * flags as u64);
        Ok(self.outside_hooks()?.save())
    }

    pub fn save_copy(&mut self, from: u32, to: u32) -> Outcome<bool> {
        let (from, to, engine) = (index(from)?, index(to)?, self.outside_hooks()?);
        let saved = engine.world.files[from].saved().filter(|_| engine.world.files[to] == SaveFile::Empty).cloned();
        Ok(saved.map(|saved| engine.store(to, SaveFile::Used(saved))).is_some())
    }

    pub fn save_erase(&mut self, file: u32) -> Outcome {
        let (index, engine) = (index(file)?, self.outside_hooks()?);
        engine.world.save.file.take_if(|own| *own == index);
        engine.store(index, SaveFile::Empty);
        Ok(())
    }

    /// A scene that is being played would go on with the flags of another save.
    fn outside_play(&mut self) -> Outcome<&mut Engine> {
        let engine = self.outside_hooks()?;
        let is_in_play = engine.world.states.current.is_some_and(|it| engine.game.states[it].overlay.is_none());
        if is_in_play {
            Err("a save can be begun or loaded only outside the game state `play`".into())
        } else {
            Ok(engine)
        }
    }
}
