//! The twin of the struct in workshop.h.

use smallkey::prelude::*;

shared! {
    #[derive(Debug, PartialEq)]
    pub struct Stats {
        pub health: i16,
        pub speed: f32,
        pub drops: [u8; 3],
        pub home: Point,
    }
}
