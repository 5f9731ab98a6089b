//! Translations, fonts and the dialogue box.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smallkey_abi::Point;

use crate::{ImageId, MAX_SCREEN_SIDE, parse_colour};

/// The most pixels that any measure of a glyph or a line has.
pub const MAX_GLYPH_SIDE: i32 = 512;

/// A Fluent file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextFile {
    pub language: String,
    /// Relative to its layer's folder.
    pub source: String,
    pub content: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Font {
    pub line_height: i32,
    /// From the top of a line.
    pub baseline: i32,
    pub glyphs: BTreeMap<char, Glyph>,
    pub kerning: BTreeMap<(char, char), i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Glyph {
    pub image: ImageId,
    /// From the pen, on the baseline, to the image's top left corner.
    pub offset: Point,
    pub advance: i32,
}

impl Font {
    pub fn is_sound(&self, images: usize) -> bool {
        let is_small = |measure: i32| measure.unsigned_abs() <= MAX_GLYPH_SIDE as u32;
        let fits = |glyph: &Glyph| [glyph.offset.x, glyph.offset.y, glyph.advance].into_iter().all(is_small);
        (1..=MAX_GLYPH_SIDE).contains(&self.line_height)
            && is_small(self.baseline)
            && self.glyphs.values().all(|glyph| (glyph.image as usize) < images && fits(glyph))
            && self.kerning.values().all(|&amount| is_small(amount.into()))
    }
}

/// A manifest's `[text]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TextSettings {
    /// What the game is written in, and what stands in for missing translations.
    pub language: Option<String>,
    pub font: Option<String>,
    /// By language.
    pub fonts: BTreeMap<String, String>,
    pub colours: BTreeMap<String, String>,
    /// Letters a second.
    pub speed: Option<u32>,
    /// Of the dialogue box.
    pub width: Option<i32>,
    pub lines: Option<i32>,
    pub portrait_size: Option<i32>,
}

impl TextSettings {
    pub(crate) fn over(self, lower: Self) -> Self {
        Self {
            language: self.language.or(lower.language),
            font: self.font.or(lower.font),
            fonts: lower.fonts.into_iter().chain(self.fonts).collect(),
            colours: lower.colours.into_iter().chain(self.colours).collect(),
            speed: self.speed.or(lower.speed),
            width: self.width.or(lower.width),
            lines: self.lines.or(lower.lines),
            portrait_size: self.portrait_size.or(lower.portrait_size),
        }
    }

    pub fn check(&self) -> Result<(), String> {
        let sizes = [("width", self.width), ("lines", self.lines), ("portrait_size", self.portrait_size)];
        if let Some((key, _)) =
            sizes.iter().find(|(_, size)| size.is_some_and(|it| !(1..=MAX_SCREEN_SIDE).contains(&it)))
        {
            return Err(format!("`text.{key}` is from 1 to {MAX_SCREEN_SIDE}"));
        }
        match self.colours.iter().find(|(_, colour)| parse_colour(colour).is_none()) {
            Some((name, colour)) => Err(format!("`text.colours.{name}` is `{colour}`, and not a colour like #ff8800")),
            None => Ok(()),
        }
    }
}
