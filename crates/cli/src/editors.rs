//! `smallkey editors`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use smallkey_build::{CARGO_WORKSPACE, create_tiled_project, write_editor_projects};
use smallkey_pack::Pack;

use crate::embedded;
use crate::games::{Source, require_folder};

#[derive(clap::Args)]
pub struct Options {
    /// The folder of a game or a mod
    #[arg(default_value = ".")]
    game: PathBuf,
    /// For a mod, the game whose overlay types and headers it uses
    #[arg(long, value_name = "GAME")]
    over: Option<PathBuf>,
}

pub fn run(Options { game, over }: &Options) -> Result<()> {
    let below = match over {
        Some(_) => Source::choose(over.clone())?.pack()?,
        None => smallkey_bundle::kit(),
    };
    set_up(&require_folder(game)?, &below)
}

pub fn set_up(folder: &Path, below: &Pack) -> Result<()> {
    write_editor_projects(folder, below)?;
    create_tiled_project(folder, below)?;
    let workspace = Path::new("Cargo.toml");
    if folder.join(workspace).symlink_metadata().is_err() {
        embedded::create(folder, workspace, CARGO_WORKSPACE.as_bytes())?;
    }
    Ok(())
}
