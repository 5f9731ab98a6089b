//! Finds a message in the best language that has it, and fills in its variables. Files are parsed when first needed.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use fluent_syntax::ast::{InlineExpression, Message, Pattern};

use crate::syntax::{self, Part};
use crate::{LanguageId, Tag, Texts, markup};

/// A Fluent file, or words that were written in a cutscene or a map.
pub struct Source {
    pub language: Tag,
    pub layer: usize,
    pub file: String,
    /// For such words, their line in that file, if it is known.
    pub(crate) words_at: Option<Option<u32>>,
    pub(crate) content: String,
    parsed: OnceLock<Parsed>,
    /// Of each line after the first.
    pub(crate) line_starts: OnceLock<Vec<usize>>,
}

pub(crate) struct Parsed {
    pub resource: Arc<FluentResource>,
    /// Each with its offset.
    pub errors: Vec<(usize, String)>,
}

impl Source {
    pub fn file(language: Tag, layer: usize, file: String, content: String) -> Self {
        Self { language, layer, file, words_at: None, content, parsed: OnceLock::new(), line_starts: OnceLock::new() }
    }

    pub fn words(language: Tag, layer: usize, file: String, line: Option<u32>, (id, words): (&str, &str)) -> Self {
        Self { words_at: Some(line), ..Self::file(language, layer, file, syntax::entry(id, words)) }
    }

    pub(crate) fn parsed(&self) -> &Parsed {
        self.parsed.get_or_init(|| {
            let (resource, errors) = syntax::parse(&self.content);
            Parsed { resource: Arc::new(resource), errors }
        })
    }
}

/// What a `$name` in a message stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Variable {
    Number(i32),
    /// Shown as they are, whatever tags they seem to hold.
    Words(String),
}

/// One language's messages.
pub(crate) struct Catalog {
    pub tag: Tag,
    /// The catalogs to look in, from this one.
    pub chain: Vec<usize>,
    /// Where its own messages are: each one's source, and its place there.
    own: OnceLock<HashMap<String, (usize, usize)>>,
    /// With those of the chain under them, for references.
    bundle: OnceLock<FluentBundle<Arc<FluentResource>>>,
}

impl Catalog {
    pub fn new(tag: Tag, chain: Vec<usize>) -> Self {
        Self { tag, chain, own: OnceLock::new(), bundle: OnceLock::new() }
    }
}

/// A message, in the language that has it.
#[derive(Clone, Copy)]
pub(crate) struct Found<'a> {
    pub catalog: usize,
    pub source: &'a Source,
    pub message: &'a Message<&'a str>,
}

impl Texts {
    pub(crate) fn own_messages(&self, catalog: usize) -> &HashMap<String, (usize, usize)> {
        let Catalog { tag, own, .. } = &self.catalogs[catalog];
        own.get_or_init(|| {
            let mut own = HashMap::new();
            for (index, source) in self.sources.iter().enumerate().filter(|(_, source)| source.language == *tag) {
                for (place, entry) in source.parsed().resource.entries().enumerate() {
                    let message = syntax::message(entry).filter(|message| message.value.is_some());
                    own.extend(message.map(|message| (message.id.name.into(), (index, place))));
                }
            }
            own
        })
    }

    pub(crate) fn bundle(&self, catalog: usize) -> &FluentBundle<Arc<FluentResource>> {
        let Catalog { tag, chain, bundle, .. } = &self.catalogs[catalog];
        bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![tag.0.clone()]);
            // Text is laid out from left to right only, and these marks would come between letters that kern.
            bundle.set_use_isolating(false);
            bundle.add_builtins().expect("the bundle is empty");
            for tag in chain.iter().rev().map(|&index| &self.catalogs[index].tag) {
                for source in self.sources.iter().filter(|source| source.language == *tag) {
                    bundle.add_resource_overriding(source.parsed().resource.clone());
                }
            }
            bundle
        })
    }

    pub(crate) fn find(&self, language: LanguageId, id: &str) -> Option<Found<'_>> {
        self.catalogs.get(language)?.chain.iter().find_map(|&catalog| {
            let &(source, place) = self.own_messages(catalog).get(id)?;
            let source = &self.sources[source];
            Some(Found { catalog, source, message: syntax::message(source.parsed().resource.get_entry(place)?)? })
        })
    }

    /// Whether every language has the message, if only by falling back.
    pub fn has(&self, id: &str) -> bool {
        self.find(0, id).is_some()
    }

    /// The names of the messages that a language has, if only by falling back.
    pub fn messages(&self, language: LanguageId) -> BTreeSet<&str> {
        let chain = self.catalogs[language].chain.iter();
        chain.flat_map(|&catalog| self.own_messages(catalog).keys()).map(String::as_str).collect()
    }

    /// The message in a language, with its tags still in it.
    pub fn format(&self, language: LanguageId, id: &str, value_of: &mut dyn FnMut(&str) -> Variable) -> Option<String> {
        // The build has told of any errors. Fluent shows the name of what it cannot find.
        self.resolve(language, id, value_of, &mut Vec::new())
    }

    pub(crate) fn resolve(
        &self,
        language: LanguageId,
        id: &str,
        value_of: &mut dyn FnMut(&str) -> Variable,
        errors: &mut Vec<FluentError>,
    ) -> Option<String> {
        let Found { catalog, message, .. } = self.find(language, id)?;
        let (bundle, pattern, mut arguments) = (self.bundle(catalog), message.value.as_ref()?, FluentArgs::new());
        for name in self.variables(catalog, pattern) {
            let value = match value_of(name) {
                Variable::Number(number) => FluentValue::from(number),
                Variable::Words(words) => FluentValue::from(markup::escaped(&words)),
            };
            arguments.set(name, value);
        }
        Some(bundle.format_pattern(pattern, Some(&arguments), errors).into_owned())
    }

    /// Those of a pattern, and of the messages that it refers to.
    pub(crate) fn variables<'a>(&'a self, catalog: usize, pattern: &'a Pattern<&'a str>) -> BTreeSet<&'a str> {
        let (mut waiting, mut seen, mut names) = (vec![pattern], BTreeSet::new(), BTreeSet::new());
        while let Some(pattern) = waiting.pop() {
            syntax::visit(pattern, &mut |part| match part {
                Part::Expression(InlineExpression::VariableReference { id }) => drop(names.insert(id.name)),
                Part::Expression(InlineExpression::MessageReference { id, .. }) if seen.insert(id.name) => {
                    waiting.extend(self.find(catalog, id.name).iter().flat_map(|it| syntax::patterns(it.message)));
                }
                _ => {}
            });
        }
        names
    }

    /// In the order of their files.
    fn lacking(&self, tag: &Tag) -> Vec<Found<'_>> {
        let serving = || self.catalogs.iter().enumerate().filter(|(_, catalog)| catalog.tag.covers(tag));
        let is_lacking = |id: &&str| serving().all(|(catalog, _)| !self.own_messages(catalog).contains_key(*id));
        let mut lacking: Vec<_> =
            self.messages(0).into_iter().filter(is_lacking).filter_map(|id| self.find(0, id)).collect();
        lacking.sort_by_key(|it| (it.source.layer, &it.source.file, it.source.line_of(it.message.id.name)));
        lacking
    }

    /// The source, the line and the name of each message that a language lacks.
    pub fn gaps(&self, tag: &Tag) -> Vec<(&Source, Option<u32>, &str)> {
        let gap = |Found { source, message, .. }| (source, source.line_of(message.id.name), message.id.name);
        // Where the bottom layer has the language, what it leaves out is for the game to name.
        let is_bottoms = self.sources.iter().any(|source| source.layer == 0 && source.language.covers(tag));
        self.lacking(tag).into_iter().filter(|it| it.source.layer > 0 || !is_bottoms).map(gap).collect()
    }

    /// The Fluent entries that a language lacks, as its fallbacks word them.
    pub fn untranslated(&self, tag: &Tag) -> String {
        let lacking = self.lacking(tag);
        let files = lacking.chunk_by(|one, next| one.source.file == next.source.file);
        let section = |found: &[Found]| syntax::section(&found[0].source.file, found.iter().map(|it| it.message));
        files.map(section).collect::<Vec<_>>().join("\n")
    }
}
