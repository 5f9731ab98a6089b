//! Saves as files in a folder.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use smallkey_host::saves::{MAX_BYTES, Storage, id_of};
use smallkey_link::Game;

pub(crate) struct SaveFolder(pub PathBuf);

impl SaveFolder {
    /// In the platform's data folder.
    pub fn usual(game: &Game) -> Result<Self> {
        let id = id_of(game)?;
        let folders = directories::ProjectDirs::from("", "", "smallkey").context("there is no home folder")?;
        Ok(Self(folders.data_dir().join("saves").join(id)))
    }
}

impl Storage for SaveFolder {
    fn describe(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    fn has(&self, name: &str) -> bool {
        self.0.join(name).symlink_metadata().is_ok()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.0.join(name))?.take(MAX_BYTES).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        const ASIDE: &str = "writing";
        let mut file = File::create(self.0.join(ASIDE))?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        self.rename(ASIDE, name)
    }

    fn rename(&self, name: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(name), self.0.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    fn change(&self, changes: &dyn Fn() -> io::Result<()>) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.join("lock"))?;
        lock.lock()?;
        changes()?;
        // A rename lasts once its folder is synced. Windows cannot open folders.
        if cfg!(unix) { File::open(&self.0)?.sync_all() } else { Ok(()) }
    }
}
