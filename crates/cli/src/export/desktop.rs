//! A game as one program.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use smallkey_build::write_atomically;
use smallkey_pack::Pack;
use smallkey_player::exported;

use super::windows;

const PLAYER: &str = "smallkey-player";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum System {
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
        let file = chosen.unwrap_or(
            dunce::canonicalize(std::env::current_exe()?)?.with_file_name("").join(others).join(self.program(PLAYER)),
        );
        let (name, system) = (file.display(), self.name());
        let player = fs::read(&file).with_context(|| {
            format!("cannot read {name}; put the player for {system} there, or name it with --player")
        })?;
        ensure!(self.runs(&player), "{name} is not a program for {system}");
        ensure!(exported::pack_in(&file)?.is_none(), "{name} is an exported game, and no bare player");
        let stamp = format!("{PLAYER} version {}.", env!("CARGO_PKG_VERSION"));
        let is_ours = memchr::memmem::find(&player, stamp.as_bytes()).is_some();
        ensure!(is_ours, "{name} is not the {PLAYER} of Smallkey {}", env!("CARGO_PKG_VERSION"));
        Ok(player)
    }
}

pub fn write(
    pack: &Pack,
    name: &str,
    target: Option<System>,
    player: Option<PathBuf>,
    folder: &Path,
) -> Result<PathBuf> {
    let system =
        target.or(System::from_str(std::env::consts::OS, false).ok()).context("name a system with --target")?;
    let mut player = system.read_player(player)?;
    if system == System::Windows {
        player = windows::dressed(player, pack).context("cannot give the Windows player the game's name and icon")?;
    }
    let file = folder.join(system.program(name));
    let is_free = file.symlink_metadata().is_err() || exported::pack_in(&file).is_ok_and(|pack| pack.is_some());
    ensure!(is_free, "{} is no earlier export, so nothing was written", file.display());
    write_atomically(&file, &exported::join(&player, &pack.to_bytes()?))?;
    #[cfg(unix)]
    fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(file)
}
