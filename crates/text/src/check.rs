//! What the build says about text: bad syntax, unknown names, missing glyphs and overflow.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentError;
use fluent_bundle::resolver::ResolverError;
use fluent_syntax::ast::{Entry, InlineExpression, Message, Pattern, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::catalog::Found;
use crate::syntax::{self, Part};
use crate::{LanguageId, Source, Texts, Variable, markup};

/// Between them they choose every plural form of every language, and the last is as wide as most counters get.
const SAMPLE_NUMBERS: [i32; 7] = [0, 1, 2, 3, 5, 11, 999];
/// As long as the kit lets a name be.
const SAMPLE_NAME: &str = "Mmmmmmmm";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Complaint {
    pub layer: usize,
    pub file: String,
    pub line: Option<u32>,
    /// What to point at in that line.
    pub word: String,
    pub message: String,
    pub is_error: bool,
}

/// The room that a message has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub width: i32,
    /// `None` where it can go on to another page.
    pub lines: Option<usize>,
}

/// Suggests which of the candidates a word was meant to be.
type Nearest = for<'a> fn(&str, Vec<&'a str>) -> Option<&'a str>;

pub struct Checker<'a> {
    pub texts: &'a Texts,
    /// For the messages that cutscenes and maps use.
    pub fits: BTreeMap<&'a str, Vec<Fit>>,
    /// For the others, unless they have a `.width`.
    pub usual_fit: Fit,
    /// What the engine's variables of words hold, if that is known before play.
    pub words: BTreeMap<&'a str, Option<&'a str>>,
    /// What is wrong with any other variable. It is told whether only code uses the message.
    pub check_variable: &'a dyn Fn(&str, bool) -> Option<String>,
    pub nearest: Nearest,
}

fn complaint(source: &Source, at: &str, word: &str, message: String) -> Complaint {
    let (layer, file) = (source.layer, source.file.clone());
    Complaint { layer, file, line: source.line_of(at), word: word.into(), message, is_error: true }
}

/// Fluent's other errors are told where their causes are.
fn runaway(error: &FluentError) -> Option<&'static str> {
    match error {
        FluentError::ResolverError(ResolverError::Cyclic) => {
            Some("this message, or one that it uses, refers to itself")
        }
        FluentError::ResolverError(ResolverError::TooManyPlaceables) => Some("this message fills in over 100 of `{ }`"),
        _ => None,
    }
}

impl Checker<'_> {
    pub fn run(&self) -> BTreeSet<Complaint> {
        let mut all = BTreeSet::new();
        self.check_files(&mut all);
        for language in 0..self.texts.font_chains.len() {
            for found in self.texts.messages(language).into_iter().filter_map(|id| self.texts.find(language, id)) {
                self.check_message(language, found, &mut all);
            }
        }
        all
    }

    fn check_files(&self, all: &mut BTreeSet<Complaint>) {
        let mut defined = BTreeMap::new();
        for source in &self.texts.sources {
            for (offset, cause) in &source.parsed().errors {
                let error = complaint(source, "", "", format!("this is not valid Fluent: {cause}"));
                all.insert(Complaint { line: source.line_at(*offset), ..error });
            }
            let catalog = self.texts.catalogs.iter().position(|it| it.tag == source.language).unwrap_or(0);
            for entry in source.parsed().resource.entries() {
                let (id, patterns): (_, Vec<_>) = match entry {
                    Entry::Message(message) => (("", message.id.name), syntax::patterns(message).collect()),
                    Entry::Term(term) => (("-", term.id.name), vec![&term.value]),
                    _ => continue,
                };
                let earlier = defined.insert((source.layer, catalog, id), (source, patterns.clone()));
                if let Some((earlier, _)) = earlier.filter(|(_, earlier)| *earlier != patterns) {
                    let cause = format!("`{}{}` has other words in {} already", id.0, id.1, earlier.file);
                    all.insert(complaint(source, id.1, id.1, cause));
                }
                for pattern in patterns {
                    self.check_references((catalog, source), pattern, all);
                    if id.0 == "-" && catalog < self.texts.font_chains.len() {
                        self.check_glyphs(catalog, source, pattern, all);
                    }
                }
                if id.0.is_empty() && !self.texts.has(id.1) {
                    let cause = format!("the fallback language has no message `{}`, so nothing can use this", id.1);
                    all.insert(Complaint { is_error: false, ..complaint(source, id.1, id.1, cause) });
                }
            }
        }
    }

    fn check_references(
        &self,
        (catalog, source): (usize, &Source),
        pattern: &Pattern<&str>,
        all: &mut BTreeSet<Complaint>,
    ) {
        let has_term = |name: &str| {
            let tags: Vec<_> =
                self.texts.catalogs[catalog].chain.iter().map(|&it| &self.texts.catalogs[it].tag).collect();
            let sources = self.texts.sources.iter().filter(|it| it.words_at.is_none() && tags.contains(&&it.language));
            let mut entries = sources.flat_map(|source| source.parsed().resource.entries());
            entries.any(|entry| matches!(entry, Entry::Term(term) if term.id.name == name))
        };
        syntax::visit(pattern, &mut |part| {
            let (kind, name) = match part {
                Part::Expression(InlineExpression::MessageReference { id, .. })
                    if !self.texts.bundle(catalog).has_message(id.name) =>
                {
                    ("message", id.name)
                }
                Part::Expression(InlineExpression::TermReference { id, .. }) if !has_term(id.name) => ("term", id.name),
                Part::Expression(InlineExpression::FunctionReference { id, .. }) if id.name != "NUMBER" => {
                    ("function", id.name)
                }
                _ => return,
            };
            let hint =
                if kind == "message" { format!("; a variable is written `{{ ${name} }}`") } else { String::new() };
            all.insert(complaint(source, name, name, format!("there is no {kind} named `{name}`{hint}")));
        });
    }

    fn check_message(&self, language: LanguageId, found: Found, all: &mut BTreeSet<Complaint>) {
        let (Found { catalog, source, message }, id) = (found, found.message.id.name);
        let Some(pattern) = &message.value else { return };
        self.check_glyphs(language, source, pattern, all);
        let (variables, uses) = (self.texts.variables(catalog, pattern), self.fits.get(id));
        for name in variables.iter().filter(|name| !self.words.contains_key(*name)) {
            all.extend((self.check_variable)(name, uses.is_none()).map(|cause| complaint(source, id, name, cause)));
        }
        // The bottom layer's sentences are not the author's to shorten, unless they have room of their own.
        let usual = (source.layer > 0).then(|| uses.cloned().unwrap_or(vec![self.usual_fit]));
        let fits = self.own_fit(language, id).map(|fit| vec![fit]).or(usual).unwrap_or_default();
        let mut has_overflowed = false;
        for &number in &SAMPLE_NUMBERS[..if variables.is_empty() { 1 } else { SAMPLE_NUMBERS.len() }] {
            let mut sample = |name: &str| match self.words.get(name) {
                Some(words) => Variable::Words(words.unwrap_or(SAMPLE_NAME).into()),
                None => Variable::Number(number),
            };
            let mut errors = Vec::new();
            let styled =
                self.texts.styled(&self.texts.resolve(language, id, &mut sample, &mut errors).unwrap_or_default());
            all.extend(errors.iter().filter_map(runaway).map(|cause| complaint(source, id, id, cause.into())));
            for (stray, cause) in styled.strays.iter().filter_map(|tag| Some((tag, self.slip(tag, &styled.strays)?))) {
                all.insert(complaint(source, id, stray, cause));
            }
            for fit in &fits {
                let layout = self.texts.lay_out(language, &styled, fit.width);
                let cause = match (&layout.cut_word, fit.lines) {
                    (_, Some(lines)) if layout.lines.len() > lines => {
                        format!("it takes {} lines of {} pixels, and has {lines}", layout.lines.len(), fit.width)
                    }
                    (Some(word), _) => format!("`{word:.60}` is wider than its {} pixels", fit.width),
                    _ => continue,
                };
                if !std::mem::replace(&mut has_overflowed, true) {
                    let cause = format!("this text overflows in `{}`: {cause}", self.texts.catalogs[language].tag);
                    let word = layout.cut_word.as_deref().unwrap_or(id);
                    all.insert(Complaint { is_error: false, ..complaint(source, id, word, cause) });
                }
            }
        }
    }

    /// From the attributes `.width` and `.lines`, in any of the languages and layers that the message may come from.
    fn own_fit(&self, language: LanguageId, id: &str) -> Option<Fit> {
        let number = |message: &Message<&str>, name: &str| match message
            .attributes
            .iter()
            .find(|attribute| attribute.id.name == name)?
            .value
            .elements[..]
        {
            [PatternElement::TextElement { value }] => value.trim().parse::<u16>().ok(),
            _ => None,
        };
        let chain = self.texts.catalogs[language].chain.iter().filter_map(|&catalog| self.texts.find(catalog, id));
        let bottom = self.texts.sources.iter().take_while(|source| source.layer == 0);
        let bottom = bottom.flat_map(|source| source.parsed().resource.entries().filter_map(syntax::message));
        chain.map(|found| found.message).chain(bottom.filter(|message| message.id.name == id)).find_map(|message| {
            Some(Fit {
                width: number(message, "width")?.into(),
                lines: Some(number(message, "lines").unwrap_or(1).into()),
            })
        })
    }

    /// `<sigh>` is only text, unless it is nearly a tag or is closed like one.
    fn slip(&self, tag: &str, strays: &[String]) -> Option<String> {
        let name = tag.split(' ').next().unwrap_or(tag);
        let known = self.texts.colours.keys().map(String::as_str).chain(markup::WORDS).collect();
        match (self.nearest)(name, known) {
            Some(meant) if meant == name => Some(format!("`<{tag}>` is not written like `<pause 30>` or `<gold>`")),
            Some(meant) => Some(format!("there is no tag `<{name}>`; did you mean `<{meant}>`?")),
            None => strays
                .contains(&format!("/{name}"))
                .then(|| format!("there is no tag `<{name}>`; add the colour under `[text.colours]` in game.toml")),
        }
    }

    fn check_glyphs(
        &self,
        language: LanguageId,
        source: &Source,
        pattern: &Pattern<&str>,
        all: &mut BTreeSet<Complaint>,
    ) {
        syntax::visit(pattern, &mut |part| {
            let is_title =
                matches!(part, Part::Expression(InlineExpression::VariableReference { id }) if id.name == "title");
            let (at, shown) = match part {
                Part::Text(text) => (text, text.into()),
                Part::Expression(InlineExpression::StringLiteral { value }) => {
                    (*value, unescape_unicode_to_string(value))
                }
                Part::Expression(InlineExpression::VariableReference { id }) => match self.words.get(id.name) {
                    Some(words) => (id.name, words.unwrap_or_default().into()),
                    None => (id.name, "0123456789".into()),
                },
                Part::Expression(_) => return,
            };
            let mut missing: Vec<_> = self.texts.styled(&shown).plain.chars().collect();
            missing.retain(|&letter| !self.texts.can_show(language, letter));
            let Some(&first) = missing.first() else { return };
            let names: Vec<_> = self.texts.font_chains[language].iter().map(|&it| &*self.texts.fonts[it].0).collect();
            let others = BTreeSet::from_iter(missing).len() - 1;
            let cause = format!(
                "the font for `{}`, `{}`, has no glyph for `{first}` (U+{:04X}){}",
                self.texts.catalogs[language].tag,
                names.join("` or `"),
                u32::from(first),
                if others > 0 { format!(" and {others} more") } else { String::new() },
            );
            all.insert(match is_title {
                // A window and a page show any title, and `new` takes it from the folder's name.
                true => {
                    let cause = format!("{cause}: change `title` in game.toml, or add a font");
                    Complaint { is_error: false, ..complaint(source, at, at, cause) }
                }
                false => complaint(source, at, &first.to_string(), cause),
            });
        });
    }
}
