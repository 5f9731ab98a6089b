//! Builds the mods that a command was given, over a game.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use smallkey_build::{read_mod_settings, write_atomically};
use smallkey_link::mods::{NamedMod, check_needs, load_order};
use smallkey_pack::{MOD_EXTENSION, Pack};

use crate::games::{builder, output_file, warn};

#[derive(clap::Args)]
pub struct Mods {
    /// Lay a mod's folder, or a packed mod, over the game (repeatable; a later one wins)
    #[arg(long = "mod", value_name = "PATH")]
    pub mods: Vec<PathBuf>,
}

fn named(mods: &[PathBuf]) -> Result<Vec<NamedMod>> {
    mods.iter().map(|path| Ok((path.display().to_string(), read_mod_settings(path)?))).collect()
}

pub fn in_load_order(mods: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let order = load_order(&named(mods)?).map_err(|cause| anyhow!(cause))?;
    Ok(order.into_iter().map(|index| mods[index].clone()).collect())
}

pub fn with_mods(mut pack: Pack, mods: &[PathBuf]) -> Result<Pack> {
    check_needs(&pack, &named(mods)?).map_err(|cause| anyhow!(cause))?;
    for path in in_load_order(mods)? {
        let built = builder()?.game(&path, pack)?;
        warn(built.warnings);
        pack = built.pack;
    }
    smallkey_player::mods::warn_of_conflicts(&pack);
    Ok(pack)
}

/// Packs each folder that has a `[mod]`, and returns the files. `pack` is what [`with_mods`] made of these.
pub fn write_packed(pack: &Pack, mods: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for (path, layer) in in_load_order(mods)?.iter().zip(&pack.layers[pack.layers.len() - mods.len()..]) {
        let Some(own) = layer.settings.as_mod.as_ref().filter(|_| path.is_dir()) else { continue };
        let file = output_file(path, &format!("{}.{MOD_EXTENSION}", own.id))?;
        write_atomically(&file, &Pack { layers: vec![layer.clone()] }.to_bytes()?)?;
        files.push(file);
    }
    Ok(files)
}
