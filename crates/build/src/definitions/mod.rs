//! Tells the map editors what can be placed, by adding to their project files.

mod classes;
mod ldtk;
mod splice;
mod tiled;

use std::fs;
use std::path::{Path, PathBuf};

use smallkey_link::MANIFEST;
use smallkey_pack::{Pack, Settings};

pub(crate) use self::classes::{Class, FACING, NAME, POINTS, classes, is_same_name};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, canonical, extension, read_bytes, write_atomically};
use crate::scenes::{self, Conventions};

/// Adds what the game's Tiled and LDtk projects lack. A game plays without it, so what cannot be updated is left.
pub fn update_definitions(folder: &Path, pack: &Pack) {
    let (Ok(files), Ok(conventions)) = (Files::within(folder), conventions(folder, pack)) else { return };
    // An entity that the game passes over is somebody else's.
    let wanted = conventions.classes.iter().filter(|class| !conventions.ignored_classes.is_match(&class.name));
    let classes: Vec<_> = wanted.cloned().collect();
    for file in tiled_projects(files.root()) {
        update(&file, |text| tiled::completed(text, &classes));
    }
    for file in scenes::list(&files, &conventions).iter().flatten().filter(|file| crate::ldtk::is_project(file)) {
        update(file, |text| ldtk::completed(text, &classes));
    }
}

/// Gives a folder a Tiled project that knows the pack's actors, unless it has one.
pub fn create_tiled_project(folder: &Path, pack: &Pack) -> Result<(), Diagnostic> {
    if !tiled_projects(folder).is_empty() {
        return Ok(());
    }
    let text = tiled::completed(tiled::EMPTY_PROJECT, &conventions(folder, pack)?.classes);
    write_atomically(&folder.join("game.tiled-project"), text.as_deref().unwrap_or(tiled::EMPTY_PROJECT).as_bytes())
}

fn conventions(folder: &Path, pack: &Pack) -> Result<Conventions> {
    let settings = Settings::stacked(pack.layers.iter().map(|layer| &layer.settings));
    let overlays = pack.layers.iter().flat_map(|it| &it.overlays);
    Conventions::new(
        &folder.join(MANIFEST),
        &settings.map_patterns,
        overlays,
        pack.layers.iter().flat_map(|it| &it.tables),
    )
}

fn tiled_projects(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|file| extension(file) == "tiled-project").collect()
}

/// `file` is canonical unless a link leads to it. `complete` returns `None` if there is nothing to do.
fn update(file: &Path, complete: impl Fn(&str) -> Option<String>) -> Option<()> {
    let permissions = fs::metadata(file).ok()?.permissions();
    if permissions.readonly() || canonical(file).ok()? != file {
        return None;
    }
    let before = read_bytes(file).ok()?;
    let after = complete(str::from_utf8(&before).ok()?)?;
    // The editor may have saved meanwhile.
    if read_bytes(file).ok()? != before {
        return None;
    }
    smallkey_disk::replace_durably(file, after.as_bytes()).ok()?;
    fs::set_permissions(file, permissions).ok()
}
