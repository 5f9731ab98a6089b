//! `smallkey explore`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use smallkey_abi::TICKS_PER_SECOND;
use smallkey_host::replay::Header;
use smallkey_player::{compile, printable};
use smallkey_workbench::explore::{self, Plan, Progress};

use crate::games::Source;
use crate::inspection::Flags;
use crate::mods::Mods;

#[derive(clap::Args)]
pub struct Options {
    /// A game folder or a pack [default: this folder, or else the demo]
    game: Option<PathBuf>,
    /// How long to go on for
    #[arg(long, value_name = "N", default_value_t = 60)]
    seconds: u32,
    /// Stop once it has found so many
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    findings: u16,
    /// Start here [default: where a new game does]
    #[arg(long, value_name = "SCENE[:ROOM]")]
    at: Option<String>,
    /// Start from presets/NAME.toml
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    #[command(flatten)]
    flags: Flags,
    /// For the random buttons
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to write the replays [default: build/explore]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    mods: Mods,
}

/// Returns whether it found nothing.
pub fn run(options: Options) -> Result<bool> {
    let source = Source::choose(options.game)?;
    let compiled = compile(source.load(&options.mods.mods)?)?;
    let flags = options.flags.flags.into_iter().collect();
    // A game with no hero is played in states of its own.
    let skips_menus = compiled.game().hero.is_some();
    let header = Header { at: options.at, preset: options.preset, skips_menus, flags, ..Header::default() };
    let plan = Plan {
        header,
        time: Duration::from_secs(options.seconds.into()),
        max_findings: options.findings.into(),
        seed: options.seed,
    };
    let rooms =
        compiled.game().scenes.iter().flat_map(|scene| &scene.rooms).filter(|room| !room.is_an_alternate).count();
    let told = |progress: Progress| {
        let hours = progress.ticks as f64 / f64::from(3600 * TICKS_PER_SECOND);
        format!(
            "{hours:.1} hours of play, {} of {rooms} rooms, {} flags: {} found",
            progress.rooms, progress.flags, progress.findings
        )
    };
    let bar = ProgressBar::new(options.seconds.into())
        .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} s, {msg}")?);
    let (findings, progress) = explore::run(&compiled, &plan, |progress| {
        bar.set_message(told(progress));
        bar.set_position(bar.elapsed().as_secs().min(options.seconds.into()));
    })?;
    bar.finish_and_clear();
    let folder = options.output.unwrap_or(source.output_folder("explore"));
    for (number, finding) in (1..).zip(&findings) {
        let file = folder.join(format!("{number}-{}.replay", finding.symptom.kind()));
        finding.save(&file)?;
        writeln!(
            io::stdout(),
            "{}\n    {}, {} ticks",
            printable(&finding.symptom.to_string()),
            file.display(),
            finding.replay.ticks
        )?;
    }
    writeln!(io::stdout(), "{}", told(progress))?;
    Ok(findings.is_empty())
}
