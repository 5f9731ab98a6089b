//! Builds `crates/web` for WebAssembly, so that exporting needs no compiler.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use smallkey_build::{WASM_TARGET, wasm_sysroot};

/// Names a `smallkey_web.wasm` to use as it is. That saves a minute on each change to the core.
const PREBUILT: &str = "SMALLKEY_WEB_RUNTIME";

fn main() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").context("Cargo sets OUT_DIR")?);
    println!("cargo::rerun-if-env-changed={PREBUILT}");
    let runtime = match env::var_os(PREBUILT) {
        Some(file) => file.into(),
        None => compile(&out)?,
    };
    println!("cargo::rerun-if-changed={}", runtime.display());
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(runtime).out_name("runtime").no_modules(true)?.typescript(true).remove_name_section(true);
    bindings.omit_default_module_path(true).generate(&out)?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&fs::read(out.join("runtime_bg.wasm"))?)?;
    fs::write(out.join("runtime.wasm.gz"), packed.finish()?)?;
    smallkey_licences::write("smallkey-web", WASM_TARGET)
}

fn compile(out: &Path) -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("this crate is in a workspace")?;
    let sysroot = wasm_sysroot(&root.join("crates/web")).map_err(|error| anyhow!("{error}"))?;
    // Not in OUT_DIR, which is a new one for each set of features and for Clippy.
    let target = out.ancestors().nth(3).context("OUT_DIR is in a target folder")?.join("web");
    let mut cargo = Command::new(env::var_os("CARGO").context("Cargo sets CARGO")?);
    cargo.args(["build", "--locked", "--package=smallkey-web", "--profile=web", "--target", WASM_TARGET]);
    cargo.arg("--target-dir").arg(&target).current_dir(root).env("RUSTC", sysroot.join("bin/rustc"));
    cargo.env_remove("RUSTC_WORKSPACE_WRAPPER").env_remove("CARGO_BUILD_BUILD_DIR");
    // Panic messages would tell every player the builder's folders.
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or(env::home_dir()).unwrap_or_default();
    cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=/cargo", home.display()));
    ensure!(cargo.status()?.success(), "the web runtime does not build");

    let runtime = target.join(WASM_TARGET).join("web/smallkey_web.wasm");
    let rule = fs::read_to_string(runtime.with_extension("d"))?.replace("\\ ", "\0");
    let sources = rule.split_whitespace().skip(1).map(|source| PathBuf::from(source.replace('\0', " ")));
    for source in sources.chain([root.join("Cargo.lock"), root.join("Cargo.toml")]) {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    Ok(runtime)
}
