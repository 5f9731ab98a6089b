//! One run of a game, with or without a window: its replay, recording, trace and result.

use std::fs::File;
use std::io::{BufWriter, LineWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use kira::DefaultBackend;
use serde::Serialize;
use smallkey_abi::Buttons;
use smallkey_core::{Event, Machine};
use smallkey_host::audio::Mixer;
use smallkey_host::replay::{Recorder, Replay};
use smallkey_host::saves::Saves;
use smallkey_host::{Edit, Profile};
use smallkey_render::Canvas;
use smallkey_vm::Compiled;

use crate::console::tell;
use crate::recording::Recording;
use crate::save_folder::SaveFolder;
use crate::{Options, report, save_png};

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
    pub(crate) profile: Profile,
    replay_ticks: u64,
    speakers: Option<Mixer<DefaultBackend>>,
    audio: Option<(Recording<BufWriter<File>>, &'a Path)>,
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

/// `None` if there is no sound device.
fn open_speakers() -> Option<Mixer<DefaultBackend>> {
    Mixer::new().map_err(|cause| tell(&format!("warning: the game will be silent: {cause}"))).ok()
}

impl<'a> Session<'a> {
    pub fn start(compiled: Compiled, options: &'a Options) -> Result<Self> {
        let game = compiled.game();
        let mut replay = options.replay.as_deref().map(crate::read_replay).transpose()?.unwrap_or_default();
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
            Some(folder) => Some(Ok(SaveFolder(folder.clone()))),
            None => (!options.headless && options.replay.is_none()).then(|| SaveFolder::usual(game)),
        };
        let profile = Profile::open(saves.map(|folder| Ok(Saves::new(folder?, game))), header, tell);
        // A replay must play the same on every machine.
        if options.replay.is_none() {
            profile.personalise(header, game, sys_locale::get_locales());
        }
        header.language = options.language.clone().or(header.language.take());
        let launch = header.launch(game).context(asker)?;

        // In a window, no frame of play may wait for the compiler. It can work behind the logo and the title.
        if !options.headless && (launch.at.is_some() || game.states[game.first_state].overlay.is_none()) {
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
            profile,
            speakers: (!options.headless && !options.mute).then(open_speakers).flatten(),
            audio: options.audio.as_deref().map(audio).transpose()?,
            has_faulted: false,
        };
        session.profile.name_bindings(&mut session.machine);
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
        self.profile.name_bindings(&mut self.machine);
    }

    /// Puts the latest tick on the canvas.
    pub fn show(&self, canvas: &mut Canvas) {
        self.profile.show(&self.machine, canvas);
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
        Ok(!((self.has_faulted || self.profile.has_failed_to_save)
            && (self.options.headless || self.machine.has_exited())))
    }

    fn report_events(&mut self) -> Result<()> {
        let is_live = !self.options.headless && self.machine.ticks() > self.replay_ticks;
        self.profile.follow(&mut self.machine, is_live);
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
