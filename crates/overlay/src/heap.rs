//! The allocator for overlay memory.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::OverlayId;
use crate::layout::{MAX_BLOCKS, MIN_ALIGNMENT};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub size: u32,
    /// The overlay whose unloading frees it.
    pub owner: OverlayId,
    /// Whether it holds an overlay's variables or an actor's data, which only the engine may free.
    pub is_engines: bool,
}

/// A best-fit allocator that knows which overlay owns each block.
///
/// Its books are kept outside overlay memory, where overlays cannot corrupt them, and they clone into a snapshot.
#[derive(Clone, Debug)]
pub struct Heap {
    /// Sizes by address.
    free: BTreeMap<u32, u32>,
    /// The same blocks as (size, address).
    free_by_size: BTreeSet<(u32, u32)>,
    /// By address.
    used: BTreeMap<u32, Block>,
    owned: BTreeSet<(OverlayId, u32)>,
}

impl Heap {
    pub fn new(range: Range<u32>) -> Self {
        let mut heap = Self {
            free: BTreeMap::new(),
            free_by_size: BTreeSet::new(),
            used: BTreeMap::new(),
            owned: BTreeSet::new(),
        };
        heap.add_free(range.start, range.end - range.start);
        heap
    }

    /// By address.
    pub fn blocks(&self) -> impl Iterator<Item = (u32, Block)> {
        self.used.iter().map(|(&address, &block)| (address, block))
    }

    /// Reserves at least the block's size. `alignment` is a power of two.
    pub fn allocate(&mut self, block: Block, alignment: u32) -> Option<Range<u32>> {
        if self.used.len() == MAX_BLOCKS {
            return None;
        }
        let alignment = alignment.max(MIN_ALIGNMENT);
        let size = block.size.max(1).checked_next_multiple_of(MIN_ALIGNMENT)?;
        let worst_padding = alignment - MIN_ALIGNMENT;
        let &(room, start) = self.free_by_size.range((size.checked_add(worst_padding)?, 0)..).next()?;
        let address = start.next_multiple_of(alignment);
        self.take_free(start, room);
        self.add_free(start, address - start);
        self.add_free(address + size, start + room - address - size);
        self.used.insert(address, Block { size, ..block });
        self.owned.insert((block.owner, address));
        Some(address..address + size)
    }

    pub fn block_at(&self, address: u32) -> Option<Block> {
        self.used.get(&address).copied()
    }

    /// Whether a block started at this address.
    pub fn free(&mut self, address: u32) -> bool {
        let Some(Block { size, owner, .. }) = self.used.remove(&address) else { return false };
        self.owned.remove(&(owner, address));
        let (mut start, mut end) = (address, address + size);
        if let Some((&before, &length)) = self.free.range(..start).next_back()
            && before + length == start
        {
            self.take_free(before, length);
            start = before;
        }
        if let Some(&length) = self.free.get(&end) {
            self.take_free(end, length);
            end += length;
        }
        self.add_free(start, end - start);
        true
    }

    pub fn free_all_of(&mut self, owner: OverlayId) {
        while let Some(&(_, address)) = self.owned.range((owner, 0)..=(owner, u32::MAX)).next() {
            self.free(address);
        }
    }

    pub fn bytes_in_use(&self) -> u32 {
        self.used.values().map(|block| block.size).sum()
    }

    fn add_free(&mut self, address: u32, size: u32) {
        if size > 0 {
            self.free.insert(address, size);
            self.free_by_size.insert((size, address));
        }
    }

    fn take_free(&mut self, address: u32, size: u32) {
        self.free.remove(&address);
        self.free_by_size.remove(&(size, address));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn block(size: u32, owner: OverlayId) -> Block {
        Block { size, owner, is_engines: false }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn blocks_never_overlap_and_all_come_back(steps in prop::collection::vec((0..3000u32, 0..9u32, 0..4usize, 0..4u8), 0..80)) {
            let mut heap = Heap::new(1024..65536);
            let mut live: Vec<(Range<u32>, OverlayId)> = Vec::new();
            for (size, alignment, owner, action) in steps {
                if action == 0 && !live.is_empty() {
                    let (block, _) = live.swap_remove(size as usize % live.len());
                    prop_assert!(heap.free(block.start));
                    prop_assert!(!heap.free(block.start));
                } else if let Some(block) = heap.allocate(block(size, owner), 1 << alignment) {
                    prop_assert!(block.len() >= size as usize && block.start % (1 << alignment).max(16) == 0);
                    prop_assert!(block.start >= 1024 && block.end <= 65536);
                    prop_assert!(live.iter().all(|(other, _)| other.end <= block.start || block.end <= other.start));
                    live.push((block, owner));
                }
            }
            for owner in 0..4 {
                heap.free_all_of(owner);
                live.retain(|&(_, other)| other != owner);
                prop_assert_eq!(heap.bytes_in_use() as usize, live.iter().map(|(block, _)| block.len()).sum::<usize>());
            }
            prop_assert_eq!(heap.allocate(block(65536 - 1024, 0), 1), Some(1024..65536));
        }
    }

    #[test]
    fn absurd_sizes_are_refused() {
        assert_eq!(Heap::new(16..4096).allocate(block(u32::MAX, 0), 16), None);
        assert_eq!(Heap::new(16..4096).allocate(block(u32::MAX - 31, 0), 4096), None);
    }
}
