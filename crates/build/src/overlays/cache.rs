//! Keeps what compilers made until one of the files that went into it changes.

use std::collections::{BTreeSet, HashMap};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::tool;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, read_bytes, write_atomically};
use crate::once::Once;

#[derive(Serialize, Deserialize)]
pub(super) struct Made<T> {
    pub product: T,
    pub inputs: Inputs,
    pub warnings: String,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Inputs {
    /// Every file of the layer that went into it.
    pub files: BTreeSet<PathBuf>,
    /// The last part of the path of everything that was included, the SDK's headers too.
    pub included_names: BTreeSet<OsString>,
}

pub(super) struct Cache<'a> {
    pub files: &'a Files,
    /// The files that an include can find, by their own names. A new one may hide an input of the same name.
    namesakes: HashMap<&'a OsStr, Vec<&'a PathBuf>>,
    hashes: Once<PathBuf, blake3::Hash>,
    /// Stands for this program, which has a hand in what is made.
    maker: String,
    opened: SystemTime,
}

/// Changes when a program is replaced.
pub(super) fn identity(program: &Path) -> String {
    format!("{program:?} {:?}", fs::metadata(program).map(|file| (file.len(), file.modified().ok())).ok())
}

/// Calls `make` unless `products` are just as it last left them. It holds a lock, so it must not wait for Rayon's threads.
pub(super) fn make_unless_whole(folder: &Path, products: &[PathBuf], make: impl FnOnce() -> Result<()>) -> Result<()> {
    let seal = folder.join("seal");
    let hashes = || {
        let each = products.iter().map(|file| read_bytes(file).map(|bytes| *blake3::hash(&bytes).as_bytes()));
        each.collect::<Result<Vec<_>>>().map(Vec::into_flattened)
    };
    let is_whole = || hashes().is_ok_and(|hashes| fs::read(&seal).is_ok_and(|sealed| sealed == hashes));
    if is_whole() {
        return Ok(());
    }
    // What two builds make may differ, and must not be mixed.
    let lock = fs::create_dir_all(folder).and_then(|()| fs::File::create(folder.join("lock")));
    let _lock = lock.and_then(|file| file.lock().map(|()| file)).map_err(tool::unwritable(folder))?;
    if is_whole() {
        return Ok(());
    }
    make()?;
    write_atomically(&seal, &hashes()?)
}

impl<'a> Cache<'a> {
    pub fn new(files: &'a Files, includable: &'a [PathBuf]) -> Self {
        let mut namesakes = HashMap::<_, Vec<_>>::new();
        includable
            .iter()
            .for_each(|file| namesakes.entry(file.file_name().unwrap_or_default()).or_default().push(file));
        let maker = identity(&env::current_exe().unwrap_or_default());
        Self { files, namesakes, hashes: Once::default(), maker, opened: SystemTime::now() }
    }

    /// `folder` holds one entry for each `key`. The entry is stale when `sources` or any input has changed.
    pub fn get_or_make<T: Serialize + DeserializeOwned>(
        &self,
        folder: &Path,
        key: impl std::fmt::Debug,
        sources: &[PathBuf],
        make: impl FnOnce() -> Result<Made<T>>,
    ) -> Result<Made<T>> {
        let entry = folder.join(blake3::hash(format!("{key:?}").as_bytes()).to_hex().as_str());
        if let Some(made) = self.read(&entry, sources) {
            return Ok(made);
        }
        let made = make()?;
        // A file that was saved during the build may not be the one that was read.
        let is_settled =
            |input| fs::metadata(input).and_then(|it| it.modified()).is_ok_and(|saved| saved < self.opened);
        if made.inputs.files.iter().all(is_settled)
            && let Ok(bytes) = postcard::to_stdvec(&made)
            && let Some(digest) = self.digest(sources, &made.inputs, &bytes)
        {
            write_atomically(&entry, &[digest.as_bytes(), &bytes[..]].concat())?;
        }
        Ok(made)
    }

    fn read<T: DeserializeOwned>(&self, entry: &Path, sources: &[PathBuf]) -> Option<Made<T>> {
        let stored = fs::read(entry).ok()?;
        let (digest, bytes) = stored.split_first_chunk::<32>()?;
        let made: Made<T> = postcard::from_bytes(bytes).ok()?;
        (self.digest(sources, &made.inputs, bytes)? == *digest).then_some(made)
    }

    /// Covers the inputs as they are now and the entry's bytes, so a changed source and a damaged entry both miss.
    fn digest(&self, sources: &[PathBuf], inputs: &Inputs, bytes: &[u8]) -> Option<blake3::Hash> {
        let mut hasher = blake3::Hasher::new();
        for input in sources.iter().chain(&inputs.files) {
            let hash = self.hashes.get(input.clone(), || {
                let admitted = self.files.admit(input).map_err(|cause| Diagnostic::error(input, cause))?;
                read_bytes(&admitted).map(|contents| blake3::hash(&contents))
            });
            hasher.update(hash.ok()?.as_bytes());
        }
        let namesakes: Vec<_> = inputs.included_names.iter().filter_map(|name| self.namesakes.get(&**name)).collect();
        Some(hasher.update(format!("{sources:?} {namesakes:?} {}", self.maker).as_bytes()).update(bytes).finalize())
    }
}
