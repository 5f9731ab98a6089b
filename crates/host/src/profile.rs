//! The player's side of a run: their saves, options and keys.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use smallkey_abi::{Buttons, TICKS_PER_SECOND};
use smallkey_core::{Event, Machine};
use smallkey_link::Game;
use smallkey_render::Canvas;
use smallkey_text::Tag;

use crate::input::{Bindings, PAD};
use crate::replay::Header;
use crate::saves::{Preferences, Saves};

pub struct Profile {
    /// `None` if saves are meant to stay in memory.
    saves: Option<Result<Saves>>,
    preferences: Preferences,
    /// The button that the next key is for. The game waits meanwhile.
    pub rebinding: Option<&'static str>,
    /// Whether the latest input came from a pad.
    is_on_pad: bool,
    /// A message about the latest save, and the tick until which it shows.
    notice: Option<(&'static str, u64)>,
    pub has_failed_to_save: bool,
    /// Where warnings and errors go.
    tell: fn(&str),
}

impl Profile {
    /// Puts the player's save files in the header.
    pub fn open(saves: Option<Result<Saves>>, header: &mut Header, tell: fn(&str)) -> Self {
        let mut preferences = Preferences::default();
        if let Some(Ok(saves)) = &saves {
            (header.files, preferences) = (saves.read_all(tell), saves.preferences(tell));
        }
        Self { saves, preferences, rebinding: None, is_on_pad: false, notice: None, has_failed_to_save: false, tell }
    }

    /// Puts their language and options in the header. `locales` are the system's, the best first.
    pub fn personalise(&self, header: &mut Header, game: &Game, locales: impl IntoIterator<Item = String>) {
        let wishes = self.preferences.language.clone().into_iter().chain(locales);
        let wishes = Vec::from_iter(wishes.filter_map(|locale| Tag::parse(&locale).ok()));
        let language = game.texts.negotiate(&wishes).filter(|&language| language != 0);
        header.language = language.and_then(|language| game.texts.languages().nth(language)).map(ToString::to_string);
        header.options.clone_from(&self.preferences.options);
    }

    /// After each tick. `is_live` says whether someone is at the keys.
    pub fn follow(&mut self, machine: &mut Machine, is_live: bool) {
        self.store_saves(machine).unwrap_or_else(|error| self.tell_of_failure(&error, machine));
        let mut has_changed = false;
        for event in machine.events() {
            match event {
                Event::Options => self.preferences.options.extend(machine.options().clone()),
                Event::Language { tag } => self.preferences.language = Some(tag.clone()),
                Event::Rebind { button: None } => self.preferences.bindings = Bindings::default(),
                Event::Rebind { button } => self.rebinding = button.filter(|_| is_live),
                _ => continue,
            }
            has_changed = true;
        }
        if has_changed {
            self.name_bindings(machine);
            self.store_preferences(machine);
        }
    }

    /// Puts the latest tick on the canvas.
    pub fn show(&self, machine: &Machine, canvas: &mut Canvas) {
        canvas.show(machine);
        let notice = self.notice.filter(|&(_, until)| machine.ticks() < until).map(|(message, _)| message);
        if let Some(message) = self.rebinding.map(|_| "controls-press").or(notice) {
            canvas.show_notice(machine, message);
        }
    }

    pub fn name_bindings(&self, machine: &mut Machine) {
        machine.name_bindings(self.preferences.bindings.labels(self.is_on_pad));
    }

    pub fn pressed_by(&self, inputs: &BTreeSet<String>) -> Buttons {
        self.preferences.bindings.pressed_by(inputs)
    }

    /// A key or a pad's button has gone down. Returns whether that was the answer to a rebinding.
    pub(crate) fn take_input(&mut self, input: &str, machine: &mut Machine) -> bool {
        let button = self.rebinding.take();
        if let Some(button) = button {
            self.preferences.bindings.bind(button, input);
            self.store_preferences(machine);
        }
        self.is_on_pad = input.starts_with(PAD);
        self.name_bindings(machine);
        button.is_some()
    }

    fn store_preferences(&mut self, machine: &Machine) {
        if let Some(Err(error)) = self.saves.iter().flatten().next().map(|it| it.store_preferences(&self.preferences)) {
            self.tell_of_failure(&error, machine);
        }
    }

    /// The game goes on, so that the player can make room and save again.
    fn tell_of_failure(&mut self, error: &anyhow::Error, machine: &Machine) {
        (self.tell)(&format!("error: {error:#}"));
        self.has_failed_to_save = true;
        self.notice = Some(("save-failed", machine.ticks() + 6 * u64::from(TICKS_PER_SECOND)));
    }

    /// One file that fails does not stop the others.
    fn store_saves(&mut self, machine: &Machine) -> Result<()> {
        let (Some(saves), mut outcome) = (&self.saves, Ok(())) else { return Ok(()) };
        for event in machine.events() {
            let &Event::Save { file } = event else { continue };
            let saved = machine.save_files()[file - 1].saved().map(|saved| &**saved);
            let saves = saves.as_ref().map_err(|cause| anyhow!("cannot save: {cause}"));
            outcome = outcome.and(saves.and_then(|saves| saves.store(file, saved)));
            self.notice = saved.map(|_| ("save-done", machine.ticks() + u64::from(TICKS_PER_SECOND)));
        }
        outcome
    }
}
