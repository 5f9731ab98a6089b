//! `smallkey new`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::PossibleValuesParser;
use include_dir::Dir;
use smallkey_bundle::TEMPLATES;
use smallkey_link::MANIFEST;

/// The title in a template's manifest.
const PLACEHOLDER: &str = "\"Untitled\"";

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
    let mut files = Vec::new();
    collect(TEMPLATES.get_dir(template).context("there is no such template")?, &mut files);
    let mut planned = Vec::new();
    for (path, contents) in files {
        let path = path.strip_prefix(template)?;
        let titled = || String::from_utf8_lossy(contents).replace(PLACEHOLDER, &toml::Value::from(&*title).to_string());
        planned.push((dir.join(path), if path == Path::new(MANIFEST) { titled().into() } else { contents.to_vec() }));
    }
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    if let Some((taken, _)) = planned.iter().find(|(path, _)| is_taken(path)) {
        bail!("{} exists already, so nothing was written", taken.display());
    }
    planned.extend([(dir.join(".gitignore"), b"/build\n".to_vec())].into_iter().filter(|(path, _)| !is_taken(path)));
    for (path, contents) in planned {
        let written = fs::create_dir_all(path.parent().unwrap_or(dir))
            .and_then(|()| fs::File::create_new(&path)?.write_all(&contents));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    anstream::eprintln!(
        "Made {}. Play it with `smallkey run` in that folder, and open its maps in Tiled.",
        dir.display()
    );
    Ok(())
}

fn collect(dir: &'static Dir, files: &mut Vec<(&Path, &[u8])>) {
    files.extend(dir.files().map(|file| (file.path(), file.contents())));
    // A template that was played where it stands has a pack in it.
    dir.dirs().filter(|dir| !dir.path().ends_with("build")).for_each(|dir| collect(dir, files));
}
