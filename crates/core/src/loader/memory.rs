//! Hands out zeroed blocks of the heap, growing memory to hold them.

use std::ops::Range;

use smallkey_overlay::layout::{MAX_MEMORY_BYTES, PAGE_BYTES};
use smallkey_overlay::{Block, OverlayId};

use crate::{Trap, Vm};

/// Grows memory until it holds every address below `end`.
pub(crate) fn reach(vm: &mut dyn Vm, end: u32) -> Result<(), Trap> {
    match end.saturating_sub(vm.engine_and_memory().1.len() as u32) {
        0 => Ok(()),
        missing => vm.grow_memory(missing.div_ceil(PAGE_BYTES)),
    }
}

pub(super) fn zero(vm: &mut dyn Vm, range: Range<u32>) -> Result<u32, Trap> {
    reach(vm, range.end)?;
    vm.engine_and_memory().1[range.start as usize..range.end as usize].fill(0);
    Ok(range.start)
}

/// Reserves zeroed memory until it is freed or its owner unloads.
pub(crate) fn allocate(vm: &mut dyn Vm, block: Block, alignment: u32) -> Result<u32, Trap> {
    let range = vm.engine().world.loader.heap.allocate(block, alignment).ok_or_else(|| {
        format!("no room for {} bytes in the {} MiB of overlay memory", block.size, MAX_MEMORY_BYTES >> 20)
    })?;
    zero(vm, range)
}

pub(super) fn allocate_for_engine(vm: &mut dyn Vm, size: u32, alignment: u32, owner: OverlayId) -> Result<u32, Trap> {
    allocate(vm, Block { size, owner, is_engines: true }, alignment)
}
