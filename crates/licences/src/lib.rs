//! Gathers the licences of a player's libraries, for build scripts. Games must pass them on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_root: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    repository: Option<String>,
    /// `None` for our own.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// Writes `libraries.txt` in `OUT_DIR`, for what a package links to on a target.
pub fn write(package: &str, target: &str) -> Result<()> {
    let tree = cargo(&["tree", "--edges=normal,no-proc-macro", "--prefix=none", "-p", package, "--target", target])?;
    let linked = BTreeSet::from_iter(tree.lines().map(|line| Vec::from_iter(line.split(' ').take(2)).join(" ")));
    let metadata: Metadata =
        serde_json::from_str(&cargo(&["metadata", "--format-version=1", "--filter-platform", target])?)?;
    println!("cargo::rerun-if-changed={}", metadata.workspace_root.join("Cargo.lock").display());

    let mut by_text = BTreeMap::<_, String>::new();
    for Package { name, version, license, repository, manifest_path, .. } in
        metadata.packages.into_iter().filter(|it| it.source.is_some())
    {
        if linked.contains(&format!("{name} v{version}")) {
            let (license, source) = (license.unwrap_or_default(), repository.unwrap_or_default());
            let text = text_in(&manifest_path.with_file_name(""), &license)?;
            *by_text.entry(text).or_default() += &format!("{name} {version} ({license}) {source}\n");
        }
    }
    let sections = String::from_iter(by_text.iter().map(|(text, users)| format!("{users}\n{text}\n\n")));
    let file = Path::new(&env::var("OUT_DIR")?).join("libraries.txt");
    Ok(fs::write(file, format!("== The player's libraries, and where their sources are ==\n\n{sections}"))?)
}

/// Where there is a choice that includes MIT, only that.
fn text_in(folder: &Path, license: &str) -> Result<String> {
    let mut names = Vec::from_iter(fs::read_dir(folder)?.flatten().filter_map(|it| it.file_name().into_string().ok()));
    names.retain(|name| ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.to_uppercase().starts_with(start)));
    names.sort();
    let mit = names.iter().position(|name| name.to_uppercase().contains("MIT")).filter(|_| !license.contains(" AND "));
    let chosen = mit.map_or(&names[..], |index| &names[index..=index]);
    let texts = chosen.iter().filter_map(|name| fs::read_to_string(folder.join(name)).ok());
    Ok(Vec::from_iter(texts).join("\n").trim().replace("\r\n", "\n"))
}

fn cargo(arguments: &[&str]) -> Result<String> {
    let cargo = env::var_os("CARGO").context("this is for build scripts")?;
    let output = Command::new(cargo).args(arguments).args(["--locked", "--color=never"]).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
