//! Scratch folders, small maps and the `smallkey` command.

mod aseprite;
mod live;
mod maps;
mod playing;
mod quest;
mod theatre;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use aseprite::*;
use image::{Rgba, RgbaImage};
pub use live::*;
pub use maps::*;
pub use playing::*;
use proptest::test_runner::{Config, RngSeed};
pub use quest::*;
use serde_json::Value;
pub use theatre::*;
use walkdir::WalkDir;

pub fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The code blocks in a language on a page of the manual.
pub fn examples(page: &str, language: &str) -> Vec<String> {
    let page = fs::read_to_string(checkout(page)).unwrap();
    page.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

/// Mono, in 16 bits.
pub fn wav(sample_rate: u32, samples: &[i16]) -> Vec<u8> {
    let format =
        hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format).unwrap();
    samples.iter().for_each(|&sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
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

    /// A game of one room, with no actors in it.
    pub fn one_room_game() -> Self {
        let folder = Self::game();
        folder.write("maps/room.tmx", room(&floor(20, 12), &start(40, 40)));
        folder
    }

    /// Copies in a folder of the checkout.
    pub fn copy(&self, source: &str) -> &Self {
        let source = checkout(source);
        for file in WalkDir::new(&source).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
            self.write(file.path().strip_prefix(&source).unwrap().to_str().unwrap(), fs::read(file.path()).unwrap());
        }
        self
    }

    /// Writes a C or C++ file that starts by including `smallkey.h`.
    pub fn c(&self, file: &str, code: impl AsRef<str>) -> &Self {
        self.write(file, format!("#include <smallkey.h>\n{}\n", code.as_ref()))
    }

    /// Writes a Rust file that starts as every overlay does.
    pub fn rust(&self, file: &str, code: impl AsRef<str>) -> &Self {
        self.write(file, format!("#![no_std]\nuse smallkey::prelude::*;\n{}\n", code.as_ref()))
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
        command.env_remove("LANGUAGE").env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", "C");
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

    /// For `smallkey test`.
    #[track_caller]
    pub fn passes(self, tests: usize) -> Self {
        assert!(self.stdout.ends_with(&format!("\n{tests} passed, 0 failed\n")), "{}{}", self.stdout, self.stderr);
        self.succeeds()
    }

    /// What `smallkey test` printed for one test.
    #[track_caller]
    pub fn line_of(&self, test: &str) -> &str {
        let names_it =
            |line: &&str| line.split([' ', ':']).filter(|word| !word.is_empty()).take(3).any(|it| it == test);
        self.stdout.lines().find(names_it).unwrap_or_else(|| panic!("no {test} in:\n{}{}", self.stdout, self.stderr))
    }

    /// On standard output, with this exit status.
    #[track_caller]
    pub fn prints(self, status: i32, words: &[&str]) -> Self {
        let missing = words.iter().find(|words| !self.stdout.contains(**words));
        assert!(self.status == Some(status) && missing.is_none(), "{missing:?} in:\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn fails_saying(self, words: &[&str]) -> Self {
        assert_eq!(self.status, Some(1), "{}", self.stderr);
        self.says(words)
    }
}
