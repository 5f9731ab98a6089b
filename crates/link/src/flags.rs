//! Which flags there are, and whose flag a name means.

use std::collections::BTreeMap;

use smallkey_abi::Direction;
use smallkey_pack::Scope;

use crate::{Game, Names, nearest};

pub const VISITED: &str = "visited";
pub const CLEARED: &str = "cleared";
pub const ALTERNATE: &str = "alternate";
pub const TOGGLED: &str = "toggled";
/// What the names of a room's flags for its placed actors and its broken cells start with.
pub const OBJECT_PREFIX: &str = "object:";
pub const BROKEN_PREFIX: &str = "broken:";
/// What the name of the game's flag for a cutscene that plays `once` starts with.
pub const SEEN_PREFIX: &str = "seen:";

pub fn opened(side: Direction) -> &'static str {
    ["opened_down", "opened_up", "opened_left", "opened_right"][side as usize]
}

fn built_in() -> impl Iterator<Item = (&'static str, Scope)> {
    let sides = Direction::ALL.iter().map(|&side| opened(side));
    let of_rooms = [VISITED, CLEARED, "item_taken", ALTERNATE].into_iter().chain(sides);
    of_rooms.map(|name| (name, Scope::Room)).chain([(TOGGLED, Scope::Scene)])
}

#[derive(Debug)]
pub struct FlagNames(BTreeMap<String, Scope>);

impl FlagNames {
    pub(crate) fn new(declared: &BTreeMap<String, Scope>) -> Self {
        Self(declared.clone().into_iter().chain(built_in().map(|(name, scope)| (name.into(), scope))).collect())
    }

    /// What is wrong with a manifest's flags.
    pub(crate) fn check(declared: &BTreeMap<String, Scope>) -> impl Iterator<Item = String> {
        declared.iter().filter_map(|(name, scope)| match built_in().find(|(own, _)| own == name) {
            Some((_, own)) => (own != *scope).then(|| format!("the flag `{name}` is built in, with another scope")),
            None => (name.is_empty() || name.contains(['@', ':', '"']))
                .then(|| format!("a flag cannot be named `{name}`; leave out @, : and \"")),
        })
    }

    pub fn scope(&self, name: &str) -> Option<Scope> {
        let is_engines = || name.starts_with(OBJECT_PREFIX) || name.starts_with(BROKEN_PREFIX);
        let seen = || name.starts_with(SEEN_PREFIX).then_some(Scope::Game);
        self.0.get(name).copied().or_else(|| is_engines().then_some(Scope::Room)).or_else(seen)
    }

    /// Those that are declared or built in.
    pub fn all(&self) -> impl Iterator<Item = (&str, Scope)> {
        self.0.iter().map(|(name, &scope)| (&**name, scope))
    }

    /// The declared flag that an undeclared name looks like a misspelling of.
    pub fn meant_by(&self, name: &str) -> Option<&str> {
        self.scope(name).is_none().then(|| nearest(name, self.0.keys().map(String::as_str))).flatten()
    }
}

/// Whose flag is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    /// The current one of this scope.
    Current(Scope),
    Scene(usize),
    Room(usize, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flag {
    pub name: String,
    pub owner: Owner,
}

impl Game {
    /// Splits `name` or `name@place`, as written within a scene. An undeclared flag is the game's.
    pub fn flag<'a>(&self, text: &'a str, within: usize) -> Result<(&'a str, Owner), String> {
        let Some((name, place)) = text.split_once('@') else {
            return Ok((text, Owner::Current(self.flags.scope(text).unwrap_or(Scope::Game))));
        };
        match self.flags.scope(name) {
            Some(Scope::Scene) => Ok((name, Owner::Scene(self.scene_names.find(place)?))),
            Some(Scope::Room) => self.room(place, Some(within)).map(|(scene, room)| (name, Owner::Room(scene, room))),
            Some(_) => Err(format!("there is only one `{name}`, so it takes no `@`")),
            None => Err(self.undeclared(name)),
        }
    }

    /// As [`Game::flag`], for data, where a name that nobody declared is a slip.
    pub fn declared_flag(&self, text: &str, within: usize) -> Result<Flag, String> {
        let (name, owner) = self.flag(text, within)?;
        name.strip_prefix(SEEN_PREFIX).map(|cutscene| self.cutscene_names.find(cutscene)).transpose()?;
        self.flags.scope(name).map(|_| Flag { name: name.into(), owner }).ok_or_else(|| self.undeclared(name))
    }

    /// As [`Game::flag`], for a name that code may use undeclared: only a near miss is a slip.
    pub fn likely_flag<'a>(&self, text: &'a str, within: usize) -> Result<(&'a str, Owner), String> {
        let (name, owner) = self.flag(text, within)?;
        self.flags.meant_by(name).map_or(Ok((name, owner)), |_| Err(self.undeclared(name)))
    }

    pub(crate) fn undeclared(&self, name: &str) -> String {
        match self.flags.meant_by(name) {
            Some(_) => Names::new("flag", self.flags.0.keys()).missing(name),
            None => format!("there is no flag named `{name:.200}`; declare it in game.toml, under `[flags]`"),
        }
    }
}
