//! Packs as files.

use std::path::Path;

use anyhow::{Context, Result};
use smallkey_pack::Pack;

/// From a pack's file, or from an exported game.
pub fn read_pack(file: &Path) -> Result<Pack> {
    let bytes = crate::exported::pack_in(file).and_then(|own| own.map_or_else(|| std::fs::read(file), Ok));
    let bytes = bytes.with_context(|| format!("cannot read {}", file.display()))?;
    Pack::from_bytes(&bytes).with_context(|| file.display().to_string())
}
