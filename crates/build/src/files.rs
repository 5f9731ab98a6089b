//! Finds and reads source files, never outside the folder being built.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::diagnostic::{Diagnostic, Report, Result};

const MAX_FILE_BYTES: u64 = 512 << 20;

/// The files that a build may read.
pub(crate) struct Files {
    /// Canonical. `None` lets a single file refer to anything, as its editor would.
    root: Option<PathBuf>,
}

impl Files {
    pub fn anywhere() -> Self {
        Self { root: None }
    }

    pub fn within(folder: &Path) -> Result<Self> {
        Ok(Self { root: Some(canonical(folder)?) })
    }

    pub fn root(&self) -> &Path {
        self.root.as_deref().unwrap_or(Path::new(""))
    }

    /// A path as a pack records it: relative to the root, with forward slashes.
    pub fn name_of(&self, path: &Path) -> String {
        slashed(path.strip_prefix(self.root()).unwrap_or(path))
    }

    /// Finds the file that `reference` means in the file `holder`. The error is the cause, for the caller to place.
    ///
    /// Backslashes, letter case and the two encodings of an accent mean the same on every system.
    pub fn resolve(&self, holder: &Path, reference: &str) -> Result<PathBuf, String> {
        let mut path = holder.parent().unwrap_or(Path::new("")).to_owned();
        for part in Path::new(&reference.replace('\\', "/")).components() {
            let exact = path.join(part);
            path = match part {
                Component::Normal(name) if !exact.exists() => {
                    spelt_alike(&path, &name.to_string_lossy()).unwrap_or(exact)
                }
                _ => exact,
            };
        }
        self.admit(&path).map_err(|cause| format!("`{reference}` {cause}"))
    }

    /// The canonical path, if the file is there and may be read. The error completes a sentence about the file.
    pub fn admit(&self, path: &Path) -> Result<PathBuf, String> {
        let path = dunce::canonicalize(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => "is missing".into(),
            _ => format!("cannot be read: {error}"),
        })?;
        if !path.starts_with(self.root()) {
            return Err("is outside the game's folder, and a build reads nothing there; copy it in".into());
        }
        Ok(path)
    }

    /// The files in a folder of the root that have one of these extensions, by their paths there less the extension.
    pub fn by_name(&self, folder: &str, extensions: &[&str], report: &mut Report) -> BTreeMap<String, PathBuf> {
        let mut named = BTreeMap::<_, PathBuf>::new();
        for file in
            report.keep(self.list(folder)).into_iter().flatten().filter(|it| extensions.contains(&&*extension(it)))
        {
            let name = slashed(&file.strip_prefix(self.root().join(folder)).unwrap_or(&file).with_extension(""));
            if let Some(other) = named.insert(name, file.clone()) {
                let message = format!("`{}` has the same name", self.name_of(&other));
                report.add(Diagnostic::error(&file, message).help("rename or remove one of them"));
            }
        }
        named
    }

    /// Every file in a folder of the root and below it, in order, but for hidden ones.
    pub fn list(&self, folder: &str) -> Result<Vec<PathBuf>> {
        let folder = self.root().join(folder);
        let mut files = Vec::new();
        if folder.symlink_metadata().is_err() {
            return Ok(files);
        }
        let mut walk = WalkDir::new(&folder).follow_links(true).sort_by_file_name().into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Err(error) if error.path().is_some_and(is_hidden) => continue,
                other => other.map_err(|error| Diagnostic::error(&folder, error))?,
            };
            if is_hidden(entry.path()) {
                if entry.file_type().is_dir() {
                    walk.skip_current_dir();
                }
                continue;
            }
            if entry.path_is_symlink() || entry.depth() == 0 {
                self.admit(entry.path())
                    .map_err(|cause| Diagnostic::error(entry.path(), format!("what this link leads to {cause}")))?;
            }
            if entry.file_type().is_file() {
                files.push(entry.into_path());
            }
        }
        Ok(files)
    }
}

/// Such as editors' lock files, and the `._` twins that macOS puts in archives.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn spelt_alike(folder: &Path, name: &str) -> Option<PathBuf> {
    let plain = |name: &str| String::from_iter(name.to_lowercase().nfc());
    let entries = fs::read_dir(folder).ok()?.flatten();
    entries.filter(|entry| plain(&entry.file_name().to_string_lossy()) == plain(name)).map(|entry| entry.path()).min()
}

pub(crate) fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// In lower case, or empty.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> Diagnostic {
    move |error| Diagnostic::error(path, format!("cannot read this: {error}"))
}

/// Never in the `\\?\` form of Windows, where a compiler's `/` and `..` would mean nothing.
pub(crate) fn canonical(path: &Path) -> Result<PathBuf> {
    dunce::canonicalize(path).map_err(unreadable(path))
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path).map_err(unreadable(path))?.is_file() {
        return Err(Diagnostic::error(path, "this is not a file"));
    }
    smallkey_disk::read(path, MAX_FILE_BYTES).map_err(unreadable(path))
}

/// Reads UTF-8, or whatever a byte-order mark announces.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let bytes = read_bytes(path)?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).map(|index| index + 1);
            Err(Diagnostic::error(path, "this is not UTF-8 text").at_line(line).help("save it as UTF-8"))
        }
    }
}

/// Reads text whose line breaks end up in the game, and so must not depend on the system that saved it.
pub(crate) fn read_prose(path: &Path) -> Result<String> {
    Ok(read_text(path)?.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    smallkey_disk::replace(path, bytes).map_err(|error| Diagnostic::error(path, format!("cannot write this: {error}")))
}
