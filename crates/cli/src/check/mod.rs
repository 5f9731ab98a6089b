//! `smallkey check`.

mod picture;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use smallkey_build::Diagnostic;
use smallkey_check::{Finding, Report, Verdict};
use smallkey_core::{Launch, Machine};
use smallkey_player::{compile, link, printable, read_pack, save_png};
use smallkey_vm::Compiled;

use crate::games::Source;
use crate::mods::Mods;

/// For the search to notice its deadline by itself, and tell what it has found so far.
const GRACE: Duration = Duration::from_secs(1);
/// The search recurses once for each flag.
const STACK_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// A game folder or a pack [default: this folder, or else the demo]
    game: Option<PathBuf>,
    /// Also list what saves from this earlier build would mention in vain
    #[arg(long, value_name = "OLD.pack")]
    against: Option<PathBuf>,
    /// How long the search may take
    #[arg(long, value_name = "N", default_value_t = 120)]
    seconds: u32,
    /// Where to write the pictures [default: build/check]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    mods: Mods,
}

/// Returns whether the search finished, and there was no error.
pub fn run(options: Options) -> Result<bool> {
    // First, since the build may write over it.
    let old = options.against.as_deref().map(|file| link(read_pack(file)?, file)).transpose()?;
    let source = Source::choose(options.game)?;
    let compiled = compile(source.load(&options.mods.mods)?)?;
    let mut machine = compiled.idle(Launch::default())?;
    let Report { mut findings, verdict, assumptions } = check_within(compiled, options.seconds)?;
    findings.extend(old.iter().flat_map(|old| smallkey_check::stranded(old, machine.game())));
    // Errors last, so that they are what stays on the screen.
    findings.sort_by_key(|finding| finding.is_error);

    let folders = Vec::from_iter(options.mods.mods.iter().rev().map(PathBuf::as_path).chain(source.folder()));
    let (pictures, mut output, mut number) =
        (options.output.unwrap_or(source.output_folder("check")), anstream::stdout(), 0);
    for finding in &findings {
        writeln!(output, "{}", diagnostic(finding, &folders))?;
        if !finding.steps.is_empty() {
            number += 1;
            tell_steps(&mut output, finding, &mut machine, &pictures.join(format!("{number}.png")))?;
        }
        writeln!(output)?;
    }
    writeln!(output, "It assumed that")?;
    assumptions.iter().try_for_each(|assumption| writeln!(output, "  - {}", printable(assumption)))?;
    let errors = findings.iter().filter(|finding| finding.is_error).count();
    let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let outcome = match &verdict {
        Verdict::Clean => "clean".into(),
        Verdict::Softlocks { told, has_more } => {
            format!("{}{} to lose for good", if *has_more { "over " } else { "" }, count(*told, "way"))
        }
        Verdict::Unwinnable => "the goal cannot be reached".into(),
        Verdict::NoGoal => {
            "not done, as there is no goal; set `goal` in game.toml, or `switch-to credits` in a cutscene".into()
        }
        Verdict::NotFinished(limit) => format!("not finished, as {}", printable(limit)),
    };
    writeln!(
        output,
        "Softlock search: {outcome}\n{}, {}",
        count(errors, "error"),
        count(findings.len() - errors, "warning")
    )?;
    Ok(errors == 0 && !matches!(verdict, Verdict::NotFinished(_)))
}

/// On a thread that is left behind if it is late.
fn check_within(compiled: Compiled, seconds: u32) -> Result<Report> {
    let (deadline, (sender, reports)) = (Instant::now() + Duration::from_secs(seconds.into()), mpsc::channel());
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let interim = |report| _ = sender.send(Ok(report));
        let machine = compiled.idle(Launch::default());
        _ = sender.send(machine.map(|mut machine| smallkey_check::check(&mut machine, deadline, interim)));
    })?;
    let interim = reports.recv()??;
    match reports.recv_timeout(deadline.saturating_duration_since(Instant::now()) + GRACE) {
        Err(RecvTimeoutError::Timeout) => Ok(interim),
        last => Ok(last??),
    }
}

/// `folders` are those of the layers, from the top.
fn diagnostic(Finding { is_error, site, message, help, .. }: &Finding, folders: &[&Path]) -> Diagnostic {
    let file = folders
        .iter()
        .map(|folder| folder.join(&site.file))
        .find(|file| file.exists())
        .unwrap_or(site.file.clone().into());
    let diagnostic = if *is_error { Diagnostic::error } else { Diagnostic::warning }(&file, printable(message));
    help.iter()
        .map(|help| printable(help))
        .fold(diagnostic.at_line(site.line.map(|line| line as usize)), Diagnostic::help)
}

fn tell_steps(output: &mut impl Write, finding: &Finding, machine: &mut Machine, file: &Path) -> Result<()> {
    for (number, step) in (1..).zip(&finding.steps) {
        let (scene, room) = (&machine.game().scenes[step.room.0].content, step.room.1);
        let (cell, room) = (step.position.cell(scene.rooms[room].tile_size), &scene.rooms[room].name);
        writeln!(
            output,
            "{}",
            printable(&format!("{number:>4}. {}:{room}, cell {},{}: {}", scene.name, cell.x, cell.y, step.words))
        )?;
    }
    // The steps are the result, so they are worth having without it.
    let saved = file
        .parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .map_err(Into::into)
        .and_then(|()| save_png(picture::draw(machine, &finding.steps), file));
    match saved {
        Ok(()) => writeln!(output, "      Picture: {}", file.display())?,
        Err(cause) => anstream::eprintln!("warning: {} cannot be written: {cause:#}", file.display()),
    }
    Ok(())
}
