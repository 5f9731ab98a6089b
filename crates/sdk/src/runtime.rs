//! What a `no_std` module needs from its platform: an allocator, a panic handler and two symbols.
#![allow(unsafe_code, reason = "an allocator is unsafe to implement, and a fixed symbol to name")]

use core::alloc::{GlobalAlloc, Layout};
use core::fmt::Write;

use crate::sys;

struct EngineHeap;

// SAFETY: the engine hands out blocks that are zeroed, aligned to 16 bytes and disjoint until freed.
unsafe impl GlobalAlloc for EngineHeap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        assert!(layout.align() <= 16, "allocations are aligned to 16 bytes at most");
        sys::memory_allocate(layout.size() as u32) as *mut u8
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        sys::memory_free(block as u32);
    }
}

#[global_allocator]
static HEAP: EngineHeap = EngineHeap;

/// A message on the stack, since the panic may be that memory has run out.
struct Message {
    bytes: [u8; 1024],
    length: usize,
}

impl Write for Message {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        let fitting = text.floor_char_boundary(self.bytes.len() - self.length);
        self.bytes[self.length..][..fitting].copy_from_slice(&text.as_bytes()[..fitting]);
        self.length += fitting;
        Ok(())
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    let mut message = Message { bytes: [0; 1024], length: 0 };
    if let Some(place) = info.location() {
        let _ = write!(message, "panicked at {}:{}: ", place.file(), place.line());
    }
    let _ = write!(message, "{}", info.message());
    sys::fault(sys::buffer(&mut message.bytes[..message.length]));
    core::arch::wasm32::unreachable()
}

// rustc exports these two from every WebAssembly library, but the linker defines them only for executables.
#[unsafe(no_mangle)]
static __heap_base: u8 = 0;
#[unsafe(no_mangle)]
static __data_end: u8 = 0;
