//! Starts a game with no game state, for the commands that look at its rooms.

use anyhow::{Context, Result};
use smallkey_core::Machine;
use smallkey_host::replay::{Header, parse_flag};
use smallkey_link::{Game, Place};
use smallkey_player::compile;

#[derive(clap::Args)]
pub struct Flags {
    /// Set a flag, to 1 or to a number (repeatable)
    #[arg(long = "set", value_name = "FLAG[=N]", value_parser = parse_flag)]
    pub flags: Vec<(String, i32)>,
}

pub struct Inspection {
    pub machine: Machine,
    pub place: Place,
}

impl Inspection {
    /// Without `at`, the place is where the game begins.
    pub fn new(game: Game, at: Option<String>, flags: Flags) -> Result<Self> {
        let launch = Header { at, flags: flags.flags.into_iter().collect(), ..Header::default() }
            .launch(&game)
            .context("--at or --set")?;
        let place = launch.at.unwrap_or(game.start);
        Ok(Self { machine: compile(game)?.idle(launch)?, place })
    }
}
