//! Keeps a game's save files, so that no crash, full disk or damage costs more than the latest save.

pub mod file;
mod storage;

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use smallkey_core::saves::{SAVE_FILES, SaveFile, Saved};
use smallkey_link::Game;

use self::file::Unusable;
pub use self::storage::Storage;
use crate::input::Bindings;

pub const MAX_BYTES: u64 = 256 << 20;
const PREFERENCES: &str = "options.json";

pub struct Saves {
    storage: Box<dyn Storage>,
    id: String,
    version: u32,
}

/// What the player has chosen, for all of a game's files.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub language: Option<String>,
    pub options: BTreeMap<String, i32>,
    pub bindings: Bindings,
}

/// What the usual place for a game's saves is named for.
pub fn id_of(game: &Game) -> Result<&str> {
    game.saves.id.as_deref().context("the game has no `id`; give it one under `[game]` in game.toml")
}

/// Of the file with this number, and of its backup.
pub fn names(number: usize) -> [String; 2] {
    ["save", "backup"].map(|extension| format!("file{number}.{extension}"))
}

impl Saves {
    pub fn new(storage: impl Storage + 'static, game: &Game) -> Self {
        Self { storage: Box::new(storage), id: game.saves.id.clone().unwrap_or_default(), version: game.saves.version }
    }

    /// Warns of each file that cannot be used.
    pub fn read_all(&self, tell: fn(&str)) -> [SaveFile; SAVE_FILES] {
        std::array::from_fn(|index| {
            let [main, backup] = names(index + 1);
            let (file, trouble) = match self.read(&main) {
                Ok(saved) => return SaveFile::Used(saved),
                Err(Unusable::Newer) => (SaveFile::Newer, "is from a newer version, and is left as it is".into()),
                Err(unusable) => {
                    let cause = if let Unusable::Damaged(cause) = &unusable { cause } else { "it is missing" };
                    match (self.read(&backup), &unusable) {
                        (Ok(saved), _) => {
                            (SaveFile::Recovered(saved), format!("cannot be used, so its backup is: {cause}"))
                        }
                        (Err(Unusable::Missing), Unusable::Missing) => return SaveFile::Empty,
                        _ => (SaveFile::Damaged, format!("cannot be used, and is left as it is: {cause}")),
                    }
                }
            };
            tell(&format!("warning: the save {} {trouble}", self.storage.describe(&main)));
            file
        })
    }

    /// Writes the file with this number, or erases it.
    pub fn store(&self, number: usize, saved: Option<&Saved>) -> Result<()> {
        let [main, backup] = names(number);
        self.change(&main, || {
            let (previous, oldest) = (self.read_or_set_aside(&main)?, self.read_or_set_aside(&backup)?);
            match saved {
                Some(saved) => {
                    previous.iter().try_for_each(|previous| self.storage.write(&backup, &file::encode(previous)?))?;
                    self.storage.write(&main, &file::encode(saved)?)
                }
                // The backup goes first, or a crash between the two would bring it back.
                None => {
                    let mut present = oldest.map(|_| &backup).into_iter().chain(previous.map(|_| &main));
                    present.try_for_each(|name| self.storage.remove(name))
                }
            }
        })
    }

    /// A save that was made elsewhere, if this game can use it.
    pub fn accept(&self, bytes: &[u8]) -> Result<Arc<Saved>> {
        match file::decode(bytes, &self.id, self.version) {
            Ok(saved) => Ok(saved),
            Err(Unusable::Damaged(cause)) => bail!(cause),
            Err(_) => bail!("it is from a newer version of the game"),
        }
    }

    /// Warns if they cannot be used.
    pub(crate) fn preferences(&self, tell: fn(&str)) -> Preferences {
        self.read_preferences().unwrap_or_else(|cause| {
            tell(&format!("warning: {} cannot be used: {cause}", self.storage.describe(PREFERENCES)));
            Preferences::default()
        })
    }

    pub(crate) fn store_preferences(&self, preferences: &Preferences) -> Result<()> {
        self.change(PREFERENCES, || {
            self.read_preferences().map(drop).or_else(|_| self.set_aside(PREFERENCES))?;
            self.storage.write(PREFERENCES, &serde_json::to_string_pretty(preferences)?)
        })
    }

    fn change(&self, name: &str, changes: impl Fn() -> io::Result<()>) -> Result<()> {
        self.storage.change(&changes).with_context(|| format!("cannot save to {}", self.storage.describe(name)))
    }

    /// What cannot be used is never overwritten or removed.
    fn read_or_set_aside(&self, name: &str) -> io::Result<Option<Arc<Saved>>> {
        match self.read(name) {
            Ok(saved) => Ok(Some(saved)),
            Err(Unusable::Missing) => Ok(None),
            Err(_) => self.set_aside(name).map(|()| None),
        }
    }

    fn read(&self, name: &str) -> Result<Arc<Saved>, Unusable> {
        match self.storage.read(name) {
            Ok(bytes) => file::decode(&bytes, &self.id, self.version),
            Err(error) if error.kind() == ErrorKind::NotFound => Err(Unusable::Missing),
            Err(error) => Err(Unusable::Damaged(error.to_string())),
        }
    }

    fn set_aside(&self, name: &str) -> io::Result<()> {
        let mut others = (1u64..).map(|number| format!("{name}.kept{number}"));
        self.storage.rename(name, &others.find(|other| !self.storage.has(other)).ok_or(ErrorKind::StorageFull)?)
    }

    fn read_preferences(&self) -> io::Result<Preferences> {
        match self.storage.read(PREFERENCES) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Preferences::default()),
            bytes => Ok(serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes?).0)?),
        }
    }
}
