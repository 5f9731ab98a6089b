//! The benchmark's hash, which places its walls, seeds its actors and makes its checksum.

pub fn mix(mut value: u32) -> u32 {
    for _ in 0..3 {
        value = (value ^ value >> 15).wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    }
    value ^ value >> 15
}
