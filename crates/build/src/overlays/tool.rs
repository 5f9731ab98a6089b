//! Runs a compiler or a linker.
//!
//! Building a stranger's game must run none of their code and copy nothing of the user's into the pack. So tools run
//! in a neutral folder with a bare environment, and what they say that they read must lie within the game.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::cache::Inputs;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Files;

/// Where a compiler is told to list what it read, in Make's syntax with a phony target for each file.
pub(super) const DEPENDENCY_FILE: &str = "out.d";

pub(super) fn scratch_in(cache: &Path) -> Result<TempDir> {
    fs::create_dir_all(cache).and_then(|()| tempfile::tempdir_in(cache)).map_err(unwritable(cache))
}

pub(super) fn unwritable(cache: &Path) -> impl Fn(io::Error) -> Diagnostic {
    move |error| Diagnostic::error(cache, format!("cannot write to the cache: {error}"))
}

pub(super) fn command(program: &Path, scratch: &Path) -> Command {
    let mut command = Command::new(program);
    // Windows cannot start a program without the first, nor a wrapper find the real compiler without the second.
    let kept = ["SystemRoot", "PATH"].into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
    command.current_dir(scratch).env_clear().envs(kept).stdin(Stdio::null());
    command
}

/// Returns what the tool printed, as the error if it failed.
pub(super) fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| format!("{}: {error}\n", command.get_program().display()))?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if output.status.success() { Ok(printed) } else { Err(printed) }
}

/// The layer's files that were read in compiling `source`. Anything else must be in one of the `trusted` folders.
pub(super) fn inputs(
    files: &Files,
    source: &Path,
    scratch: &Path,
    trusted: &[&Path],
    unescape: fn(&str) -> String,
) -> Result<Inputs> {
    let listed = fs::read_to_string(scratch.join(DEPENDENCY_FILE)).unwrap_or_default();
    let mut inputs = Inputs { files: [source.to_owned()].into(), ..Inputs::default() };
    // The first rule is for the output.
    for input in listed.lines().skip(1).filter_map(|line| line.strip_suffix(':')).map(unescape) {
        let path = scratch.join(&input);
        inputs.included_names.extend(path.file_name().filter(|_| path != source).map(Into::into));
        if !dunce::canonicalize(&path).is_ok_and(|path| trusted.iter().any(|folder| path.starts_with(folder))) {
            let refuse = |cause| Diagnostic::error(source, format!("it includes {input}, which {cause}"));
            inputs.files.insert(files.admit(&path).map_err(refuse)?);
        }
    }
    Ok(inputs)
}

/// Compilers list what they read a line each, and clang turns backslashes into slashes, so a name with either in it
/// could hide an include.
pub(super) fn refuse_misleading_names(files: &Files) -> Result<()> {
    for entry in WalkDir::new(files.root()).min_depth(1).into_iter().flatten() {
        let has = |byte| entry.file_name().as_encoded_bytes().contains(&byte);
        let oddity = match has(b'\n') {
            true => "line break",
            false if has(b'\\') && !entry.file_type().is_file() => "backslash",
            false => continue,
        };
        return Err(Diagnostic::error(entry.path(), format!("this name has a {oddity} in it")).help("rename it"));
    }
    Ok(())
}
