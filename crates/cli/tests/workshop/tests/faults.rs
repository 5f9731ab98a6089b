//! Each of these fails, and the product's test says how.
#![no_std]

use smallkey::prelude::*;

fn counter() -> Overlay {
    Overlay::load("counter", OVL_ACTION)
}

export! {
    fn test_panic() {
        assert_eq!(game::flag("unset"), 1, "as planned");
    }

    fn test_variable_of_another_type() {
        counter().variable::<f32>("total");
    }

    fn test_function_of_another_type() {
        Overlay::load("in_rust", OVL_PARTNER).function::<fn(Point)>("moved");
    }

    fn test_function_as_variable() {
        counter().variable::<i32>("add");
    }

    fn test_stale_variable() {
        let total = counter().variable::<i32>("total").unwrap();
        counter().unload();
        total.set(1);
    }
}
