//! Parses Tiled's XML.

use std::path::Path;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::element::Element;
use crate::diagnostic::{Diagnostic, Result};

/// The same as the JSON parser's.
const MAX_NESTING: usize = 128;

pub(super) fn parse(file: &Path, text: &str) -> Result<Element> {
    let mut parser = Parser { text, reader: Reader::from_str(text), counted: 0, line: 1, open: Vec::new() };
    parser.document().map_err(|cause| {
        Diagnostic::error(file, format!("this is not well-formed XML: {cause}")).at_line(Some(parser.line))
    })
}

type Parsed<T> = Result<T, Box<dyn std::error::Error>>;

struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// The byte up to which lines have been counted.
    counted: usize,
    line: usize,
    open: Vec<Element>,
}

impl Parser<'_> {
    fn document(&mut self) -> Parsed<Element> {
        loop {
            let position = (self.reader.buffer_position() as usize).clamp(self.counted, self.text.len());
            self.line += self.text.as_bytes()[self.counted..position].iter().filter(|&&byte| byte == b'\n').count();
            self.counted = position;

            let closed = match self.reader.read_event()? {
                Event::Start(_) if self.open.len() == MAX_NESTING => {
                    return Err(format!("it nests more than {MAX_NESTING} deep").into());
                }
                Event::Start(start) => {
                    self.open.push(self.element(&start)?);
                    continue;
                }
                Event::Empty(start) => self.element(&start)?,
                Event::End(_) => self.open.pop().ok_or("a tag is closed that was not open")?,
                Event::Eof => match self.open.last() {
                    Some(element) => return Err(format!("the file ends inside <{}>", element.tag).into()),
                    None => return Err("there is no element in it".into()),
                },
                other => {
                    self.add_text(other)?;
                    continue;
                }
            };
            match self.open.last_mut() {
                None => return Ok(closed),
                // A big layer has a million of these, so they are not kept as elements.
                Some(parent) if closed.tag == "tile" && matches!(&*parent.tag, "data" | "chunk") => {
                    let gid = closed.attributes.iter().find(|(name, _)| name == "gid").map_or("0", |(_, gid)| gid);
                    parent.tiles.push(gid.parse().map_err(|_| format!("`{gid}` is not a tile number"))?);
                }
                Some(parent) => parent.children.push(closed),
            }
        }
    }

    fn element(&self, start: &BytesStart) -> Parsed<Element> {
        let mut element = Element { tag: start.name().0.into(), line: Some(self.line), ..Element::default() };
        for attribute in start.attributes() {
            let attribute = attribute?;
            element
                .attributes
                .push((attribute.key.0.into(), attribute.normalized_value(XmlVersion::Implicit1_0)?.into()));
        }
        Ok(element)
    }

    fn add_text(&mut self, event: Event) -> Parsed<()> {
        let Some(element) = self.open.last_mut() else { return Ok(()) };
        match event {
            Event::Text(text) => element.text += &text.xml10_content(),
            Event::CData(text) => element.text += &text.xml10_content(),
            Event::GeneralRef(name) => element.text += &quick_xml::escape::unescape(&format!("&{};", &*name))?,
            _ => {}
        }
        Ok(())
    }
}
