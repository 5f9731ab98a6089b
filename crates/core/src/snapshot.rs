//! A machine's whole state between two ticks.

use std::sync::Arc;

use smallkey_link::Game;

use crate::engine::World;
use crate::loader::{self, memory};
use crate::{Launch, Machine, Trap};

const PAGE_BYTES: usize = 2048;

/// It is valid only for the linked game that it came from.
#[derive(Clone)]
pub struct Snapshot {
    game: Arc<Game>,
    launch: Arc<Launch>,
    world: World,
    /// Overlay memory.
    pages: Vec<Arc<[u8]>>,
}

impl Snapshot {
    pub fn ticks(&self) -> u64 {
        self.world.ticks
    }

    /// Roughly what it takes, beyond what it shares with another.
    pub fn bytes_beyond(&self, other: Option<&Self>) -> usize {
        const PER_ACTOR: usize = 250;
        const PER_FLAG: usize = 80;
        const REST: usize = 16 << 10;
        let is_shared = |index, page| other.and_then(|it| it.pages.get(index)).is_some_and(|it| Arc::ptr_eq(it, page));
        let pages = self.pages.iter().enumerate().filter(|&(index, page)| !is_shared(index, page)).count();
        let world = PER_ACTOR * self.world.actors.records.len() + PER_FLAG * self.world.save.flags.count() + REST;
        PAGE_BYTES * pages + size_of_val(&self.pages[..]) + world
    }
}

impl Machine {
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_after(None)
    }

    /// Shares the memory that is still as it was in an earlier one.
    pub fn snapshot_after(&self, earlier: Option<&Snapshot>) -> Snapshot {
        let (engine, memory) = self.runtime.view();
        let mut pages = Vec::<Arc<[u8]>>::with_capacity(memory.len() / PAGE_BYTES);
        for (index, page) in memory.chunks(PAGE_BYTES).enumerate() {
            // Most pages are as blank as the one before them.
            let known = earlier.and_then(|it| it.pages.get(index)).into_iter().chain(pages.last());
            pages.push({ known }.find(|known| ***known == *page).cloned().unwrap_or_else(|| page.into()));
        }
        Snapshot { game: engine.game.clone(), launch: engine.launch.clone(), world: engine.world.clone(), pages }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Trap> {
        if !Arc::ptr_eq(&snapshot.game, self.game()) {
            return Err("the snapshot comes from another build of the game".into());
        }
        let size = snapshot.pages.len() * PAGE_BYTES;
        // Memory cannot shrink, and an address that trapped then must trap again.
        if self.memory_size() > size {
            self.runtime.renew()?;
        }
        let vm = self.vm();
        memory::reach(vm, size as u32)?;
        // Linking rewrites a module's data, so memory is copied after it.
        loader::relink(vm, &snapshot.world.loader)?;
        let (engine, memory) = vm.engine_and_memory();
        memory.chunks_mut(PAGE_BYTES).zip(&snapshot.pages).for_each(|(own, page)| own.copy_from_slice(page));
        engine.launch = snapshot.launch.clone();
        engine.world.clone_from(&snapshot.world);
        engine.events.clear();
        engine.sounds.clear();
        Ok(())
    }
}
