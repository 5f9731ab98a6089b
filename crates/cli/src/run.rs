//! `smallkey run`.

use std::path::PathBuf;

use anyhow::Result;
use smallkey_player::{link, play};
use smallkey_workbench::{InWindow, Project, Workbench};

use crate::games::{Source, builder};
use crate::mods::{Mods, in_load_order, with_mods};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// A game folder or a pack [default: this folder, or else the demo]
    game: Option<PathBuf>,
    #[command(flatten)]
    mods: Mods,
    #[command(flatten)]
    playing: smallkey_player::Options,
}

pub fn run(Options { game, mods: Mods { mods }, playing }: Options) -> Result<bool> {
    let source = Source::choose(game)?;
    let (own, pack) = (source.folder().map(PathBuf::from), with_mods(source.pack()?, &mods)?);
    let folders = Vec::from_iter(own.into_iter().chain(in_load_order(&mods)?));
    if playing.headless {
        return play(
            link(pack, source.name())?,
            &playing,
            &mut Workbench::headless(folders.into_iter().find(|it| it.is_dir())),
        );
    }
    let mut below = pack.clone();
    below.layers.truncate(pack.layers.len() - folders.len());
    let project = if folders.is_empty() {
        None
    } else {
        Some(Project { builder: builder()?, below, folders, pack: pack.clone() })
    };
    play(link(pack, source.name())?, &playing, &mut InWindow::new(Workbench::live(project)))
}
