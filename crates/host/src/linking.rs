//! From a pack to a game, or to its errors.

use std::path::Path;

use anyhow::{Result, anyhow};
use smallkey_link::{Game, Problem};
use smallkey_pack::Pack;

/// `name` is what errors call the game.
pub fn link(pack: Pack, name: &Path) -> Result<Game> {
    let mods = Vec::from_iter(pack.layers.iter().map(|layer| layer.settings.as_mod.as_ref().map(|it| it.id.clone())));
    let told = |problem: &Problem| match mods.get(problem.layer) {
        Some(Some(id)) => format!("in the mod `{id}`, {problem}"),
        _ => problem.to_string(),
    };
    let (game, problems) = Game::link(pack);
    let errors: Vec<_> = problems.iter().filter(|problem| problem.is_error).map(told).collect();
    game.ok_or_else(|| anyhow!("{} cannot be played:\n{}", name.display(), errors.join("\n")))
}
