//! Tags in text: `<gold>a key</gold>`, `<slow>`, `<fast>`, `<big>`, `<pause 30>` and `<page>`.

use std::collections::BTreeMap;

use smallkey_pack::parse_colour;
use unicode_normalization::UnicodeNormalization;

pub type Colours = BTreeMap<String, [u8; 4]>;

/// Stands for a `<` that starts no tag. Unicode keeps it for such use within a program.
const PLAIN_BRACKET: &str = "\u{fdd0}";
const LONGEST_TAG: usize = 40;
const USUAL_PAUSE: u16 = 20;
pub(crate) const WORDS: [&str; 5] = ["slow", "fast", "big", "pause", "page"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// With straight alpha. `None` for that of the whole text.
    pub colour: Option<[u8; 4]>,
    pub scale: i32,
    /// How long a letter takes, in quarters of the usual time.
    pub time: u32,
}

const PLAIN: Style = Style { colour: None, scale: 1, time: 4 };

/// Text with its tags taken out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Styled {
    pub plain: String,
    /// Each holds from its offset on.
    styles: Vec<(usize, Style)>,
    /// Ticks, by offset.
    pauses: BTreeMap<usize, u16>,
    /// What looked like tags, and stayed as text.
    pub(crate) strays: Vec<String>,
}

pub(crate) fn escaped(words: &str) -> String {
    words.replace('<', PLAIN_BRACKET)
}

impl Styled {
    pub fn literal(words: &str) -> Self {
        Self { plain: words.nfc().collect(), ..Self::default() }
    }

    pub(crate) fn parse(text: &str, colours: &Colours) -> Self {
        let text: String = text.nfc().collect();
        let (mut styled, mut open, mut pieces) = (Self::default(), Vec::new(), text.split('<'));
        let push = |styled: &mut Self, words: &str| styled.plain += &words.replace(PLAIN_BRACKET, "<");
        push(&mut styled, pieces.next().unwrap_or_default());
        for piece in pieces {
            let tag = piece.split_once('>').filter(|(tag, _)| tag.len() <= LONGEST_TAG);
            match tag {
                Some((tag, rest)) if styled.obey(&tag.to_lowercase(), &mut open, colours).is_some() => {
                    push(&mut styled, rest);
                }
                _ => {
                    styled.strays.extend(tag.map(|(tag, _)| tag.into()));
                    push(&mut styled, &format!("<{piece}"));
                }
            }
        }
        styled
    }

    /// `None` if it is no tag.
    fn obey(&mut self, tag: &str, open: &mut Vec<Style>, colours: &Colours) -> Option<()> {
        let (style, offset) = (open.last().copied().unwrap_or(PLAIN), self.plain.len());
        let styled_by = |name: &str| match name {
            "slow" => Some(Style { time: 16, ..style }),
            "fast" => Some(Style { time: 1, ..style }),
            "big" => Some(Style { scale: 2, ..style }),
            _ if name.starts_with('#') => Some(Style { colour: Some(parse_colour(name)?), ..style }),
            _ => Some(Style { colour: Some(*colours.get(name)?), ..style }),
        };
        match tag.split_once(' ').map_or((tag, ""), |(name, rest)| (name, rest.trim())) {
            ("page", "") => self.plain += "\n\n",
            ("pause", "") => drop(self.pauses.insert(offset, USUAL_PAUSE)),
            ("pause", ticks) => drop(self.pauses.insert(offset, ticks.parse().ok()?)),
            (name, "") => match name.strip_prefix('/') {
                Some(closed) => drop((closed.is_empty() || styled_by(closed).is_some()).then(|| open.pop())?),
                None => open.push(styled_by(name)?),
            },
            _ => return None,
        }
        self.styles.push((offset, open.last().copied().unwrap_or(PLAIN)));
        Some(())
    }

    pub(crate) fn style_at(&self, offset: usize) -> Style {
        self.styles[..self.styles.partition_point(|&(start, _)| start <= offset)].last().map_or(PLAIN, |it| it.1)
    }

    pub(crate) fn pause_at(&self, offset: usize) -> u16 {
        self.pauses.get(&offset).copied().unwrap_or(0)
    }
}
