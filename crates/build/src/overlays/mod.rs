//! Compiles a layer's overlays, in parallel and only where they are stale.

mod cache;
pub(crate) mod clang;
mod finish;
pub(crate) mod rust;
pub(crate) mod sources;
mod tool;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde_bytes::ByteBuf;
use smallkey_overlay::layout::MAX_MEMORY_BYTES;
use smallkey_pack::{Layer, Overlay, OverlayType};

use self::cache::{Cache, Made};
use self::clang::Clang;
use self::finish::Finished;
use self::rust::Rustc;
use self::sources::{Code, HEADER_FOLDER, Language, SOURCE_FOLDER, Source};
use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, read_bytes, slashed};
use crate::sdk;

/// What one layer's code is compiled with.
pub(crate) struct Compiling<'a> {
    pub files: &'a Files,
    /// Of this layer and those below.
    pub types: &'a [OverlayType],
    pub below: &'a [Layer],
    pub cache: &'a Path,
}

impl Compiling<'_> {
    /// Everything in the source folder.
    pub fn overlays(&self, report: &mut Report) -> Vec<Overlay> {
        let listed = report.keep(self.files.list(SOURCE_FOLDER)).unwrap_or_default();
        let sources = sources::overlays(self.files, &listed, self.types, report);
        let overlays: Vec<_> = self.compile(&sources, report).into_iter().flatten().collect();
        if !report.has_errors() {
            let used: BTreeSet<_> = overlays.iter().flat_map(|overlay| &overlay.inputs).collect();
            let is_unused = |file: &&PathBuf| Language::of(file).is_some() && !used.contains(&self.files.name_of(file));
            for file in listed.iter().filter(is_unused) {
                let globs: Vec<_> = self.types.iter().flat_map(|kind| kind.globs.clone().unwrap_or_default()).collect();
                let help = format!("overlays are these in {SOURCE_FOLDER}/: {}", globs.join(", "));
                report.add(Diagnostic::warning(file, "no overlay uses this file").help(help));
            }
        }
        overlays
    }

    /// `None` for each that failed.
    pub fn compile(&self, sources: &[Source], report: &mut Report) -> Vec<Option<Overlay>> {
        // A game without code needs no compiler.
        if sources.is_empty() || report.keep(tool::refuse_misleading_names(self.files)).is_none() {
            return vec![None; sources.len()];
        }
        let bar = progress_bar(sources.len());
        let first = |is_rust| sources.iter().find(|it| matches!(it.code, Code::Rust(_)) == is_rust).map(|it| &it.path);
        let (rustc, clang) = rayon::join(
            || first(true).map(|path| Rustc::prepare(self.cache, self.types, path)),
            || first(false).map(|path| Clang::prepare(self.cache, &sdk::c(self.types, self.below), path)),
        );
        let (rustc, clang) = (rustc.and_then(|it| report.keep(it)), clang.and_then(|it| report.keep(it)));

        let includable = [SOURCE_FOLDER, HEADER_FOLDER].map(|it| self.files.list(it).unwrap_or_default()).concat();
        let cache = Cache::new(self.files, &includable);
        let compile = |source: &Source| {
            bar.set_message(source.name.escape_debug().to_string());
            let made = match &source.code {
                Code::Rust(root) => rustc.as_ref().map(|rustc| rustc.compile(&cache, source, root)),
                Code::Clang(units) => clang.as_ref().map(|clang| clang.compile(&cache, source, units)),
            };
            bar.inc(1);
            made
        };
        // One at a time from a queue, since a few slow ones among many that are cached must not share a thread.
        let mut made: Vec<_> = sources.iter().enumerate().par_bridge().map(|(at, it)| (at, compile(it))).collect();
        made.sort_by_key(|&(at, _)| at);
        let overlay = |(source, (_, made)): (&Source, (_, Option<_>))| {
            report.keep(made?).map(|made| self.overlay(source, made, report))
        };
        sources.iter().zip(made).map(overlay).collect()
    }

    fn overlay(&self, source: &Source, made: Made<Finished>, report: &mut Report) -> Overlay {
        let Made { product: Finished { module, source_map }, inputs, warnings } = made;
        if !warnings.is_empty() {
            let warning = Diagnostic::warning(&source.path, format!("overlay `{}` has warnings", source.name));
            report.add(warning.with_output(warnings));
        }
        Overlay {
            name: source.name.clone(),
            overlay_type: source.overlay_type.clone(),
            source: self.files.name_of(&source.path),
            inputs: inputs.files.iter().map(|input| self.files.name_of(input)).collect(),
            module,
            source_map,
        }
    }
}

/// The headers that a layer offers to those above it.
pub(crate) fn headers(files: &Files) -> Result<BTreeMap<String, ByteBuf>> {
    let folder = files.root().join(HEADER_FOLDER);
    let header = |file: PathBuf| {
        let path = slashed(file.strip_prefix(&folder).unwrap_or(&file));
        smallkey_pack::check_header_path(&path).map_err(|cause| Diagnostic::error(&file, cause))?;
        Ok((path, read_bytes(&file)?.into()))
    };
    files.list(HEADER_FOLDER)?.into_iter().map(header).collect()
}

impl Source {
    /// What a tool made of this overlay.
    fn read_product(&self, file: &Path) -> Result<Vec<u8>> {
        if file.metadata().is_ok_and(|file| file.len() > MAX_MEMORY_BYTES.into()) {
            let cause = format!("needs more than the {} MiB that all overlays share", MAX_MEMORY_BYTES >> 20);
            return Err(Diagnostic::error(&self.path, format!("overlay `{}` {cause}", self.name)));
        }
        read_bytes(file)
    }

    fn does_not_compile(&self, output: String) -> Diagnostic {
        Diagnostic::error(&self.path, format!("overlay `{}` does not compile", self.name)).with_output(output)
    }
}

/// It shows only on a terminal, and leaves nothing behind.
fn progress_bar(overlays: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("Compiling [{bar:30}] {pos}/{len} {wide_msg}").expect("it is a template");
    let bar = ProgressBar::new(overlays as u64).with_style(style.progress_chars("=> "));
    bar.tick();
    bar.with_finish(ProgressFinish::AndClear)
}
