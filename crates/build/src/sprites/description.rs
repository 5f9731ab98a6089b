//! What `sprites/NAME.toml` can say.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use smallkey_abi::{Point, Rect};
use toml::Spanned;

/// A cause, and where in the description it lies.
pub(super) type Fault = (Option<Range<usize>>, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Description {
    pub image: Option<Spanned<String>>,
    pub frame: Option<Spanned<[u16; 2]>>,
    pub grid: Option<Spanned<[u16; 2]>>,
    pub offset: Option<[u16; 2]>,
    pub margin: Option<Gap>,
    pub spacing: Option<Gap>,
    pub origin: Option<[i16; 2]>,
    pub facing_columns: Option<Vec<Facing>>,
    pub facing_rows: Option<Vec<Facing>>,
    #[serde(default)]
    pub slices: BTreeMap<String, Spanned<SliceTable>>,
    #[serde(default)]
    pub animations: BTreeMap<String, Spanned<AnimationTable>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "expected a number of pixels, or [across, down]")]
pub(super) enum Gap {
    Both(u16),
    Each([u16; 2]),
}

/// In the order of `Direction::ALL`.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Facing {
    Down,
    Up,
    Left,
    Right,
    Skip,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(expecting = "[x, y, width, height]")]
pub(super) struct Area(i16, i16, u16, u16);

#[derive(Deserialize)]
#[serde(untagged, expecting = "a slice is [x, y, width, height], or a table of those by frame number")]
pub(super) enum SliceTable {
    Always(Area),
    ByFrames(BTreeMap<String, Area>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AnimationTable {
    pub frames: Option<Picks>,
    #[serde(alias = "row")]
    pub rows: Option<Numbers>,
    #[serde(alias = "column")]
    pub columns: Option<Numbers>,
    pub down: Option<Picks>,
    pub up: Option<Picks>,
    pub left: Option<Picks>,
    pub right: Option<Picks>,
    pub ticks: Option<Ticks>,
    #[serde(rename = "loop")]
    pub looping: Option<bool>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`ticks` is a number, or a list with a number for each frame")]
pub(super) enum Ticks {
    Every(u16),
    Each(Vec<u16>),
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected a frame's number, a range such as \"0-3\", a table with `rows` or `columns`, \
                 a table with `area` and perhaps `origin` and `slices`, or a list of these"
)]
pub(super) enum Picks {
    Many(Vec<Pick>),
    One(Pick),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Pick {
    Run(Run),
    Free(FreeFrame),
    Block(Block),
}

/// A frame that is not on the grid.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FreeFrame {
    pub area: Area,
    pub origin: Option<[i16; 2]>,
    #[serde(default)]
    pub slices: BTreeMap<String, Area>,
}

/// The frames where some rows and columns cross. `None` means all of them.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Block {
    #[serde(alias = "row")]
    pub rows: Option<Numbers>,
    #[serde(alias = "column")]
    pub columns: Option<Numbers>,
}

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "expected a number, a range such as \"0-3\", or a list of these")]
pub(super) enum Numbers {
    Many(Vec<Run>),
    One(Run),
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub(super) enum Run {
    Number(u32),
    Range(String),
}

pub(super) fn point<T: Into<i32>>([x, y]: [T; 2]) -> Point {
    Point::new(x.into(), y.into())
}

impl Gap {
    pub fn size(self) -> Point {
        match self {
            Self::Both(gap) => point([gap, gap]),
            Self::Each(gaps) => point(gaps),
        }
    }
}

impl Area {
    pub fn rect(self) -> Rect {
        Rect::at(point([self.0, self.1]), point([self.2, self.3]))
    }
}

impl Picks {
    pub fn all(&self) -> &[Pick] {
        match self {
            Self::Many(picks) => picks,
            Self::One(pick) => std::slice::from_ref(pick),
        }
    }
}

impl Numbers {
    pub fn runs(&self) -> &[Run] {
        match self {
            Self::Many(runs) => runs,
            Self::One(run) => std::slice::from_ref(run),
        }
    }
}

impl Run {
    /// The first number and the last, among `count` things that are each called a `noun`.
    pub fn ends(&self, noun: &str, count: u32) -> Result<(u32, u32), String> {
        let (first, last) = match self {
            Self::Number(number) => (*number, *number),
            Self::Range(text) => {
                let (first, last) = text.split_once('-').unwrap_or((text, text));
                let ends = first.trim().parse().ok().zip(last.trim().parse().ok());
                ends.ok_or_else(|| format!("`{text}` is not a number, or a range such as \"0-3\""))?
            }
        };
        if first.max(last) >= count {
            return Err(format!("there is no {noun} {}: the image has {noun}s 0 to {}", first.max(last), count - 1));
        }
        Ok((first, last))
    }
}
