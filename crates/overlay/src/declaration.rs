//! What an overlay says about itself in its custom section.

use std::collections::BTreeMap;

use smallkey_abi::{Category, api_version};

use crate::layout::{MAX_MEMORY_BYTES, MAX_TABLE_ENTRIES, PAGE_BYTES};
use crate::{Parameter, ParameterKind};

/// What the editor can give every actor. The engine sees to these, so no actor can have a parameter of such a name.
pub const COMMON_PROPERTIES: [&str; 5] = ["facing", "if", "sets", "variant", "height"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declaration {
    pub role: Role,
    /// The bytes that its variables take.
    pub memory_size: u32,
    /// A power of two, or 0 for none.
    pub memory_alignment: u32,
    /// How many entries of the function table it fills.
    pub table_size: u32,
    pub exports: BTreeMap<String, Export>,
    /// The bytes of data that each of its actors, or its state, needs.
    pub data_size: u32,
    pub sprites: Vec<String>,
    pub spawns: Vec<String>,
    pub sounds: Vec<String>,
    pub music: Vec<String>,
    pub messages: Vec<String>,
    pub cutscenes: Vec<String>,
    /// Those that its actors follow by themselves.
    pub cues: Vec<String>,
    /// Of the action that it is.
    pub needs: Vec<String>,
    /// The tables whose rows are classes of its actor.
    pub classes: Vec<String>,
    pub parameters: Vec<Parameter>,
    /// What its actors need and give, for `smallkey check`.
    pub deeds: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub is_function: bool,
    /// From the start of the overlay's range of the table, or of its variables.
    pub offset: u32,
    /// Its type, in a form that is the same for every language.
    pub shape: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    /// Code that the engine never calls by itself.
    #[default]
    Library,
    Actor(Category),
    State,
}

impl Declaration {
    pub fn parse(section: &[u8]) -> Result<Self, String> {
        let text = str::from_utf8(section).map_err(|_| "its declaration is not text")?;
        check_version(text)?;
        let mut declaration = Self::default();
        for record in text.split('\0').filter(|record| !record.is_empty()) {
            let bad = || format!("its declaration has a bad record, `{record}`");
            let (key, value) = record.split_once(' ').unwrap_or((record, ""));
            match key {
                "api" => {}
                "memory" => {
                    (declaration.memory_size, declaration.memory_alignment) = parse_memory(value).ok_or_else(bad)?
                }
                "table" => declaration.table_size = value.parse().map_err(|_| bad())?,
                "function" | "variable" => declaration.exports.extend([parse_export(key, value).ok_or_else(bad)?]),
                "actor" => {
                    declaration.role = Role::Actor(Category::from_name(value).ok_or_else(|| bad_category(value))?)
                }
                "state" => declaration.role = Role::State,
                "size" => declaration.data_size = value.parse().map_err(|_| bad())?,
                "sprite" => declaration.sprites.push(value.into()),
                "spawns" => declaration.spawns.push(value.into()),
                "sound" => declaration.sounds.push(value.into()),
                "music" => declaration.music.push(value.into()),
                "message" => declaration.messages.push(value.into()),
                "cutscene" => declaration.cutscenes.push(value.into()),
                "cue" => declaration.cues.push(value.into()),
                "needs" => declaration.needs.push(value.into()),
                "classes" => declaration.classes.push(value.into()),
                "deed" => declaration.deeds.push(value.into()),
                "parameter" => declaration.parameters.push(parse_parameter(value).ok_or_else(bad)?),
                _ => return Err(bad()),
            }
        }
        declaration.check_sizes()?;
        Ok(declaration)
    }

    fn check_sizes(&self) -> Result<(), String> {
        if self.memory_size.max(self.data_size) > MAX_MEMORY_BYTES {
            return Err(format!("it needs more than the {} MiB that all overlays share", MAX_MEMORY_BYTES >> 20));
        }
        if self.table_size > MAX_TABLE_ENTRIES {
            return Err(format!("it has more than {MAX_TABLE_ENTRIES} function pointers"));
        }
        let is_inside = |export: &Export| match export.is_function {
            true => export.offset < self.table_size,
            false => export.offset <= self.memory_size,
        };
        match self.exports.iter().find(|(_, export)| !is_inside(export)) {
            Some((name, _)) => Err(format!("its export `{name}` lies outside it")),
            None => Ok(()),
        }
    }
}

fn check_version(records: &str) -> Result<(), String> {
    match records.split('\0').find_map(|record| record.strip_prefix("api ")) {
        Some(version) if version.parse() == Ok(api_version!()) => Ok(()),
        Some(version) => Err(format!("it was built for API version {version}, and this is version {}", api_version!())),
        None => Err("it does not say which API version it was built for".into()),
    }
}

fn parse_memory(record: &str) -> Option<(u32, u32)> {
    let (size, alignment) = record.split_once(' ')?;
    let alignment = alignment.parse().ok().filter(|&bytes: &u32| bytes.is_power_of_two() && bytes <= PAGE_BYTES)?;
    Some((size.parse().ok()?, alignment))
}

fn parse_export(kind: &str, record: &str) -> Option<(String, Export)> {
    let mut words = record.splitn(3, ' ');
    let (offset, name, shape) = (words.next()?.parse().ok()?, words.next()?.into(), words.next()?.into());
    Some((name, Export { is_function: kind == "function", offset, shape }))
}

fn bad_category(name: &str) -> String {
    let known: Vec<_> = Category::ALL.iter().map(|category| category.name()).collect();
    format!("`{name}` is not a category; the categories are {}", known.join(", "))
}

fn parse_parameter(record: &str) -> Option<Parameter> {
    let mut words = record.splitn(3, ' ');
    let name = words.next().filter(|name| !COMMON_PROPERTIES.contains(name))?.into();
    let kind = ParameterKind::named(words.next()?)?;
    Some(Parameter { name, default: kind.parse(words.next()?).ok()?, kind })
}
