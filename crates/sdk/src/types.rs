//! The game's overlay types. The build adds a constant for each, such as `OVL_ACTOR`, to its copy of this file.

pub use smallkey_abi::OverlayType;
