//! Reads, walks and writes Fluent.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Comment, Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource};

use crate::Source;

/// The parser recurses on these, and nothing else stops it.
const MAX_BRACKETS: usize = 256;

pub fn is_identifier(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.bytes().all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, b'-' | b'_'))
}

/// Each error comes with its offset.
pub(crate) fn parse(content: &str) -> (FluentResource, Vec<(usize, String)>) {
    let too_deep = too_many_brackets(content);
    let limit = too_deep.map(|at| (at, format!("a message has more than {MAX_BRACKETS} opening brackets")));
    let (resource, errors) = match FluentResource::try_new(content[..too_deep.unwrap_or(content.len())].into()) {
        Ok(resource) => (resource, Vec::new()),
        Err(broken) => broken,
    };
    // An unclosed brace is noticed only at the next entry, so an error is put within the entry that it spoilt.
    let place = |at: usize, entry: Option<std::ops::Range<usize>>| {
        entry.map_or(at, |entry| at.min(entry.start + content[entry].trim_end().len().saturating_sub(1)))
    };
    let errors = errors.into_iter().map(|error| (place(error.pos.start, error.slice), error.kind.to_string()));
    (resource, errors.chain(limit).collect())
}

/// Where the entry that has too many starts.
fn too_many_brackets(content: &str) -> Option<usize> {
    let (mut offset, mut entry, mut count) = (0, 0, 0);
    for line in content.split_inclusive('\n') {
        if line.split_once('=').is_some_and(|(name, _)| is_identifier(name.trim_start_matches('-').trim_end())) {
            (entry, count) = (offset, 0);
        }
        count += line.matches(['{', '(']).count();
        if count > MAX_BRACKETS {
            return Some(entry);
        }
        offset += line.len();
    }
    None
}

/// Words as a message. Lines that start as variants and attributes do are quoted.
pub(crate) fn entry(id: &str, words: &str) -> String {
    let line = |line: &str| match line.trim().split_at_checked(1) {
        Some((first @ ("[" | "*" | "."), rest)) => format!("    {{ \"{first}\" }}{rest}\n"),
        _ => format!("    {}\n", line.trim()),
    };
    let lines =
        if words.trim().is_empty() { "    { \"\" }\n".into() } else { String::from_iter(words.lines().map(line)) };
    format!("{id} =\n{lines}")
}

/// Messages under a heading, as a file holds them.
pub(crate) fn section<'a>(heading: &'a str, messages: impl Iterator<Item = &'a Message<&'a str>>) -> String {
    let heading = Entry::GroupComment(Comment { content: heading.lines().collect() });
    let body = [heading].into_iter().chain(messages.cloned().map(Entry::Message)).collect();
    fluent_syntax::serializer::serialize(&Resource { body })
}

pub(crate) fn message<'a>(entry: &'a Entry<&'a str>) -> Option<&'a Message<&'a str>> {
    if let Entry::Message(message) = entry { Some(message) } else { None }
}

pub(crate) fn patterns<'a>(message: &'a Message<&'a str>) -> impl Iterator<Item = &'a Pattern<&'a str>> {
    message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value))
}

pub(crate) enum Part<'a> {
    Text(&'a str),
    Expression(&'a InlineExpression<&'a str>),
}

/// Goes through every variant.
pub(crate) fn visit<'a>(pattern: &'a Pattern<&'a str>, on: &mut dyn FnMut(Part<'a>)) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => on(Part::Text(value)),
            PatternElement::Placeable { expression } => visit_expression(expression, on),
        }
    }
}

fn visit_expression<'a>(expression: &'a Expression<&'a str>, on: &mut dyn FnMut(Part<'a>)) {
    let (inline, variants) = match expression {
        Expression::Select { selector, variants } => (selector, &variants[..]),
        Expression::Inline(inline) => (inline, &[][..]),
    };
    on(Part::Expression(inline));
    match inline {
        InlineExpression::Placeable { expression } => visit_expression(expression, on),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| on(Part::Expression(argument)));
        }
        _ => {}
    }
    variants.iter().for_each(|variant| visit(&variant.value, on));
}

impl Source {
    /// The line, in its file, of a part of what was parsed.
    pub(crate) fn line_of(&self, part: &str) -> Option<u32> {
        self.line_at(part.as_ptr().addr().wrapping_sub(self.parsed().resource.source().as_ptr().addr()))
    }

    pub(crate) fn line_at(&self, offset: usize) -> Option<u32> {
        let starts = self.line_starts.get_or_init(|| self.content.match_indices('\n').map(|(at, _)| at + 1).collect());
        self.words_at.unwrap_or(Some(starts.partition_point(|&start| start <= offset) as u32 + 1))
    }
}

/// Of the messages that a Fluent file defines.
pub fn message_names(content: &str) -> Vec<&str> {
    let resource = fluent_syntax::parser::parse_runtime(content).unwrap_or_else(|(partial, _)| partial);
    let name = |entry| if let Entry::Message(message) = entry { Some(message) } else { None };
    resource.body.into_iter().filter_map(name).map(|message| message.id.name).collect()
}
