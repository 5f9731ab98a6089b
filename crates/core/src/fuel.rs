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

    /// Grants this much fuel, or what the overlay has left for the tick.
    #[inline]
    pub fn begin(&self, overlay: OverlayId, fuel: u64) -> Meter {
        let given = fuel.min(PER_TICK.saturating_sub(self.fuel[overlay]));
        Meter { overlay, given, began: self.clock.map_or(0, |clock| clock()) }
    }

    #[inline]
    pub fn end(&mut self, Meter { overlay, given, began }: Meter, left: u64, has_faulted: bool) {
        self.fuel[overlay] += given.saturating_sub(left) + if has_faulted { FAULT } else { 0 };
        if let Some(clock) = self.clock {
            self.nanoseconds[overlay] += clock() - began;
        }
    }
}

/// An outermost call in progress.
pub(crate) struct Meter {
    overlay: OverlayId,
    pub given: u64,
    began: u64,
}

/// Makes an outermost call.
#[inline]
pub(crate) fn metered<T>(
    vm: &mut dyn Vm,
    overlay: OverlayId,
    fuel: u64,
    call: impl FnOnce(&mut dyn Vm) -> Result<T, Trap>,
) -> Result<T, Trap> {
    let meter = vm.engine().spent.begin(overlay, fuel);
    vm.set_fuel(meter.given);
    let result = call(vm);
    let left = vm.fuel();
    vm.engine().spent.end(meter, left, result.is_err());
    result
}
