//! The map of the one memory that all overlays share, and the limits on it.

use smallkey_abi::{BATCH_JOBS, Batch, Job};

pub const PAGE_BYTES: u32 = 1 << 16;
pub const MAX_MEMORY_BYTES: u32 = 256 << 20;

/// The build makes every access through a pointer below this trap.
pub const NULL_GUARD_END: u32 = 4096;

/// Where the engine keeps the id of the overlay that is running, for gates to compare with their own.
/// It is within the guard, out of stray pointers' reach.
pub const RUNNING: u32 = 0;

/// The stack is lowest and grows down, so that overflowing it traps instead of running into data.
pub const STACK_TOP: u32 = 256 << 10;

/// Where the engine puts each batch of jobs. The gap keeps a small overrun of a local array from garbling them.
pub const BATCH: u32 = STACK_TOP + 4096;

/// Slots and fixed regions start here, and the heap follows them.
pub const RESERVED_START: u32 =
    (BATCH + (size_of::<Batch>() + BATCH_JOBS * size_of::<Job>()) as u32).next_multiple_of(MIN_ALIGNMENT);

/// Of every slot and every block of the heap.
pub const MIN_ALIGNMENT: u32 = 16;

/// The heap's books take the player's own memory.
pub const MAX_BLOCKS: usize = 1 << 20;

/// Table entry 0 stays empty, so that calling a null function pointer traps.
pub const FIRST_TABLE_ENTRY: u32 = 1;
pub const MAX_TABLE_ENTRIES: u32 = 1 << 20;
