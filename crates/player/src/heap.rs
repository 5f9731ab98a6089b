//! Keeps the player's memory small.

/// Once glibc has freed a large block, such as a pack's bytes, it holds on to every smaller one. That would keep 6 MB
/// of the compiler's leavings.
#[allow(unsafe_code, reason = "the standard library has no such call")]
pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: It takes two numbers, and the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
}
