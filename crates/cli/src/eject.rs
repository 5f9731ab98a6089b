//! `smallkey eject`.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use smallkey_bundle::KIT_SOURCES;
use smallkey_link::Names;

use crate::embedded::{self, files_in};
use crate::games::{refresh_editor_projects, require_folder};

#[derive(clap::Args)]
pub struct Options {
    /// Such as `hero` for all that has that name, `actor/hero` for its code or `sprites/items` for a folder. Without it, all are listed
    #[arg(default_value = "", hide_default_value = true)]
    name: String,
    /// The folder of a game or a mod
    #[arg(default_value = ".")]
    game: PathBuf,
}

/// An overlay or an asset.
struct Part {
    name: String,
    /// What a game's own part of this name would be called, less its extension.
    stem: PathBuf,
    files: Vec<PathBuf>,
}

pub fn run(Options { name, game }: &Options) -> Result<()> {
    let parts = parts();
    if name.is_empty() {
        return Ok(writeln!(std::io::stdout(), "{}", listing(&parts))?);
    }
    let folder = require_folder(game)?;
    let wanted = Path::new(name).with_extension("");
    let is_named = |part: &&Part| part.name == *name || part.stem.ends_with(&wanted);
    let is_within = |part: &&Part| wanted.iter().count() > 1 && part.stem.starts_with(&wanted);
    let chosen: Vec<_> = parts.iter().filter(|part| is_named(part) || is_within(part)).collect();
    if chosen.is_empty() {
        let names = Names::new("overlay or asset in the kit", parts.iter().map(|part| &part.name));
        bail!("{}\n{}", names.missing(&wanted.file_name().unwrap_or_default().to_string_lossy()), listing(&parts));
    }
    let mut copied = 0;
    for part in chosen {
        if let Some(own) = own_version(&folder.join(&part.stem)) {
            anstream::eprintln!("{} exists already, and is left as it is.", own.display());
            continue;
        }
        // A file that several overlays include may have come with another of them.
        for file in part.files.iter().filter(|file| folder.join(file).symlink_metadata().is_err()) {
            let contents = KIT_SOURCES.get_file(file).map(|file| file.contents()).unwrap_or_default();
            embedded::create(&folder, file, contents)?;
            writeln!(std::io::stdout(), "{}", folder.join(file).display())?;
            copied += 1;
        }
    }
    if copied == 0 {
        bail!("nothing was copied");
    }
    refresh_editor_projects(&folder);
    Ok(())
}

fn listing(parts: &[Part]) -> String {
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    parts
        .iter()
        .for_each(|part| folders.entry(part.stem.parent().unwrap_or(&part.stem)).or_default().push(&*part.name));
    let line = |(folder, names): (&Path, Vec<_>)| format!("\n  {}: {}", folder.display(), names.join(", "));
    format!("The kit has:{}", String::from_iter(folders.into_iter().map(line)))
}

fn parts() -> Vec<Part> {
    let overlays = smallkey_bundle::kit().layers.into_iter().flat_map(|layer| layer.overlays).map(|overlay| Part {
        name: overlay.name,
        stem: Path::new(&overlay.source).with_extension(""),
        files: overlay.inputs.into_iter().map(Into::into).collect(),
    });
    let is_asset = |path: &Path| path.iter().count() > 1 && !path.starts_with("src");
    let mut assets = BTreeMap::<_, Vec<_>>::new();
    for (path, _) in files_in(&KIT_SOURCES).into_iter().filter(|(path, _)| is_asset(path)) {
        assets.entry(path.with_extension("")).or_default().push(path.to_owned());
    }
    let asset = |(stem, files): (PathBuf, _)| Part {
        name: stem.file_name().unwrap_or_default().to_string_lossy().into(),
        stem,
        files,
    };
    overlays.chain(assets.into_iter().map(asset)).collect()
}

/// A file or a folder that replaces the part already, perhaps in another language or format.
fn own_version(stem: &Path) -> Option<PathBuf> {
    let siblings = fs::read_dir(stem.parent()?).ok()?.flatten().map(|entry| entry.path());
    siblings.filter(|path| path.with_extension("") == stem && path.extension() != Some("h".as_ref())).min()
}
