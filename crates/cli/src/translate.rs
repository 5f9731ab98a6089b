//! `smallkey translate`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use smallkey_text::Tag;

use crate::games::Source;
use crate::mods::Mods;

#[derive(clap::Args)]
pub struct Options {
    /// Such as fr or pt-BR
    #[arg(value_parser = Tag::parse)]
    language: Tag,
    /// A game folder or a pack [default: this folder, or else the demo]
    game: Option<PathBuf>,
    #[command(flatten)]
    mods: Mods,
}

pub fn run(Options { language, game, mods }: Options) -> Result<()> {
    let lacking = Source::choose(game)?.load(&mods.mods)?.texts.untranslated(&language);
    if lacking.is_empty() {
        anstream::eprintln!("`{language}` has every message.");
    }
    // It may be added to a file whose last line has no end.
    Ok(write!(std::io::stdout(), "\n{}", smallkey_player::printable(&lacking))?)
}
