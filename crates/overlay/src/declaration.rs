//! What an overlay says about itself in its custom section.

use std::collections::BTreeMap;

use smallkey_abi::{Category, api_version};

use crate::layout::{MAX_MEMORY_BYTES, MAX_TABLE_ENTRIES, PAGE_BYTES};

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
    pub parameters: Vec<Parameter>,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: ParameterKind,
    pub default: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ParameterKind {
    Int,
    Bool,
    Text,
    Entrance,
    /// The name of a declared flag, or nothing.
    Flag,
    /// Empty for one that always holds.
    Condition,
    /// A message's name or the words themselves, or nothing.
    Message,
    /// The sprite that the actor starts with, or nothing for its own.
    Sprite,
    /// A cutscene's name, or nothing.
    Cutscene,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i32),
    Text(String),
}

impl ParameterKind {
    /// Reads a value as an editor writes it. The error says what was expected.
    pub fn parse(self, text: &str) -> Result<Value, &'static str> {
        let bare = text.trim();
        match self {
            Self::Int => {
                let whole = bare.parse::<f64>().ok().filter(|&number| number == f64::from(number as i32));
                whole.map(|number| Value::Number(number as i32)).ok_or("a whole number")
            }
            Self::Bool => {
                bare.to_ascii_lowercase().parse().map(|on: bool| Value::Number(on.into())).map_err(|_| "true or false")
            }
            Self::Text => Ok(Value::Text(text.into())),
            _ => Ok(Value::Text(bare.into())),
        }
    }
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
    let kind = match words.next()? {
        "int" => ParameterKind::Int,
        "bool" => ParameterKind::Bool,
        "text" => ParameterKind::Text,
        "entrance" => ParameterKind::Entrance,
        "flag" => ParameterKind::Flag,
        "condition" => ParameterKind::Condition,
        "message" => ParameterKind::Message,
        "sprite" => ParameterKind::Sprite,
        "cutscene" => ParameterKind::Cutscene,
        _ => return None,
    };
    Some(Parameter { name, kind, default: kind.parse(words.next()?).ok()? })
}
