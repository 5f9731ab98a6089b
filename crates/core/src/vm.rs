//! What the core needs from a WebAssembly engine.

use smallkey_abi::Callback;
use smallkey_overlay::{OverlayId, Startup};

use crate::Engine;

/// Why overlay code stopped, in words for its author.
pub type Trap = String;

/// The engine together with the memory and code of its overlays. API calls get one too, in mid-call.
pub trait Vm {
    fn engine(&mut self) -> &mut Engine;

    fn engine_and_memory(&mut self) -> (&mut Engine, &mut [u8]);

    fn grow_memory(&mut self, pages: u32) -> Result<(), Trap>;

    /// Makes the overlay callable with its data at `base`, and fills its range of the function table.
    /// It may write the overlay's initial data.
    fn link(&mut self, overlay: OverlayId, base: u32) -> Result<(), Trap>;

    /// Empties the overlay's range of the function table.
    fn unlink(&mut self, overlay: OverlayId);

    /// Calls one of a linked overlay's start-up functions, if it has it.
    fn start(&mut self, overlay: OverlayId, function: Startup) -> Result<(), Trap>;

    /// Calls a linked overlay's entry point on the batch in memory, and returns whether it has that callback.
    fn run(&mut self, overlay: OverlayId, callback: Callback) -> Result<bool, Trap>;

    /// Sets how many more instructions overlay code may run.
    fn set_fuel(&mut self, fuel: u64);

    fn fuel(&self) -> u64;
}

/// A [`Vm`] between ticks.
pub trait Runtime: Vm {
    fn view(&self) -> (&Engine, &[u8]);

    /// Whether it has piled up enough dead instances to be worth renewing.
    fn is_worn(&self) -> bool;

    /// Starts over with no memory and nothing linked. The engine stays.
    fn renew(&mut self) -> Result<(), Trap>;
}
