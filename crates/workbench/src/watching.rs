//! Builds a game again whenever its sources are saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use smallkey_build::{Builder, Built, NOT_SOURCES, OUTPUT_FOLDER, update_definitions};
use smallkey_pack::Pack;
use smallkey_player::link;
use smallkey_vm::Compiled;

/// Editors save in several steps, so a build waits until the files have been left alone for this long.
const QUIET: Duration = Duration::from_millis(20);

/// What a game is built from.
pub struct Project {
    pub builder: Builder,
    pub below: Pack,
    /// The game's, if it is a folder, and then those of the mods.
    pub folders: Vec<PathBuf>,
    /// What they came to.
    pub pack: Pack,
}

pub(crate) enum News {
    Building,
    /// With no machine code if the game is the same as before.
    Built {
        compiled: Option<Compiled>,
        warnings: String,
    },
    Failed(String),
}

pub(crate) struct Watcher {
    pub news: Receiver<News>,
    _files: RecommendedWatcher,
}

impl Watcher {
    /// Changes to the files that the run itself writes are passed over.
    pub fn start(project: Project, game: Compiled, outputs: &[&Path]) -> Result<Self> {
        let folders = project.folders.iter().map(dunce::canonicalize).collect::<Result<Vec<_>, _>>()?;
        let own =
            folders.iter().flat_map(|folder| NOT_SOURCES.iter().chain(&[OUTPUT_FOLDER]).map(|name| folder.join(name)));
        let ignored = Vec::from_iter(own.chain(outputs.iter().filter_map(|file| dunce::canonicalize(file).ok())));
        let ((saved, saves), (teller, news)) = (channel(), channel());
        let on_event = move |event: notify::Result<notify::Event>| {
            let is_ignored = |path: &PathBuf| ignored.iter().any(|ignored| path.starts_with(ignored));
            if event.is_ok_and(|event| event.need_rescan() || !event.paths.iter().all(is_ignored)) {
                let _ = saved.send(());
            }
        };
        let mut files = RecommendedWatcher::new(
            on_event,
            Config::default().with_follow_symlinks(false).with_event_kinds(EventKindMask::CORE),
        )?;
        for folder in &folders {
            files
                .watch(folder, RecursiveMode::Recursive)
                .with_context(|| format!("cannot watch {}", folder.display()))?;
        }
        std::thread::spawn(move || build_on_saves(project, game, &saves, &teller));
        Ok(Self { news, _files: files })
    }
}

fn build_on_saves(mut project: Project, mut game: Compiled, saves: &Receiver<()>, teller: &Sender<News>) -> Option<()> {
    loop {
        saves.recv().ok()?;
        while saves.recv_timeout(QUIET).is_ok() {}
        teller.send(News::Building).ok()?;
        let news = project.build(&mut game).unwrap_or_else(|error| News::Failed(error.to_string()));
        let has_changed = matches!(news, News::Built { compiled: Some(_), .. });
        teller.send(news).ok()?;
        // So that a new row of a table shows in the map editor.
        if has_changed && project.below.layers.len() == 1 {
            update_definitions(&project.folders[0], &Pack { layers: project.pack.layers[..2].into() });
        }
    }
}

impl Project {
    fn build(&mut self, running: &mut Compiled) -> Result<News> {
        let (top, lower) = self.folders.split_last().context("there is no folder to build")?;
        let below = lower
            .iter()
            .try_fold(self.below.clone(), |pack, folder| self.builder.game(folder, pack).map(|it| it.pack))?;
        let Built { pack, warnings } = self.builder.layer(top, below)?;
        let ready = || {
            let mut game = link(pack.clone(), top)?;
            game.follow_layout(running.game());
            anyhow::Ok(running.rebuilt(game))
        };
        let (checked, compiled) =
            rayon::join(|| Builder::check(top, &pack, warnings), || (pack != self.pack).then(ready));
        let (warnings, compiled) = (checked?.to_string(), compiled.transpose()?);
        if let Some(compiled) = &compiled {
            (self.pack, *running) = (pack, compiled.clone());
        }
        Ok(News::Built { compiled, warnings })
    }
}
