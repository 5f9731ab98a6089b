//! Packed mods, as a player installs them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use smallkey_link::mods::{check_needs, conflicts, load_order};
use smallkey_pack::{Layer, MOD_EXTENSION, Pack};

use crate::files::read_mod;
use crate::printable;

/// By name. A folder that is not there is empty.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let listed = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<_> = listed.with_context(|| format!("cannot read {}", folder.display()))?;
    // Archives made on macOS bring hidden twins of each file.
    entries.retain(|path| {
        !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
    });
    entries.sort();
    Ok(entries)
}

fn is_packed(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case(MOD_EXTENSION))
}

/// The mods in a game's `mods` folder. Other files there, such as their read-mes, are passed over.
pub fn installed(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = entries(folder)?;
    for archive in entries.iter().filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))) {
        anstream::eprintln!("warning: {} has to be unpacked to count as a mod", archive.display());
    }
    Ok(entries.into_iter().filter(|path| path.is_dir() || is_packed(path)).collect())
}

fn read(path: &Path) -> Result<Layer> {
    let file = if path.is_dir() {
        let inside = [entries(path)?, entries(&path.join("build"))?].concat();
        match &Vec::from_iter(inside.into_iter().filter(|it| is_packed(it)))[..] {
            [file] => file.clone(),
            [] => bail!("{} holds no .{MOD_EXTENSION} file; its maker gets one from `smallkey build`", path.display()),
            [one, other, ..] => {
                bail!("a mod's folder holds one packed mod, not {} and {}", one.display(), other.display())
            }
        }
    } else {
        path.into()
    };
    read_mod(&file)
}

/// Each is a packed mod, or a folder that holds one.
pub fn lay_over(mut pack: Pack, mods: &[PathBuf]) -> Result<Pack> {
    let mut layers = mods.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
    let named = mods.iter().zip(&layers).map(|(path, it)| (path.display().to_string(), it.settings.as_mod.clone()));
    let named = Vec::from_iter(named);
    let order =
        check_needs(&pack, &named).and_then(|()| load_order(&named)).map_err(|cause| anyhow!(printable(&cause)))?;
    pack.layers.extend(order.into_iter().map(|index| std::mem::take(&mut layers[index])));
    warn_of_conflicts(&pack);
    Ok(pack)
}

pub fn warn_of_conflicts(pack: &Pack) {
    conflicts(pack).iter().for_each(|conflict| anstream::eprintln!("warning: {}", printable(conflict)));
}
