//! The SDK that is embedded in this program, completed with one game's overlay types.

mod header;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use smallkey_pack::{Layer, OverlayType};

use crate::diagnostic::Result;
use crate::files::write_atomically;

/// Each after those that it uses.
pub(crate) const RUST_CRATES: [&str; 2] = ["smallkey_abi", "smallkey"];
static RUST_SOURCES: [Dir; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/../abi/src"), include_dir!("$CARGO_MANIFEST_DIR/../sdk/src")];
static C_SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../sdk/c");

/// Files by their relative paths.
#[derive(Default)]
pub(crate) struct Tree(pub BTreeMap<PathBuf, Vec<u8>>);

impl Tree {
    fn add(&mut self, folder: &Path, embedded: &Dir) {
        for entry in embedded.entries() {
            match entry {
                DirEntry::Dir(inner) => self.add(folder, inner),
                DirEntry::File(file) => drop(self.0.insert(folder.join(file.path()), file.contents().into())),
            }
        }
    }

    fn edit(&mut self, file: &str, change: impl FnOnce(&str) -> String) {
        let contents = self.0.get_mut(Path::new(file)).expect("the SDK has this file");
        *contents = change(&String::from_utf8_lossy(contents)).into();
    }

    pub fn write_to(&self, folder: &Path) -> Result<()> {
        self.0.iter().try_for_each(|(path, contents)| write_atomically(&folder.join(path), contents))
    }

    /// A folder's name that changes with the files and with whatever else goes into building them.
    pub fn key(&self, recipe: &str) -> String {
        let mut hasher = blake3::Hasher::new();
        for (path, contents) in &self.0 {
            hasher.update(format!("{path:?} {}", contents.len()).as_bytes()).update(contents);
        }
        hasher.update(recipe.as_bytes()).finalize().to_hex()[..16].into()
    }
}

/// A folder for each of [`RUST_CRATES`].
pub(crate) fn rust(types: &[OverlayType]) -> Tree {
    let mut tree = Tree::default();
    RUST_CRATES.iter().zip(&RUST_SOURCES).for_each(|(name, sources)| tree.add(Path::new(name), sources));
    let constant = |(number, kind): (usize, &OverlayType)| {
        format!("pub const {}: OverlayType = OverlayType({number});\n", kind.constant())
    };
    tree.edit("smallkey/types.rs", |text| {
        format!("{text}\n{}", String::from_iter(types.iter().enumerate().map(constant)))
    });
    tree
}

/// `include` has the headers, `lib` the C library's sources, and `layers` the headers of the layers below.
pub(crate) fn c(types: &[OverlayType], below: &[Layer]) -> Tree {
    let mut tree = Tree::default();
    tree.add(Path::new(""), &C_SOURCES);
    tree.edit("include/smallkey.h", |text| text.replace("/* SK_GENERATED */", header::generate(types).trim_end()));
    for (path, contents) in below.iter().flat_map(|layer| &layer.headers) {
        tree.0.insert(Path::new("layers").join(path), contents.to_vec());
    }
    tree
}
