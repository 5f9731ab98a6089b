//! `smallkey export`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use smallkey_build::write_atomically;
use smallkey_player::exported;

use crate::games::Source;

const PLAYER: &str = "smallkey-player";
/// For a title that has nothing that a file's name can.
const USUAL_NAME: &str = "game";

#[derive(clap::Args)]
pub struct Options {
    /// A game folder or a pack [default: this folder, or else the demo]
    game: Option<PathBuf>,
    /// What the players play on
    #[arg(long = "for", value_name = "KIND")]
    kind: Kind,
    /// Their system [default: this one]
    #[arg(long, value_name = "SYSTEM")]
    target: Option<System>,
    /// That system's smallkey-player [default: the one beside this program, or in players/SYSTEM there]
    #[arg(long, value_name = "FILE")]
    player: Option<PathBuf>,
    /// The folder to give to players
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Desktop,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum System {
    Windows,
    Macos,
    Linux,
}

impl System {
    fn name(self) -> &'static str {
        ["windows", "macos", "linux"][self as usize]
    }

    fn program(self, name: &str) -> String {
        format!("{name}{}", if self == Self::Windows { ".exe" } else { "" })
    }

    fn runs(self, program: &[u8]) -> bool {
        match self {
            Self::Windows => program.starts_with(b"MZ"),
            // For one processor, or for several.
            Self::Macos => program.starts_with(b"\xcf\xfa\xed\xfe") || program.starts_with(b"\xca\xfe\xba\xbe"),
            Self::Linux => program.starts_with(b"\x7fELF"),
        }
    }

    fn read_player(self, chosen: Option<PathBuf>) -> Result<Vec<u8>> {
        let others =
            if self.name() == std::env::consts::OS { PathBuf::new() } else { Path::new("players").join(self.name()) };
        let file =
            chosen.unwrap_or(std::env::current_exe()?.with_file_name("").join(others).join(self.program(PLAYER)));
        let (name, system) = (file.display(), self.name());
        let player = fs::read(&file).with_context(|| {
            format!("cannot read {name}; put the player for {system} there, or name it with --player")
        })?;
        ensure!(self.runs(&player), "{name} is not a program for {system}");
        ensure!(exported::pack_in(&file)?.is_none(), "{name} is an exported game, and no bare player");
        Ok(player)
    }
}

/// One that every system takes, and that no shell needs quoted.
fn file_name(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = String::from_iter(Vec::from_iter(words).join("-").chars().take(60));
    let stem = name.to_ascii_lowercase();
    let is_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.trim_end_matches(|it: char| it.is_ascii_digit()));
    if name.is_empty() || is_device || stem == "mods" { USUAL_NAME.into() } else { name }
}

pub fn run(Options { game, kind: Kind::Desktop, target, player, output }: Options) -> Result<()> {
    let system =
        target.or(System::from_str(std::env::consts::OS, false).ok()).context("name a system with --target")?;
    let (player, (pack, _)) = (system.read_player(player)?, Source::choose(game)?.build()?);
    let file = output.join(system.program(&file_name(&pack.settings().title.unwrap_or_default())));
    let is_free = file.symlink_metadata().is_err() || exported::pack_in(&file).is_ok_and(|pack| pack.is_some());
    ensure!(is_free, "{} is no earlier export, so nothing was written", file.display());
    write_atomically(&file, &exported::join(&player, &pack.to_bytes()?))?;
    #[cfg(unix)]
    fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(writeln!(std::io::stdout(), "{}", file.display())?)
}
