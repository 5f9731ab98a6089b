//! What an overlay says about itself in its custom section.

use smallkey_abi::{Category, api_version};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declaration {
    pub role: Role,
    /// The bytes of data that each of its actors, or its state, needs.
    pub data_size: u32,
    pub sprites: Vec<String>,
    pub spawns: Vec<String>,
    pub parameters: Vec<Parameter>,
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
            Self::Entrance => Ok(Value::Text(bare.into())),
        }
    }
}

impl Declaration {
    pub fn parse(section: &[u8]) -> Result<Self, String> {
        let text = str::from_utf8(section).map_err(|_| "its declaration is not text")?;
        let mut declaration = Self::default();
        for record in text.split('\0').filter(|record| !record.is_empty()) {
            let bad = || format!("its declaration has a bad record, `{record}`");
            let (key, value) = record.split_once(' ').unwrap_or((record, ""));
            match key {
                "api" if value.parse() == Ok(api_version!()) => {}
                "api" => {
                    return Err(format!(
                        "it was built for API version {value}, and this is version {}",
                        api_version!()
                    ));
                }
                "actor" => {
                    declaration.role = Role::Actor(Category::from_name(value).ok_or_else(|| bad_category(value))?)
                }
                "state" => declaration.role = Role::State,
                "size" => declaration.data_size = value.parse().map_err(|_| bad())?,
                "sprite" => declaration.sprites.push(value.into()),
                "spawns" => declaration.spawns.push(value.into()),
                "parameter" => declaration.parameters.push(parse_parameter(value).ok_or_else(bad)?),
                _ => return Err(bad()),
            }
        }
        Ok(declaration)
    }
}

fn bad_category(name: &str) -> String {
    let known: Vec<_> = Category::ALL.iter().map(|category| category.name()).collect();
    format!("`{name}` is not a category; the categories are {}", known.join(", "))
}

fn parse_parameter(record: &str) -> Option<Parameter> {
    let mut words = record.splitn(3, ' ');
    // Every actor has a facing, which the engine sets.
    let name = words.next().filter(|&name| name != "facing")?.into();
    let kind = match words.next()? {
        "int" => ParameterKind::Int,
        "bool" => ParameterKind::Bool,
        "text" => ParameterKind::Text,
        "entrance" => ParameterKind::Entrance,
        _ => return None,
    };
    Some(Parameter { name, kind, default: kind.parse(words.next()?).ok()? })
}
