//! The save context, and the files that it is saved in. Players keep those on disk; here they are only data.

mod renames;
mod saved;

use std::collections::VecDeque;
use std::sync::Arc;

pub(crate) use saved::find_room;
pub use saved::{Saved, SavedFlags};
use serde::{Deserialize, Serialize};
use smallkey_abi::{GameMode, Point, SaveState};
use smallkey_link::cutscenes::CutsceneId;
use smallkey_link::{Game, Place, TransitionType};

use crate::Launch;
use crate::flags::{Flags, Whereabouts};

pub const SAVE_FILES: usize = 3;

/// Replays hold it as it serialises.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SaveFile {
    #[default]
    Empty,
    Used(Arc<Saved>),
    /// The file was damaged, and this is its backup.
    Recovered(Arc<Saved>),
    Damaged,
    /// A later game or engine wrote it.
    Newer,
}

impl SaveFile {
    pub fn saved(&self) -> Option<&Arc<Saved>> {
        if let Self::Used(saved) | Self::Recovered(saved) = self { Some(saved) } else { None }
    }

    pub fn state(&self) -> SaveState {
        match self {
            Self::Empty => SaveState::Empty,
            Self::Used(_) => SaveState::Used,
            Self::Recovered(_) => SaveState::Recovered,
            Self::Damaged => SaveState::Damaged,
            Self::Newer => SaveState::Newer,
        }
    }
}

/// The only thing that passes from one game state to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct SaveContext {
    pub flags: Flags,
    pub place: Place,
    /// Where the hero fell into a pit that leads there.
    pub fell_at: Option<Point>,
    /// The hero's. At 0 he chooses his own.
    pub health: i32,
    pub arrives_by: Option<TransitionType>,
    pub mode: GameMode,
    /// Those that have been asked for, in order.
    pub cutscenes: VecDeque<CutsceneId>,
    /// `None` for a throwaway.
    pub file: Option<usize>,
    pub name: String,
    /// The version of the game that last wrote it.
    pub version: u32,
    /// The flags of scenes and rooms that the game does not have, to be written back.
    strays: Arc<SavedFlags>,
}

impl SaveContext {
    pub fn fresh(game: &Game, launch: &Launch) -> Self {
        let (mut flags, place) = (Flags::default(), launch.at.unwrap_or(game.start));
        let at = Whereabouts::on_arrival(place);
        for (flag, value) in &game.starting_flags {
            // Only a name past the limit fails.
            let _ = flags.set(at.holder(flag.owner), &flag.name, *value);
        }
        for (text, &value) in &launch.flags {
            // `Launch::check` tells of those that fail.
            let _ = game.flag(text, at.scene).and_then(|(name, owner)| flags.set(at.holder(owner), name, value));
        }
        Self { flags, place, version: game.saves.version, ..Self::default() }
    }
}
