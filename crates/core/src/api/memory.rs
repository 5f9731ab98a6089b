//! Calls that allocate.

use smallkey_abi::Address;
use smallkey_overlay::Block;
use smallkey_overlay::layout::PAGE_BYTES;

use super::{Call, Outcome};
use crate::Vm;
use crate::loader::memory;

impl<V: Vm> Call<V> {
    pub fn memory_allocate(&mut self, size: u32, alignment: u32) -> Outcome<Address> {
        let owner = self.caller();
        self.allocate(Block { size, owner, is_engines: false }, alignment)
    }

    pub fn memory_resize(&mut self, address: Address, size: u32, alignment: u32) -> Outcome<Address> {
        if address == Address::NULL {
            return self.memory_allocate(size, alignment);
        }
        let old = self.allocation(address)?;
        if (old.size / 2..=old.size).contains(&size) && address.0.is_multiple_of(alignment) {
            return Ok(address);
        }
        let moved = self.allocate(Block { size, ..old }, alignment)?;
        if moved != Address::NULL {
            let (engine, memory) = self.vm.engine_and_memory();
            memory.copy_within(address.0 as usize..(address.0 + old.size.min(size)) as usize, moved.0 as usize);
            engine.world.loader.heap.free(address.0);
        }
        Ok(moved)
    }

    pub fn memory_free(&mut self, address: Address) -> Outcome {
        if address != Address::NULL {
            self.allocation(address)?;
            self.vm.engine().world.loader.heap.free(address.0);
        }
        Ok(())
    }

    fn allocate(&mut self, block: Block, alignment: u32) -> Outcome<Address> {
        if !alignment.is_power_of_two() || alignment > PAGE_BYTES {
            return Err(format!("the alignment is {alignment}, and not a power of two up to {PAGE_BYTES}"));
        }
        let address = memory::allocate(&mut self.vm, block, alignment).map_or(Address::NULL, Address);
        self.charge(if address == Address::NULL { 0 } else { u64::from(block.size) / 16 });
        Ok(address)
    }

    fn allocation(&mut self, address: Address) -> Outcome<Block> {
        self.charge(0);
        let block = self.vm.engine().world.loader.heap.block_at(address.0).filter(|block| !block.is_engines);
        block.ok_or_else(|| format!("address {:#x} is not an allocation, or was freed already", address.0))
    }
}
