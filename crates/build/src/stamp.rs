//! Tells whether a game's pack is stale, without reading its sources.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use walkdir::WalkDir;

use crate::files::write_atomically;

/// What version control and editors keep at the top of a game's folder.
pub const NOT_SOURCES: [&str; 4] = [".git", ".cache", "target", "Cargo.lock"];

/// The sizes and times of everything in a game's folder, which is all that a build can read.
///
/// It is kept in the user's cache. One that came with a game could vouch for a pack that its sources do not make.
pub struct Stamp {
    file: PathBuf,
    sources: blake3::Hash,
    /// Whether a file was saved so lately that saving it again might leave the same time.
    is_unsettled: bool,
}

impl Stamp {
    /// `output` is the folder in the game that builds write to.
    pub fn take(folder: &Path, output: &Path, cache: &Path) -> Self {
        let skipped = |entry: &walkdir::DirEntry| {
            entry.depth() == 1 && (entry.path() == output || NOT_SOURCES.iter().any(|name| entry.file_name() == *name))
        };
        let entries =
            WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| !skipped(entry)).flatten();
        let files = entries.filter(|entry| !entry.file_type().is_dir()).map(walkdir::DirEntry::into_path);
        let (mut hasher, mut is_unsettled, now) = (blake3::Hasher::new(), false, SystemTime::now());
        for file in files.chain(env::current_exe()) {
            let facts = fs::metadata(&file).ok().and_then(|file| Some((file.len(), file.modified().ok()?)));
            // File systems keep times to a few milliseconds or, where they show no fraction, to two seconds.
            is_unsettled |= facts.is_some_and(|(_, saved)| {
                let whole_seconds =
                    saved.duration_since(SystemTime::UNIX_EPOCH).is_ok_and(|time| time.subsec_nanos() == 0);
                now.duration_since(saved)
                    .is_ok_and(|age| age < Duration::from_millis(if whole_seconds { 2000 } else { 20 }))
            });
            hasher.update(format!("{:?} {facts:?}\n", file.strip_prefix(folder).unwrap_or(&file)).as_bytes());
        }
        let place = dunce::canonicalize(folder).unwrap_or(folder.into());
        let file = cache.join("stamps").join(blake3::hash(place.as_os_str().as_encoded_bytes()).to_hex().as_str());
        Self { file, sources: hasher.finalize(), is_unsettled }
    }

    /// If this pack was built from the sources as they are now, the warnings that the build gave.
    pub fn vouches_for(&self, pack: &[u8]) -> Option<String> {
        fs::read_to_string(&self.file).ok()?.strip_prefix(&self.heading(pack)).map(Into::into)
    }

    pub fn record(&self, pack: &[u8], warnings: &str) {
        if !self.is_unsettled {
            // Without a stamp the next build is only slower.
            let _ = write_atomically(&self.file, (self.heading(pack) + warnings).as_bytes());
        }
    }

    fn heading(&self, pack: &[u8]) -> String {
        format!("{} {}\n", self.sources, blake3::hash(pack))
    }
}
