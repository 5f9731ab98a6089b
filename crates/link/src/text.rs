//! Gathers a game's messages, from Fluent files and from the words in its cutscenes and maps.

use std::collections::BTreeMap;

use smallkey_abi::Point;
use smallkey_pack::{Font, TextFile, TextSettings, parse_colour};
use smallkey_text::{Checker, Complaint, Fit, Setup, Source, Tag, Texts, is_identifier};

use crate::{Game, Names, Origin, Problem, SpriteId, nearest};

/// The dialogue box's measures, in pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextBox {
    pub width: i32,
    pub lines: i32,
    pub portrait_size: i32,
    /// Letters a second.
    pub speed: u32,
}

impl TextBox {
    /// Between the box and the screen's edge.
    pub const MARGIN: i32 = 6;
    pub const PADDING: Point = Point::new(9, 6);
    /// What a portrait and the pointer at an answer leave before the text.
    pub const GAP: i32 = 6;
    pub const POINTER: i32 = 10;

    pub fn text_width(&self, has_portrait: bool) -> i32 {
        self.width - 2 * Self::PADDING.x - if has_portrait { self.portrait_size + Self::GAP } else { 0 }
    }

    pub fn answer_width(&self) -> i32 {
        self.text_width(false) - Self::POINTER
    }
}

/// Who says something.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Speaker {
    /// The message with their name, which the game need not have.
    pub label: String,
    pub portrait: Option<SpriteId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Usage {
    Code,
    Speech { has_portrait: bool },
    Answer,
}

impl Usage {
    pub fn of_speech(speaker: &Speaker) -> Self {
        Self::Speech { has_portrait: speaker.portrait.is_some() }
    }
}

/// A place that uses a message.
#[derive(Debug)]
pub(crate) struct Wording {
    pub message: String,
    /// If it gives them itself.
    words: Option<String>,
    usage: Usage,
    origin: Origin,
    line: Option<u32>,
}

impl Wording {
    pub fn named(message: &str, usage: Usage, origin: &Origin, line: Option<u32>) -> Self {
        Self { message: message.into(), words: None, usage, origin: origin.clone(), line }
    }

    /// Without a name, they get one from their hash, so that a translation lapses when they change.
    pub fn of_words(words: &str, name: Option<&str>, usage: Usage, origin: &Origin, line: Option<u32>) -> Self {
        let words = words.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n");
        let hashed = || format!("line-{}", &blake3::hash(words.as_bytes()).to_hex()[..10]);
        Self {
            message: name.map_or_else(hashed, Into::into),
            words: Some(words),
            ..Self::named("", usage, origin, line)
        }
    }

    /// `Danger` is a word, and `danger` and `Danger-sign` are names.
    pub fn of_property(text: &str, usage: Usage, origin: &Origin, line: Option<u32>) -> Self {
        let is_name = is_identifier(text) && (text.starts_with(char::is_lowercase) || text.contains(['-', '_']));
        if is_name { Self::named(text, usage, origin, line) } else { Self::of_words(text, None, usage, origin, line) }
    }
}

pub(crate) struct Sources {
    /// Each with its layer.
    pub files: Vec<(usize, TextFile)>,
    pub fonts: BTreeMap<String, Font>,
    pub wordings: Vec<Wording>,
}

/// `bottom` is the lowest layer's own settings.
pub(crate) fn link(
    game: &mut Game,
    [settings, bottom]: [&TextSettings; 2],
    Sources { files, fonts, wordings }: Sources,
    manifest: &Origin,
    problems: &mut Vec<Problem>,
) {
    let mut error = |word: &str, cause| problems.push(manifest.error_at(None, word, format!("`text`: {cause}")));
    let font_names = Names::new("font", fonts.keys());
    let usual_font = settings.font.as_ref().and_then(|name| font_names.find(name).map_err(|it| error(name, it)).ok());
    let own_font = |(tag, name): (&String, &String)| {
        Tag::parse(tag).and_then(|tag| Ok((tag, font_names.find(name)?))).map_err(|it| error(name, it)).ok()
    };
    let language_fonts = settings.fonts.iter().filter_map(own_font).collect();
    let fallbacks = [settings, bottom].map(|settings| {
        let tag = settings.language.as_deref().unwrap_or("en");
        Tag::parse(tag).map_err(|cause| error(tag, cause)).unwrap_or_default()
    });
    let colour = |(name, colour): (&String, &String)| Some((name.to_lowercase(), parse_colour(colour)?));

    let mut sources = Vec::new();
    for (layer, TextFile { language, source, content }) in files {
        match Tag::parse(&language) {
            Ok(tag) => sources.push(Source::file(tag, layer, source, content)),
            Err(cause) => problems.push(Origin { layer, file: source }.error(cause)),
        }
    }
    for Wording { message, words, origin, line, .. } in &wordings {
        let (language, file) = (&fallbacks[usize::from(origin.layer == 0)], &origin.file);
        let source = |words| Source::words(language.clone(), origin.layer, file.clone(), *line, (message, words));
        sources.extend(words.as_deref().map(source));
    }
    let (fonts, colours) = (Vec::from_iter(fonts), settings.colours.iter().filter_map(colour).collect());
    game.texts = Texts::new(sources, Setup { fallbacks, fonts, usual_font, language_fonts, colours });
    for wording in wordings.iter().filter(|it| it.words.is_none() && !game.texts.has(&it.message)) {
        problems.push(wording.origin.error_at(wording.line, &wording.message, game.missing_message(&wording.message)));
    }
    game.wordings = wordings;
    game.text_box = TextBox {
        width: settings.width.unwrap_or(i32::MAX).min(game.screen.x - 2 * TextBox::MARGIN),
        lines: settings.lines.unwrap_or(1),
        portrait_size: settings.portrait_size.unwrap_or(0),
        speed: settings.speed.unwrap_or(0),
    };
}

impl Game {
    pub const PLAYER_VARIABLE: &str = "player";
    pub const TITLE_VARIABLE: &str = "title";

    pub fn missing_message(&self, name: &str) -> String {
        let names = Names::new("message", self.texts.messages(0)).missing(name);
        match self.texts.languages().enumerate().find(|&(language, _)| self.texts.messages(language).contains(name)) {
            Some((_, tag)) => format!("the message `{name}` is in `{tag}`, but not in the fallback language"),
            None => names,
        }
    }

    /// A portrait goes by the speaker's name, or else by their sprite's. So does the label, for one who has no name.
    pub fn speaker(&self, name: &str, sprite: Option<SpriteId>) -> Speaker {
        let mut names =
            [name, sprite.map_or("", |sprite| &self.sprites[sprite].name)].into_iter().filter(|it| !it.is_empty());
        let label = names.clone().next().map(|name| format!("name-{}", name.to_lowercase().replace(' ', "-")));
        let portrait = names.find_map(|name| self.sprite_names.get(&format!("portraits/{name}")));
        Speaker { label: label.unwrap_or_default(), portrait }
    }

    pub(crate) fn check_text(&self) -> Vec<Problem> {
        let speech = |has_portrait| Fit { width: self.text_box.text_width(has_portrait), lines: None };
        let mut fits = BTreeMap::<_, Vec<_>>::new();
        for Wording { message, usage, .. } in &self.wordings {
            let fit = match *usage {
                Usage::Code => continue,
                Usage::Speech { has_portrait } => speech(has_portrait),
                Usage::Answer => Fit { width: self.text_box.answer_width(), lines: Some(1) },
            };
            let own = fits.entry(&**message).or_default();
            own.extend((!own.contains(&fit)).then_some(fit));
        }
        // Code can give a message any variable.
        let check_variable = |name: &str, is_for_code: bool| {
            (!is_for_code && self.flags.scope(name).is_none()).then(|| format!("`${name}`: {}", self.undeclared(name)))
        };
        let checker = Checker {
            texts: &self.texts,
            fits,
            usual_fit: speech(false),
            words: [(Self::PLAYER_VARIABLE, None), (Self::TITLE_VARIABLE, Some(&*self.title))].into(),
            check_variable: &check_variable,
            nearest: |word, known| nearest(word, known),
        };
        let problem = |Complaint { layer, file, line, word, message, is_error }| Problem {
            is_error,
            ..Origin { layer, file }.error_at(line, &word, message)
        };
        checker.run().into_iter().map(problem).collect()
    }
}
