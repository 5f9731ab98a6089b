//! Translates, styles and wraps text.

mod catalog;
mod check;
mod layout;
mod markup;
mod syntax;

use std::collections::BTreeMap;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use smallkey_pack::Font;
use unic_langid::LanguageIdentifier;

use self::catalog::Catalog;
pub use self::catalog::{Source, Variable};
pub use self::check::{Checker, Complaint, Fit};
pub use self::layout::{Layout, Letter, Line};
pub use self::markup::{Colours, Style, Styled};
pub use self::syntax::{is_identifier, message_names};

/// Which of a game's languages. The fallback is 0.
pub type LanguageId = usize;

/// All of a game's messages and fonts.
#[derive(Default)]
pub struct Texts {
    sources: Vec<Source>,
    /// Those that a player can choose come first.
    catalogs: Vec<Catalog>,
    /// For each of those, its fonts in the order in which they are asked for a glyph.
    font_chains: Vec<Vec<usize>>,
    fonts: Vec<(String, Font)>,
    colours: Colours,
}

/// What the manifests say, resolved.
pub struct Setup {
    /// The fallback, and then the language of the bottom layer.
    pub fallbacks: [Tag; 2],
    /// By name.
    pub fonts: Vec<(String, Font)>,
    pub usual_font: Option<usize>,
    pub language_fonts: Vec<(Tag, usize)>,
    pub colours: BTreeMap<String, [u8; 4]>,
}

/// A language's name, such as `fr` or `pt-BR`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tag(LanguageIdentifier);

impl Tag {
    /// Also reads POSIX locales, such as `fr_FR.UTF-8`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let tag = text.split(['.', '@']).next().and_then(|tag| tag.parse::<LanguageIdentifier>().ok());
        let is_short = |tag: &LanguageIdentifier| !tag.language.is_empty() && tag.language.as_str().len() <= 3;
        tag.filter(is_short).map(Self).ok_or_else(|| format!("`{text:.40}` is not a language tag like `fr` or `pt-BR`"))
    }

    /// Whether it is `other` or a wider form of it, as `pt` is of `pt-BR`.
    fn covers(&self, other: &Self) -> bool {
        self.0.matches(&other.0, true, false)
    }
}

impl std::fmt::Display for Tag {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::fmt::Debug for Texts {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_list().entries(self.languages()).finish()
    }
}

impl Texts {
    /// A language that only the bottom layer has is not offered, or its menus would stand round an untranslated game.
    pub fn new(mut sources: Vec<Source>, setup: Setup) -> Self {
        sources.sort_by_key(|source| source.layer);
        let mut tags = vec![setup.fallbacks[0].clone()];
        let mut add_languages = |is_bottom: bool| {
            for source in sources.iter().filter(|source| (source.layer == 0) == is_bottom) {
                if !tags.contains(&source.language) {
                    tags.push(source.language.clone());
                }
            }
            tags.len()
        };
        let offered = add_languages(false);
        add_languages(true);

        let chain = |own: &Tag| {
            let mut chain = Vec::new();
            for wanted in [own].into_iter().chain(&setup.fallbacks) {
                let mut serving: Vec<_> = (0..tags.len()).filter(|&it| tags[it].covers(wanted)).collect();
                serving.retain(|index| !chain.contains(index));
                serving.sort_by_key(|&index| tags[index] != *wanted);
                chain.extend(serving);
            }
            chain
        };
        let fonts = |own: &Tag| {
            let suits = setup.language_fonts.iter().filter(|(tag, _)| tag.covers(own));
            suits.max_by_key(|(tag, _)| tag == own).map(|&(_, font)| font).into_iter().chain(setup.usual_font).collect()
        };
        Self {
            catalogs: tags.iter().map(|tag| Catalog::new(tag.clone(), chain(tag))).collect(),
            font_chains: tags[..offered].iter().map(fonts).collect(),
            sources,
            fonts: setup.fonts,
            colours: setup.colours,
        }
    }

    /// Those that a player can choose, in the order of their ids.
    pub fn languages(&self) -> impl Iterator<Item = &Tag> {
        self.catalogs.iter().take(self.font_chains.len()).map(|catalog| &catalog.tag)
    }

    /// The one that best suits a player's wishes, given from the first, if any does.
    pub fn negotiate(&self, wishes: &[Tag]) -> Option<LanguageId> {
        let offered: Vec<_> = self.languages().map(|tag| &tag.0).collect();
        let wishes: Vec<_> = wishes.iter().map(|tag| &tag.0).collect();
        let best = *negotiate_languages(&wishes, &offered, None, NegotiationStrategy::Filtering).first()?;
        offered.iter().position(|tag| tag == best)
    }

    pub fn styled(&self, text: &str) -> Styled {
        Styled::parse(text, &self.colours)
    }

    /// With straight alpha. White, if the game has none of this name.
    pub fn colour(&self, name: &str) -> [u8; 4] {
        self.colours.get(name).copied().unwrap_or([255; 4])
    }

    pub fn line_height(&self, language: LanguageId) -> i32 {
        self.fonts_of(language).next().map_or(1, |font| font.line_height)
    }

    fn fonts_of(&self, language: LanguageId) -> impl Iterator<Item = &Font> + Clone {
        self.font_chains[language].iter().map(|&font| &self.fonts[font].1)
    }
}
