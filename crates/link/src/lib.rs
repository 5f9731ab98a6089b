//! Stacks a pack's layers and resolves their names into one playable game.
//!
//! This happens each time a game starts, which is what lets a mod be laid over a pack without its sources.
//! The build links too, to report what would go wrong.

mod actions;
mod classes;
mod condition;
pub mod cutscenes;
mod data;
mod flags;
mod game;
mod linker;
pub mod mods;
mod names;
mod overlays;
mod placements;
mod room_finder;
mod rules;
mod saves;
mod scenes;
mod text;
mod tiles;
mod transition;

pub use actions::*;
pub use classes::{Class, ClassId};
pub use condition::{Condition, Term};
pub use data::{DAMAGE_TABLE, Datum, LinkedRow, LinkedTable, RowId, Tables};
pub use flags::*;
pub use game::*;
pub use names::{Names, nearest};
pub use overlays::{LinkedOverlay, LinkedType, Region, TEST_TYPE};
pub use placements::{ENTRANCE, PlacedActor, facing};
pub use room_finder::RoomFinder;
pub use rules::{Action, LinkedRule, Stage, find_layer};
pub use saves::{REPAIR_HOOK, SaveRules};
pub use scenes::{HOOKS, LinkedRoom, LinkedScene, LinkedVariant};
pub use text::{Speaker, TextBox};
pub use tiles::*;
pub use transition::{Pattern, TRANSITION, TransitionType};

/// Something that keeps a game from linking, or that its author should know.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Which of the pack's layers holds the file.
    pub layer: usize,
    /// Relative to that layer's folder.
    pub file: String,
    pub line: Option<u32>,
    /// What to point at: in that line or, without one, where the file first quotes it. It may be empty.
    pub word: String,
    pub message: String,
    pub help: Option<String>,
    pub is_error: bool,
}

/// The file that a problem is blamed on.
#[derive(Clone, Debug, PartialEq)]
struct Origin {
    layer: usize,
    file: String,
}

impl Origin {
    /// Of an object in this map's room.
    fn or_added_by(&self, added_by: &smallkey_pack::AddedBy) -> Self {
        added_by.clone().map_or_else(|| self.clone(), |(layer, file)| Self { layer, file })
    }

    fn error(&self, message: String) -> Problem {
        self.error_at(None, "", message)
    }

    fn error_at(&self, line: Option<u32>, word: &str, message: String) -> Problem {
        let (layer, file) = (self.layer, self.file.clone());
        Problem { layer, file, line, word: word.into(), message, help: None, is_error: true }
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let line = self.line.map_or(String::new(), |line| format!(":{line}"));
        write!(formatter, "{}{line}: {}", self.file, self.message)
    }
}

/// What a property means as a boolean.
fn truth(name: &str, text: &str) -> Result<bool, String> {
    match &*text.trim().to_ascii_lowercase() {
        "true" | "1" => Ok(true),
        "false" | "0" | "" => Ok(false),
        _ => Err(format!("`{name}` is `{text}`, but it should be true or false")),
    }
}

/// Editors write a property that was left blank as an empty one.
pub fn property<'a>(properties: &'a smallkey_pack::Properties, name: &str) -> Option<&'a str> {
    let found = properties.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
}

/// The items of a list that has commas between them.
fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

pub const MANIFEST: &str = "game.toml";
pub const PRESET_FOLDER: &str = "presets";
