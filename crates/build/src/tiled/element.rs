//! A Tiled file as a tree in the shape of its XML form, with errors that point into the file.

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use smallkey_pack::{MAX_COORDINATE, parse_colour};

use super::Properties;
use crate::diagnostic::{Diagnostic, Result};

#[derive(Default)]
pub(super) struct Element {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    /// A layer's tiles, where the file lists them one by one.
    pub tiles: Vec<u32>,
    /// Known for XML only.
    pub line: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub file: &'a Path,
    pub element: &'a Element,
}

impl<'a> Node<'a> {
    /// Names the layer, object or tile too, since JSON has no line to give.
    pub fn error(self, message: impl Display) -> Diagnostic {
        let subject = match (&*self.element.tag, self.text("name"), self.text("id")) {
            (tag @ ("object" | "tile"), _, Some(id)) => format!("{tag} {id}: "),
            ("layer" | "objectgroup" | "imagelayer" | "group", Some(name), _) => format!("layer `{name}`: "),
            ("tileset", Some(name), _) => format!("tileset `{name}`: "),
            _ => String::new(),
        };
        Diagnostic::error(self.file, format!("{subject}{message}")).at_line(self.element.line)
    }

    pub fn all_children(self) -> impl Iterator<Item = Node<'a>> {
        self.element.children.iter().map(move |element| Node { file: self.file, element })
    }

    pub fn children(self, tag: &'static str) -> impl Iterator<Item = Node<'a>> {
        self.all_children().filter(move |child| child.element.tag == tag)
    }

    pub fn child(self, tag: &'static str) -> Option<Node<'a>> {
        self.children(tag).next()
    }

    /// An empty attribute counts as absent, as it does for Tiled.
    pub fn text(self, name: &str) -> Option<&'a str> {
        self.element.attributes.iter().find(|(key, value)| key == name && !value.is_empty()).map(|(_, value)| &**value)
    }

    /// Tiled 1.9 alone calls this `class`.
    pub fn class(self) -> Option<&'a str> {
        self.text("type").or(self.text("class"))
    }

    pub fn parsed<T: FromStr>(self, name: &str, expected: &str) -> Result<Option<T>> {
        let parse = |text: &str| {
            text.trim().parse().map_err(|_| self.error(format!("`{name}` is `{text}`, which is not {expected}")))
        };
        self.text(name).map(parse).transpose()
    }

    /// Small enough that sums of a few cannot overflow.
    pub fn number(self, name: &str) -> Result<Option<f64>> {
        match self.parsed::<f64>(name, "a number")? {
            Some(number) if !number.is_finite() || number.abs() > MAX_COORDINATE.into() => {
                Err(self.error(format!("`{name}` is {number}, and the limit is {MAX_COORDINATE}")))
            }
            number => Ok(number),
        }
    }

    pub fn number_or(self, name: &str, default: f64) -> Result<f64> {
        Ok(self.number(name)?.unwrap_or(default))
    }

    /// 0 if it is absent.
    pub fn whole(self, name: &str) -> Result<i32> {
        Ok(self.number_or(name, 0.0)? as i32)
    }

    pub fn whole_within(self, name: &str, least: i32, most: i32) -> Result<i32> {
        match (self.whole(name)?, self.text(name)) {
            (value, _) if (least..=most).contains(&value) => Ok(value),
            (_, None) => Err(self.error(format!("`{name}` is missing"))),
            (value, _) => Err(self.error(format!("`{name}` is {value}, but it must be from {least} to {most}"))),
        }
    }

    pub fn flag(self, name: &str) -> Option<bool> {
        self.text(name).map(|text| !matches!(text, "0" | "false"))
    }

    pub fn colour(self, name: &str) -> Result<Option<[u8; 4]>> {
        let parse =
            |text| parse_colour(text).ok_or_else(|| self.error(format!("`{name}` is `{text}`, which is not a colour")));
        self.text(name).map(parse).transpose()
    }

    pub fn properties(self) -> Properties {
        let properties = self.children("properties").flat_map(|list| list.children("property"));
        // Text of several lines is the element's content.
        let entry =
            |node: Node| Some((node.text("name")?.into(), node.text("value").unwrap_or(&node.element.text).into()));
        properties.filter_map(entry).collect()
    }
}
