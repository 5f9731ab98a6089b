//! What a `no_std` module needs from its platform: an allocator, a panic handler and two symbols.
#![allow(unsafe_code, reason = "an allocator is unsafe to implement, and a fixed symbol to name")]

use core::alloc::{GlobalAlloc, Layout};
use core::fmt::Write;

use smallkey_abi::{Address, Span};

use crate::sys;

struct EngineHeap;

// SAFETY: the engine hands out blocks that are zeroed, aligned as asked and disjoint until freed.
unsafe impl GlobalAlloc for EngineHeap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        sys::memory_allocate(layout.size() as u32, layout.align() as u32).0 as *mut u8
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        sys::memory_resize(Address(block as u32), size as u32, layout.align() as u32).0 as *mut u8
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        sys::memory_free(Address(block as u32));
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
    sys::fault(Span { address: message.bytes.as_ptr() as u32, length: message.length as u32 });
    core::arch::wasm32::unreachable()
}

// rustc exports these two from every WebAssembly library, but the linker defines them only for executables.
#[unsafe(no_mangle)]
static __heap_base: u8 = 0;
#[unsafe(no_mangle)]
static __data_end: u8 = 0;
