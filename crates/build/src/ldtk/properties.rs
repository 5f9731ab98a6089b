//! LDtk has no properties on tiles, values or layers. This reads them from the names and notes that it does have.

use serde_json::Value;
use smallkey_link::nearest;

use crate::tiled::{IF, LAYER_PROPERTIES, Properties};

/// LDtk escapes some line breaks twice.
const ESCAPED_LINE_BREAK: &str = "\\n";

/// `SomeName`, `Some_Name` and `SOME_NAME` are all `some_name`.
pub(super) fn snake_case(name: &str) -> String {
    let letters: Vec<_> = name.trim().chars().collect();
    let mut snake = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let starts_word = |before: &char| {
            before.is_lowercase()
                || before.is_alphanumeric() && letters.get(index + 1).is_some_and(|it| it.is_lowercase())
        };
        if letter.is_uppercase() && letters[..index].last().is_some_and(starts_word) {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}

/// The property that an IntGrid value's identifier stands for.
pub(super) fn of_identifier(identifier: &str) -> (String, String) {
    let word = snake_case(identifier);
    let (name, value) = match &*word {
        "solid" | "solids" | "wall" | "walls" => ("collision", "solid"),
        "low" => ("collision", "low"),
        "water" => ("collision", "water"),
        "pit" | "pits" => ("collision", "pit"),
        "none" | "floor" | "floors" | "bridge" | "bridges" => ("collision", "none"),
        "slope_top_left" | "slope_top_right" | "slope_bottom_left" | "slope_bottom_right" => {
            ("slope", &word["slope_".len()..])
        }
        other => ("behaviour", other),
    };
    (name.into(), value.into())
}

/// Adds what one of a tile's enum tags stands for.
pub(super) fn add_tag(properties: &mut Properties, tag: &str) {
    let word = snake_case(tag);
    if let Some(tool) = word.strip_prefix("breaks_by_") {
        let tools = properties.get("breaks_by").map_or(tool.into(), |others| format!("{others}, {tool}"));
        properties.insert("breaks_by".into(), tools);
    } else if matches!(&*word, "overhead" | "shutter" | "remembered") {
        properties.insert(word, "true".into());
    } else {
        properties.extend([of_identifier(tag)]);
    }
}

/// From a tile's custom data. What is no property is somebody else's, and is passed over.
pub(super) fn of_custom_data(data: &str) -> Properties {
    match serde_json::from_str(data) {
        Ok(Value::Object(members)) => {
            members.iter().filter_map(|(name, value)| Some((snake_case(name), plain_text(value)?))).collect()
        }
        _ => pairs(data, &['=', ':']).collect(),
    }
}

/// From a layer's documentation, which may be prose as well. Near misses stay, to be warned of.
pub(super) fn of_layer_documentation(text: &str) -> Properties {
    pairs(text, &['=']).filter(|(name, _)| name == "when" || nearest(name, LAYER_PROPERTIES).is_some()).collect()
}

fn pairs(text: &str, separators: &[char]) -> impl Iterator<Item = (String, String)> {
    let lines = text.split(['\n', ';']).flat_map(|line| line.split(ESCAPED_LINE_BREAK));
    lines.filter_map(move |line| {
        let (name, value) = line.split_once(separators)?;
        let (name, value) = (snake_case(name), value.trim());
        // A condition has a use for its quotes.
        let unquoted = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let value = unquoted.filter(|_| !matches!(&*name, IF | "when")).unwrap_or(value);
        let is_word = !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        is_word.then(|| (name, value.into()))
    })
}

/// `None` for a value that is not set.
pub(super) fn plain_text(value: &Value) -> Option<String> {
    let numbers = |names: &[&str]| {
        let numbers: Option<Vec<_>> = names.iter().map(|name| Some(value.get(name)?.to_string())).collect();
        Some(numbers?.join(","))
    };
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.replace(ESCAPED_LINE_BREAK, "\n")),
        Value::Array(items) => list(items.iter().filter_map(plain_text).collect()),
        Value::Object(_) => {
            numbers(&["cx", "cy"]).or_else(|| numbers(&["x", "y", "w", "h"])).or_else(|| Some(value.to_string()))
        }
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
    }
}

pub(super) fn list(items: Vec<String>) -> Option<String> {
    (!items.is_empty()).then(|| items.join(", "))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_field_has_its_line_breaks_however_they_were_escaped() {
        assert_eq!(super::plain_text(&"a b\\nc d\ne f".into()).unwrap(), "a b\nc d\ne f");
    }
}
