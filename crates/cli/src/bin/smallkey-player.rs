//! The player by itself, with no build tools in it.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use smallkey_player::{NoTools, Options, link, play, read_pack};

/// Plays a Smallkey pack
#[derive(Parser)]
#[command(name = "smallkey-player", version)]
struct Arguments {
    /// What `smallkey build` wrote
    pack: PathBuf,
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    let Arguments { pack: file, options } = Arguments::parse();
    let played =
        read_pack(&file).and_then(|pack| link(pack, &file)).and_then(|game| play(game, &options, &mut NoTools));
    let succeeded = played.inspect_err(|error| anstream::eprintln!("error: {error:#}")).unwrap_or(false);
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
