//! The benchmarks that `scripts/bench` runs.

mod check;
mod commands;
mod crowd;
mod drawing;
mod dungeons;
mod exported;
mod footprint;
mod large;
mod loading;
mod many;
mod maps;
mod playthrough;
mod rebuild;
mod reload;
mod rewind;
mod rooms;
mod scratch;
mod table;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::scratch::checkout;
use crate::table::Table;

/// With no benchmark named, runs all that have targets, and prints one table
#[derive(Parser)]
#[command(name = "scripts/bench")]
struct Arguments {
    #[command(subcommand)]
    benchmark: Option<Benchmark>,
}

#[derive(Subcommand)]
enum Benchmark {
    /// Actors wander a tiled room, stop at walls and touch each other
    Crowd {
        #[arg(default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..=100_000))]
        actors: u32,
        #[arg(default_value = "plain")]
        kind: crowd::Kind,
    },
    /// Crowds of every size and kind, beside love-ffi
    Crowds,
    /// Three layers and 200 sprites are drawn, beside SDL2
    Drawing,
    /// The exported demo starts, and plays for ten hours
    Exported,
    /// Games of 2,000 and 20,000 rooms are built and played
    Large,
    /// Writes one of those games
    WriteLarge { folder: PathBuf, rooms: usize },
    /// Each command, on three games
    Commands,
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

fn main() -> Result<()> {
    let mut table = Table::default();
    let all = vec![Benchmark::Crowds, Benchmark::Drawing, Benchmark::Exported, Benchmark::Large, Benchmark::Commands];
    let outcome =
        Arguments::parse().benchmark.map_or(all, |one| vec![one]).into_iter().try_for_each(|it| run(it, &mut table));
    print!("{table}");
    outcome
}

fn run(benchmark: Benchmark, table: &mut Table) -> Result<()> {
    match benchmark {
        Benchmark::Crowd { actors, kind } => println!("{}", crowd::run(actors, kind)?),
        Benchmark::Crowds => crowd::tabulate(table)?,
        Benchmark::Drawing => drawing::tabulate(table)?,
        Benchmark::Exported => exported::tabulate(table)?,
        Benchmark::Playthrough => playthrough::tabulate(table).map(drop)?,
        Benchmark::Large => playthrough::tabulate(table).and_then(|change| large::tabulate(table, change))?,
        Benchmark::WriteLarge { folder, rooms } => large::write(&folder, rooms)?,
        Benchmark::Commands => commands::tabulate(table)?,
        Benchmark::Reload => println!("{}", reload::run()?),
        Benchmark::Rewind => println!("{}", rewind::run()?),
        Benchmark::Check { keep } => println!("{}", check::run(keep)?),
        Benchmark::Rooms => println!("{}", rooms::run()?),
        Benchmark::Loading(Overlays { overlays }) => println!("{}", loading::run(overlays)?),
        Benchmark::Rebuild(Overlays { overlays }) => println!("{}", rebuild::run(overlays)?),
    }
    Ok(())
}
