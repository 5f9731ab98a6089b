//! Plays a pack, in a window or headless. It has no build tools in it.

mod console;
pub mod exported;
pub mod mods;
mod options;
mod packs;
mod picture;
mod recording;
mod save_folder;
mod session;
pub mod terminal;
mod tools;
mod window;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
pub use console::{printable, report};
pub use options::Options;
pub use packs::read_pack;
pub use picture::save_png;
pub use session::Session;
use smallkey_abi::Buttons;
pub use smallkey_host::link;
use smallkey_link::Game;
use smallkey_vm::Compiled;
pub use tools::{NoTools, Tools};
pub use window::fitted;

/// The licences of the libraries that a player links to.
pub const LIBRARIES: &str = include_str!(concat!(env!("OUT_DIR"), "/libraries.txt"));

/// Where machine code and build results are kept: `SMALLKEY_CACHE`, or else the user's cache folder.
/// `None` for a user who has no home.
pub fn cache_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("SMALLKEY_CACHE").filter(|folder| !folder.is_empty());
    chosen
        .and_then(|folder| std::path::absolute(folder).ok())
        .or_else(|| Some(directories::ProjectDirs::from("", "", "smallkey")?.cache_dir().into()))
}

/// Starts to make a game's machine code, or to fetch it from the cache.
pub fn compile(game: Game) -> Result<Compiled> {
    Ok(Compiled::new(Arc::new(game), cache_folder().map(|cache| cache.join("code")))?)
}

/// Plays to the end and prints where the game got to. Returns whether the run counts as a success.
pub fn play(game: Game, options: &Options, tools: &mut dyn Tools) -> Result<bool> {
    // Before anything is written, so that a run that cannot start leaves old recordings alone.
    let screen = (!options.headless).then(window::connect).transpose()?;
    let mut session = Session::start(compile(game)?, options)?;
    tools.start(&mut session)?;
    let played = match screen {
        Some(screen) => window::play(screen, &mut session, tools),
        None => std::iter::from_fn(|| (!session.is_over()).then(|| tools.tick(&mut session, Buttons::NONE))).collect(),
    };
    let played = played.and_then(|()| tools.finish(&mut session));
    let finished = session.finish();
    played.and(finished)
}
