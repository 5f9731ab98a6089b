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
    /// Such as `hero` for all that has that name, `actor/hero` for its code or `sprites/hero` for its sprite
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
    let folder = require_folder(game)?;
    let parts = parts();
    let wanted = Path::new(name).with_extension("");
    let chosen: Vec<_> = parts.iter().filter(|part| part.name == *name || part.stem.ends_with(&wanted)).collect();
    if chosen.is_empty() || name.is_empty() {
        let names = Names::new("overlay or asset in the kit", parts.iter().map(|part| &part.name));
        let all = names.all().collect::<Vec<_>>().join(", ");
        bail!("{}\nThe kit has {all}.", names.missing(&wanted.file_name().unwrap_or_default().to_string_lossy()));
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
