//! The `smallkey` command.

mod check;
mod editors;
mod eject;
mod embedded;
mod explain;
mod explore;
mod export;
mod games;
mod inspection;
mod mods;
mod names;
mod new;
mod render;
mod run;
mod sheet;
mod sizes;
mod test;
mod translate;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use smallkey_build::{Diagnostic, Report};

use crate::games::Source;
use crate::mods::{Mods, with_mods};

/// An engine for top-down action-adventure games
///
/// GAME is a game folder or a pack. It defaults to the current folder if that holds game.toml, and otherwise to
/// the demo.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a game that runs at once
    New(new::Options),
    /// Check a game's sources and write its pack
    Build {
        /// A game folder or a pack [default: this folder, or else the demo]
        game: Option<PathBuf>,
        /// List each overlay's size in bytes and its storage, instead of the pack's path
        #[arg(long)]
        sizes: bool,
        #[command(flatten)]
        mods: Mods,
    },
    /// Play a game, and reload it whenever its sources are saved. F1 opens the inspector, and F2 rewinds
    Run(run::Options),
    /// Run the replays and the test functions in a game's tests folder
    Test(test::Options),
    /// Look for faults in a game's content, and search it for softlocks
    Check(check::Options),
    /// Play with random buttons, looking for faults, lost control and a hero in a wall
    Explore(explore::Options),
    /// Show what each stage of loading does to a room, and which rule made each change
    Explain(explain::Options),
    /// Print the messages that a language lacks, as Fluent to translate
    Translate(translate::Options),
    /// Copy one of the kit's overlays or assets into a game, to edit it there
    Eject(eject::Options),
    /// Set a game or a mod up for rust-analyzer and clangd, as `new` does
    Editors(editors::Options),
    /// Draw a map, a sprite or a game's scene to a PNG file
    Render(render::Options),
    /// Make a program to give to players
    Export(export::Options),
    /// List the names and the exports that a mod can use or replace
    Names(names::Options),
    /// Print a script with which a shell completes these commands
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    shrink_the_searchs_spare_stack();
    match run(Arguments::parse().command) {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        // As when `head` has read enough.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) => {}
        Err(error) if error.is::<Report>() || error.is::<Diagnostic>() => anstream::eprintln!("{error}"),
        Err(error) => anstream::eprintln!("error: {error:#}"),
    }
    ExitCode::FAILURE
}

/// OxiDD starts a thread that `check` gives no work, and panics if a limit on memory denies that a gigabyte.
#[allow(unsafe_code, reason = "the library has no other way to be told")]
fn shrink_the_searchs_spare_stack() {
    // SAFETY: There is no other thread yet.
    unsafe { std::env::set_var("OXIDD_STACK_SIZE", "1048576") };
}

/// `Ok(false)` is a failure that has been explained already.
fn run(command: Command) -> Result<bool> {
    match command {
        Command::New(options) => new::run(&options)?,
        Command::Build { game, sizes, mods } => {
            let source = Source::choose(game)?;
            let (pack, file) = source.build()?;
            let pack = with_mods(pack, &mods.mods)?;
            let mut files = file.transpose()?.into_iter().chain(mods::write_packed(&pack, &mods.mods)?);
            match sizes {
                true => sizes::print(&smallkey_player::link(pack, source.name())?)?,
                false => files.try_for_each(|file| writeln!(io::stdout(), "{}", file.display()))?,
            }
        }
        Command::Run(options) => return run::run(options),
        Command::Test(options) => return test::run(options),
        Command::Check(options) => return check::run(options),
        Command::Explore(options) => return explore::run(options),
        Command::Explain(options) => return explain::run(options),
        Command::Translate(options) => translate::run(options)?,
        Command::Eject(options) => eject::run(&options)?,
        Command::Editors(options) => editors::run(&options)?,
        Command::Export(options) => export::run(options)?,
        Command::Names(options) => names::run(options)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "smallkey", &mut script);
            io::stdout().write_all(&script)?;
        }
        Command::Render(options) => return render::run(options),
    }
    Ok(true)
}
