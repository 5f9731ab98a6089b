//! `smallkey export`.

mod desktop;
mod web;
mod windows;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use image::RgbaImage;
use smallkey_pack::{Pack, unpremultiply};

use self::desktop::System;
use crate::games::{Source, warn};
use crate::mods::{Mods, with_mods};

/// For a title that has nothing that a file's name can.
const USUAL_NAME: &str = "game";

#[derive(clap::Args)]
pub struct Options {
    /// A game folder or a pack [default: this folder, or else the demo]
    game: Option<PathBuf>,
    /// What the players play on
    #[arg(long = "for", value_name = "KIND")]
    kind: Kind,
    /// For a desktop, their system [default: this one]
    #[arg(long, value_name = "SYSTEM")]
    target: Option<System>,
    /// That system's smallkey-player [default: the one beside this program, or in players/SYSTEM there]
    #[arg(long, value_name = "FILE")]
    player: Option<PathBuf>,
    /// The folder to give to players
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    mods: Mods,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// One program
    Desktop,
    /// One page, and a zip of it
    Web,
}

/// One that every system takes, and that no shell needs quoted.
fn file_name(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = String::from_iter(Vec::from_iter(words).join("-").chars().take(60));
    let stem = name.to_ascii_lowercase();
    let is_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.trim_end_matches(|it: char| it.is_ascii_digit()));
    if name.is_empty() || is_device || stem == "mods" { USUAL_NAME.into() } else { name }
}

fn icon(pack: &Pack) -> Option<RgbaImage> {
    let icon = pack.layers.iter().rev().find_map(|layer| layer.icon.as_ref())?;
    let bytes = icon.pixels().iter().copied().flat_map(unpremultiply).collect();
    RgbaImage::from_raw(icon.width as u32, icon.height as u32, bytes)
}

pub fn run(Options { game, kind, target, player, output, mods: Mods { mods } }: Options) -> Result<()> {
    let source = Source::choose(game)?;
    let pack = with_mods(source.build()?.0, &mods)?;
    let settings = pack.settings();
    if settings.id.is_none() {
        warn("warning: players will not be able to save, since the game has no `id` under `[game]` in game.toml");
    }
    let name = file_name(&settings.title.unwrap_or_default());
    let files = match kind {
        Kind::Desktop => vec![desktop::write(&pack, &name, target, player, &output)?],
        Kind::Web => {
            ensure!(
                target.is_none() && player.is_none(),
                "a web export runs on any system, and takes no --target or --player"
            );
            web::write(&pack, &name, &output)?
        }
    };
    Ok(files.iter().try_for_each(|file| writeln!(std::io::stdout(), "{}", file.display()))?)
}
