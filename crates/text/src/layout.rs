//! Wraps text into lines, where Unicode's line breaking allows and never within a grapheme.

use smallkey_abi::{Align, Point};
use smallkey_pack::{Glyph, ImageId};
use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use crate::{LanguageId, Style, Styled, Texts};

const SOFT_HYPHEN: &str = "\u{ad}";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub lines: Vec<Line>,
    /// The first word that was too wide for a line, and so was cut.
    pub cut_word: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub letters: Vec<Letter>,
    pub size: Point,
    /// Whether a blank line comes before it.
    pub starts_page: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letter {
    /// `None` for a space.
    pub image: Option<ImageId>,
    /// From the line's top left corner.
    pub at: Point,
    pub style: Style,
    /// Ticks to wait before it appears.
    pub pause: u16,
    /// Whether it belongs to the grapheme before it, and so appears with that.
    pub joins: bool,
}

impl Letter {
    pub fn uncoloured(self) -> Self {
        Self { style: Style { colour: None, ..self.style }, ..self }
    }
}

impl Line {
    pub fn indent(&self, align: Align, width: i32) -> i32 {
        (width - self.size.x) * align as i32 / 2
    }
}

impl Layout {
    /// With a blank line between pages.
    pub fn size(&self) -> Point {
        let width = self.lines.iter().map(|line| line.size.x).max().unwrap_or(0);
        Point::new(width, self.tops().last().map_or(0, |(top, line)| top + line.size.y))
    }

    pub fn tops(&self) -> impl Iterator<Item = (i32, &Line)> {
        self.lines.iter().scan(0i32, |next, line| {
            let top = next.saturating_add(if line.starts_page { line.size.y } else { 0 });
            *next = top.saturating_add(line.size.y);
            Some((top, line))
        })
    }
}

/// Joiners, direction marks and variation selectors.
fn is_unseen(letter: char) -> bool {
    letter.is_control() && letter != '\t'
        || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// A pen that moves along one line.
#[derive(Clone, Default)]
struct Pen {
    x: i32,
    /// Without the spaces at the end.
    width: i32,
    previous: Option<char>,
}

impl Texts {
    pub(crate) fn can_show(&self, language: LanguageId, letter: char) -> bool {
        is_unseen(letter) || letter.is_whitespace() || self.glyph(language, letter).is_some()
    }

    fn glyph(&self, language: LanguageId, letter: char) -> Option<Glyph> {
        self.fonts_of(language).find_map(|font| font.glyphs.get(&letter)).copied()
    }

    pub fn lay_out(&self, language: LanguageId, text: &Styled, width: i32) -> Layout {
        let plain = text.plain.trim_end();
        let mut breaks = linebreaks(plain).map(|(offset, _)| offset).peekable();
        let (mut layout, mut line, mut pen) = (Layout::default(), Line::default(), Pen::default());
        // Where the current word starts: in the text, and in the line.
        let (mut word, mut written) = (0, (0, Pen::default()));
        let mut graphemes = plain.grapheme_indices(true).peekable();
        let mut unwritten = Vec::new();
        while let Some((offset, grapheme)) = unwritten.pop().or_else(|| graphemes.next()) {
            let mut may_break = false;
            while let Some(at) = breaks.next_if(|&at| at <= offset) {
                may_break = at == offset;
            }
            if may_break {
                (word, written) = (offset, (line.letters.len(), pen.clone()));
            }
            if grapheme.contains(['\n', '\r']) {
                let is_blank = pen.width == 0;
                if !is_blank {
                    self.finish_line(language, &mut layout, &mut line, &pen);
                }
                line = Line { starts_page: is_blank && !layout.lines.is_empty(), ..Line::default() };
                (pen, word, written) = (Pen::default(), offset + grapheme.len(), (0, Pen::default()));
                continue;
            }
            if pen.x == 0 && grapheme == " " {
                continue;
            }
            let before = (line.letters.len(), pen.clone());
            self.write(language, (text, offset, grapheme), &mut line, &mut pen);
            if pen.width <= width || before.0 == 0 || grapheme.trim().is_empty() {
                continue;
            }
            let (from, (letters, mut end)) = if written.0 > 0 { (word, written) } else { (offset, before) };
            if from != word && layout.cut_word.is_none() {
                layout.cut_word = Some(plain[word..breaks.peek().copied().unwrap_or(plain.len())].trim().into());
            }
            line.letters.truncate(letters);
            if plain[..from].ends_with(SOFT_HYPHEN) {
                self.write(language, (text, from - SOFT_HYPHEN.len(), "-"), &mut line, &mut end);
            }
            self.finish_line(language, &mut layout, &mut line, &end);
            (pen, written) = (Pen::default(), (0, Pen::default()));
            let moved = plain[from..offset + grapheme.len()].grapheme_indices(true);
            unwritten.extend(moved.rev().map(|(within, grapheme)| (from + within, grapheme)));
        }
        if !line.letters.is_empty() {
            self.finish_line(language, &mut layout, &mut line, &pen);
        }
        layout
    }

    /// Leaves each letter's Y counted from the baseline.
    fn write(
        &self,
        language: LanguageId,
        (text, offset, grapheme): (&Styled, usize, &str),
        line: &mut Line,
        pen: &mut Pen,
    ) {
        let (style, pause) = (text.style_at(offset), text.pause_at(offset));
        for (index, letter) in grapheme.chars().filter(|&letter| !is_unseen(letter)).enumerate() {
            // A player's name can hold anything.
            let stand_in = if letter.is_whitespace() { ' ' } else { '?' };
            let glyph = self.glyph(language, letter).or_else(|| self.glyph(language, stand_in));
            let pair = pen.previous.replace(letter).map(|previous| (previous, letter));
            let kerning = pair.and_then(|pair| self.fonts_of(language).find_map(|font| font.kerning.get(&pair)));
            pen.x = pen.x.saturating_add(i32::from(kerning.copied().unwrap_or(0)) * style.scale);
            line.letters.push(Letter {
                image: glyph.filter(|_| !letter.is_whitespace()).map(|glyph| glyph.image),
                at: Point::new(pen.x, 0) + glyph.map_or(Point::ZERO, |glyph| glyph.offset) * style.scale,
                style,
                pause: if index == 0 { pause } else { 0 },
                joins: index > 0,
            });
            let advance = glyph.map_or(self.line_height(language) / 4, |glyph| glyph.advance);
            pen.x = pen.x.saturating_add(advance * style.scale);
            if !letter.is_whitespace() {
                pen.width = pen.x;
            }
        }
    }

    fn finish_line(&self, language: LanguageId, layout: &mut Layout, line: &mut Line, pen: &Pen) {
        let scale = line.letters.iter().map(|letter| letter.style.scale).max().unwrap_or(1);
        let baseline = self.fonts_of(language).next().map_or(0, |font| font.baseline) * scale;
        line.letters.iter_mut().for_each(|letter| letter.at.y += baseline);
        line.size = Point::new(pen.width, self.line_height(language) * scale);
        layout.lines.push(std::mem::take(line));
    }
}
