//! What the core needs from a WebAssembly engine.

use std::fmt;

use smallkey_abi::Callback;
use smallkey_overlay::{Hook, OverlayId};

use crate::Engine;

/// Why overlay code stopped.
#[derive(Clone, Debug, PartialEq)]
pub struct Trap {
    /// In words for its author.
    pub message: String,
    /// The calls in progress from the innermost, each as an offset in its overlay's module.
    pub sites: Vec<(OverlayId, u32)>,
}

impl<T: Into<String>> From<T> for Trap {
    fn from(message: T) -> Self {
        Self { message: message.into(), sites: Vec::new() }
    }
}

impl fmt::Display for Trap {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Trap {}

/// The engine together with the memory and code of its overlays. API calls get one too, in mid-call.
///
/// A trap always unwinds to the outermost call, after which the stack is empty.
pub trait Vm {
    fn engine(&mut self) -> &mut Engine;

    fn engine_and_memory(&mut self) -> (&mut Engine, &mut [u8]);

    fn grow_memory(&mut self, pages: u32) -> Result<(), Trap>;

    /// Fills the overlay's range of the function table. It runs no code.
    fn link(&mut self, overlay: OverlayId) -> Result<(), Trap>;

    /// Empties the overlay's range of the function table.
    fn unlink(&mut self, overlay: OverlayId);

    /// Calls one of a linked overlay's hooks, if it has it.
    fn hook(&mut self, overlay: OverlayId, hook: Hook, base: u32) -> Result<(), Trap>;

    /// Calls a linked overlay's entry point on the batch in memory, and returns whether it has that callback.
    fn run(&mut self, overlay: OverlayId, callback: Callback) -> Result<bool, Trap>;

    /// Calls a function pointer that takes and returns nothing.
    fn call(&mut self, pointer: u32) -> Result<(), Trap>;

    /// Sets how many more instructions overlay code may run.
    fn set_fuel(&mut self, fuel: u64);

    fn fuel(&self) -> u64;
}

/// A [`Vm`] between ticks.
pub trait Runtime: Vm {
    fn view(&self) -> (&Engine, &[u8]);

    /// Starts over with no memory and nothing linked. The engine stays.
    fn renew(&mut self) -> Result<(), Trap>;
}
