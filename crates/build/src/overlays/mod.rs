//! Finds the overlays in a layer's `src` folder and compiles them.

mod rust;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use smallkey_link::MANIFEST;
use smallkey_pack::{Overlay, OverlayType};
use walkdir::WalkDir;

use self::rust::Rustc;
use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, extension, stem};
use crate::manifest::globs;

const FOLDER: &str = "src";

struct Source {
    name: String,
    overlay_type: String,
    /// The crate's root file.
    root: PathBuf,
}

/// What compiling one overlay gave.
struct Compiled {
    module: Vec<u8>,
    /// Every file that went into it.
    inputs: Vec<PathBuf>,
    warnings: String,
}

pub(crate) fn build(files: &Files, types: &[OverlayType], cache: &Path, report: &mut Report) -> Vec<Overlay> {
    let listed = report.keep(files.list(FOLDER)).unwrap_or_default();
    let sources = find(files, &listed, types, report);
    let mut unused: BTreeSet<_> = listed.iter().filter(|file| extension(file) == "rs").collect();
    let mut overlays = Vec::new();
    // A game without code needs no compiler.
    if let Some(first) = sources.first() {
        let prepared = refuse_line_breaks(files).and_then(|()| Rustc::prepare(cache, &first.root));
        let Some(rustc) = report.keep(prepared) else { return overlays };
        let compiled: Vec<_> = sources.par_iter().map(|source| rustc.compile(files, source)).collect();
        for (Source { name, overlay_type, root }, compiled) in sources.into_iter().zip(compiled) {
            let Some(Compiled { module, inputs, warnings }) = report.keep(compiled) else {
                unused.clear();
                continue;
            };
            for input in &inputs {
                unused.remove(input);
            }
            if !warnings.is_empty() {
                report.add(Diagnostic::warning(&root, format!("overlay `{name}` has warnings")).with_output(warnings));
            }
            overlays.push(Overlay { name, overlay_type, source: files.name_of(&root), module });
        }
    }
    for file in unused {
        let places: Vec<_> = types.iter().flat_map(|kind| &kind.globs).map(|glob| format!("{FOLDER}/{glob}")).collect();
        report.add(
            Diagnostic::warning(file, "no overlay uses this file").help(format!("overlays are {}", places.join(", "))),
        );
    }
    overlays
}

/// The compiler lists what it read a line each, so a name with a line break in it could hide an include.
fn refuse_line_breaks(files: &Files) -> Result<()> {
    let mut entries = WalkDir::new(files.root()).into_iter().flatten();
    match entries.find(|entry| entry.file_name().as_encoded_bytes().contains(&b'\n')) {
        Some(entry) => Err(Diagnostic::error(entry.path(), "this name has a line break in it").help("rename it")),
        None => Ok(()),
    }
}

/// A file or a folder that a type's glob matches is one overlay.
fn find(files: &Files, listed: &[PathBuf], types: &[OverlayType], report: &mut Report) -> Vec<Source> {
    let folder = files.root().join(FOLDER);
    let mut sources = BTreeMap::new();
    for kind in types {
        let Some(globs) = report.keep(globs(&files.root().join(MANIFEST), &kind.globs, true)) else { continue };
        let is_match = |path: &Path| path.strip_prefix(&folder).is_ok_and(|path| globs.is_match(path));
        let matches: BTreeSet<_> =
            listed.iter().filter_map(|file| file.ancestors().filter(|path| is_match(path)).last()).collect();
        for path in matches {
            let Some(Some(root)) = report.keep(crate_root(path)) else { continue };
            let source = Source { name: stem(path), overlay_type: kind.name.clone(), root };
            if let Some(other) = sources.insert((kind.name.clone(), source.name.clone()), source) {
                let message =
                    format!("{} is the {} overlay `{}` too", files.name_of(&other.root), kind.name, other.name);
                report.add(Diagnostic::error(path, message).help("rename one"));
            }
        }
    }
    sources.into_values().collect()
}

/// `None` for a file that is not source code.
fn crate_root(path: &Path) -> Result<Option<PathBuf>> {
    if path.is_dir() {
        let root = Some(path.join("lib.rs")).filter(|root| root.is_file());
        return root.map(Some).ok_or_else(|| Diagnostic::error(path, "this overlay's folder has no lib.rs"));
    }
    match &*extension(path) {
        "rs" => Ok(Some(path.into())),
        "c" | "cpp" => Err(Diagnostic::error(path, "this version compiles only overlays that are written in Rust")),
        _ => Ok(None),
    }
}
