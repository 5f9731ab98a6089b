//! One run of a game, with or without a window: its replay, recording, trace and result.

use std::fs::File;
use std::io::{BufWriter, LineWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;
use smallkey_abi::Buttons;
use smallkey_core::{Event, Machine};
use smallkey_link::Game;
use smallkey_render::Canvas;

use crate::replay::{Recorder, Replay};
use crate::saves::SaveFolder;
use crate::{Options, compile, printable, report, save_png};

pub(crate) struct Session<'a> {
    pub machine: Machine,
    pub options: &'a Options,
    replay: Box<dyn Iterator<Item = Buttons>>,
    last_tick: Option<u64>,
    recorder: Option<(Recorder<LineWriter<File>>, &'a Path)>,
    trace: Option<(BufWriter<File>, &'a Path)>,
    /// `None` if saves are meant to stay in memory.
    saves: Option<Result<SaveFolder>>,
    has_faulted: bool,
}

#[derive(Serialize)]
struct TraceLine<'a> {
    tick: u64,
    #[serde(flatten)]
    event: &'a Event,
}

fn cannot_write(file: &Path) -> impl Fn() -> String {
    move || format!("cannot write {}", file.display())
}

impl<'a> Session<'a> {
    pub fn start(game: Game, options: &'a Options) -> Result<Self> {
        let mut replay = options.replay.as_deref().map(Replay::read).transpose()?.unwrap_or_default();
        let asker = match (&options.at, &options.replay) {
            (None, Some(file)) => file.display().to_string(),
            _ => "--at or --set".into(),
        };
        let header = &mut replay.header;
        header.at = options.at.clone().or(header.at.take());
        header.flags.extend(options.flags.iter().cloned());
        let saves = match &options.saves {
            Some(_) if header.has_saves() => bail!("the replay holds its own saves, so it takes no --saves"),
            Some(folder) => Some(Ok(SaveFolder::new(folder.clone(), &game))),
            None => (!options.headless && options.replay.is_none()).then(|| SaveFolder::usual(&game)),
        };
        if let Some(Ok(folder)) = &saves {
            header.files = folder.read_all();
        }
        let launch = header.launch(&game).context(asker)?;

        let compiled = compile(game)?;
        // In a window, no frame may wait for the compiler.
        if !options.headless {
            compiled.finish();
        }
        let machine = compiled.power_on(launch)?;
        let record = |file: &'a Path| {
            let recorder = File::create(file).and_then(|output| Recorder::new(LineWriter::new(output), header));
            anyhow::Ok((recorder.with_context(cannot_write(file))?, file))
        };
        let trace =
            |file: &'a Path| anyhow::Ok((BufWriter::new(File::create(file).with_context(cannot_write(file))?), file));
        let mut session = Self {
            machine,
            options,
            trace: options.trace.as_deref().map(trace).transpose()?,
            recorder: options.record.as_deref().map(record).transpose()?,
            last_tick: options.ticks.or(options.headless.then_some(replay.ticks)),
            replay: Box::new(replay.into_buttons()),
            saves,
            has_faulted: false,
        };
        session.report_events()?;
        Ok(session)
    }

    pub fn is_over(&self) -> bool {
        self.machine.has_exited() || self.last_tick.is_some_and(|last| self.machine.ticks() >= last)
    }

    /// The player's buttons count only once the replay has run out.
    pub fn tick(&mut self, live: Buttons) -> Result<()> {
        let buttons = self.replay.next().unwrap_or(live);
        if let Some((recorder, file)) = &mut self.recorder {
            recorder.tick(buttons).with_context(cannot_write(file))?;
        }
        self.machine.tick(buttons);
        self.report_events()
    }

    /// Returns whether the run counts as a success.
    pub fn finish(mut self) -> Result<bool> {
        if let Some((recorder, file)) = &mut self.recorder {
            recorder.flush().with_context(cannot_write(file))?;
        }
        if let Some(file) = &self.options.screenshot {
            save_png(Canvas::of(&self.machine), file)?;
        }
        writeln!(std::io::stdout(), "{}", serde_json::to_string(&self.machine.summary())?)
            .context("cannot print the result")?;
        // A player who closes the window after a contained fault has not failed.
        Ok(!(self.has_faulted && (self.options.headless || self.machine.has_exited())))
    }

    /// The game goes on after a failure, so that the player can make room and save again.
    fn store_saves(&mut self) {
        let Some(folder) = &self.saves else { return };
        for event in self.machine.events() {
            let &Event::Save { file } = event else { continue };
            let saved = self.machine.save_files()[file - 1].saved().map(|saved| &**saved);
            let folder = folder.as_ref().map_err(|cause| anyhow!("cannot save: {cause}"));
            if let Err(error) = folder.and_then(|folder| folder.store(file, saved)) {
                anstream::eprintln!("{}", printable(&format!("error: {error:#}")));
                self.has_faulted = true;
            }
        }
    }

    fn report_events(&mut self) -> Result<()> {
        self.store_saves();
        let events = self.machine.events();
        self.has_faulted |= report(&self.machine);
        if let Some((trace, file)) = self.trace.as_mut().filter(|_| !events.is_empty()) {
            for event in events {
                let line = serde_json::to_string(&TraceLine { tick: self.machine.ticks(), event })?;
                writeln!(trace, "{line}").with_context(cannot_write(file))?;
            }
            trace.flush().with_context(cannot_write(file))?;
        }
        Ok(())
    }
}
