//! Loads overlays into the shared memory and unloads them.
//!
//! An overlay is live while something needs it: a [`Hold`], one of its actors, or a call in progress.

pub(crate) mod calls;
pub(crate) mod memory;
mod storage;

use smallkey_abi::{Address, Callback, OverlayHandle};
use smallkey_link::Game;
use smallkey_overlay::layout::MAX_MEMORY_BYTES;
use smallkey_overlay::{Heap, Hook, OverlayId};

use self::storage::Occupancy;
use crate::{Engine, Event, Phase, Trap, Vm, fuel, objects};

/// Set in every handle, which puts it outside memory: C code that follows the pointer traps.
const HANDLE_BIT: u32 = 1 << 31;

#[derive(Clone)]
pub(crate) struct Loader {
    pub heap: Heap,
    occupancy: Occupancy,
    loaded: Vec<Option<Loaded>>,
    /// For each overlay, its next handle less [`HANDLE_BIT`]. These step by the number of overlays from the overlay's
    /// id, so no handle ever stands for another overlay.
    next_handles: Vec<u32>,
    constructions: u64,
    /// Overlays that may have lost their last reason to stay.
    doubtful: Vec<OverlayId>,
}

#[derive(Clone, Copy)]
struct Loaded {
    base: u32,
    handle: OverlayHandle,
    /// A bit for each [`Hold`].
    holds: u8,
    /// Its place in the order in which constructors finished. `None` once its destructors have started.
    constructed: Option<u64>,
    /// A bit for each callback that the overlay turned out not to have.
    absent_callbacks: u8,
}

/// What keeps an overlay until the game state ends.
#[derive(Clone, Copy)]
pub(crate) enum Hold {
    /// `ovl_load`, or an actor of a type that stays for the scene. `ovl_unload` lets go of it.
    Requested = 1,
    /// It is the game state's own code, or its scene's.
    State = 2,
    /// An actor is doing its action.
    Action = 4,
}

impl Loader {
    pub fn new(game: &Game) -> Self {
        Self {
            heap: Heap::new(game.heap_start..MAX_MEMORY_BYTES),
            occupancy: Occupancy::new(game),
            loaded: vec![None; game.overlays.len()],
            next_handles: (0..game.overlays.len() as u32).collect(),
            constructions: 0,
            doubtful: Vec::new(),
        }
    }

    pub fn is_loaded(&self, overlay: OverlayId) -> bool {
        self.loaded.get(overlay).is_some_and(Option::is_some)
    }

    /// Where a live overlay's variables are.
    pub fn base(&self, overlay: OverlayId) -> Option<u32> {
        self.loaded[overlay].map(|loaded| loaded.base)
    }

    /// Whether loading the overlay now would stay within the limits.
    pub fn has_room_for(&self, game: &Game, overlay: OverlayId) -> bool {
        self.is_loaded(overlay) || self.occupancy.find_room(game, overlay).is_ok()
    }

    /// The overlay that a handle stands for, or `None` if it is null or stale.
    pub fn resolve(&self, handle: OverlayHandle) -> Result<Option<OverlayId>, String> {
        if handle.0 != 0 && handle.0 & HANDLE_BIT == 0 {
            return Err(format!("{:#x} is not something that `ovl_load` returned", handle.0));
        }
        let overlay = (handle.0 & !HANDLE_BIT) as usize % self.loaded.len();
        Ok(self.loaded[overlay].filter(|loaded| loaded.handle == handle).map(|_| overlay))
    }

    /// Where a live overlay's export is, and its shape.
    pub fn export<'a>(&self, game: &'a Game, overlay: OverlayId, name: &str) -> Option<(Address, &'a str)> {
        let export = game.overlays[overlay].module.declaration.exports.get(name)?;
        let start = if export.is_function { game.overlays[overlay].table.start } else { self.loaded[overlay]?.base };
        Some((Address(start + export.offset), &export.shape))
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

    /// Has the next [`sweep`] unload the overlay, unless something still needs it.
    pub fn doubt(&mut self, overlay: OverlayId) {
        self.doubtful.push(overlay);
    }

    /// As `doubt`, once the overlay has lost a hold.
    pub fn let_go(&mut self, overlay: OverlayId, hold: Hold) {
        self.loaded[overlay].iter_mut().for_each(|loaded| loaded.holds &= !(hold as u8));
        self.doubt(overlay);
    }

    pub fn has_doubts(&self) -> bool {
        !self.doubtful.is_empty()
    }

    fn new_handle(&mut self, overlay: OverlayId) -> OverlayHandle {
        let handle = self.next_handles[overlay];
        let next = handle + self.loaded.len() as u32;
        self.next_handles[overlay] = if next < HANDLE_BIT { next } else { overlay as u32 };
        OverlayHandle(handle | HANDLE_BIT)
    }
}

/// Zeroes, copies, relocates and runs constructors. An overlay that is live already only gains the hold.
pub(crate) fn load(vm: &mut dyn Vm, overlay: OverlayId, hold: Option<Hold>) -> Result<OverlayHandle, Trap> {
    let holds = hold.map_or(0, |hold| hold as u8);
    if let Some(loaded) = &mut vm.engine().world.loader.loaded[overlay] {
        loaded.holds |= holds;
        return Ok(loaded.handle);
    }
    let base = storage::occupy(vm, overlay)?;
    let loader = &mut vm.engine().world.loader;
    let handle = loader.new_handle(overlay);
    loader.loaded[overlay] = Some(Loaded { base, handle, holds, constructed: Some(0), absent_callbacks: 0 });
    announce(vm.engine(), overlay, Phase::Load);
    let game = vm.engine().game.clone();
    objects::hold(vm.engine(), &game.overlays[overlay].objects);

    let constructed = place(vm, overlay, base)
        .and_then(|()| calls::within(vm, overlay, |vm| vm.hook(overlay, Hook::Construct, base)));
    constructed.inspect_err(|_| free(vm, overlay))?;
    let loader = &mut vm.engine().world.loader;
    loader.constructions += 1;
    if let Some(loaded) = &mut loader.loaded[overlay] {
        loaded.constructed = Some(loader.constructions);
    }
    announce(vm.engine(), overlay, Phase::Init);
    // Its constructors may have asked for it to go.
    unload_if_unneeded(vm, overlay).map(|()| handle)
}

/// Loads the overlay if need be, and returns the address of fresh data for one of its actors or for its state.
pub(crate) fn load_with_data(vm: &mut dyn Vm, overlay: OverlayId, hold: Option<Hold>) -> Result<u32, Trap> {
    fuel::metered(vm, overlay, fuel::PER_CALL, |vm| load(vm, overlay, hold))?;
    let size = vm.engine().game.overlays[overlay].module.declaration.data_size;
    memory::allocate_for_engine(vm, size, 1, overlay)
}

/// `ovl_unload`.
pub(crate) fn release(vm: &mut dyn Vm, overlay: OverlayId) -> Result<(), Trap> {
    if let Some(loaded) = &mut vm.engine().world.loader.loaded[overlay] {
        loaded.holds &= !(Hold::Requested as u8);
    }
    unload_if_unneeded(vm, overlay)
}

/// The overlay is freed even if a destructor faults.
pub(crate) fn unload_if_unneeded(vm: &mut dyn Vm, overlay: OverlayId) -> Result<(), Trap> {
    let Engine { world, calls, .. } = vm.engine();
    let is_loose = world.loader.loaded[overlay].is_some_and(|loaded| loaded.holds == 0);
    if !is_loose || world.actors.has_any_of(overlay) || calls.includes(overlay) {
        return Ok(());
    }
    let destructed = destruct(vm, overlay);
    free(vm, overlay);
    destructed
}

/// Between calls, unloads what has been left without a purpose.
pub(crate) fn sweep(vm: &mut dyn Vm) {
    let mut doubtful = std::mem::take(&mut vm.engine().world.loader.doubtful);
    doubtful.sort_unstable();
    for overlay in doubtful {
        reporting_faults(vm, overlay, unload_if_unneeded);
    }
}

/// At the end of a game state. Every destructor runs, from the newest overlay's, before anything is freed, so that
/// one can still call into the others.
pub(crate) fn unload_all(vm: &mut dyn Vm) {
    loop {
        let loaded = vm.engine().world.loader.loaded.iter().enumerate();
        let mut order: Vec<_> = loaded.filter_map(|(overlay, it)| Some((it.as_ref()?.constructed?, overlay))).collect();
        // Destructors can load more. What they destruct stays until the end, so they cannot do so for ever.
        if order.is_empty() {
            break;
        }
        order.sort_unstable();
        for &(_, overlay) in order.iter().rev() {
            if let Some(loaded) = &mut vm.engine().world.loader.loaded[overlay] {
                loaded.holds |= Hold::State as u8;
            }
            reporting_faults(vm, overlay, destruct);
        }
    }
    (0..vm.engine().game.overlays.len()).for_each(|overlay| free(vm, overlay));
    vm.engine().world.loader.doubtful.clear();
}

/// Links exactly what `loader` has loaded, at the same addresses and without running any constructor.
pub(crate) fn relink(vm: &mut dyn Vm, loader: &Loader) -> Result<(), Trap> {
    for (overlay, loaded) in loader.loaded.iter().enumerate() {
        match loaded {
            Some(loaded) => {
                vm.set_fuel(fuel::PER_CALL);
                place(vm, overlay, loaded.base)?;
            }
            None => vm.unlink(overlay),
        }
    }
    Ok(())
}

fn place(vm: &mut dyn Vm, overlay: OverlayId, base: u32) -> Result<(), Trap> {
    vm.link(overlay)?;
    calls::within(vm, overlay, |vm| vm.hook(overlay, Hook::Place, base))
}

fn destruct(vm: &mut dyn Vm, overlay: OverlayId) -> Result<(), Trap> {
    let Some(loaded) = &mut vm.engine().world.loader.loaded[overlay] else { return Ok(()) };
    let (Some(_), base) = (loaded.constructed.take(), loaded.base) else { return Ok(()) };
    announce(vm.engine(), overlay, Phase::Destroy);
    calls::within(vm, overlay, |vm| vm.hook(overlay, Hook::Destruct, base))
}

/// Frees the overlay's memory and everything that it allocated.
pub(crate) fn free(vm: &mut dyn Vm, overlay: OverlayId) {
    let Engine { game, world, .. } = vm.engine();
    if world.loader.loaded[overlay].take().is_some() {
        world.loader.occupancy.vacate(game, overlay);
        world.loader.heap.free_all_of(overlay);
        let game = game.clone();
        vm.unlink(overlay);
        objects::release(vm.engine(), &game.overlays[overlay].objects);
        announce(vm.engine(), overlay, Phase::Unload);
    }
}

fn reporting_faults(vm: &mut dyn Vm, overlay: OverlayId, unload: fn(&mut dyn Vm, OverlayId) -> Result<(), Trap>) {
    if let Err(trap) = fuel::metered(vm, overlay, fuel::PER_CALL, |vm| unload(vm, overlay)) {
        vm.engine().fault(Some(overlay), "unload", None, trap);
    }
}

fn announce(engine: &mut Engine, overlay: OverlayId, phase: Phase) {
    engine.announce(|game| {
        let overlay = &game.overlays[overlay];
        let overlay_type = game.overlay_types[overlay.overlay_type].name.clone();
        Event::Overlay { name: overlay.name.clone(), overlay_type, phase }
    });
}
