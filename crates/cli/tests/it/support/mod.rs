//! Scratch folders, small maps and the `smallkey` command.

mod maps;
mod playing;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use image::{Rgba, RgbaImage};
pub use maps::*;
pub use playing::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// Its name has a space and an accent, as users' folders do.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("mon été ").tempdir().unwrap())
    }

    /// A game with an empty manifest and the tileset that [`room`] uses.
    pub fn game() -> Self {
        let folder = Self::new();
        folder.write("game.toml", "").write("tiles/plain.tsx", PLAIN_TILESET);
        folder.image("tiles/plain.png", (16 * TILE_COLOURS.len() as u32, 16), |x, _| TILE_COLOURS[x as usize / 16]);
        folder
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
        self
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn image(&self, file: &str, (width, height): (u32, u32), colour: impl Fn(u32, u32) -> [u8; 4]) -> &Self {
        self.write(file, "");
        RgbaImage::from_fn(width, height, |x, y| Rgba(colour(x, y))).save(self.path(file)).unwrap();
        self
    }

    pub fn picture(&self, file: &str) -> RgbaImage {
        image::open(self.path(file)).unwrap().into_rgba8()
    }

    /// `smallkey` in this folder, with no display. The arguments are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_smallkey"));
        command.args(arguments.split_whitespace()).current_dir(self.path("")).env("SMALLKEY_CACHE", cache());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").env("NO_COLOR", "1");
        command
    }

    pub fn smallkey(&self, arguments: &str) -> Ran {
        Ran::of(self.command(arguments))
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(mut command: Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.succeeds().stdout).unwrap()
    }

    #[track_caller]
    pub fn says(self, words: &[&str]) -> Self {
        for word in words {
            assert!(self.stderr.contains(word), "`{word}` is not in:\n{}", self.stderr);
        }
        self
    }

    #[track_caller]
    pub fn fails_saying(self, words: &[&str]) -> Self {
        assert_eq!(self.status, Some(1), "{}", self.stderr);
        self.says(words)
    }
}
