//! The prebuilt kit, the demo and the templates, for embedding.

use include_dir::{Dir, include_dir};
use smallkey_pack::Pack;

/// A folder for each template that `smallkey new` offers.
pub static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../templates");

/// What `smallkey eject` copies from.
pub static KIT_SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../kit");

/// The demo's replays.
pub static DEMO_TESTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../games/lantern/tests");

/// The bottom layer of every game.
pub fn kit() -> Pack {
    unpack(include_bytes!(concat!(env!("OUT_DIR"), "/kit.pack")))
}

/// `games/lantern`, on top of the kit.
pub fn demo() -> Pack {
    unpack(include_bytes!(concat!(env!("OUT_DIR"), "/demo.pack")))
}

fn unpack(bytes: &[u8]) -> Pack {
    Pack::from_bytes(bytes).expect("the same build wrote it")
}
