//! The kinds of value that an actor's parameter, or a column of a table, can have.

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: ParameterKind,
    pub default: Value,
}

/// All but the first three may be empty, and the build checks them otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum ParameterKind {
    Int,
    Bool,
    Text,
    Entrance,
    Flag,
    Condition,
    /// A message's name, or the words themselves.
    Message,
    /// Of a parameter, the sprite that the actor starts with.
    Sprite,
    Sound,
    Cutscene,
    /// Something that can be spawned.
    Class,
    /// A point or a path in the actor's room.
    Path,
    /// A flag's scope. A column of this kind makes each row a flag.
    Scope,
    /// A row of this table.
    Row(String),
    /// An overlay of this type.
    Overlay(String),
    Choice(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i32),
    Text(String),
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl ParameterKind {
    pub const PLAIN: [(&str, Self); 13] = [
        ("int", Self::Int),
        ("bool", Self::Bool),
        ("text", Self::Text),
        ("entrance", Self::Entrance),
        ("flag", Self::Flag),
        ("condition", Self::Condition),
        ("message", Self::Message),
        ("sprite", Self::Sprite),
        ("sound", Self::Sound),
        ("cutscene", Self::Cutscene),
        ("class", Self::Class),
        ("path", Self::Path),
        ("scope", Self::Scope),
    ];

    /// From a plain name, `row:TABLE`, `overlay:TYPE` or `choice:A|B`.
    pub fn named(name: &str) -> Option<Self> {
        match name.split_once(':') {
            None => Self::PLAIN.into_iter().find(|(own, _)| *own == name).map(|(_, kind)| kind),
            Some(("row", table)) => Some(Self::Row(table.into())),
            Some(("overlay", kind)) => Some(Self::Overlay(kind.into())),
            Some(("choice", words)) => Some(Self::Choice(words.split_terminator('|').map(Into::into).collect())),
            Some(_) => None,
        }
    }

    /// What a column has where nothing gives it a value.
    pub fn blank(&self) -> Value {
        if matches!(self, Self::Int | Self::Bool) { Value::Number(0) } else { Value::Text(String::new()) }
    }

    /// Reads a value as an editor writes it. The error says what was expected.
    pub fn parse(&self, text: &str) -> Result<Value, &'static str> {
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
            Self::Choice(_) | Self::Scope => Ok(Value::Text(bare.to_lowercase())),
            _ => Ok(Value::Text(bare.into())),
        }
    }
}
