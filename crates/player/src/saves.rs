//! Keeps a game's save files in a folder, so that no crash, full disk or damage costs more than the latest save.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use smallkey_core::saves::{SAVE_FILES, SaveFile, Saved};
use smallkey_link::Game;

use crate::bindings::Bindings;
use crate::printable;

const MAGIC: &str = "smallkey-save";
const FORMAT: u32 = 1;
const PREFERENCES: &str = "options.json";
const MAX_BYTES: u64 = 256 << 20;

pub(crate) struct SaveFolder {
    folder: PathBuf,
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

/// Why a file cannot be used.
enum Unusable {
    Missing,
    Damaged(String),
    Newer,
}

impl SaveFolder {
    pub fn new(folder: PathBuf, game: &Game) -> Self {
        Self { folder, id: game.saves.id.clone().unwrap_or_default(), version: game.saves.version }
    }

    /// In the platform's data folder.
    pub fn usual(game: &Game) -> Result<Self> {
        let id = game.saves.id.as_ref().context("the game has no `id`; give it one under `[game]` in game.toml")?;
        let folders = directories::ProjectDirs::from("", "", "smallkey").context("there is no home folder")?;
        Ok(Self::new(folders.data_dir().join("saves").join(id), game))
    }

    /// Tells the player of each file that cannot be used.
    pub fn read_all(&self) -> [SaveFile; SAVE_FILES] {
        std::array::from_fn(|index| {
            let [main, backup] = self.paths(index + 1);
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
            anstream::eprintln!("{}", printable(&format!("warning: the save {} {trouble}", main.display())));
            file
        })
    }

    /// Writes the file with this number, or erases it.
    pub fn store(&self, number: usize, saved: Option<&Saved>) -> Result<()> {
        let [main, backup] = self.paths(number);
        self.replace(&main, &backup, saved).with_context(|| format!("cannot save to {}", main.display()))
    }

    /// Tells the player if they cannot be used.
    pub fn preferences(&self) -> Preferences {
        let path = self.folder.join(PREFERENCES);
        read_preferences(&path).unwrap_or_else(|cause| {
            anstream::eprintln!("{}", printable(&format!("warning: {} cannot be used: {cause}", path.display())));
            Preferences::default()
        })
    }

    pub fn store_preferences(&self, preferences: &Preferences) -> Result<()> {
        let path = self.folder.join(PREFERENCES);
        let stored = self.lock().and_then(|_lock| {
            read_preferences(&path).map(drop).or_else(|_| set_aside(&path))?;
            self.write_whole(&path, &serde_json::to_string_pretty(preferences)?)
        });
        stored.with_context(|| format!("cannot save to {}", path.display()))
    }

    /// Two copies of the game may be running.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.folder.join("lock"))?;
        lock.lock().map(|()| lock)
    }

    fn replace(&self, main: &Path, backup: &Path, saved: Option<&Saved>) -> io::Result<()> {
        let _lock = self.lock()?;
        let (previous, oldest) = (self.read_or_set_aside(main)?, self.read_or_set_aside(backup)?);
        match saved {
            Some(saved) => {
                previous.iter().try_for_each(|previous| self.write(backup, previous))?;
                self.write(main, saved)?;
            }
            // The backup goes first, or a crash between the two would bring it back.
            None => oldest.map(|_| backup).into_iter().chain(previous.map(|_| main)).try_for_each(fs::remove_file)?,
        }
        // A rename lasts once its folder is synced. Windows cannot open folders.
        if cfg!(unix) { File::open(&self.folder)?.sync_all() } else { Ok(()) }
    }

    fn paths(&self, number: usize) -> [PathBuf; 2] {
        ["save", "backup"].map(|extension| self.folder.join(format!("file{number}.{extension}")))
    }

    fn write(&self, path: &Path, saved: &Saved) -> io::Result<()> {
        let body = serde_json::to_string(saved)?;
        let text = format!("{MAGIC} {FORMAT} {}\n{body}\n", blake3::hash(body.as_bytes()));
        if text.len() as u64 > MAX_BYTES {
            return Err(io::Error::other(format!("the limit on a save is {} MiB", MAX_BYTES >> 20)));
        }
        self.write_whole(path, &text)
    }

    fn write_whole(&self, path: &Path, text: &str) -> io::Result<()> {
        let aside = self.folder.join("writing");
        let mut file = File::create(&aside)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(aside, path)
    }

    /// What cannot be used is never overwritten or removed.
    fn read_or_set_aside(&self, path: &Path) -> io::Result<Option<Arc<Saved>>> {
        match self.read(path) {
            Ok(saved) => Ok(Some(saved)),
            Err(Unusable::Missing) => Ok(None),
            Err(_) => set_aside(path).map(|()| None),
        }
    }

    fn read(&self, path: &Path) -> Result<Arc<Saved>, Unusable> {
        let (mut text, damaged) = (String::new(), |cause: &str| Unusable::Damaged(cause.into()));
        File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_string(&mut text)).map_err(|error| {
            if error.kind() == ErrorKind::NotFound { Unusable::Missing } else { damaged(&error.to_string()) }
        })?;
        let (head, body) = text.trim_start_matches('\u{feff}').split_once('\n').unwrap_or_default();
        let words: Vec<_> = head.split_whitespace().collect();
        match words[..] {
            [MAGIC, format, ..] if format.parse().is_ok_and(|format: u32| format > FORMAT) => Err(Unusable::Newer),
            [MAGIC, _, checksum] if checksum == blake3::hash(body.trim().as_bytes()).to_hex().as_str() => Ok(()),
            [MAGIC, ..] => Err(damaged("its checksum is wrong")),
            _ => Err(damaged("it is not a save")),
        }?;
        match serde_json::from_str::<Saved>(body).map_err(|error| damaged(&error.to_string()))? {
            // One from before the game had an id is its own.
            saved if saved.game != self.id && !saved.game.is_empty() => Err(damaged("it belongs to another game")),
            saved if saved.version > self.version => Err(Unusable::Newer),
            saved => Ok(Arc::new(saved)),
        }
    }
}

fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1u64..).map(|number| path.with_added_extension(format!("kept{number}")));
    fs::rename(path, names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::StorageFull)?)
}

fn read_preferences(path: &Path) -> io::Result<Preferences> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Preferences::default()),
        bytes => Ok(serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes?).0)?),
    }
}
