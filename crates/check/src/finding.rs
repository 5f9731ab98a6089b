//! What the checks have to say.

use smallkey_abi::Point;
use smallkey_link::Game;
use smallkey_pack::Placement;

use crate::RoomId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Site {
    /// Relative to its game's or mod's folder.
    pub file: String,
    pub line: Option<u32>,
    /// What is there, such as "the door (object 7)".
    pub what: String,
}

impl Site {
    pub(crate) fn new(file: &str, line: Option<u32>, what: impl Into<String>) -> Self {
        Self { file: file.into(), line, what: what.into() }
    }

    pub(crate) fn of_room(game: &Game, room: RoomId, what: impl Into<String>) -> Self {
        Self::new(&game.scenes[room.0].content.rooms[room.1].source, None, what)
    }

    pub(crate) fn of_object(
        game: &Game,
        room: RoomId,
        Placement { actor, name, id, line, added_by, .. }: &Placement,
    ) -> Self {
        let name = if name.is_empty() { String::new() } else { format!(" `{name}`") };
        let own = Self::of_room(game, room, format!("the {actor}{name} (object {id})"));
        Self { line: *line, file: added_by.clone().map_or(own.file, |(_, file)| file), what: own.what }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub room: RoomId,
    pub position: Point,
    pub words: String,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub is_error: bool,
    pub site: Site,
    pub message: String,
    pub help: Option<String>,
    /// From a new game to the trouble.
    pub steps: Vec<Step>,
}

impl Finding {
    pub(crate) fn error(site: Site, message: impl Into<String>) -> Self {
        Self { is_error: true, site, message: message.into(), help: None, steps: Vec::new() }
    }

    pub(crate) fn warning(site: Site, message: impl Into<String>) -> Self {
        Self { is_error: false, ..Self::error(site, message) }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

/// As `--at` takes it.
pub(crate) fn room_name(game: &Game, (scene, room): RoomId) -> String {
    format!("{}:{}", game.scenes[scene].content.name, game.scenes[scene].content.rooms[room].name)
}

/// A few of them, and how many more there are.
pub(crate) fn some_of(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const SHOWN: usize = 8;
    let names = Vec::from_iter(names);
    let shown = Vec::from_iter(names.iter().take(SHOWN).map(|name| format!("`{}`", name.as_ref()))).join(", ");
    if names.len() > SHOWN { format!("{shown} and {} more", names.len() - SHOWN) } else { shown }
}
