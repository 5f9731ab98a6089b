//! Sprites: `sprites/NAME.png`, a grid of frames, described by `sprites/NAME.toml`.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use smallkey_abi::{Direction, Point};
use smallkey_pack::{Animation, Clip, Image, Sprite, TIME_PER_TICK};
use toml::Spanned;

use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, extension, read_bytes, read_text, slashed};
use crate::images::{ImagePool, decode};
use crate::manifest::parse_toml;

const FOLDER: &str = "sprites";
const DEFAULT_FRAME_TICKS: u16 = 8;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    frame: Option<Spanned<[u16; 2]>>,
    origin: Option<[i16; 2]>,
    #[serde(default)]
    animations: BTreeMap<String, Spanned<AnimationTable>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct AnimationTable {
    frames: Option<Vec<u32>>,
    down: Option<Vec<u32>>,
    up: Option<Vec<u32>>,
    left: Option<Vec<u32>>,
    right: Option<Vec<u32>>,
    ticks: Option<Ticks>,
    #[serde(rename = "loop")]
    looping: Option<bool>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`ticks` is a number, or a list with a number for each frame")]
enum Ticks {
    Every(u16),
    Each(Vec<u16>),
}

struct Sheet {
    image: Image,
    frame: Point,
    origin: Point,
}

pub(crate) fn build(files: &Files, pool: &mut ImagePool, report: &mut Report) -> Vec<Sprite> {
    let listed = report.keep(files.list(FOLDER)).unwrap_or_default();
    let mut by_name = BTreeMap::<String, [Option<&Path>; 2]>::new();
    for file in &listed {
        if let Some(slot) = ["png", "toml"].iter().position(|&kind| kind == extension(file)) {
            let name = slashed(&file.strip_prefix(files.root().join(FOLDER)).unwrap_or(file).with_extension(""));
            by_name.entry(name).or_default()[slot] = Some(file);
        }
    }
    let read = |(name, [image, description]): (String, [Option<&Path>; 2])| {
        let missing =
            || Diagnostic::error(description.unwrap_or(files.root()), format!("its image, `{name}.png`, is missing"));
        let animations = image.ok_or_else(missing).and_then(|image| animations(image, description, pool));
        Some(Sprite { animations: report.keep(animations)?, name })
    };
    by_name.into_iter().filter_map(read).collect()
}

fn animations(
    image_file: &Path,
    description: Option<&Path>,
    pool: &mut ImagePool,
) -> Result<BTreeMap<String, Animation>> {
    let image = decode(image_file, &read_bytes(image_file)?, None)?;
    let (file, text) = (description.unwrap_or(image_file), description.map(read_text).transpose()?.unwrap_or_default());
    let error = |span, message: String| Diagnostic::error(file, message).at_span(&text, span);
    let Description { frame, origin, mut animations } = parse_toml(file, &text)?;

    let frame = match frame.map(|frame| (frame.get_ref().map(i32::from), frame.span())) {
        None => image.size(),
        Some(([width, height], _)) if (1..=image.width).contains(&width) && (1..=image.height).contains(&height) => {
            Point::new(width, height)
        }
        Some((_, span)) => {
            return Err(error(
                span,
                format!("no such frame fits the image, which is {} by {}", image.width, image.height),
            ));
        }
    };
    let origin = origin.map_or(Point::new(frame.x / 2, frame.y / 2), |[x, y]| Point::new(x.into(), y.into()));
    let sheet = Sheet { image, frame, origin };
    if animations.is_empty() {
        let everything = AnimationTable { frames: Some((0..sheet.frames()).collect()), ..AnimationTable::default() };
        animations.insert("idle".into(), Spanned::new(0..0, everything));
    }
    let animation = |(name, table): (String, Spanned<AnimationTable>)| {
        let mut clips = <[Clip; 4]>::default();
        for (clip, &facing) in clips.iter_mut().zip(Direction::ALL) {
            *clip = sheet
                .clip(table.get_ref(), facing, pool)
                .map_err(|cause| error(table.span(), format!("in `{name}`, {cause}")))?;
        }
        Ok((name, Animation(clips)))
    };
    animations.into_iter().map(animation).collect()
}

impl AnimationTable {
    /// The frames for a facing, and whether to mirror them.
    fn frames_for(&self, facing: Direction) -> Option<(&[u32], bool)> {
        let (own, opposite) = match facing {
            Direction::Down => (&self.down, &None),
            Direction::Up => (&self.up, &None),
            Direction::Left => (&self.left, &self.right),
            Direction::Right => (&self.right, &self.left),
        };
        [own, opposite, &self.frames, &self.down, &self.right, &self.left, &self.up]
            .into_iter()
            .enumerate()
            .find_map(|(choice, frames)| Some((frames.as_deref()?, choice == 1)))
    }
}

impl Sheet {
    fn frames(&self) -> u32 {
        ((self.image.width / self.frame.x) * (self.image.height / self.frame.y)) as u32
    }

    fn clip(&self, table: &AnimationTable, facing: Direction, pool: &mut ImagePool) -> Result<Clip, String> {
        let (numbers, mirrored) =
            table.frames_for(facing).filter(|(numbers, _)| !numbers.is_empty()).ok_or("there are no frames")?;
        let ticks = match &table.ticks {
            Some(Ticks::Each(each)) if each.len() == numbers.len() => each.clone(),
            Some(Ticks::Each(each)) => {
                return Err(format!("there are {} frames and {} `ticks`", numbers.len(), each.len()));
            }
            Some(Ticks::Every(ticks)) => vec![*ticks; numbers.len()],
            None => vec![DEFAULT_FRAME_TICKS; numbers.len()],
        };
        let mut clip = Clip { frames: Vec::new(), looping: table.looping.unwrap_or(true) };
        let mut until = 0;
        for (&number, ticks) in numbers.iter().zip(ticks) {
            if number >= self.frames() {
                return Err(format!("there is no frame {number}: the image has frames 0 to {}", self.frames() - 1));
            }
            let (number, columns) = (number as i32, self.image.width / self.frame.x);
            let corner = Point::new(number % columns * self.frame.x, number / columns * self.frame.y);
            let column = |x: i32| if mirrored { self.frame.x - 1 - x } else { x };
            let image = Image::from_fn(self.frame, |at| self.image.pixel(corner + Point::new(column(at.x), at.y)));
            let origin_x = if mirrored { self.frame.x - self.origin.x } else { self.origin.x };
            until += u64::from(ticks) * TIME_PER_TICK;
            clip.frames.push(pool.frame(image, -Point::new(origin_x, self.origin.y), until)?);
        }
        Ok(clip)
    }
}
