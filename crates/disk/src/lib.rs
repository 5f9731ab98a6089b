//! Reading within a limit, and writing whole or not at all.

mod cache;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

pub use cache::cache_folder;

/// `limit` is in bytes, and a whole number of MiB.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let (size, mut bytes) = (file.metadata()?.len(), Vec::new());
    if size <= limit {
        bytes.try_reserve_exact(size as usize)?;
        // A pipe does not tell its size.
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if size.max(bytes.len() as u64) > limit {
        return Err(io::Error::other(format!("the file is larger than the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

/// Leaves the old file or the new one, never a part, whatever stops this program and whoever else is writing.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_by(path, |file| file.write_all(bytes))
}

/// Likewise if the power fails, for what cannot be made again. It is slower.
pub fn replace_durably(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_by(path, |file| file.write_all(bytes).and_then(|()| file.sync_all()))
}

fn replace_by(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    // Made by `create_new`, so that it gets the usual permissions instead of a temporary file's private ones.
    let mut aside = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    write(aside.as_file_mut())?;
    // Unlike `persist`, this replaces a file that someone is reading on Windows too.
    let aside = aside.into_temp_path();
    fs::rename(&aside, path)
}
