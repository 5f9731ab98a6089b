//! Images, and the clips and sprites made of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smallkey_abi::{Direction, Point, Rect, TICKS_PER_SECOND};

use crate::{PackError, file};

/// The longest side of an image, in pixels.
pub const MAX_IMAGE_SIDE: i32 = 16_384;

/// Red, green, blue and alpha, with the colours already multiplied by alpha.
pub type Pixel = [u8; 4];

pub const TRANSPARENT: Pixel = [0; 4];
/// As a tint, changes nothing.
pub const WHITE: Pixel = [255; 4];

/// `a * b / 255`, rounded to the nearest.
#[inline(always)]
pub fn scale(a: u8, b: u8) -> u8 {
    let product = u16::from(a) * u16::from(b) + 128;
    ((product + (product >> 8)) >> 8) as u8
}

/// Red, green, blue and alpha from `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
pub fn parse_colour(text: &str) -> Option<[u8; 4]> {
    let digits = text.trim_start_matches('#');
    match (digits.len(), u32::from_str_radix(digits, 16).ok()?.to_be_bytes()) {
        (6, [_, red, green, blue]) => Some([red, green, blue, 255]),
        (8, [alpha, red, green, blue]) => Some([red, green, blue, alpha]),
        _ => None,
    }
}

pub fn premultiply([red, green, blue, alpha]: [u8; 4]) -> Pixel {
    [scale(red, alpha), scale(green, alpha), scale(blue, alpha), alpha]
}

pub fn unpremultiply([red, green, blue, alpha]: Pixel) -> [u8; 4] {
    let whole = u32::from(alpha.max(1));
    let straight = |value: u8| ((u32::from(value) * 255 + whole / 2) / whole).min(255) as u8;
    [straight(red), straight(green), straight(blue), alpha]
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Image {
    pub width: i32,
    pub height: i32,
    /// Whether it has no see-through pixel, and so can be copied rather than blended.
    pub opaque: bool,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Image {
    pub fn from_fn(size: Point, pixel: impl FnMut(Point) -> Pixel) -> Self {
        Self::new(size, Rect::at(Point::ZERO, size).points().map(pixel).collect())
    }

    pub fn new(size: Point, pixels: Vec<Pixel>) -> Self {
        assert_eq!(pixels.len(), size.x as usize * size.y as usize);
        let opaque = pixels.iter().all(|pixel| pixel[3] == 255);
        Self { width: size.x, height: size.y, opaque, bytes: pixels.into_flattened() }
    }

    pub fn size(&self) -> Point {
        Point::new(self.width, self.height)
    }

    pub(crate) fn is_whole(&self) -> bool {
        let sides = [self.width, self.height];
        sides.iter().all(|side| (0..=MAX_IMAGE_SIDE).contains(side))
            && self.bytes.len() == 4 * self.width as usize * self.height as usize
    }

    pub fn pixels(&self) -> &[Pixel] {
        self.bytes.as_chunks().0
    }

    /// Transparent outside the image.
    #[inline]
    pub fn pixel(&self, at: Point) -> Pixel {
        let inside = Rect::at(Point::ZERO, self.size()).contains(at);
        if inside { self.pixels()[Rect::at(Point::ZERO, self.size()).index_of(at)] } else { TRANSPARENT }
    }
}

/// An index into a sprite's bank, or else into a layer's images or, once linked, the game's.
pub type ImageId = u32;

/// Frame times count in 3000ths of a second, which holds both ticks and milliseconds exactly.
pub const TIME_PER_MILLISECOND: u64 = 3;
pub const TIME_PER_TICK: u64 = 1000 * TIME_PER_MILLISECOND / TICKS_PER_SECOND as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Frame {
    pub image: ImageId,
    /// From the place where the clip is drawn to the image's top left corner.
    pub offset: Point,
    /// When the frame ends, from the start of the clip.
    pub until: u64,
}

/// A picture that may change over time. Without frames it shows nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clip {
    pub frames: Vec<Frame>,
    /// Otherwise it stays on its last frame.
    pub looping: bool,
}

impl Clip {
    fn duration(&self) -> u64 {
        self.frames.last().map_or(0, |frame| frame.until)
    }

    pub fn has_ended(&self, ticks: u32) -> bool {
        u64::from(ticks) * TIME_PER_TICK >= self.duration()
    }

    #[inline]
    pub fn index_at(&self, ticks: u32) -> usize {
        if self.frames.len() < 2 || self.duration() == 0 {
            return 0;
        }
        let time = u64::from(ticks) * TIME_PER_TICK;
        let time = if self.looping { time % self.duration() } else { time };
        self.frames.partition_point(|frame| frame.until <= time).min(self.frames.len() - 1)
    }

    #[inline]
    pub fn frame_at(&self, ticks: u32) -> Option<&Frame> {
        self.frames.get(self.index_at(ticks))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    pub name: String,
    /// Its description or else its image, relative to its layer's folder.
    pub source: String,
    /// What its frames' images count in.
    pub bank: Bank,
    pub animations: BTreeMap<String, Animation>,
}

/// A clip for each facing, in the order of [`Direction::ALL`], and the slices of their frames.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Animation(pub [Clip; 4], pub Slices);

/// Named boxes, by facing and then by frame. They are relative to the place where the clip is drawn.
pub type Slices = BTreeMap<String, [Vec<Rect>; 4]>;

impl Animation {
    pub fn facing(&self, facing: Direction) -> &Clip {
        &self.0[facing as usize]
    }

    /// Empty if the frame that shows at this time has no such slice.
    pub fn slice(&self, name: &str, facing: Direction, ticks: u32) -> Rect {
        let frame = self.facing(facing).index_at(ticks);
        self.1.get(name).and_then(|boxes| boxes[facing as usize].get(frame)).copied().unwrap_or(Rect::EMPTY)
    }
}

/// A sprite's images, which stay compressed until a room or an overlay needs them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bank(#[serde(with = "serde_bytes")] Vec<u8>);

impl Bank {
    pub fn of(images: &[Image]) -> Result<Self, PackError> {
        file::squeeze(&images).map(Self)
    }

    /// `None` if it is damaged.
    pub fn unpack(&self) -> Option<Vec<Image>> {
        file::expand(&self.0).ok().filter(|images: &Vec<Image>| images.iter().all(Image::is_whole))
    }
}
