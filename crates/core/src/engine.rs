//! Everything that the engine knows, apart from overlay memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use smallkey_abi::{ActorId, Buttons};
use smallkey_link::{Game, Place};
use smallkey_overlay::OverlayId;
use smallkey_text::LanguageId;

use crate::actors::Actors;
use crate::dialogue::Dialogue;
use crate::draw::{Drawing, DrawnText};
use crate::flags::{Flags, Holder, Whereabouts};
use crate::fuel::Spent;
use crate::loader::Loader;
use crate::loader::calls::Calls;
use crate::objects::Objects;
use crate::play::{Play, Scratch};
use crate::room::loading::Loading;
use crate::saves::{SAVE_FILES, SaveContext, SaveFile};
use crate::states::States;
use crate::text::Wording;
use crate::{Event, Fault, Frame, Heard, Soundtrack, Trap};

/// Whatever besides the buttons affects how a game plays.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Skips the menus and starts `play` here.
    pub at: Option<Place>,
    /// What every fresh save context starts with, as seen from the first room.
    pub flags: BTreeMap<String, i32>,
    pub files: [SaveFile; SAVE_FILES],
    pub language: LanguageId,
    pub options: BTreeMap<String, i32>,
}

impl Launch {
    /// A flag that nobody declared is let through, unless it looks like a misspelling of one that somebody did.
    pub fn check(&self, game: &Game) -> Result<(), String> {
        for text in self.flags.keys() {
            let (name, _) = game.likely_flag(text, self.at.unwrap_or(game.start).scene)?;
            Flags::default().set(Holder::Game, name, 1)?;
        }
        Ok(())
    }
}

pub struct Engine {
    pub(crate) game: Arc<Game>,
    pub(crate) launch: Arc<Launch>,
    pub(crate) world: World,
    /// Since the start of the latest tick.
    pub(crate) events: Vec<Event>,
    pub(crate) sounds: Vec<Heard>,
    pub(crate) calls: Calls,
    /// Only while an action's function runs.
    pub(crate) acting: ActorId,
    /// Only while a hook runs.
    pub(crate) loading: Option<Loading>,
    pub(crate) spent: Spent,
    pub(crate) scratch: Scratch,
    /// For each button, the keys that press it. They are drawn, and overlays never see them.
    pub(crate) bindings: Vec<String>,
}

/// The part of the engine that a snapshot holds.
#[derive(Clone)]
pub(crate) struct World {
    pub ticks: u64,
    /// The ticks that skipping has played within others, less those on which play stood still.
    pub skipped: u32,
    pub held: Buttons,
    pub pressed: Buttons,
    /// On this tick.
    pub listeners: Listeners,
    pub random: Random,
    pub save: SaveContext,
    pub files: [SaveFile; SAVE_FILES],
    pub states: States,
    pub loader: Loader,
    pub objects: Objects,
    /// Only while the game state is `play`.
    pub play: Option<Play>,
    pub actors: Actors,
    /// What overlays drew on this tick.
    pub drawings: Vec<Drawing>,
    pub texts: Vec<DrawnText>,
    pub wording: Wording,
    pub options: BTreeMap<String, i32>,
    pub dialogue: Option<Box<Dialogue>>,
    /// What closed the latest dialogue.
    pub answer: Option<usize>,
    pub soundtrack: Soundtrack,
}

/// Who sees the buttons.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Listeners {
    Everyone,
    /// Actors of that category, and those that hold the input.
    Interface,
    Nobody,
}

/// SplitMix64. It is spelt out because replays depend on its exact numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((((mixed ^ mixed >> 31) >> 32) * u64::from(limit)) >> 32) as u32
    }
}

impl Engine {
    pub fn new(game: Arc<Game>, launch: Launch) -> Self {
        let world = World {
            ticks: 0,
            skipped: 0,
            listeners: Listeners::Everyone,
            held: Buttons::NONE,
            pressed: Buttons::NONE,
            random: Random::default(),
            save: SaveContext::fresh(&game, &launch),
            files: launch.files.clone(),
            states: States::new(&game, &launch),
            loader: Loader::new(&game),
            objects: Objects::new(&game),
            play: None,
            actors: Actors::new(game.overlays.len()),
            drawings: Vec::new(),
            texts: Vec::new(),
            wording: Wording::new(launch.language),
            options: launch.options.clone(),
            dialogue: None,
            answer: None,
            soundtrack: Soundtrack::default(),
        };
        let spent = Spent::new(game.overlays.len());
        Self {
            game,
            launch: Arc::new(launch),
            world,
            events: Vec::new(),
            sounds: Vec::new(),
            calls: Calls::default(),
            acting: ActorId::NONE,
            loading: None,
            spent,
            scratch: Scratch::default(),
            bindings: Vec::new(),
        }
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    /// Code can load and unload without end, and the trace's memory must not follow it.
    pub(crate) fn announce(&mut self, event: impl FnOnce(&Game) -> Event) {
        const MAX_ANNOUNCED_PER_TICK: usize = 4000;
        if self.events.len() < MAX_ANNOUNCED_PER_TICK {
            self.events.push(event(&self.game));
        }
    }

    pub(crate) fn fault(
        &mut self,
        overlay: Option<OverlayId>,
        function: &str,
        actor: Option<String>,
        trap: impl Into<Trap>,
    ) {
        let overlay = overlay.map(|overlay| self.game.overlays[overlay].name.clone());
        let Trap { message, sites } = trap.into();
        let backtrace = Frame::all_at(&self.game, &sites);
        self.events.push(Event::Fault(Fault { overlay, function: function.into(), actor, message, backtrace }));
    }
}

impl World {
    /// What animations are timed by. Only differences matter, so it may wrap.
    pub fn clock(&self) -> u32 {
        (self.ticks as u32).wrapping_add(self.skipped)
    }

    pub fn forget_drawings(&mut self) {
        self.drawings.clear();
        self.texts.clear();
    }

    /// Whose flags plain names mean, outside any actor or hook.
    pub fn whereabouts(&self) -> Whereabouts {
        self.play.as_ref().map_or(Whereabouts::on_arrival(self.save.place), |play| play.room.at)
    }
}
