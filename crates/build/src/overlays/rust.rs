//! Compiles Rust overlays by calling `rustc` directly.
//!
//! Building a stranger's game must run none of their code and copy nothing of the user's into the pack. So there is
//! no Cargo, with its build scripts and configuration; the compiler runs in a neutral folder with a bare
//! environment; and an overlay that includes a file from outside its game is refused.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use include_dir::{Dir, include_dir};

use super::{Compiled, Source};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, read_bytes, write_atomically};

const TARGET: &str = "wasm32-unknown-unknown";

/// The SDK's crates, each after those that it uses.
static SDK: [(&str, Dir); 2] = [
    ("smallkey_abi", include_dir!("$CARGO_MANIFEST_DIR/../abi/src")),
    ("smallkey", include_dir!("$CARGO_MANIFEST_DIR/../sdk/src")),
];

const COMMON_FLAGS: &[&str] = &[
    "--edition=2024",
    "--color=always",
    "-Copt-level=3",
    "-Cpanic=abort",
    "-Crelocation-model=pic",
    "-Ccodegen-units=1",
];
/// The `core` that ships with Rust is not position-independent, so fat LTO has to compile it again.
const OVERLAY_FLAGS: &[&str] =
    &["--crate-type=cdylib", "-Clto=fat", "-Cstrip=debuginfo", "-Clink-arg=-shared", "-Clink-arg=--experimental-pic"];

pub(super) struct Rustc {
    program: PathBuf,
    /// For this compiler and SDK: the SDK's libraries, and the overlays compiled so far.
    cache: PathBuf,
}

impl Rustc {
    /// Finds the compiler and has it build the SDK, once. `needed_by` is a source file to name in errors.
    pub fn prepare(cache: &Path, needed_by: &Path) -> Result<Self> {
        let unwritable = |error| Diagnostic::error(cache, format!("cannot write to the cache: {error}"));
        fs::create_dir_all(cache).map_err(unwritable)?;
        let sysroot = find_toolchain(needed_by)?;
        let program = sysroot.join("bin/rustc").with_extension(env::consts::EXE_EXTENSION);

        let mut key = blake3::Hasher::new();
        let identity = fs::metadata(&program).map(|file| (file.len(), file.modified().ok())).ok();
        key.update(format!("{program:?} {identity:?} {COMMON_FLAGS:?} {OVERLAY_FLAGS:?}").as_bytes());
        for file in SDK.iter().flat_map(|(_, sources)| sources.files()) {
            key.update(file.contents());
        }
        let rustc = Self { program, cache: cache.join(format!("rust-{}", &key.finalize().to_hex()[..16])) };
        if !rustc.cache.join("libsmallkey.rlib").is_file() {
            let scratch = tempfile::tempdir_in(cache).map_err(unwritable)?;
            rustc.build_sdk(scratch.path())?;
        }
        Ok(rustc)
    }

    fn build_sdk(&self, scratch: &Path) -> Result<()> {
        for (index, (name, sources)) in SDK.iter().enumerate() {
            for file in sources.files() {
                write_atomically(&scratch.join(name).join(file.path()), file.contents())?;
            }
            let mut command = self.command(scratch, name, SDK[..index].iter().map(|(name, _)| *name));
            command.args(["--crate-type=rlib", "--cap-lints=allow", "-o", "out"]).arg(Path::new(name).join("lib.rs"));
            // Without this the scratch folder's name would make each build of the SDK differ.
            command.arg(format!("--remap-path-prefix={}=", scratch.display()));
            run(command).map_err(|output| {
                Diagnostic::error(&self.program, "this compiler cannot build the SDK").with_output(output)
            })?;
            write_atomically(&self.cache.join(format!("lib{name}.rlib")), &read_bytes(&scratch.join("out"))?)?;
        }
        Ok(())
    }

    pub fn compile(&self, files: &Files, source: &Source) -> Result<Compiled> {
        let entry = self.cache.join(blake3::hash(source.root.as_os_str().as_encoded_bytes()).to_hex().as_str());
        if let Some(compiled) = read_entry(files, &entry) {
            return Ok(compiled);
        }
        let scratch = tempfile::tempdir_in(&self.cache).map_err(|error| Diagnostic::error(&self.cache, error))?;
        let crate_name: String =
            source.name.chars().map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' }).collect();
        let mut command = self.command(scratch.path(), &format!("overlay_{}", crate_name.to_lowercase()), ["smallkey"]);
        command.args(OVERLAY_FLAGS).args(["--emit=link=out.wasm,dep-info=out.d"]).arg(&source.root);
        command.arg(format!("--remap-path-prefix={}=", files.root().display()));
        let started = std::time::SystemTime::now();
        let output = run(command);

        let mut inputs = Vec::new();
        let dependencies = fs::read_to_string(scratch.path().join("out.d")).unwrap_or_default();
        for input in dependencies.lines().filter_map(|line| line.strip_suffix(':')).map(|line| line.replace("\\ ", " "))
        {
            let admitted = files.admit(&scratch.path().join(&input));
            inputs.push(
                admitted
                    .map_err(|cause| Diagnostic::error(&source.root, format!("it includes {input}, which {cause}")))?,
            );
        }
        let warnings = output.map_err(|output| {
            let lacks_no_std = output.contains("duplicate lang item");
            let error = Diagnostic::error(&source.root, format!("overlay `{}` does not compile", source.name))
                .with_output(output);
            if lacks_no_std { error.help("an overlay starts with `#![no_std]`") } else { error }
        })?;
        let compiled = Compiled { module: read_bytes(&scratch.path().join("out.wasm"))?, inputs, warnings };
        // A file that was saved while the compiler ran may not be the one that it read.
        if compiled
            .inputs
            .iter()
            .all(|input| fs::metadata(input).and_then(|file| file.modified()).is_ok_and(|saved| saved < started))
        {
            write_entry(&entry, &compiled)?;
        }
        Ok(compiled)
    }

    fn command<'a>(&self, folder: &Path, crate_name: &str, uses: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = Command::new(&self.program);
        // Windows cannot start a program without this one.
        command.current_dir(folder).env_clear().envs(env::var_os("SystemRoot").map(|value| ("SystemRoot", value)));
        command.args(COMMON_FLAGS).args(["--target", TARGET, "--crate-name", crate_name, "-L"]).arg(&self.cache);
        command.args(uses.into_iter().flat_map(|name| ["--extern", name]));
        command
    }
}

/// The sysroot of the user's compiler or, if that cannot make WebAssembly, of the one that `scripts/setup` installs
/// where rustup cannot download.
fn find_toolchain(needed_by: &Path) -> Result<PathBuf> {
    let usual = sysroot();
    let spare = directories::BaseDirs::new().map(|folders| folders.data_dir().join("smallkey/toolchain"));
    let found = usual.iter().chain(&spare).find(|sysroot| sysroot.join("lib/rustlib").join(TARGET).is_dir());
    found.cloned().ok_or_else(|| match &usual {
        Ok(_) => Diagnostic::error(needed_by, "this overlay needs Rust's WebAssembly target, which is not installed")
            .help(format!("run `rustup target add {TARGET}`")),
        Err(cause) => Diagnostic::error(
            needed_by,
            format!("this overlay needs the Rust compiler, and `rustc` does not run: {cause}"),
        )
        .help(format!("install Rust from https://rustup.rs, then run `rustup target add {TARGET}`")),
    })
}

/// Asked from a folder of no game's, where no `rust-toolchain.toml` can pick the compiler.
fn sysroot() -> Result<PathBuf, String> {
    let neutral = env::temp_dir().ancestors().last().map(Path::to_owned).unwrap_or_default();
    let asked = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .arg("--print=sysroot")
        .current_dir(neutral)
        .output();
    match asked.map_err(|error| error.to_string())? {
        output if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).trim().into()),
        output => Err(String::from_utf8_lossy(&output.stderr).trim().into()),
    }
}

/// Returns what the compiler printed, as the error if it failed.
fn run(mut command: Command) -> Result<String, String> {
    let output = command.output().map_err(|error| format!("{error}\n"))?;
    let printed = String::from_utf8_lossy(&output.stderr).into_owned();
    if output.status.success() { Ok(printed) } else { Err(printed) }
}

/// Covers the inputs as they are now and the result, so a changed source and a damaged entry both miss.
fn digest(compiled: &Compiled) -> Option<blake3::Hash> {
    let mut hasher = blake3::Hasher::new();
    for input in &compiled.inputs {
        hasher.update(blake3::hash(&read_bytes(input).ok()?).as_bytes());
    }
    Some(hasher.update(&compiled.module).finalize())
}

fn read_entry(files: &Files, entry: &Path) -> Option<Compiled> {
    let (hash, module, inputs, warnings): ([u8; 32], _, Vec<PathBuf>, _) =
        postcard::from_bytes(&fs::read(entry).ok()?).ok()?;
    let admitted = inputs.iter().all(|input| files.admit(input).is_ok());
    Some(Compiled { module, inputs, warnings }).filter(|compiled| admitted && digest(compiled) == Some(hash.into()))
}

fn write_entry(entry: &Path, compiled: &Compiled) -> Result<()> {
    let Compiled { module, inputs, warnings } = compiled;
    match digest(compiled).and_then(|hash| postcard::to_stdvec(&(hash.as_bytes(), module, inputs, warnings)).ok()) {
        Some(bytes) => write_atomically(entry, &bytes),
        None => Ok(()),
    }
}
