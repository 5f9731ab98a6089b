//! A game of many overlays: `bench/overlays`, with copies of its C enemy and its Rust one in turn.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use tempfile::TempDir;

const ROOM: &str = r#"<map width="20" height="12" tilewidth="16" tileheight="16"/>"#;

pub const LANGUAGES: [&str; 2] = ["c", "rust"];

pub struct Many(TempDir);

impl Many {
    pub fn new(enemies: u32) -> Result<Self> {
        let (many, checkout) = (Self(tempfile::tempdir()?), crate::checkout(""));
        fs::create_dir_all(many.folder().join("src/actor"))?;
        fs::create_dir(many.folder().join("maps"))?;
        fs::write(many.folder().join("maps/room.tmx"), ROOM)?;
        for file in ["game.toml", "src/actor/hero.c"] {
            fs::copy(checkout.join("bench/overlays").join(file), many.folder().join(file))?;
        }
        let originals = ["bench/overlays/src/actor/enemy_0.c", "bench/overlays/src/actor/enemy_1.rs"];
        for (enemy, original) in (0..enemies).zip(originals.iter().cycle()) {
            fs::copy(checkout.join(original), many.source(enemy))?;
        }
        Ok(many)
    }

    pub fn folder(&self) -> PathBuf {
        self.0.path().join("game")
    }

    pub fn cache(&self) -> PathBuf {
        self.0.path().join("cache")
    }

    pub fn source(&self, enemy: u32) -> PathBuf {
        self.folder().join(format!("src/actor/enemy_{enemy}.{}", ["c", "rs"][enemy as usize % LANGUAGES.len()]))
    }
}
