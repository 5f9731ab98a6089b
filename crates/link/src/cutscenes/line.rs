//! One line of a cutscene, read a word at a time.

use smallkey_pack::Node;

use super::{Flaw, Parsed, at};
use crate::{MAX_FRAMES, Names};

pub(super) struct Line<'a> {
    pub number: u32,
    pub head: &'a str,
    words: &'a [String],
    properties: &'a [(String, String)],
    /// The properties that have been looked for.
    asked: Vec<&'static str>,
    /// All that is within its braces, until that is taken.
    within: &'a [Node],
}

/// The lines of a block, without those within their braces.
pub(super) fn lines(mut nodes: &[Node]) -> impl Iterator<Item = Line<'_>> {
    std::iter::from_fn(move || {
        let (Node { depth, line, words, properties }, rest) = nodes.split_first()?;
        let within;
        (within, nodes) = rest.split_at(rest.iter().take_while(|node| node.depth > *depth).count());
        let (head, words) = words.split_first().map_or(("", &[][..]), |(head, words)| (head, words));
        Some(Line { number: *line, head, words, properties, asked: Vec::new(), within })
    })
}

impl<'a> Line<'a> {
    pub fn next_word(&mut self) -> Option<&'a str> {
        self.words.split_off_first().map(String::as_str)
    }

    pub fn word(&mut self, what: &str) -> Parsed<&'a str> {
        self.next_word().ok_or_else(|| Flaw(self.head.into(), format!("this line needs {what}")))
    }

    pub fn one_of(&mut self, choices: &[&'static str]) -> Parsed<&'static str> {
        let word = self.word(&format!("`{}`", choices.join("` or `")))?;
        let index = Names::new("word", choices.iter().copied()).find(word);
        Ok(choices[index.map_err(|cause| Flaw(word.into(), format!("after `{}`, {cause}", self.head)))?])
    }

    /// The next word, as a thing that has a name.
    pub fn named(&mut self, what: &str, names: &Names) -> Parsed<usize> {
        let word = self.word(what)?;
        names.find(word).map_err(at(word))
    }

    pub fn property(&mut self, name: &'static str) -> Option<&'a str> {
        self.asked.push(name);
        self.properties.iter().rfind(|(key, _)| key == name).map(|(_, value)| &**value)
    }

    /// From `for`, or from `at` and `until`.
    pub fn frames(&mut self) -> Parsed<Option<u32>> {
        match (self.property("for"), self.property("until"), self.property("at")) {
            (length, None, _) => length.map(frames).transpose(),
            (None, Some(end), Some(start)) => {
                let length = frames(end)?.checked_sub(frames(start)?);
                length.map(Some).ok_or_else(|| Flaw(end.into(), "`until` comes before `at`".into()))
            }
            _ => Err(Flaw("until".into(), "`until` goes with `at`, and in place of `for`".into())),
        }
    }

    pub fn block(&mut self) -> &'a [Node] {
        std::mem::take(&mut self.within)
    }

    /// Whatever is left over is a slip.
    pub fn finish(self) -> Parsed<()> {
        if let Some(word) = self.words.first() {
            let cause = format!("`{word:.40}` is one word too many; text goes between straight quotes, \"like this\"");
            return Err(Flaw(word.clone(), cause));
        }
        if let Some((key, _)) = self.properties.iter().find(|(key, _)| !self.asked.contains(&&**key)) {
            return Err(Flaw(
                key.clone(),
                format!("on this line, {}", Names::new("property", self.asked).missing(key)),
            ));
        }
        if self.within.is_empty() { Ok(()) } else { Err(Flaw("{".into(), "this line takes nothing in braces".into())) }
    }
}

pub(super) fn frames(word: &str) -> Parsed<u32> {
    let cause = || format!("`{word}` is not from 0 to {MAX_FRAMES} whole frames, of which 60 make a second");
    word.parse().ok().filter(|&frames| frames <= MAX_FRAMES).ok_or_else(cause).map_err(at(word))
}

pub(super) fn number(word: &str) -> Parsed<i32> {
    word.parse().map_err(|_| Flaw(word.into(), format!("`{word}` is not a whole number")))
}
