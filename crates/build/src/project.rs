//! Builds a folder of sources into a layer, and checks it against the layers below.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use smallkey_link::{Game, MANIFEST, Problem};
use smallkey_pack::{Layer, Pack, Settings};

use crate::diagnostic::{Diagnostic, Report};
use crate::files::{Files, extension, read_bytes, read_prose};
use crate::images::ImagePool;
use crate::overlays::Compiling;
use crate::overlays::sources::{self, TEST_FOLDER};
use crate::scenes::Conventions;
use crate::{
    credits, cutscenes, data, editors, fonts, manifest, overlays, palettes, presets, scenes, sounds, sprites, texts,
};

pub struct Builder {
    /// Where compiled overlays are kept between builds: the user's own folder, never a game's.
    pub cache: PathBuf,
}

pub struct Built {
    pub pack: Pack,
    pub warnings: Report,
}

/// A game with the code in its `tests` folder as one more layer.
pub struct Tests {
    pub pack: Pack,
    /// Each replay's name in the folder, and its bytes.
    pub replays: Vec<(PathBuf, Vec<u8>)>,
    /// The files that did not compile.
    pub broken: Vec<String>,
    /// Its errors are about those files.
    pub report: Report,
}

impl Builder {
    /// Builds a folder on top of a pack, and checks that the whole links. The error holds every fault found.
    pub fn game(&self, folder: &Path, below: Pack) -> Result<Built, Report> {
        let Built { pack, warnings } = self.layer(folder, below)?;
        Self::check(folder, &pack, warnings).map(|warnings| Built { pack, warnings })
    }

    /// Adds what is wrong with the whole of a pack, whose top layer is that folder, to what building it had to say.
    pub fn check(folder: &Path, pack: &Pack, mut report: Report) -> Result<Report, Report> {
        let top = pack.layers.len() - 1;
        let mut sources = BTreeMap::new();
        for Problem { layer, file, line, word, message, help, is_error } in Game::check(pack.clone()) {
            let is_kits = layer == 0 && layer != top;
            let help =
                help.or_else(|| is_kits.then(|| format!("this is the kit's; `smallkey eject {file}` copies it")));
            let file = if layer == top { folder.join(file) } else { file.into() };
            let mut diagnostic = if is_error { Diagnostic::error } else { Diagnostic::warning }(&file, message);
            diagnostic = diagnostic.at_line(line.map(|line| line as usize));
            if layer == top && (line.is_some() || !word.is_empty()) {
                let text = sources.entry(file).or_insert_with_key(|file| read_prose(file).unwrap_or_default());
                diagnostic = diagnostic.at_word(text, &word);
            }
            report.add(help.into_iter().fold(diagnostic, Diagnostic::help));
        }
        if report.has_errors() { Err(report) } else { Ok(report) }
    }

    /// Builds a folder on top of a pack. The result need not be playable by itself. A packed mod is taken as it is.
    pub fn layer(&self, folder: &Path, mut below: Pack) -> Result<Built, Report> {
        if folder.is_file() {
            below.layers.push(read_packed_mod(folder)?);
            return Ok(Built { pack: below, warnings: Report::default() });
        }
        let Opened { files, settings, stacked } = Opened::new(folder, &below)?;
        let (mut report, mut pool) = (Report::default(), ImagePool::default());
        let compiling =
            Compiling { files: &files, types: &stacked.overlay_types, below: &below.layers, cache: &self.cache };
        let overlays = compiling.overlays(&mut report);
        let headers = report.keep(overlays::headers(&files)).unwrap_or_default();
        let all_overlays = below.layers.iter().flat_map(|layer| &layer.overlays).chain(&overlays);
        let tables = data::build(&files, &mut report);
        let all_tables = below.layers.iter().flat_map(|layer| &layer.tables).chain(&tables);
        let conventions =
            Conventions::new(&files.root().join(MANIFEST), &stacked.map_patterns, all_overlays, all_tables)?;
        let (mut sprite_pool, mut other_report) = (pool.sibling(), Report::default());
        let (scenes, (sprites, (sounds, music))) = rayon::join(
            || scenes::build(&files, &conventions, &mut pool, &mut report),
            || (sprites::build(&files, &mut sprite_pool, &mut other_report), sounds::build(&files, &mut other_report)),
        );
        report.append(other_report);
        let palettes = palettes::build(&files, &mut report);
        let (texts, cutscenes) = (texts::build(&files, &mut report), cutscenes::build(&files, &mut report));
        below.layers.push(Layer {
            settings,
            sprites,
            palettes,
            scenes,
            overlays,
            sounds,
            music,
            texts,
            cutscenes,
            tables,
            presets: presets::build(&files, &mut report),
            headers,
            numbered_types: stacked.overlay_types.iter().map(|kind| kind.name.clone()).collect(),
            icon: report.keep(credits::icon(&files)).flatten(),
            notices: report.keep(credits::notices(&files)).unwrap_or_default(),
            ..Layer::default()
        });
        let fonts = fonts::build(&files, &below.layers, &mut pool, &mut report);
        if report.has_errors() {
            return Err(report);
        }
        let top = below.layers.len() - 1;
        (below.layers[top].fonts, below.layers[top].images) = (fonts, pool.take_images());
        Ok(Built { pack: below, warnings: report })
    }

    /// Compiles a folder's tests over `game`, which holds what that folder was built into.
    pub fn tests(&self, folder: &Path, mut game: Pack) -> Result<Tests, Report> {
        let (files, mut report) = (Files::within(folder)?, Report::default());
        let types = &game.settings().overlay_types;
        let sources = sources::tests(&files)?;
        let compiling = Compiling { files: &files, types, below: &game.layers, cache: &self.cache };
        let compiled = compiling.compile(&sources, &mut report);
        let failed = sources.iter().zip(&compiled).filter(|(_, overlay)| overlay.is_none());
        let broken = failed.map(|(source, _)| files.name_of(&source.path)).collect();
        let overlays: Vec<_> = compiled.into_iter().flatten().collect();
        if !report.has_errors() {
            let is_used = |file: &PathBuf| overlays.iter().any(|overlay| overlay.inputs.contains(&files.name_of(file)));
            for file in sources::hidden_tests(&files)?.iter().filter(|file| !is_used(file)) {
                let warning = Diagnostic::warning(file, "this is not run, and no test includes it");
                report.add(warning.help(format!("tests are the files directly in {TEST_FOLDER}/")));
            }
        }
        game.layers.push(Layer { overlays, ..Layer::default() });
        let replays = sources::in_test_folder(&files)?.into_iter().filter(|file| extension(file) == "replay");
        let read = |file: PathBuf| Ok((file.file_name().unwrap_or_default().into(), read_bytes(&file)?));
        Ok(Tests { pack: game, replays: replays.map(read).collect::<Result<_, Diagnostic>>()?, broken, report })
    }
}

pub(crate) fn read_packed_mod(file: &Path) -> Result<Layer, Diagnostic> {
    Layer::from_mod_bytes(&read_bytes(file)?).map_err(|cause| Diagnostic::error(file, cause))
}

/// Brings the projects for rust-analyzer and clangd in a folder's `build` up to date.
pub fn write_editor_projects(folder: &Path, below: &Pack) -> Result<(), Diagnostic> {
    let Opened { files, stacked, .. } = Opened::new(folder, below)?;
    editors::write(&files, &stacked.overlay_types, &below.layers)
}

/// A folder whose manifest has been read.
struct Opened {
    files: Files,
    settings: Settings,
    /// With those of the layers below.
    stacked: Settings,
}

impl Opened {
    fn new(folder: &Path, below: &Pack) -> Result<Self, Diagnostic> {
        let files = Files::within(folder)?;
        let lower = below.settings();
        let settings = manifest::read(&manifest::find(&files)?, &lower)?;
        Ok(Self { files, stacked: Settings::stacked([&lower, &settings]), settings })
    }
}
