//! Projects that let rust-analyzer and clangd understand a game's code. Builds never read them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use smallkey_pack::{Layer, OverlayType};
use walkdir::WalkDir;

use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, write_atomically};
use crate::overlays::sources::{self, Code, Language, SOURCE_FOLDER, Source};
use crate::overlays::{clang, rust};
use crate::sdk::{self, RUST_CRATES, Tree};

/// The folder in a game that builds write to.
pub const OUTPUT_FOLDER: &str = "build";

/// For the top of a game's folder, where editors look. It never changes, so that it can be committed.
pub const CARGO_WORKSPACE: &str = "\
# This is for rust-analyzer and `cargo clippy`. `smallkey build` does the building, and keeps the members up to date.
[workspace]
resolver = \"3\"
members = [\"build/editors/rust/*\"]
";

/// Within the output folder. What is written here is the build's alone, and anything else in it is removed.
const OWN_FOLDER: &str = "editors";
const RUST_FOLDER: &str = "editors/rust";
const C_FOLDER: &str = "editors/c";

const WHOLE_FOLDER: &str = "\
# rust-analyzer sees only the folders that a package's targets are in. This one is never built: it lets an overlay use
# modules from anywhere in the game.
[[test]]
name = \"whole_folder\"
path = \"../../../../nothing.rs\"
test = false
";

pub(crate) fn write(files: &Files, types: &[OverlayType], below: &[Layer]) -> Result<()> {
    let output = files.root().join(OUTPUT_FOLDER);
    // What is wrong with the sources is for the build to say.
    let listed = files.list(SOURCE_FOLDER).unwrap_or_default();
    let mut sources = sources::overlays(files, &listed, types, &mut Report::default());
    sources.extend(sources::tests(files).unwrap_or_default());

    let mut tree = Tree::default();
    add_cargo_packages(&mut tree, files, types, &sources);
    tree.0
        .extend(sdk::c(types, below).0.into_iter().map(|(path, contents)| (Path::new(C_FOLDER).join(path), contents)));
    add_compile_commands(&mut tree, files, &output, &sources);
    remove_others(&output, &tree)?;
    // Editors start over whenever one of these is touched.
    let is_current =
        |path: &Path, contents: &[u8]| !path.is_symlink() && fs::read(path).is_ok_and(|old| old == contents);
    let planned = tree.0.iter().map(|(path, contents)| (output.join(path), contents));
    planned
        .filter(|(path, contents)| !is_current(path, contents))
        .try_for_each(|(path, it)| write_atomically(&path, it))
}

fn add_cargo_packages(tree: &mut Tree, files: &Files, types: &[OverlayType], sources: &[Source]) {
    let packages = Path::new(RUST_FOLDER);
    tree.0.extend(sdk::rust(types).0.into_iter().map(|(path, contents)| (packages.join(path), contents)));
    let mut add = |name: &str, root: &str, uses: &[&str]| {
        let dependencies: String = uses.iter().map(|name| format!("{name}.path = \"../{name}\"\n")).collect();
        let manifest = format!(
            "[package]\nname = \"{name}\"\nedition = \"2024\"\n\n\
             [lib]\npath = {}\ntest = false\ndoctest = false\nbench = false\n\n\
             [lints.rust]\nunexpected_cfgs = \"allow\"\n\n[dependencies]\n{dependencies}\n{WHOLE_FOLDER}",
            toml::Value::from(root)
        );
        tree.0.insert(packages.join(name).join("Cargo.toml"), manifest.into());
    };
    RUST_CRATES.iter().enumerate().for_each(|(index, name)| add(name, "lib.rs", &RUST_CRATES[..index]));
    let mut taken = BTreeSet::new();
    for source in sources {
        let Code::Rust(root) = &source.code else { continue };
        let mut name = rust::crate_name(&source.name);
        while !taken.insert(name.clone()) {
            name += "_";
        }
        add(&name, &format!("../../../../{}", files.name_of(root)), &["smallkey"]);
    }
}

/// clangd guesses a new file's command from the others', so the C library's are listed too: there are always some.
fn add_compile_commands(tree: &mut Tree, files: &Files, output: &Path, sources: &[Source]) {
    let library = tree.0.keys().filter(|path| path.starts_with(C_FOLDER) && Language::of(path).is_some());
    let mut units: Vec<PathBuf> = library.map(|path| output.join(path)).collect();
    for source in sources {
        if let Code::Clang(own) = &source.code {
            units.extend_from_slice(own);
        }
    }
    let command = |unit: &PathBuf| {
        let arguments = clang::arguments(unit, files.root(), &output.join(C_FOLDER));
        let arguments: Vec<_> =
            ["clang".into()].into_iter().chain(arguments.iter().map(|it| it.to_string_lossy())).collect();
        json!({"directory": files.root().to_string_lossy(), "file": unit.to_string_lossy(), "arguments": arguments})
    };
    let commands = serde_json::Value::from_iter(units.iter().map(command));
    tree.0.insert("compile_commands.json".into(), commands.to_string().into());
}

/// Links go too, so that nothing is written through one.
fn remove_others(output: &Path, tree: &Tree) -> Result<()> {
    if output.is_symlink() {
        let message = "this is a link, and a build writes only inside the game's folder";
        return Err(Diagnostic::error(output, message).help("remove it"));
    }
    let wanted: BTreeSet<_> = tree.0.keys().flat_map(|path| path.ancestors()).map(|path| output.join(path)).collect();
    for entry in
        WalkDir::new(output.join(OWN_FOLDER)).follow_root_links(false).contents_first(true).into_iter().flatten()
    {
        if entry.path_is_symlink() || !wanted.contains(entry.path()) {
            let remove = if entry.file_type().is_dir() { fs::remove_dir } else { fs::remove_file };
            remove(entry.path())
                .map_err(|error| Diagnostic::error(entry.path(), format!("cannot remove this: {error}")))?;
        }
    }
    Ok(())
}
