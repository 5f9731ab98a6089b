//! `smallkey test`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use smallkey_build::TEST_FOLDER;
use smallkey_bundle::DEMO_TESTS;
use smallkey_core::{Event, Launch, Machine};
use smallkey_host::replay::Replay;
use smallkey_link::TEST_TYPE;
use smallkey_player::{compile, link, printable, report};
use smallkey_vm::Compiled;

use crate::games::{Source, builder, warn};
use crate::mods::{Mods, in_load_order, with_mods};

const TEST_PREFIX: &str = "test_";

#[derive(clap::Args)]
pub struct Options {
    /// A game folder [default: this folder, or else the demo]
    game: Option<PathBuf>,
    /// Run only the tests with this text in their name or their file's
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    only: String,
    #[command(flatten)]
    mods: Mods,
}

/// Counts the tests and prints a line for each.
struct Tally<'a> {
    only: &'a str,
    passed: usize,
    failed: usize,
}

impl Tally<'_> {
    fn run(&mut self, name: &str, test: impl FnOnce() -> Result<()>) -> io::Result<()> {
        if !name.contains(self.only) {
            return Ok(());
        }
        let (count, line) = match test() {
            Ok(()) => (&mut self.passed, format!("ok      {name}")),
            Err(cause) => (&mut self.failed, format!("FAILED  {name}: {cause:#}")),
        };
        *count += 1;
        writeln!(io::stdout(), "{}", printable(&line.replace('\n', " ")))
    }
}

/// Returns whether every test passed.
pub fn run(options: Options) -> Result<bool> {
    let mut tally = Tally { only: &options.only, passed: 0, failed: 0 };
    let source = Source::choose(options.game)?;
    let (mut folders, mut replays) = (in_load_order(&options.mods.mods)?, Vec::new());
    folders.retain(|path| path.is_dir());
    match &source {
        Source::Pack(file) if folders.is_empty() => {
            bail!("{} is a pack, which has no tests; name the game's folder", file.display())
        }
        Source::Pack(_) => {}
        Source::Demo => replays.extend(DEMO_TESTS.files().map(|file| (file.path().to_owned(), file.contents().into()))),
        Source::Folder(folder) => folders.insert(0, folder.clone()),
    }
    let mut pack = with_mods(source.pack()?, &options.mods.mods)?;
    for folder in &folders {
        let tests = builder()?.tests(folder, pack)?;
        warn(tests.report);
        for file in tests.broken {
            tally.run(&file, || bail!("it does not build"))?;
        }
        replays.extend(tests.replays);
        pack = tests.pack;
    }
    let compiled = compile(link(pack, source.name())?)?;
    run_functions(&compiled, &mut tally)?;
    for (file, bytes) in &replays {
        tally.run(&format!("{TEST_FOLDER}/{}", file.display()), || play(&compiled, bytes))?;
    }
    if tally.passed + tally.failed == 0 {
        ensure!(options.only.is_empty(), "no test has `{}` in its name", options.only);
        anstream::eprintln!("No test was found in {}.", source.name().join(TEST_FOLDER).display());
    }
    writeln!(io::stdout(), "{} passed, {} failed", tally.passed, tally.failed)?;
    Ok(tally.failed == 0)
}

fn run_functions(compiled: &Compiled, tally: &mut Tally) -> io::Result<()> {
    let game = compiled.game();
    let tests = game.overlay_types.iter().filter(|kind| *kind.name == *TEST_TYPE).map(|kind| &kind.overlays);
    for id in tests.flat_map(|names| names.all().filter_map(|name| names.get(name))) {
        let overlay = &game.overlays[id];
        let exports = overlay.module.declaration.exports.iter();
        let functions: Vec<_> = exports.filter(|(name, it)| it.is_function && name.starts_with(TEST_PREFIX)).collect();
        if functions.is_empty() {
            let file = printable(&overlay.source);
            anstream::eprintln!("warning: {file} exports no function whose name starts with `{TEST_PREFIX}`");
        }
        for (function, _) in functions {
            tally.run(&format!("{} {function}", overlay.source), || {
                let mut machine = compiled.idle(Launch::default())?;
                machine.run_test(id, function);
                first_fault(&machine)
            })?;
        }
    }
    Ok(())
}

fn play(compiled: &Compiled, bytes: &[u8]) -> Result<()> {
    let replay = Replay::decode(bytes).map_err(|(line, cause)| cause.context(format!("line {line}")))?;
    let mut machine = compiled.power_on(replay.header.launch(compiled.game())?)?;
    let (mut expectations, mut buttons) = (replay.expectations.iter().peekable(), replay.buttons_after(0));
    loop {
        first_fault(&machine).with_context(|| format!("tick {}", machine.ticks()))?;
        replay.edit(&mut machine).with_context(|| format!("after tick {}", machine.ticks()))?;
        // What is expected after the game has exited is held against how it ended.
        while let Some(expected) = expectations.next_if(|it| it.after <= machine.ticks() || machine.has_exited()) {
            expected.check(&machine).with_context(|| format!("line {}", expected.line))?;
        }
        match buttons.next().filter(|_| !machine.has_exited()) {
            Some(held) => machine.tick(held),
            None => return Ok(()),
        }
    }
}

/// Logs and whole backtraces go to standard error.
fn first_fault(machine: &Machine) -> Result<()> {
    report(machine);
    let mut faults =
        machine.events().iter().filter_map(|it| if let Event::Fault(fault) = it { Some(fault) } else { None });
    match faults.next().map(|fault| (fault, fault.backtrace.first())) {
        Some((fault, Some(frame))) => bail!("{frame}: {}", fault.message),
        Some((fault, None)) => bail!("{fault}"),
        None => Ok(()),
    }
}
