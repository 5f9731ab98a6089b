//! One run of a game, with or without a window: its replay, recording, trace and result.

use std::fs::File;
use std::io::{BufWriter, LineWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;
use smallkey_abi::{Buttons, TICKS_PER_SECOND};
use smallkey_core::{Event, Machine};
use smallkey_link::Game;
use smallkey_native::Compiled;
use smallkey_render::Canvas;
use smallkey_text::Tag;

use crate::audio::{Recording, Speakers};
use crate::bindings::{Bindings, PAD};
use crate::replay::{Recorder, Replay};
use crate::saves::{Preferences, SaveFolder};
use crate::{Edit, Options, printable, report, save_png};

pub struct Session<'a> {
    pub machine: Machine,
    pub options: &'a Options,
    pub compiled: Compiled,
    /// What is being played back. If it `keeps_log`, the player's own buttons are added.
    pub replay: Replay,
    pub keeps_log: bool,
    /// What is left of the replay.
    upcoming: Box<dyn Iterator<Item = Buttons>>,
    last_tick: Option<u64>,
    recorder: Option<(Recorder<LineWriter<File>>, &'a Path)>,
    trace: Option<(BufWriter<File>, &'a Path)>,
    /// `None` if saves are meant to stay in memory.
    saves: Option<Result<SaveFolder>>,
    pub(crate) preferences: Preferences,
    /// The button that the next key is for. The game waits meanwhile.
    pub(crate) rebinding: Option<&'static str>,
    /// Whether the latest input came from a pad.
    is_on_pad: bool,
    replay_ticks: u64,
    speakers: Option<Speakers>,
    audio: Option<(Recording<BufWriter<File>>, &'a Path)>,
    /// A message about the latest save, and the tick until which it shows.
    notice: Option<(&'static str, u64)>,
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

/// `None` if that comes to the game's fallback.
fn players_language(game: &Game, chosen: Option<String>) -> Option<String> {
    let wishes: Vec<_> =
        chosen.into_iter().chain(sys_locale::get_locales()).filter_map(|locale| Tag::parse(&locale).ok()).collect();
    let language = game.texts.negotiate(&wishes).filter(|&language| language != 0)?;
    game.texts.languages().nth(language).map(ToString::to_string)
}

impl<'a> Session<'a> {
    pub fn start(compiled: Compiled, options: &'a Options) -> Result<Self> {
        let game = compiled.game();
        let mut replay = options.replay.as_deref().map(Replay::read).transpose()?.unwrap_or_default();
        let asker =
            match (options.at.as_ref().or(options.preset.as_ref()).or(options.language.as_ref()), &options.replay) {
                (None, Some(file)) => file.display().to_string(),
                _ => "--at, --preset, --set or --language".into(),
            };
        let header = &mut replay.header;
        header.at = options.at.clone().or(header.at.take());
        header.preset = options.preset.clone().or(header.preset.take());
        header.skips_menus |= options.skip_menus;
        header.flags.extend(options.flags.iter().cloned());
        let saves = match &options.saves {
            Some(_) if header.has_saves() => bail!("the replay holds its own saves, so it takes no --saves"),
            Some(folder) => Some(Ok(SaveFolder::new(folder.clone(), game))),
            None => (!options.headless && options.replay.is_none()).then(|| SaveFolder::usual(game)),
        };
        let mut preferences = Preferences::default();
        if let Some(Ok(folder)) = &saves {
            (header.files, preferences) = (folder.read_all(), folder.preferences());
        }
        // A replay must play the same on every machine.
        if options.replay.is_none() {
            header.language = players_language(game, preferences.language.clone());
            header.options.clone_from(&preferences.options);
        }
        header.language = options.language.clone().or(header.language.take());
        let launch = header.launch(game).context(asker)?;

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
        let audio = |file: &'a Path| {
            let recording =
                File::create(file).map_err(Into::into).and_then(|output| Recording::new(BufWriter::new(output)));
            anyhow::Ok((recording.with_context(cannot_write(file))?, file))
        };
        let mut session = Self {
            machine,
            options,
            trace: options.trace.as_deref().map(trace).transpose()?,
            recorder: options.record.as_deref().map(record).transpose()?,
            last_tick: options.ticks.or(options.headless.then_some(replay.ticks)),
            replay_ticks: replay.ticks,
            upcoming: Box::new(replay.clone().into_buttons()),
            replay,
            keeps_log: false,
            compiled,
            saves,
            preferences,
            rebinding: None,
            is_on_pad: false,
            speakers: (!options.headless && !options.mute).then(Speakers::open).flatten(),
            audio: options.audio.as_deref().map(audio).transpose()?,
            notice: None,
            has_faulted: false,
        };
        session.name_bindings();
        session.report_events()?;
        session.make_replays_edits()?;
        Ok(session)
    }

    pub fn is_over(&self) -> bool {
        self.machine.has_exited() || self.last_tick.is_some_and(|last| self.machine.ticks() >= last)
    }

    /// The player's buttons count only once the replay has run out.
    pub fn tick(&mut self, live: Buttons) -> Result<()> {
        let buttons = self.upcoming.next().unwrap_or_else(|| {
            if self.keeps_log {
                self.replay.push(live);
            }
            live
        });
        if let Some((recorder, file)) = &mut self.recorder {
            recorder.tick(buttons).with_context(cannot_write(file))?;
        }
        self.machine.tick(buttons);
        self.report_events()?;
        self.make_replays_edits()?;
        self.audio.iter_mut().try_for_each(|(recording, file)| recording.write_tick().with_context(cannot_write(file)))
    }

    fn make_replays_edits(&mut self) -> Result<()> {
        let (ticks, file) = (self.machine.ticks(), self.options.replay.as_deref().unwrap_or(Path::new("")));
        self.replay.edit(&mut self.machine).with_context(|| format!("{}, after tick {ticks}", file.display()))?;
        let edits = self.replay.edits_after(ticks);
        self.recorder.iter_mut().try_for_each(|(recorder, file)| recorder.edits(edits).with_context(cannot_write(file)))
    }

    /// Forgets what came, or was to come, after the machine's tick. The recording then ends there too.
    pub fn take_over(&mut self) -> Result<()> {
        if self.machine.ticks() == self.replay.ticks {
            return Ok(());
        }
        self.replay.truncate(self.machine.ticks());
        (self.upcoming, self.replay_ticks) = (Box::new(std::iter::empty()), 0);
        if let Some((recorder, file)) = &mut self.recorder {
            *recorder = File::create(&file)
                .and_then(|output| self.replay.write(LineWriter::new(output)))
                .with_context(cannot_write(file))?;
        }
        Ok(())
    }

    /// Logs and records an edit that has been made.
    pub fn note_edit(&mut self, edit: Edit) -> Result<()> {
        self.take_over()?;
        self.replay.add_edit(edit.clone());
        self.recorder.iter_mut().try_for_each(|(recorder, file)| {
            recorder.edits(std::slice::from_ref(&edit)).with_context(cannot_write(file))
        })
    }

    /// Goes on in a machine of another build.
    pub fn change_build(&mut self, compiled: Compiled, machine: Machine) {
        self.speakers.iter_mut().for_each(|speakers| speakers.change_build(self.machine.game(), machine.game()));
        self.audio
            .iter_mut()
            .for_each(|(recording, _)| recording.mixer.change_build(self.machine.game(), machine.game()));
        (self.compiled, self.machine) = (compiled, machine);
        self.name_bindings();
    }

    /// Puts the latest tick on the canvas.
    pub fn show(&self, canvas: &mut Canvas) {
        canvas.show(&self.machine);
        let notice = self.notice.filter(|&(_, until)| self.machine.ticks() < until).map(|(message, _)| message);
        if let Some(message) = self.rebinding.map(|_| "controls-press").or(notice) {
            canvas.show_notice(&self.machine, message);
        }
    }

    /// A key or a pad's button has gone down. Returns whether that was the answer to a rebinding.
    pub(crate) fn take_input(&mut self, input: &str) -> bool {
        let button = self.rebinding.take();
        if let Some(button) = button {
            self.preferences.bindings.bind(button, input);
            self.store_preferences();
        }
        self.is_on_pad = input.starts_with(PAD);
        self.name_bindings();
        button.is_some()
    }

    fn name_bindings(&mut self) {
        self.machine.name_bindings(self.preferences.bindings.labels(self.is_on_pad));
    }

    fn follow_preferences(&mut self) {
        let (is_live, mut has_changed) = (!self.options.headless && self.machine.ticks() > self.replay_ticks, false);
        for event in self.machine.events() {
            match event {
                Event::Options => self.preferences.options.extend(self.machine.options().clone()),
                Event::Language { tag } => self.preferences.language = Some(tag.clone()),
                Event::Rebind { button: None } => self.preferences.bindings = Bindings::default(),
                Event::Rebind { button } => self.rebinding = button.filter(|_| is_live),
                _ => continue,
            }
            has_changed = true;
        }
        if has_changed {
            self.name_bindings();
            self.store_preferences();
        }
    }

    fn store_preferences(&mut self) {
        if let Some(Err(error)) = self.saves.iter().flatten().next().map(|it| it.store_preferences(&self.preferences)) {
            self.tell_of_failure(&error);
        }
    }

    /// The game goes on, so that the player can make room and save again.
    fn tell_of_failure(&mut self, error: &anyhow::Error) {
        anstream::eprintln!("{}", printable(&format!("error: {error:#}")));
        self.has_faulted = true;
        self.notice = Some(("save-failed", self.machine.ticks() + 6 * u64::from(TICKS_PER_SECOND)));
    }

    /// Returns whether the run counts as a success.
    pub fn finish(mut self) -> Result<bool> {
        if let Some((recorder, file)) = &mut self.recorder {
            recorder.flush().with_context(cannot_write(file))?;
        }
        if let Some(file) = &self.options.screenshot {
            let mut canvas = Canvas::new(self.machine.game().screen);
            self.show(&mut canvas);
            save_png(canvas, file)?;
        }
        if let Some((recording, file)) = self.audio {
            recording.finish().with_context(cannot_write(file))?;
        }
        writeln!(std::io::stdout(), "{}", serde_json::to_string(&self.machine.summary())?)
            .context("cannot print the result")?;
        // A player who closes the window after a contained fault has not failed.
        Ok(!(self.has_faulted && (self.options.headless || self.machine.has_exited())))
    }

    /// One file that fails does not stop the others.
    fn store_saves(&mut self) -> Result<()> {
        let (Some(folder), mut outcome) = (&self.saves, Ok(())) else { return Ok(()) };
        for event in self.machine.events() {
            let &Event::Save { file } = event else { continue };
            let saved = self.machine.save_files()[file - 1].saved().map(|saved| &**saved);
            let folder = folder.as_ref().map_err(|cause| anyhow!("cannot save: {cause}"));
            outcome = outcome.and(folder.and_then(|folder| folder.store(file, saved)));
            self.notice = saved.map(|_| ("save-done", self.machine.ticks() + u64::from(TICKS_PER_SECOND)));
        }
        outcome
    }

    fn report_events(&mut self) -> Result<()> {
        self.store_saves().unwrap_or_else(|error| self.tell_of_failure(&error));
        self.follow_preferences();
        self.speakers.iter_mut().for_each(|speakers| speakers.follow(&self.machine));
        self.audio.iter_mut().for_each(|(recording, _)| recording.follow(&self.machine));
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
