//! Builds a folder of sources into a layer, and checks it against the layers below.

use std::path::{Path, PathBuf};

use smallkey_link::{Game, MANIFEST};
use smallkey_pack::{Layer, Pack, Settings};

use crate::diagnostic::{Diagnostic, Report};
use crate::files::Files;
use crate::images::ImagePool;
use crate::scenes::Conventions;
use crate::{manifest, overlays, scenes, sprites};

pub struct Builder {
    /// Where compiled overlays are kept between builds: the user's own folder, never a game's.
    pub cache: PathBuf,
}

pub struct Built {
    pub pack: Pack,
    pub warnings: Report,
}

impl Builder {
    /// Builds a folder on top of a pack, and checks that the whole links. The error holds every fault found.
    pub fn game(&self, folder: &Path, below: Pack) -> Result<Built, Report> {
        let Built { pack, warnings: mut report } = self.layer(folder, below)?;
        let top = pack.layers.len() - 1;
        for problem in Game::link(pack.clone()).1 {
            let file = if problem.layer == top { folder.join(&problem.file) } else { problem.file.into() };
            let diagnostic =
                if problem.is_error { Diagnostic::error } else { Diagnostic::warning }(&file, problem.message);
            report.add(problem.help.into_iter().fold(diagnostic, Diagnostic::help));
        }
        if report.has_errors() { Err(report) } else { Ok(Built { pack, warnings: report }) }
    }

    /// Builds a folder on top of a pack. The result need not be playable by itself.
    pub fn layer(&self, folder: &Path, mut below: Pack) -> Result<Built, Report> {
        let files = Files::within(folder)?;
        let manifest_file = files.root().join(MANIFEST);
        files.admit(&manifest_file).map_err(|cause| {
            Diagnostic::error(folder, format!("{MANIFEST} {cause}"))
                .help("every game and mod has one, which may be empty; `smallkey new DIR` makes a whole game")
        })?;
        let settings = manifest::read(&manifest_file)?;
        let stacked = Settings::stacked(below.layers.iter().map(|layer| &layer.settings).chain([&settings]));

        let (mut report, mut pool) = (Report::default(), ImagePool::default());
        let overlays = overlays::build(&files, &stacked.overlay_types, &self.cache, &mut report);
        let all_overlays = below.layers.iter().flat_map(|layer| &layer.overlays).chain(&overlays);
        let conventions = Conventions::new(&manifest_file, &stacked.map_patterns, all_overlays)?;
        let sprites = sprites::build(&files, &mut pool, &mut report);
        let scenes = scenes::build(&files, &conventions, &mut pool, &mut report);
        if report.has_errors() {
            return Err(report);
        }
        below.layers.push(Layer { settings, images: pool.into_images(), sprites, scenes, overlays });
        Ok(Built { pack: below, warnings: report })
    }
}
