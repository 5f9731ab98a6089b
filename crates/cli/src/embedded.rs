//! Copies files that are embedded in this program into a user's folder.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use include_dir::Dir;
use smallkey_build::OUTPUT_FOLDER;

/// At any depth.
pub fn files_in(dir: &'static Dir) -> Vec<(&'static Path, &'static [u8])> {
    // A template that was played where it stands has a pack in it.
    let inner = dir.dirs().filter(|dir| !dir.path().ends_with(OUTPUT_FOLDER)).flat_map(files_in);
    dir.files().map(|file| (file.path(), file.contents())).chain(inner).collect()
}

/// It never overwrites, and never follows a link out of the folder.
pub fn create(folder: &Path, file: &Path, contents: &[u8]) -> Result<()> {
    let path = folder.join(file);
    let create = || {
        fs::create_dir_all(folder)?;
        let nearest = path.ancestors().find_map(|ancestor| dunce::canonicalize(ancestor).ok());
        let root = dunce::canonicalize(folder)?;
        ensure!(nearest.is_none_or(|place| place.starts_with(root)), "a link leads it out of the game's folder");
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        Ok(fs::File::create_new(&path)?.write_all(contents).inspect_err(|_| _ = fs::remove_file(&path))?)
    };
    create().with_context(|| format!("cannot write {}", path.display()))
}
