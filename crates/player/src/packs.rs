//! From a pack's file to a game.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use smallkey_link::{Game, Problem};
use smallkey_pack::Pack;

/// From a pack's file, or from an exported game.
pub fn read_pack(file: &Path) -> Result<Pack> {
    let bytes = crate::exported::pack_in(file).and_then(|own| own.map_or_else(|| std::fs::read(file), Ok));
    let bytes = bytes.with_context(|| format!("cannot read {}", file.display()))?;
    Pack::from_bytes(&bytes).with_context(|| file.display().to_string())
}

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
