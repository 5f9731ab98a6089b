//! Adds to JSON text, and keeps every other byte of it.

use std::collections::HashMap;
use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::value::RawValue;

/// A value, as the very slice of the document that holds it.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    pub fn get(self, key: &str) -> Option<Self> {
        let members: HashMap<String, &RawValue> = serde_json::from_str(self.0).ok()?;
        members.get(key).map(|&member| Self(member.get()))
    }

    pub fn items(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = serde_json::from_str(self.0).ok()?;
        Some(items.into_iter().map(|item| Self(item.get())).collect())
    }

    pub fn read<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        serde_json::from_str(self.get(key)?.0).ok()
    }

    pub fn text(self, key: &str) -> String {
        self.read(key).unwrap_or_default()
    }
}

pub(super) struct Document<'a> {
    text: &'a str,
    pub root: Json<'a>,
    newline: &'static str,
    /// One step of indentation. `None` if the document is on one line.
    step: Option<&'a str>,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Document<'a> {
    /// `None` unless the text is a JSON object.
    pub fn parse(text: &'a str) -> Option<Self> {
        let root = serde_json::from_str::<&RawValue>(text.trim_start_matches('\u{feff}')).ok()?.get();
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let step = root.lines().nth(1).map(indentation);
        root.starts_with('{').then_some(Self { text, root: Json(root), newline, step, edits: Vec::new() })
    }

    /// Adds to the end of an object's array, which is made if it is missing. `None` if there can be no such array.
    pub fn append(&mut self, object: Json, key: &str, values: Vec<Value>) -> Option<()> {
        if values.is_empty() {
            return Some(());
        }
        let (container, entries) = match object.get(key) {
            Some(array) if array.0.starts_with('[') => {
                (array, values.iter().map(|value| self.format(value)).collect::<Option<_>>()?)
            }
            None if object.0.starts_with('{') => {
                let colon = if self.step.is_some() { ": " } else { ":" };
                (object, vec![format!("\"{key}\"{colon}{}", self.format(&values.into())?)])
            }
            _ => return None,
        };
        self.insert(container, &entries);
        Some(())
    }

    pub fn replace(&mut self, old: Json, new: impl ToString) {
        let start = self.start_of(old);
        self.edits.push((start..start + old.0.len(), new.to_string()));
    }

    pub fn is_changed(&self) -> bool {
        !self.edits.is_empty()
    }

    /// `None` if nothing changed.
    pub fn finish(mut self) -> Option<String> {
        let mut text = self.is_changed().then(|| self.text.to_owned())?;
        self.edits.sort_by_key(|(range, _)| range.start);
        self.edits.into_iter().rev().for_each(|(range, new)| text.replace_range(range, &new));
        Some(text)
    }

    fn insert(&mut self, container: Json, entries: &[String]) {
        let start = self.start_of(container);
        let without_end = &container.0[..container.0.len() - 1];
        let filled = without_end.trim_end().len();
        let outer = indentation(&self.text[self.text[..start].rfind('\n').map_or(0, |newline| newline + 1)..]);
        let line_break = self.step.map_or(String::new(), |step| format!("{}{outer}{step}", self.newline));
        let mut new = String::new();
        for (index, entry) in entries.iter().enumerate() {
            let comma = if index > 0 || filled > 1 { "," } else { "" };
            new += &format!("{comma}{line_break}{}", entry.replace('\n', &line_break));
        }
        if self.step.is_some() && !without_end[filled..].contains('\n') {
            new += &format!("{}{outer}", self.newline);
        }
        self.edits.push((start + filled..start + filled, new));
    }

    fn format(&self, value: &Value) -> Option<String> {
        let Some(step) = self.step else { return Some(value.to_string()) };
        let mut bytes = Vec::new();
        value
            .serialize(&mut Serializer::with_formatter(&mut bytes, PrettyFormatter::with_indent(step.as_bytes())))
            .ok()?;
        String::from_utf8(bytes).ok()
    }

    fn start_of(&self, value: Json) -> usize {
        value.0.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
