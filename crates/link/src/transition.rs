//! How the picture is covered and uncovered on the way to an entrance.

use smallkey_abi::Passage;
use smallkey_pack::parse_colour;

use crate::{Game, Names, Place};

/// The property of an entrance.
pub const TRANSITION: &str = "transition";
const MAX_TICKS: u32 = 3600;
const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Fade,
    Wipe,
    Circle,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TransitionType {
    pub pattern: Pattern,
    /// With straight alpha.
    pub colour: [u8; 4],
    /// Of leaving, and again of arriving. At least 1.
    pub ticks: u32,
    /// Whether an arrival stays covered until a cutscene reveals it.
    pub is_held: bool,
}

impl Default for TransitionType {
    fn default() -> Self {
        Self { pattern: Pattern::Fade, colour: BLACK, ticks: 16, is_held: false }
    }
}

impl TransitionType {
    /// A pattern, a colour, a number of ticks and `held`, in any order. Each may be left out.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut pattern, mut colour, mut ticks, mut is_held) = (None, None, None, false);
        for word in text.to_lowercase().split(|it: char| it.is_whitespace() || it == ',').filter(|it| !it.is_empty()) {
            let is_repeat = match word {
                "fade" => pattern.replace(Pattern::Fade).is_some(),
                "wipe" => pattern.replace(Pattern::Wipe).is_some(),
                "circle" => pattern.replace(Pattern::Circle).is_some(),
                "instant" => pattern.replace(Pattern::Instant).is_some(),
                "held" => std::mem::replace(&mut is_held, true),
                "black" => colour.replace(BLACK).is_some(),
                "white" => colour.replace(WHITE).is_some(),
                _ if word.starts_with('#') => colour
                    .replace(parse_colour(word).ok_or(format!("`{word}` is not a colour like #ff8800"))?)
                    .is_some(),
                _ if word.parse::<f64>().is_ok() => {
                    let count = word.parse().ok().filter(|count| (1..=MAX_TICKS).contains(count));
                    ticks.replace(count.ok_or(format!("`{word}` is not from 1 to {MAX_TICKS} whole ticks"))?).is_some()
                }
                _ => {
                    let words = ["fade", "wipe", "circle", "instant", "held", "black", "white"];
                    return Err(Names::new("pattern or colour", words).missing(word));
                }
            };
            if is_repeat {
                return Err(format!("`{word}` is one too many; give one pattern, one colour and one number of ticks"));
            }
        }
        let usual = Self::default();
        let pattern = pattern.unwrap_or(usual.pattern);
        let ticks = ticks.unwrap_or(if pattern == Pattern::Instant { 1 } else { usual.ticks });
        Ok(Self { pattern, colour: colour.unwrap_or(usual.colour), ticks, is_held })
    }
}

impl Game {
    /// The entrance's own, or else the usual one for the passage.
    pub fn transition_to(&self, place: Place, passage: Option<Passage>) -> TransitionType {
        let own = place.entrance.and_then(|index| self.scenes[place.scene].transitions[index]);
        let colour = if passage == Some(Passage::Warp) { WHITE } else { BLACK };
        own.unwrap_or(TransitionType { colour, ..TransitionType::default() })
    }
}
