//! Packs, packed mods and replays as files.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use smallkey_host::replay::Replay;
use smallkey_pack::{Layer, MAX_PACK_BYTES, Pack};

const MAX_REPLAY_BYTES: u64 = 128 << 20;

fn cannot_read(file: &Path) -> impl Fn() -> String {
    move || format!("cannot read {}", file.display())
}

/// From a pack's file, or from an exported game.
pub fn read_pack(file: &Path) -> Result<Pack> {
    let whole = || smallkey_disk::read(file, MAX_PACK_BYTES);
    let bytes = crate::exported::pack_in(file).and_then(|own| own.map_or_else(whole, Ok));
    Pack::from_bytes(&bytes.with_context(cannot_read(file))?).with_context(|| file.display().to_string())
}

pub fn read_mod(file: &Path) -> Result<Layer> {
    let bytes = smallkey_disk::read(file, MAX_PACK_BYTES).with_context(cannot_read(file))?;
    Layer::from_mod_bytes(&bytes).with_context(|| file.display().to_string())
}

pub fn read_replay(file: &Path) -> Result<Replay> {
    let bytes = smallkey_disk::read(file, MAX_REPLAY_BYTES).with_context(cannot_read(file))?;
    Replay::decode(&bytes).map_err(|(line, cause)| anyhow!("{}:{line}: {cause}", file.display()))
}
