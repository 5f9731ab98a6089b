//! Which overlays are on the call stack.
//!
//! Overlays call each other through function pointers, without the engine. So the build points every table entry at
//! a gate, which tells the engine when a call crosses into the overlay and when it returns.

use smallkey_overlay::OverlayId;
use smallkey_overlay::layout::RUNNING;

use crate::{Engine, Trap, Vm};

/// Real calls overflow the stack long before this.
const MAX_DEPTH: usize = 100_000;

/// From the outermost. It is empty between ticks.
#[derive(Default)]
pub(crate) struct Calls(Vec<Entered>);

struct Entered {
    overlay: OverlayId,
    by_gate: bool,
}

impl Calls {
    pub fn innermost(&self) -> OverlayId {
        self.0.last().expect("overlay code runs only within a call").overlay
    }

    pub(super) fn includes(&self, overlay: OverlayId) -> bool {
        self.0.iter().any(|entered| entered.overlay == overlay)
    }
}

/// Makes a call from the engine into an overlay.
#[inline]
pub(crate) fn within<T>(vm: &mut dyn Vm, overlay: OverlayId, call: impl FnOnce(&mut dyn Vm) -> T) -> T {
    let depth = enter(vm.engine_and_memory(), overlay);
    let result = call(vm);
    leave(vm.engine_and_memory(), depth);
    result
}

/// Comes before every such call. Returns what [`leave`] takes after it.
#[inline]
pub(crate) fn enter(machine: (&mut Engine, &mut [u8]), overlay: OverlayId) -> usize {
    push(machine, Entered { overlay, by_gate: false })
}

#[inline]
pub(crate) fn leave((engine, memory): (&mut Engine, &mut [u8]), depth: usize) {
    // A trap unwinds past gates without their knowing.
    for left in &engine.calls.0[depth + 1..] {
        engine.world.loader.doubt(left.overlay);
    }
    engine.calls.0.truncate(depth);
    publish(&engine.calls, memory);
}

pub(crate) fn enter_gate(vm: &mut dyn Vm, overlay: OverlayId) -> Result<(), Trap> {
    let engine = vm.engine();
    if !engine.world.loader.is_loaded(overlay) || engine.calls.0.len() >= MAX_DEPTH {
        return Err("it was not called by a gate".into());
    }
    push(vm.engine_and_memory(), Entered { overlay, by_gate: true });
    Ok(())
}

pub(crate) fn leave_gate(vm: &mut dyn Vm) -> Result<(), Trap> {
    let (engine, memory) = vm.engine_and_memory();
    let left = engine.calls.0.pop_if(|entered| entered.by_gate).ok_or("it was not called by a gate")?;
    publish(&engine.calls, memory);
    super::unload_if_unneeded(vm, left.overlay)
}

/// Returns how many calls there were before.
#[inline]
fn push((engine, memory): (&mut Engine, &mut [u8]), entered: Entered) -> usize {
    engine.calls.0.push(entered);
    publish(&engine.calls, memory);
    engine.calls.0.len() - 1
}

#[inline]
fn publish(calls: &Calls, memory: &mut [u8]) {
    let running = calls.0.last().map_or(0, |entered| entered.overlay as u32);
    memory[RUNNING as usize..][..4].copy_from_slice(&running.to_le_bytes());
}
