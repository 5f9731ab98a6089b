//! `smallkey new`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::PossibleValuesParser;
use smallkey_build::OUTPUT_FOLDER;
use smallkey_bundle::TEMPLATES;
use smallkey_link::MANIFEST;

use crate::editors;
use crate::embedded::{self, files_in};

/// The title and the id in a template's manifest.
const PLACEHOLDER: &str = "\"Untitled\"";
const ID_PLACEHOLDER: &str = "untitled-game";
const MOD_PLACEHOLDER: &str = "untitled-mod";

/// What builds and editors make.
const IGNORED: &str = "/build\n/target\n/.cache\n/Cargo.lock\n*.tiled-session\n";

#[derive(clap::Args)]
pub struct Options {
    /// The folder to make. Files that are in it already are never overwritten
    dir: PathBuf,
    /// What to start from
    #[arg(long, default_value = "dungeon", value_parser = PossibleValuesParser::new(TEMPLATES.dirs().filter_map(|dir| dir.path().to_str())))]
    template: String,
}

pub fn run(Options { dir, template }: &Options) -> Result<()> {
    let folder = std::path::absolute(dir)?;
    let title = folder.file_name().map_or("Untitled".into(), |name| name.to_string_lossy());
    let id = format!("{:016x}", RandomState::new().hash_one(&folder));
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mod_id = String::from_iter(Vec::from_iter(words).join("-").to_lowercase().chars().take(64));
    let mut planned = Vec::new();
    for (path, contents) in files_in(TEMPLATES.get_dir(template).context("there is no such template")?) {
        let path = path.strip_prefix(template)?;
        // Playing a template in the checkout leaves one there.
        if path.starts_with(OUTPUT_FOLDER) {
            continue;
        }
        let titled = || {
            String::from_utf8_lossy(contents)
                .replace(ID_PLACEHOLDER, &id)
                .replace(MOD_PLACEHOLDER, if mod_id.is_empty() { &id } else { &mod_id })
                .replace(PLACEHOLDER, &toml::Value::from(&*title).to_string())
        };
        planned.push((path, if path == Path::new(MANIFEST) { titled().into() } else { contents.to_vec() }));
    }
    let is_taken = |path: &Path| dir.join(path).symlink_metadata().is_ok();
    if let Some((taken, _)) = planned.iter().find(|(path, _)| is_taken(path)) {
        bail!("{} exists already, so nothing was written", dir.join(taken).display());
    }
    planned.extend([(Path::new(".gitignore"), IGNORED.into())].into_iter().filter(|(path, _)| !is_taken(path)));
    for (written, (path, contents)) in planned.iter().enumerate() {
        // Half a game would stand in the way of another try.
        let undo = |_: &_| planned[..written].iter().for_each(|(path, _)| _ = std::fs::remove_file(dir.join(path)));
        embedded::create(dir, path, contents).inspect_err(undo)?;
    }
    editors::set_up(dir, &smallkey_bundle::kit())?;
    let command = if template == "mod" { "smallkey run GAME --mod ." } else { "smallkey run" };
    let project = dir.join("game.tiled-project");
    anstream::eprintln!(
        "Made {}. Play it with `{command}` in that folder, and open {} in Tiled.",
        dir.display(),
        project.display()
    );
    Ok(())
}
