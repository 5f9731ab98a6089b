//! From what the user named to a game that can be played, building what is stale.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use smallkey_build::{
    Builder, Built, Diagnostic, OUTPUT_FOLDER, Stamp, update_definitions, write_atomically, write_editor_projects,
};
use smallkey_link::{Game, MANIFEST};
use smallkey_pack::Pack;
use smallkey_player::{link, read_pack};

use crate::mods::with_mods;

const PACK_FILE: &str = "game.pack";

pub enum Source {
    Demo,
    Folder(PathBuf),
    Pack(PathBuf),
}

/// Where a pack is, or why it could not be written.
type Written = Result<PathBuf, Diagnostic>;

/// A folder's pack, as new as its sources.
struct Fresh {
    pack: Pack,
    file: Written,
    warnings: String,
    was_stale: bool,
}

impl Source {
    pub fn choose(named: Option<PathBuf>) -> Result<Self> {
        let Some(path) = named else {
            if Path::new(MANIFEST).exists() {
                return Ok(Self::Folder(".".into()));
            }
            anstream::eprintln!("There is no {MANIFEST} here, so this is the embedded demo, Lantern.");
            return Ok(Self::Demo);
        };
        if fs::metadata(&path).with_context(|| format!("cannot open {}", path.display()))?.is_dir() {
            return Ok(Self::Folder(path));
        }
        Ok(if path.ends_with(MANIFEST) {
            Self::Folder(Path::new(".").join(path.with_file_name("")))
        } else {
            Self::Pack(path)
        })
    }

    /// Returns the pack, and its file if it should have one.
    pub fn build(&self) -> Result<(Pack, Option<Written>)> {
        let Self::Folder(folder) = self else {
            let pack = self.pack()?;
            link(pack.clone(), self.name())?;
            return Ok((pack, matches!(self, Self::Pack(_)).then(|| Ok(self.name().into()))));
        };
        let fresh = refresh(folder)?;
        warn(&fresh.warnings);
        Ok((fresh.pack, Some(fresh.file)))
    }

    /// What messages call it.
    pub fn name(&self) -> &Path {
        match self {
            Self::Demo => Path::new("the demo"),
            Self::Folder(path) | Self::Pack(path) => path,
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        if let Self::Folder(folder) = self { Some(folder) } else { None }
    }

    /// Where a command leaves its files, unless it is told.
    pub fn output_folder(&self, command: &str) -> PathBuf {
        self.folder().unwrap_or(Path::new("")).join(OUTPUT_FOLDER).join(command)
    }

    pub fn pack(&self) -> Result<Pack> {
        match self {
            Self::Demo => Ok(smallkey_bundle::demo()),
            Self::Pack(file) => read_pack(file),
            // A game in a read-only folder plays all the same.
            Self::Folder(folder) => {
                let fresh = refresh(folder)?;
                warn(if fresh.was_stale { &fresh.warnings } else { "" });
                Ok(fresh.pack)
            }
        }
    }

    pub fn load(&self, mods: &[PathBuf]) -> Result<Game> {
        link(with_mods(self.pack()?, mods)?, self.name())
    }
}

/// For commands that write into a game's sources.
pub fn require_folder(named: &Path) -> Result<PathBuf> {
    match Source::choose(Some(named.into()))? {
        Source::Folder(folder) if folder.join(MANIFEST).exists() => Ok(folder),
        _ => bail!("{} is not a folder with a {MANIFEST}; `smallkey new DIR` makes a game", named.display()),
    }
}

/// A game builds and plays without them, and a fault in its manifest is the build's to report.
pub fn refresh_editor_projects(folder: &Path) {
    let _ = write_editor_projects(folder, &smallkey_bundle::kit());
}

pub fn builder() -> Result<Builder> {
    match smallkey_disk::cache_folder() {
        Some(cache) => Ok(Builder { cache }),
        None => bail!("there is no home folder to keep a cache in; set SMALLKEY_CACHE to a folder of your own"),
    }
}

/// In a folder's `build`.
pub fn output_file(folder: &Path, name: &str) -> Result<PathBuf> {
    let output = folder.join(OUTPUT_FOLDER);
    let file = output.join(name);
    if output.is_symlink() || file.is_symlink() {
        bail!(
            Diagnostic::error(&output, "this is a link, and a build writes only inside the game's folder")
                .help("remove it")
        );
    }
    Ok(file)
}

fn refresh(folder: &Path) -> Result<Fresh> {
    let (builder, output, file) = (builder()?, folder.join(OUTPUT_FOLDER), output_file(folder, PACK_FILE)?);
    let stamp = Stamp::take(folder, &output, &builder.cache);
    let existing = fs::read(&file).unwrap_or_default();
    if let Some((warnings, pack)) =
        stamp.vouches_for(&existing).and_then(|warnings| Some((warnings, Pack::from_bytes(&existing).ok()?)))
    {
        return Ok(Fresh { pack, file: Ok(file), warnings, was_stale: false });
    }

    // First, since editors are needed most when the build fails.
    refresh_editor_projects(folder);
    let Built { pack, warnings } = builder.game(folder, smallkey_bundle::kit())?;
    // The stamp is from before this, so a file that it changes costs one more build, and no edit is missed.
    update_definitions(folder, &pack);
    let (bytes, warnings) = (pack.to_bytes().with_context(|| folder.display().to_string())?, warnings.to_string());
    let file = write_atomically(&file, &bytes).map(|()| file);
    stamp.record(&bytes, &warnings);
    Ok(Fresh { pack, file, warnings, was_stale: true })
}

pub fn warn(warnings: impl ToString) {
    let warnings = warnings.to_string();
    if !warnings.is_empty() {
        anstream::eprintln!("{warnings}\n");
    }
}
