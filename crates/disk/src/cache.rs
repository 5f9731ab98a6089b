//! The user's cache folder, kept from growing for ever.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use walkdir::WalkDir;

/// Users may name a folder that has other things in it, and only this one is ever swept.
const OWN_FOLDER: &str = "made-by-smallkey";
const LAST_SWEEP: &str = "swept";
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const KEPT: Duration = DAY.saturating_mul(30);

/// Where machine code and build results are kept: in `SMALLKEY_CACHE`, or else the user's cache folder.
/// `None` for a user who has no home.
pub fn cache_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("SMALLKEY_CACHE").and_then(|folder| std::path::absolute(folder).ok());
    let usual = || Some(directories::ProjectDirs::from("", "", "smallkey")?.cache_dir().into());
    let folder = chosen.or_else(usual)?.join(OWN_FOLDER);
    sweep_daily(&folder);
    Some(folder)
}

/// Whatever fails here only leaves more in the cache.
fn sweep_daily(folder: &Path) {
    let mark = folder.join(LAST_SWEEP);
    if fs::metadata(&mark).is_ok_and(|mark| !is_older(mark.modified(), DAY)) || crate::replace(&mark, &[]).is_err() {
        return;
    }
    for entry in WalkDir::new(folder).follow_root_links(false).contents_first(true).into_iter().flatten() {
        let Ok(facts) = entry.metadata() else { continue };
        if facts.is_file() && [facts.modified(), facts.accessed()].into_iter().all(|time| is_older(time, KEPT)) {
            let _ = fs::remove_file(entry.path());
        } else if facts.is_dir() && is_older(facts.modified(), DAY) {
            // Only if it is empty. One that changed today may be another build's.
            let _ = fs::remove_dir(entry.path());
        }
    }
}

fn is_older(time: io::Result<SystemTime>, span: Duration) -> bool {
    time.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > span))
}
