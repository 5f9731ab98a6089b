//! Which files make which overlays.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use smallkey_link::{MANIFEST, TEST_TYPE};
use smallkey_pack::OverlayType;

use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, extension, stem};
use crate::manifest::globs;

pub(crate) const SOURCE_FOLDER: &str = "src";
pub(crate) const HEADER_FOLDER: &str = "include";
pub const TEST_FOLDER: &str = "tests";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Language {
    Rust,
    C,
    Cpp,
}

impl Language {
    /// `None` for a header, an include-only file, and whatever is not code.
    pub fn of(file: &Path) -> Option<Self> {
        match &*extension(file) {
            _ if extension(Path::new(&stem(file))) == "inc" => None,
            "rs" => Some(Self::Rust),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            _ => None,
        }
    }
}

pub(crate) struct Source {
    pub name: String,
    pub overlay_type: String,
    /// The file or folder that is the overlay.
    pub path: PathBuf,
    pub code: Code,
}

pub(crate) enum Code {
    /// The crate's root file.
    Rust(PathBuf),
    /// Its C and C++ files.
    Clang(Vec<PathBuf>),
}

/// A file or a folder that a type's glob matches is one overlay. `listed` is all that is in the source folder.
pub(crate) fn overlays(files: &Files, listed: &[PathBuf], types: &[OverlayType], report: &mut Report) -> Vec<Source> {
    let mut sources = BTreeMap::new();
    for kind in types {
        for (path, members) in report.keep(matches(files, listed, kind)).unwrap_or_default() {
            let Some(code) = report.keep(code_of(path, &members)) else { continue };
            let own_name = if members == [path] { stem(path) } else { file_name(path) };
            let name = kind.prefix.clone().unwrap_or_default() + &own_name;
            let source = Source { name: name.clone(), overlay_type: kind.name.clone(), path: path.into(), code };
            if let Some(other) = sources.insert((&kind.name, name), source) {
                let message =
                    format!("{} is the {} overlay `{}` too", files.name_of(&other.path), kind.name, other.name);
                report.add(Diagnostic::error(path, message).help("rename one"));
            }
        }
    }
    sources.into_values().collect()
}

/// Subfolders are for what tests include.
pub(crate) fn in_test_folder(files: &Files) -> Result<Vec<PathBuf>> {
    let folder = files.root().join(TEST_FOLDER);
    Ok(files.list(TEST_FOLDER)?.into_iter().filter(|file| file.parent() == Some(&folder)).collect())
}

/// The code and the replays in subfolders, which their author may take to be tests.
pub(crate) fn hidden_tests(files: &Files) -> Result<Vec<PathBuf>> {
    let (folder, mut listed) = (files.root().join(TEST_FOLDER), files.list(TEST_FOLDER)?);
    listed
        .retain(|file| file.parent() != Some(&folder) && (Language::of(file).is_some() || extension(file) == "replay"));
    Ok(listed)
}

/// Each file of code in the test folder is an overlay.
pub(crate) fn tests(files: &Files) -> Result<Vec<Source>> {
    let listed = in_test_folder(files)?;
    let tests = listed.iter().filter(|file| Language::of(file).is_some());
    let source = |file: &PathBuf| {
        let (name, overlay_type) = (file_name(file), TEST_TYPE.into());
        Ok(Source { name, overlay_type, path: file.clone(), code: code_of(file, &[file])? })
    };
    tests.map(source).collect()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The outermost files and folders that match, each with the code in it. A glob that ends in a slash matches only
/// folders.
fn matches<'a>(files: &Files, listed: &'a [PathBuf], kind: &OverlayType) -> Result<BTreeMap<&'a Path, Vec<&'a Path>>> {
    let (manifest, folder) = (files.root().join(MANIFEST), files.root().join(SOURCE_FOLDER));
    let patterns = || kind.globs.iter().flatten();
    let for_folders = globs(&manifest, patterns(), true)?;
    let for_files = globs(&manifest, patterns().filter(|pattern| !pattern.ends_with('/')), true)?;
    let mut matches = BTreeMap::<_, Vec<_>>::new();
    for file in listed.iter().filter(|file| Language::of(file).is_some()) {
        let is_match = |path: &&Path| {
            let within = path.strip_prefix(&folder).ok().filter(|within| *within != Path::new(""));
            within.is_some_and(|within| if path == file { &for_files } else { &for_folders }.is_match(within))
        };
        if let Some(path) = file.ancestors().filter(is_match).last() {
            matches.entry(path).or_default().push(&**file);
        }
    }
    Ok(matches)
}

fn code_of(path: &Path, members: &[&Path]) -> Result<Code> {
    let (rust, clang): (Vec<&Path>, Vec<_>) =
        members.iter().partition(|file| Language::of(file) == Some(Language::Rust));
    match (&rust[..], &clang[..]) {
        ([], _) => Ok(Code::Clang(clang.into_iter().map(Into::into).collect())),
        (_, []) => rust
            .iter()
            .find(|&&file| file == path || file == path.join("lib.rs"))
            .map(|&root| Code::Rust(root.into()))
            .ok_or_else(|| Diagnostic::error(path, "this overlay's folder has no lib.rs")),
        _ => Err(Diagnostic::error(path, "this overlay's folder has both Rust and C or C++ in it")
            .help("make two overlays, and let one import from the other")),
    }
}
