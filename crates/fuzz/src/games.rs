//! A small game to try things on, made of the kit and the dungeon template.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use smallkey_build::Builder;
use smallkey_link::Game;
use smallkey_pack::Pack;

pub static PACK: LazyLock<Pack> = LazyLock::new(|| {
    let mut pack =
        build(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../templates/dungeon"), smallkey_bundle::kit())
            .expect("the template builds");
    for overlay in pack.layers.iter_mut().flat_map(|layer| &mut layer.overlays) {
        (overlay.module, overlay.source_map) = (hollowed(&overlay.module), Default::default());
    }
    pack
});

pub static GAME: LazyLock<Arc<Game>> = LazyLock::new(|| link(PACK.clone()).expect("the template links"));

pub fn build(folder: &Path, below: Pack) -> Option<Pack> {
    Some(Builder { cache: folder.join("never used") }.layer(folder, below).ok()?.pack)
}

pub fn link(pack: Pack) -> Option<Arc<Game>> {
    Game::link(pack).0.map(Arc::new)
}

/// Only its declaration, since its code is never run here and would be validated for each input.
fn hollowed(module: &[u8]) -> Vec<u8> {
    let records = smallkey_overlay::records(module).expect("it is the kit's");
    let escaped = String::from_iter(records.iter().map(|byte| format!("\\{byte:02x}")));
    let entry = format!(r#"(func (export "{}") (param i32 i32) (result i32) i32.const 0)"#, smallkey_abi::ENTRY_POINT);
    wat::parse_str(format!(r#"(module (@custom "smallkey" "{escaped}") {entry})"#)).expect("it is valid")
}
