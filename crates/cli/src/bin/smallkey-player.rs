//! The player by itself, with no build tools in it. With a pack after its own bytes, it is an exported game.

#![windows_subsystem = "windows"]

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches, Parser};
use smallkey_pack::Pack;
use smallkey_player::{LIBRARIES, NoTools, Options, exported, heap, link, mods, play, printable, read_pack, terminal};

/// Beside an exported game.
const MODS_FOLDER: &str = "mods";

/// Plays a Smallkey pack
#[derive(Parser)]
#[command(name = "smallkey-player", version)]
struct Arguments {
    /// What `smallkey build` wrote
    #[arg(required = true)]
    pack: Option<PathBuf>,
    /// Lay a packed mod over the game (repeatable; a later one wins)
    #[arg(long = "mod", value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Print the licences and credits of the game, its mods and the engine
    #[arg(long)]
    notices: bool,
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    // `export` looks for this in the program's bytes.
    std::hint::black_box(concat!("smallkey-player version ", env!("CARGO_PKG_VERSION"), "."));
    heap::return_large_blocks();
    let is_heard = terminal::join();
    let succeeded = run().unwrap_or_else(|error| {
        anstream::eprintln!("error: {error:#}");
        if !is_heard {
            terminal::alert(&format!("{error:#}"));
        }
        false
    });
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run() -> Result<bool> {
    let program = std::env::current_exe()?;
    let name = || program.display().to_string();
    let own = exported::pack_in(&program).with_context(name)?;
    let own = own.map(|bytes| Pack::from_bytes(&bytes)).transpose().with_context(name)?;
    let mut command = Arguments::command();
    if let Some(settings) = own.as_ref().map(Pack::settings) {
        let [title, version] =
            [settings.title, settings.version].map(|it| printable(&it.unwrap_or_default()).to_string());
        let refuse = |_: &str| Err::<PathBuf, _>("this game takes only options");
        let unwanted = |pack: clap::Arg| pack.required(false).hide(true).value_parser(refuse);
        command = command.display_name(&title).about(title).version(version).mut_arg("pack", unwanted);
    }
    let Arguments { pack: file, mods, notices, options } = Arguments::from_arg_matches(&command.get_matches())?;
    let file = file.unwrap_or(program);
    let (pack, installed) = match own {
        Some(pack) => (pack, mods::installed(&file.with_file_name(MODS_FOLDER))?),
        None => (read_pack(&file)?, Vec::new()),
    };
    let pack = mods::lay_over(pack, &[installed, mods].concat())?;
    if notices {
        write!(std::io::stdout(), "{}", printable(&(smallkey_host::notices(&pack) + LIBRARIES)))?;
        return Ok(true);
    }
    play(link(pack, &file)?, &options, &mut NoTools)
}
