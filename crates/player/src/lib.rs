//! Plays a pack, in a window or headless. It has no build tools in it.

mod console;
pub mod exported;
mod files;
pub mod heap;
pub mod mods;
mod options;
mod picture;
mod recording;
mod save_folder;
mod session;
pub mod terminal;
mod tools;
mod window;

use std::sync::Arc;

use anyhow::Result;
pub use console::{printable, report};
pub use files::{read_pack, read_replay};
pub use options::Options;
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

/// Starts to make a game's machine code, or to fetch it from the cache.
pub fn compile(game: Game) -> Result<Compiled> {
    Ok(Compiled::new(Arc::new(game), smallkey_disk::cache_folder().map(|cache| cache.join("code")))?)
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
