//! Loads overlays into the shared memory and unloads them.

use smallkey_abi::Callback;
use smallkey_overlay::layout::{HEAP_START, MAX_MEMORY_BYTES, PAGE_BYTES};
use smallkey_overlay::{Heap, OverlayId, Startup};

use crate::batch::FUEL_PER_CALL;
use crate::{Engine, Event, Phase, Trap, Vm};

#[derive(Clone)]
pub(crate) struct Loader {
    pub heap: Heap,
    loaded: Vec<Option<Loaded>>,
}

#[derive(Clone, Copy)]
struct Loaded {
    base: u32,
    /// A bit for each callback that the overlay turned out not to have.
    absent_callbacks: u8,
}

impl Loader {
    pub fn new(overlays: usize) -> Self {
        Self { heap: Heap::new(HEAP_START..MAX_MEMORY_BYTES), loaded: vec![None; overlays] }
    }

    pub fn is_loaded(&self, overlay: OverlayId) -> bool {
        self.loaded[overlay].is_some()
    }

    /// Whether calling the overlay for this might do anything.
    pub fn may_have(&self, overlay: OverlayId, callback: Callback) -> bool {
        self.loaded[overlay].is_some_and(|loaded| loaded.absent_callbacks & 1 << callback as u8 == 0)
    }

    pub fn note_absent(&mut self, overlay: OverlayId, callback: Callback) {
        if let Some(loaded) = &mut self.loaded[overlay] {
            loaded.absent_callbacks |= 1 << callback as u8;
        }
    }
}

/// Grows memory until it holds every address below `end`.
pub(crate) fn reach(vm: &mut dyn Vm, end: u32) -> Result<(), Trap> {
    match end.saturating_sub(vm.engine_and_memory().1.len() as u32) {
        0 => Ok(()),
        missing => vm.grow_memory(missing.div_ceil(PAGE_BYTES)),
    }
}

/// Reserves zeroed memory until it is freed or its owner unloads.
pub(crate) fn allocate(vm: &mut dyn Vm, size: u32, alignment: u32, owner: OverlayId) -> Result<u32, Trap> {
    let block = vm.engine().world.loader.heap.allocate(size, alignment, owner);
    let block = block
        .ok_or_else(|| format!("no room for {size} bytes in the {} MiB of overlay memory", MAX_MEMORY_BYTES >> 20))?;
    reach(vm, block.end)?;
    vm.engine_and_memory().1[block.start as usize..block.end as usize].fill(0);
    Ok(block.start)
}

/// Loads the overlay if need be, and returns the address of fresh data for one of its actors or for its state.
pub(crate) fn load_with_data(vm: &mut dyn Vm, overlay: OverlayId) -> Result<u32, Trap> {
    load(vm, overlay)?;
    let size = vm.engine().game.overlays[overlay].module.declaration.data_size;
    allocate(vm, size, 1, overlay)
}

/// Zeroes, copies, relocates and runs constructors. An overlay that is loaded already stays as it is.
fn load(vm: &mut dyn Vm, overlay: OverlayId) -> Result<(), Trap> {
    if vm.engine().world.loader.is_loaded(overlay) {
        return Ok(());
    }
    let game = vm.engine().game.clone();
    let module = &game.overlays[overlay].module;
    let base = allocate(vm, module.memory_size, module.memory_alignment, overlay)?;
    vm.engine().world.loader.loaded[overlay] = Some(Loaded { base, absent_callbacks: 0 });
    announce(vm.engine(), overlay, Phase::Load);

    vm.set_fuel(FUEL_PER_CALL);
    let started = vm.link(overlay, base).and_then(|()| {
        module.write_data(&mut vm.engine_and_memory().1[base as usize..]);
        Startup::ALL.into_iter().try_for_each(|function| vm.start(overlay, function))
    });
    match started {
        Ok(()) => announce(vm.engine(), overlay, Phase::Init),
        Err(_) => unload(vm, overlay),
    }
    started
}

/// Frees the overlay's memory and everything that it allocated.
pub(crate) fn unload(vm: &mut dyn Vm, overlay: OverlayId) {
    if vm.engine().world.loader.loaded[overlay].take().is_some() {
        announce(vm.engine(), overlay, Phase::Destroy);
        vm.unlink(overlay);
        vm.engine().world.loader.heap.free_all_of(overlay);
        announce(vm.engine(), overlay, Phase::Unload);
    }
}

/// Links exactly what `loader` has loaded, at the same addresses and without running any constructor.
pub(crate) fn relink(vm: &mut dyn Vm, loader: &Loader) -> Result<(), Trap> {
    for (overlay, loaded) in loader.loaded.iter().enumerate() {
        vm.unlink(overlay);
        if let Some(loaded) = loaded {
            vm.set_fuel(FUEL_PER_CALL);
            vm.link(overlay, loaded.base)?;
        }
    }
    Ok(())
}

fn announce(engine: &mut Engine, overlay: OverlayId, phase: Phase) {
    let overlay = &engine.game.overlays[overlay];
    engine.events.push(Event::Overlay {
        name: overlay.name.clone(),
        overlay_type: overlay.overlay_type.clone(),
        phase,
    });
}
