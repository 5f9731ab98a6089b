//! Games that the benchmarks write, and the commands that they time.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Arc;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use smallkey_build::Builder;
use smallkey_link::Game;
use smallkey_pack::Pack;
use smallkey_vm::Compiled;

pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn write(folder: &Path, file: &str, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(folder.join(file).with_file_name(""))?;
    Ok(fs::write(folder.join(file), contents)?)
}

pub fn compile(pack: Pack) -> Result<Compiled> {
    let compiled = Compiled::new(Arc::new(Game::link(pack).0.context("the game does not link")?), None)?;
    compiled.finish();
    Ok(compiled)
}

/// A folder, over the kit and these layers of the checkout.
pub fn build(layers: &[&str], folder: &Path) -> Result<Compiled> {
    let builder = Builder { cache: smallkey_disk::cache_folder().unwrap_or(folder.join(".cache")) };
    let mut pack = smallkey_bundle::kit();
    for layer in layers {
        pack = builder.layer(&checkout(layer), pack)?.pack;
    }
    compile(builder.game(folder, pack)?.pack)
}

/// The arguments are split at spaces.
pub fn smallkey(folder: &Path, arguments: &str) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?.with_file_name("smallkey"));
    command.args(arguments.split(' ')).current_dir(folder);
    Ok(command)
}

/// Returns the milliseconds that it took.
pub fn time(command: &mut Command) -> Result<f64> {
    let started = Instant::now();
    let Output { status, stderr, .. } = command.output()?;
    ensure!(status.success(), "{command:?}: {}", String::from_utf8_lossy(&stderr));
    Ok(started.elapsed().as_secs_f64() * 1e3)
}

pub fn median(runs: usize, mut measure: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut all = (0..runs).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    all.sort_by(f64::total_cmp);
    Ok(all[runs / 2])
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let files = walkdir::WalkDir::new(from).into_iter().filter_entry(|entry| entry.file_name() != "build").flatten();
    files
        .filter(|entry| entry.file_type().is_file())
        .try_for_each(|file| write(to, &file.path().strip_prefix(from)?.to_string_lossy(), fs::read(file.path())?))
}
