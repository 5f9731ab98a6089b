//! The command-line options for playing.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use smallkey_host::replay::parse_flag;

#[derive(Args, Debug, Default)]
#[command(group = ArgGroup::new("length").multiple(true))]
pub struct Options {
    /// Skip the menus and start here. An entrance's name works in place of a room's
    #[arg(long, value_name = "SCENE[:ROOM]")]
    pub at: Option<String>,

    /// Skip the menus and start from presets/NAME.toml
    #[arg(long, value_name = "NAME")]
    pub preset: Option<String>,

    /// Skip the menus and start where a new game does
    #[arg(long)]
    pub skip_menus: bool,

    /// Play in this language, such as fr [default: the replay's, or else the system's]
    #[arg(long, value_name = "TAG")]
    pub language: Option<String>,

    /// Start with a flag set, to 1 or to a number (repeatable)
    #[arg(long = "set", value_name = "FLAG[=N]", value_parser = parse_flag)]
    pub flags: Vec<(String, i32)>,

    /// Write the buttons pressed to a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Take the buttons from a replay. In a window, you take over when it ends
    #[arg(long, value_name = "FILE", group = "length")]
    pub replay: Option<PathBuf>,

    /// Keep saves in this folder. Without it, a run with --headless or --replay touches none
    #[arg(long, value_name = "DIR")]
    pub saves: Option<PathBuf>,

    /// Run at full speed with no window, for --ticks or else to the end of --replay
    #[arg(long, requires = "length")]
    pub headless: bool,

    /// Stop after this many ticks, of which 60 make a second
    #[arg(long, value_name = "N", group = "length")]
    pub ticks: Option<u64>,

    /// Draw the last tick to a PNG file
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,

    /// Write what is heard to a WAV file
    #[arg(long, value_name = "FILE.wav")]
    pub audio: Option<PathBuf>,

    /// Play no sound
    #[arg(long, conflicts_with = "headless")]
    pub mute: bool,

    /// Write states, overlays, rooms, cutscenes, sounds, faults and more as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,

    /// Start in fullscreen. F11 or Alt+Enter switches
    #[arg(long, conflicts_with = "headless")]
    pub fullscreen: bool,
}
