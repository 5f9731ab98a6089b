//! Compiles Rust overlays by calling `rustc` directly. Cargo would obey a game's configuration and build scripts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, slice};

use smallkey_pack::OverlayType;

use super::cache::{Cache, Made, identity, make_unless_whole};
use super::finish::{Finished, Linked, Offer, Offered};
use super::sources::Source;
use super::tool::{self, DEPENDENCY_FILE};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{read_bytes, write_atomically};
use crate::sdk::{self, RUST_CRATES, Tree};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

const COMMON_FLAGS: &[&str] = &[
    "--edition=2024",
    "--color=always",
    "-Copt-level=3",
    "-Cpanic=abort",
    "-Crelocation-model=pic",
    "-Ccodegen-units=1",
    "-Cdebuginfo=line-tables-only",
    "--remap-path-scope=object",
];
/// The `core` that ships with Rust is not position-independent, so fat LTO has to compile it again.
const OVERLAY_FLAGS: &[&str] =
    &["--crate-type=cdylib", "-Clto=fat", "-Clink-args=-shared --experimental-pic -Bsymbolic"];

/// What `export!` puts before a name, so that it cannot clash with the C library's.
const EXPORT_PREFIX: &str = "sk_export.";

pub(super) struct Rustc {
    program: PathBuf,
    sysroot: PathBuf,
    /// For this compiler and SDK: the SDK's libraries, and the overlays compiled so far.
    folder: PathBuf,
}

impl Rustc {
    /// Finds the compiler and has it build the SDK, once. `needed_by` is a source to name in errors.
    pub fn prepare(cache: &Path, types: &[OverlayType], needed_by: &Path) -> Result<Self> {
        let (sysroot, sdk) = (wasm_sysroot(needed_by)?, sdk::rust(types));
        let program = sysroot.join("bin/rustc").with_extension(env::consts::EXE_EXTENSION);
        let key = sdk.key(&format!("{} {COMMON_FLAGS:?}", identity(&program)));
        let rustc = Self { program, sysroot, folder: cache.join(format!("rust-{key}")) };
        let libraries = RUST_CRATES.map(|name| rustc.library(name));
        make_unless_whole(&rustc.folder, &libraries, || rustc.build_sdk(&sdk, tool::scratch_in(cache)?.path()))?;
        Ok(rustc)
    }

    fn library(&self, name: &str) -> PathBuf {
        self.folder.join(format!("lib{name}.rlib"))
    }

    fn build_sdk(&self, sdk: &Tree, scratch: &Path) -> Result<()> {
        sdk.write_to(scratch)?;
        for (index, name) in RUST_CRATES.iter().enumerate() {
            let mut command = self.command(scratch, name, &RUST_CRATES[..index]);
            command
                .args(["--crate-type=rlib", "--cap-lints=allow", "-o", "out"])
                .arg(scratch.join(name).join("lib.rs"));
            // Without this the scratch folder's name would make each build of the SDK differ.
            command.arg(format!("--remap-path-prefix={}=/sdk", scratch.display()));
            tool::run(&mut command).map_err(|output| {
                Diagnostic::error(&self.program, "this compiler cannot build the SDK").with_output(output)
            })?;
            write_atomically(&self.library(name), &read_bytes(&scratch.join("out"))?)?;
        }
        Ok(())
    }

    pub fn compile(&self, cache: &Cache, source: &Source, root: &PathBuf) -> Result<Made<Finished>> {
        cache.get_or_make(&self.folder, (cache.files.root(), root, &source.name), slice::from_ref(root), || {
            let scratch = tool::scratch_in(&self.folder)?;
            let mut command = self.command(scratch.path(), &crate_name(&source.name), &["smallkey"]);
            command.args(OVERLAY_FLAGS).arg(format!("--emit=link=out.wasm,dep-info={DEPENDENCY_FILE}")).arg(root);
            for folder in [scratch.path(), cache.files.root()] {
                command.arg(format!("--remap-path-prefix={}=", folder.display()));
            }
            // An overlay can read the compiler's environment.
            let output = tool::run(command.env_remove("PATH"));
            let inputs = tool::inputs(cache.files, root, scratch.path(), &[], |line| line.replace("\\ ", " "))?;
            let warnings = output.map_err(|output| does_not_compile(source, output))?;
            let bytes = source.read_product(&scratch.path().join("out.wasm"))?;
            let product = super::finish::finish(cache.files, source, &bytes, |linked| Ok(offer(linked)))?;
            Ok(Made { product, inputs, warnings })
        })
    }

    fn command(&self, scratch: &Path, crate_name: &str, uses: &[&str]) -> Command {
        let mut command = tool::command(&self.program, scratch);
        command.args(COMMON_FLAGS).args(["--target", WASM_TARGET, "--crate-name", crate_name, "-L"]).arg(&self.folder);
        command.args(uses.iter().flat_map(|name| ["--extern", name]));
        // Where the library's sources are installed, its panic messages would name the user's home.
        command.arg(format!("--remap-path-prefix={}=/rustc", self.sysroot.join("lib/rustlib/src/rust").display()));
        command
    }
}

pub(crate) fn crate_name(overlay: &str) -> String {
    format!("overlay_{}", overlay.to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_"))
}

fn does_not_compile(source: &Source, output: String) -> Diagnostic {
    let lacks_preamble = ["duplicate lang item", "`#[panic_handler]` function required", "can't find crate for `std`"]
        .iter()
        .any(|symptom| output.contains(symptom));
    let error = source.does_not_compile(output);
    if lacks_preamble {
        error.help("an overlay starts with `#![no_std]` and `use smallkey::prelude::*;`")
    } else {
        error
    }
}

/// What `export!` made, with the shapes that it recorded, and anything else that is `no_mangle`.
fn offer(linked: &Linked) -> Offer {
    let all = String::from_utf8_lossy(&linked.records);
    let (shapes, records): (Vec<_>, Vec<_>) = all.split('\0').partition(|record| record.starts_with("shape "));
    let shapes: HashMap<_, _> = shapes.iter().filter_map(|record| record["shape ".len()..].split_once(' ')).collect();
    let offered = |symbol: &str| {
        let is_plain = !symbol.starts_with("__") && !symbol.starts_with("sk_");
        let name = symbol.strip_prefix(EXPORT_PREFIX).or(is_plain.then_some(symbol))?;
        Some(Offered { name: name.into(), symbol: symbol.into(), shape: shapes.get(name).map(|&shape| shape.into()) })
    };
    Offer { records: records.join("\0").into(), exports: linked.export_names().filter_map(offered).collect() }
}

/// The sysroot of the user's compiler or, if that cannot make WebAssembly, of the one that `scripts/setup` installs
/// where rustup cannot download.
pub fn wasm_sysroot(needed_by: &Path) -> Result<PathBuf> {
    let usual = sysroot();
    let spare = directories::BaseDirs::new().map(|folders| folders.data_dir().join("smallkey/toolchain"));
    let found = usual.iter().chain(&spare).find(|sysroot| sysroot.join("lib/rustlib").join(WASM_TARGET).is_dir());
    found.cloned().ok_or_else(|| match &usual {
        Ok(_) => Diagnostic::error(needed_by, "this overlay needs Rust's WebAssembly target, which is not installed")
            .help(format!("run `rustup target add {WASM_TARGET}`")),
        Err(cause) => Diagnostic::error(
            needed_by,
            format!("this overlay needs the Rust compiler, and `rustc` does not run: {cause}"),
        )
        .help(format!("install Rust from https://rustup.rs, then run `rustup target add {WASM_TARGET}`")),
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
