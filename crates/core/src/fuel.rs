//! Stops runaway code by counting its instructions, so that it stops at the same point on every machine.

use smallkey_overlay::OverlayId;

use crate::{Trap, Vm};

/// An endless loop burns this in well under a second.
pub(crate) const PER_CALL: u64 = 200_000_000;
/// What each actor of a batch adds.
pub(crate) const PER_JOB: u64 = 100_000;
/// A test may do what a game would spread over many ticks.
pub(crate) const PER_TEST: u64 = 25 * PER_CALL;
/// For each overlay. Without it, a thousand actors with one endless loop would take a thousand times as long to stop.
const PER_TICK: u64 = 5 * PER_CALL;
/// Faults can set each other off too.
const FAULT: u64 = 50_000;

/// What each overlay has used on this tick.
pub(crate) struct Spent {
    fuel: Vec<u64>,
    pub clock: Option<fn() -> u64>,
    /// By that clock, since power-on.
    pub nanoseconds: Vec<u64>,
}

impl Spent {
    pub fn new(overlays: usize) -> Self {
        Self { fuel: vec![0; overlays], clock: None, nanoseconds: vec![0; overlays] }
    }

    pub fn forget(&mut self) {
        self.fuel.fill(0);
    }
}

/// Makes an outermost call with this much fuel, or with what the overlay has left for the tick.
#[inline]
pub(crate) fn metered<T>(
    vm: &mut dyn Vm,
    overlay: OverlayId,
    fuel: u64,
    call: impl FnOnce(&mut dyn Vm) -> Result<T, Trap>,
) -> Result<T, Trap> {
    let spent = &vm.engine().spent;
    let (given, began) =
        (fuel.min(PER_TICK.saturating_sub(spent.fuel[overlay])), spent.clock.map(|clock| (clock, clock())));
    vm.set_fuel(given);
    let result = call(vm);
    let used = given.saturating_sub(vm.fuel()) + if result.is_err() { FAULT } else { 0 };
    let spent = &mut vm.engine().spent;
    spent.fuel[overlay] += used;
    if let Some((clock, began)) = began {
        spent.nanoseconds[overlay] += clock() - began;
    }
    result
}
