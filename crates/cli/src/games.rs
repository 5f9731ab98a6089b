//! From what the user named to a game that can be played, building what is stale.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use smallkey_build::{Builder, Built, Diagnostic, Stamp, write_atomically};
use smallkey_link::{Game, MANIFEST};
use smallkey_pack::Pack;
use smallkey_player::{link, read_pack};

const OUTPUT_FOLDER: &str = "build";
const PACK_FILE: &str = "game.pack";

pub enum Source {
    Demo,
    Folder(PathBuf),
    Pack(PathBuf),
}

/// A folder's pack, as new as its sources.
struct Fresh {
    pack: Pack,
    /// Where it is, or why it could not be written.
    file: Result<PathBuf, Diagnostic>,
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

    /// Returns the pack's file, if it has one.
    pub fn build(self) -> Result<Option<PathBuf>> {
        let Self::Folder(folder) = &self else {
            self.load(&[])?;
            return Ok(if let Self::Pack(file) = self { Some(file) } else { None });
        };
        let fresh = refresh(folder)?;
        warn(&fresh.warnings);
        Ok(Some(fresh.file?))
    }

    pub fn load(&self, mods: &[PathBuf]) -> Result<Game> {
        let (mut pack, name) = match self {
            Self::Demo => (smallkey_bundle::demo(), Path::new("the demo")),
            Self::Pack(file) => (read_pack(file)?, &**file),
            // A game in a read-only folder plays all the same.
            Self::Folder(folder) => {
                let fresh = refresh(folder)?;
                warn(if fresh.was_stale { &fresh.warnings } else { "" });
                (fresh.pack, &**folder)
            }
        };
        for folder in mods {
            let built = builder()?.game(folder, pack)?;
            warn(built.warnings);
            pack = built.pack;
        }
        link(pack, name)
    }
}

fn builder() -> Result<Builder> {
    match smallkey_player::cache_folder() {
        Some(cache) => Ok(Builder { cache }),
        None => bail!("there is no home folder to keep a cache in; set SMALLKEY_CACHE to a folder of your own"),
    }
}

fn refresh(folder: &Path) -> Result<Fresh> {
    let (builder, output) = (builder()?, folder.join(OUTPUT_FOLDER));
    let file = output.join(PACK_FILE);
    if output.is_symlink() || file.is_symlink() {
        bail!(
            Diagnostic::error(&output, "this is a link, and a build writes only inside the game's folder")
                .help("remove it")
        );
    }
    let stamp = Stamp::take(folder, &output, &builder.cache);
    let existing = fs::read(&file).unwrap_or_default();
    if let Some((warnings, pack)) =
        stamp.vouches_for(&existing).and_then(|warnings| Some((warnings, Pack::from_bytes(&existing).ok()?)))
    {
        return Ok(Fresh { pack, file: Ok(file), warnings, was_stale: false });
    }

    let Built { pack, warnings } = builder.game(folder, smallkey_bundle::kit())?;
    let (bytes, warnings) = (pack.to_bytes().with_context(|| folder.display().to_string())?, warnings.to_string());
    let file = write_atomically(&file, &bytes).map(|()| file);
    stamp.record(&bytes, &warnings);
    Ok(Fresh { pack, file, warnings, was_stale: true })
}

fn warn(warnings: impl ToString) {
    let warnings = warnings.to_string();
    if !warnings.is_empty() {
        anstream::eprintln!("{warnings}\n");
    }
}
