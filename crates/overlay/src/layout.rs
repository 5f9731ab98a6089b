//! The map of the one memory that all overlays share, and the limits on it.

use std::ops::Range;

use smallkey_abi::{BATCH_JOBS, Batch, Job};

pub const PAGE_BYTES: u32 = 1 << 16;
pub const MAX_MEMORY_BYTES: u32 = 256 << 20;

/// A write through a null pointer does not trap, so these bytes are checked to be zero after each call.
pub const NULL_GUARD: Range<usize> = 0..256;

/// The stack is lowest and grows down, so that overflowing it traps instead of running into data.
pub const STACK_TOP: u32 = 128 << 10;

/// Where the engine puts each batch of jobs.
pub const BATCH: u32 = STACK_TOP;

/// Overlays' data, actors' data and allocations.
pub const HEAP_START: u32 = (BATCH + (size_of::<Batch>() + BATCH_JOBS * size_of::<Job>()) as u32).next_multiple_of(16);

/// Table entry 0 stays empty, so that calling a null function pointer traps.
pub const FIRST_TABLE_ENTRY: u32 = 1;
pub const MAX_TABLE_ENTRIES: u32 = 1 << 20;
