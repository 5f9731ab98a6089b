//! The benchmarks that `scripts/bench` runs.

mod crowd;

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
}

fn main() -> Result<()> {
    match Benchmark::parse() {
        Benchmark::Crowd { actors } => println!("{}", crowd::run(actors)?),
    }
    Ok(())
}
