//! Rust imports from C and from Rust.
#![no_std]

#[path = "../src/stats.inc.rs"]
mod stats;

use smallkey::prelude::*;
use stats::Stats;

fn check_exports(name: &str) {
    let overlay = Overlay::load(name, OVL_PARTNER);
    let mix = overlay.function::<fn(i8, u64, f32, bool) -> f64>("mix").unwrap();
    assert_eq!(mix(-3, 1 << 40, 0.5, true), 2.5 - 2.0.powf(40.0));

    let stats = overlay.variable::<Stats>("stats").unwrap();
    let moved = overlay.function::<fn(Stats, Point) -> Stats>("moved").unwrap();
    stats.set(moved(stats.get(), Point::new(10, 20)));
    assert_eq!(stats.get(), Stats { health: 7, speed: 1.5, drops: [1, 2, 3], home: Point::new(14, 25) });
    assert!(overlay.variable::<[[f64; 3]; 2]>("grid").is_some() && overlay.function::<fn()>("absent").is_none());

    overlay.unload();
    assert!(!overlay.is_live() && overlay.variable::<Stats>("stats").is_none());
}

export! {
    fn test_rust_imports_from_c() {
        check_exports("in_c");
    }

    fn test_rust_imports_from_rust() {
        check_exports("in_rust");
    }

    fn test_c_calls_back_into_rust() {
        extern "C" fn callback() {
            game::set_flag("called", 1);
        }
        let call = Overlay::load("counter", OVL_ACTION).function::<fn(extern "C" fn()) -> i32>("call_then_add");
        assert_eq!((call.unwrap()(callback), game::flag("called")), (11, 1));
    }

    fn test_allocations_grow_and_are_aligned() {
        #[repr(align(256))]
        struct Aligned(u32);
        let mut items = Vec::new();
        for number in 0..100 {
            items.push(Aligned(number));
            assert!(items.as_ptr().addr().is_multiple_of(256));
        }
        assert_eq!(items.iter().map(|item| item.0).sum::<u32>(), 4950);
    }
}

#[unsafe(no_mangle)]
extern "C" fn test_a_function_can_be_exported_without_the_macro() {
    assert_eq!((3.0f32.hypot(4.0), (-2.5f64).round()), (5.0, -3.0));
}
