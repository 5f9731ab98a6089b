//! A development run's hold on time, and on which build is playing.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use smallkey_abi::Buttons;
use smallkey_build::OUTPUT_FOLDER;
use smallkey_core::{Launch, Machine};
use smallkey_host::Edit;
use smallkey_player::{Session, Tools, printable};
use smallkey_vm::Compiled;

use crate::faults::{self, Handover, first_fault};
use crate::watching::{News, Watcher};
use crate::{History, Project};

const FAULT_REPLAY: &str = "fault.replay";
/// In ticks for each tick that the key is held.
const REWIND_SPEED: u64 = 2;

#[derive(Default)]
pub struct Workbench {
    /// The game's, or else a mod's. What the run writes goes there.
    pub(crate) folder: Option<PathBuf>,
    /// Until the run starts.
    project: Option<Project>,
    watcher: Option<Watcher>,
    keeps_history: bool,
    pub(crate) history: Option<History>,
    pub is_paused: bool,
    pub is_rewinding: bool,
    pub(crate) is_building: bool,
    /// Why the latest build failed.
    pub build_error: Option<String>,
    /// Counts the builds that have taken over.
    pub builds: u32,
    /// The first of this build, as it was told.
    pub(crate) fault: Option<String>,
    handover: Option<Handover>,
    warnings: String,
}

impl Workbench {
    /// It only writes the replay of a fault.
    pub fn headless(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    /// It keeps the past, and watches any sources.
    pub fn live(project: Option<Project>) -> Self {
        Self {
            folder: project.iter().flat_map(|it| &it.folders).find(|it| it.is_dir()).cloned(),
            project,
            keeps_history: true,
            ..Self::default()
        }
    }

    pub fn seek(&mut self, session: &mut Session, tick: u64) -> Result<()> {
        self.history.iter().try_for_each(|history| history.seek(&mut session.machine, &session.replay, tick))
    }

    fn is_in_the_past(&self, session: &Session) -> bool {
        self.history.as_ref().is_some_and(|history| session.machine.ticks() < *history.span().end())
    }

    /// One tick on: as it went before, if it has been played.
    pub fn step(&mut self, session: &mut Session, buttons: Buttons) -> Result<()> {
        if self.is_in_the_past(session) {
            self.seek(session, session.machine.ticks() + 1)
        } else {
            self.play(session, buttons)
        }
    }

    pub fn edit(&mut self, session: &mut Session, edit: Edit) -> Result<()> {
        edit.apply(&mut session.machine)?;
        self.history.iter_mut().for_each(|history| history.note_edit(&session.machine));
        session.note_edit(edit)
    }

    fn play(&mut self, session: &mut Session, buttons: Buttons) -> Result<()> {
        if self.is_in_the_past(session) {
            session.take_over()?;
        }
        let began = self.history.is_some().then(Instant::now);
        session.tick(buttons)?;
        self.history
            .iter_mut()
            .zip(began)
            .for_each(|(history, began)| history.note_tick(&session.machine, began.elapsed()));
        self.look_for_fault(session, None);
        Ok(())
    }

    /// `machine` is one that is about to be the session's.
    fn look_for_fault(&mut self, session: &Session, machine: Option<(&Compiled, &Machine)>) {
        let (compiled, machine) = machine.unwrap_or((&session.compiled, &session.machine));
        let Some(fault) = first_fault(machine).filter(|_| self.fault.is_none()) else { return };
        let Some(file) = self.folder.as_ref().map(|folder| folder.join(OUTPUT_FOLDER).join(FAULT_REPLAY)) else {
            return self.fault = Some(format!("{fault:#}"));
        };
        let mut log = session.replay.clone();
        log.truncate(machine.ticks());
        let advice = match faults::write_replay(&file, (compiled, fault), log, self.handover.as_ref()) {
            Ok(true) => format!("`--replay {}` brings this about again", file.display()),
            Ok(false) => format!(
                "{} has the buttons since the last reload, but they alone do not bring this about",
                file.display()
            ),
            Err(cause) => cause.to_string(),
        };
        anstream::eprintln!("{}", printable(&advice));
        self.fault = Some(format!("{fault:#}\n{advice}"));
    }

    fn follow_builds(&mut self, session: &mut Session) {
        while let Some(news) = self.watcher.as_ref().and_then(|watcher| watcher.news.try_recv().ok()) {
            self.is_building = matches!(news, News::Building);
            let error = match news {
                News::Building => continue,
                News::Failed(error) => Some(error),
                News::Built { compiled, warnings } => {
                    if std::mem::replace(&mut self.warnings, warnings) != self.warnings && !self.warnings.is_empty() {
                        anstream::eprintln!("{}\n", self.warnings);
                    }
                    compiled
                        .and_then(|compiled| self.reload(session, compiled).err())
                        .map(|error| format!("error: {error:#}"))
                }
            };
            error
                .iter()
                .filter(|&it| Some(it) != self.build_error.as_ref())
                .for_each(|error| anstream::eprintln!("{error}\n"));
            self.build_error = error;
        }
    }

    /// The new build takes over where the old one was last at rest, and plays the buttons since. So a cutscene that is
    /// being watched goes on with its new lines.
    fn reload(&mut self, session: &mut Session, compiled: Compiled) -> Result<()> {
        let now = session.machine.ticks();
        let rest = self.history.as_ref().and_then(|history| history.last_rest(now));
        let launch = session.replay.header.launch(compiled.game());
        let mut machine = match rest {
            None => compiled.power_on(launch.context("the run cannot begin again")?)?,
            Some(rest) => {
                let mut machine = compiled.idle(launch.unwrap_or_else(|_| Launch::default()))?;
                let carried = self.seek(session, rest).and_then(|()| Ok(machine.carry_on(&session.machine)?));
                self.seek(session, now).and(carried).map(|()| machine)?
            }
        };
        (self.fault, self.handover) = (None, rest.map(|_| Handover::of(&machine, &session.replay.header)));
        smallkey_player::report(&machine);
        self.look_for_fault(session, Some((&compiled, &machine)));
        if rest.is_none() {
            let _ = session.replay.edit(&mut machine);
        }
        let mut history = History::new(&machine);
        for buttons in session.replay.buttons_after(machine.ticks()).take((now - machine.ticks()) as usize) {
            let began = Instant::now();
            machine.tick(buttons);
            self.look_for_fault(session, Some((&compiled, &machine)));
            let _ = session.replay.edit(&mut machine);
            history.note_tick(&machine, began.elapsed());
        }
        let was_in_the_past = self.is_in_the_past(session);
        session.change_build(compiled, machine);
        (self.history, self.builds) = (Some(history), self.builds + 1);
        if was_in_the_past || session.replay.ticks == now { session.note_edit(Edit::Rebuilt) } else { Ok(()) }
    }
}

impl Tools for Workbench {
    fn start(&mut self, session: &mut Session) -> Result<()> {
        session.keeps_log = self.keeps_history || self.folder.is_some();
        self.history = self.keeps_history.then(|| History::new(&session.machine));
        let options = session.options;
        let outputs: Vec<&Path> = [&options.record, &options.trace, &options.audio, &options.saves]
            .into_iter()
            .filter_map(|it| it.as_deref())
            .collect();
        // The game can be played all the same.
        match self.project.take().map(|project| Watcher::start(project, session.compiled.clone(), &outputs)) {
            Some(Err(cause)) => anstream::eprintln!("warning: saved files will not be reloaded: {cause:#}"),
            watcher => self.watcher = watcher.and_then(Result::ok),
        }
        self.look_for_fault(session, None);
        Ok(())
    }

    fn tick(&mut self, session: &mut Session, buttons: Buttons) -> Result<()> {
        self.follow_builds(session);
        match (self.is_rewinding, self.is_paused) {
            (true, _) => self.seek(session, session.machine.ticks().saturating_sub(REWIND_SPEED)),
            (false, true) => Ok(()),
            (false, false) => self.play(session, buttons),
        }
    }

    fn finish(&mut self, session: &mut Session) -> Result<()> {
        if self.is_in_the_past(session) { session.take_over() } else { Ok(()) }
    }
}
