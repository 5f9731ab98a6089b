//! From a pack's file to a game.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use smallkey_link::Game;
use smallkey_pack::Pack;

pub fn read_pack(file: &Path) -> Result<Pack> {
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Pack::from_bytes(&bytes).with_context(|| file.display().to_string())
}

/// `name` is what errors call the game.
pub fn link(pack: Pack, name: &Path) -> Result<Game> {
    let (game, problems) = Game::link(pack);
    let errors: Vec<_> = problems.iter().filter(|problem| problem.is_error).map(ToString::to_string).collect();
    game.ok_or_else(|| anyhow!("{} cannot be played:\n{}", name.display(), errors.join("\n")))
}
