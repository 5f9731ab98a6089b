//! The benchmarks that `scripts/bench` runs.

mod check;
mod crowd;
mod dungeons;
mod loading;
mod many;
mod playthrough;
mod rebuild;
mod reload;
mod rewind;
mod rooms;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(name = "scripts/bench")]
enum Benchmark {
    /// Actors wander a tiled room, stop at walls and touch each other
    Crowd {
        #[arg(default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..=100_000))]
        actors: u32,
    },
    /// The demo is played from power-on to the credits
    Playthrough,
    /// Sources of the running demo are saved
    Reload,
    /// Ten minutes of the demo are kept, and gone back into
    Rewind,
    /// `smallkey check` on the demo, and on generated games with eight dungeons
    Check {
        /// Write the last of those games here
        #[arg(long, value_name = "DIR")]
        keep: Option<PathBuf>,
    },
    /// A room loads, and the hero goes to and fro between two
    Rooms,
    /// Overlays load for the first time, and then load and unload a million times
    Loading(Overlays),
    /// `smallkey build` after one overlay among many has changed
    Rebuild(Overlays),
}

#[derive(clap::Args)]
struct Overlays {
    /// Half are in C and half in Rust
    #[arg(default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..=200))]
    overlays: u32,
}

fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn main() -> Result<()> {
    match Benchmark::parse() {
        Benchmark::Crowd { actors } => println!("{}", crowd::run(actors)?),
        Benchmark::Playthrough => println!("{}", playthrough::run()?),
        Benchmark::Reload => println!("{}", reload::run()?),
        Benchmark::Rewind => println!("{}", rewind::run()?),
        Benchmark::Check { keep } => println!("{}", check::run(keep)?),
        Benchmark::Rooms => println!("{}", rooms::run()?),
        Benchmark::Loading(Overlays { overlays }) => println!("{}", loading::run(overlays)?),
        Benchmark::Rebuild(Overlays { overlays }) => println!("{}", rebuild::run(overlays)?),
    }
    Ok(())
}
