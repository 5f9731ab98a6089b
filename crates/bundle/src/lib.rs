//! The prebuilt kit, the demo and the templates, for embedding.

use include_dir::{Dir, include_dir};
use smallkey_pack::Pack;

/// A folder for each template that `smallkey new` offers.
pub static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../templates");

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
