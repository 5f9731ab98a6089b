//! Cuts a sprite's frames out of its sheet, and makes the pack's clips of them.

use std::collections::HashMap;

use smallkey_abi::{Direction, Point, Rect};
use smallkey_pack::{Animation, Frame, Image};

use super::animations::Script;
use super::sheet::Sheet;
use crate::images::ImagePool;

/// Frames and their slices, in all of a sprite's animations and facings.
const MAX_ENTRIES: usize = 1 << 21;
const MAX_CUT_PIXELS: u64 = 1 << 29;
const MAX_SLICE_NAME_BYTES: usize = 256;

pub(super) struct Cutter<'a> {
    sheet: &'a Sheet<'a>,
    pool: &'a mut ImagePool,
    /// By picture, area and mirroring. Their offsets are from the area's corner.
    cut: HashMap<(usize, Rect, bool), Frame>,
    entries: usize,
    pixels: u64,
}

impl<'a> Cutter<'a> {
    pub fn new(sheet: &'a Sheet<'a>, pool: &'a mut ImagePool) -> Self {
        Self { sheet, pool, cut: HashMap::new(), entries: 0, pixels: 0 }
    }

    pub fn animation(&mut self, script: &Script) -> Result<Animation, String> {
        let mut animation = Animation::default();
        for &facing in Direction::ALL {
            self.add_facing(&mut animation, script, facing)?;
        }
        Ok(animation)
    }

    fn add_facing(&mut self, animation: &mut Animation, script: &Script, facing: Direction) -> Result<(), String> {
        let (sheet, Animation(clips, slices)) = (self.sheet, animation);
        let (sequence, clip) = (script.sequence(sheet, facing)?, &mut clips[facing as usize]);
        clip.looping = sequence.looping;
        let mut until = 0;
        for (index, &(cell, duration)) in sequence.cells.iter().enumerate() {
            let (picture, area) = sheet.place(cell)?;
            let origin = sheet.origin(cell).unwrap_or(Point::new(area.width / 2, area.height / 2));
            let from_origin = |part: Rect| {
                let part = part.moved(-origin);
                if sequence.mirrored { Rect { x: -part.right(), ..part } } else { part }
            };
            let frame = self.cut(picture, area, sequence.mirrored)?;
            until += duration;
            let offset = frame.offset + from_origin(Rect::at(Point::ZERO, area.size())).corner();
            clip.frames.push(Frame { offset, until, ..frame });
            self.count(1)?;

            for (name, part) in sheet.slices(cell) {
                if name.len() > MAX_SLICE_NAME_BYTES {
                    return Err(format!("a slice's name passes the limit of {MAX_SLICE_NAME_BYTES} bytes"));
                }
                let boxes = &mut slices.entry(name.into()).or_default()[facing as usize];
                self.count(index + 1 - boxes.len())?;
                boxes.resize(index + 1, Rect::EMPTY);
                boxes[index] = if part.is_empty() { Rect::EMPTY } else { from_origin(part) };
            }
        }
        Ok(())
    }

    fn count(&mut self, entries: usize) -> Result<(), String> {
        self.entries += entries;
        if self.entries > MAX_ENTRIES {
            return Err(format!("the sprite passes the limit of {MAX_ENTRIES} frames and slices in all its facings"));
        }
        Ok(())
    }

    fn cut(&mut self, picture: usize, area: Rect, mirrored: bool) -> Result<Frame, String> {
        if let Some(&frame) = self.cut.get(&(picture, area, mirrored)) {
            return Ok(frame);
        }
        self.pixels += area.width as u64 * area.height as u64;
        if self.pixels > MAX_CUT_PIXELS {
            return Err(format!("the sprite's frames pass the limit of {MAX_CUT_PIXELS} pixels in all"));
        }
        let source = &self.sheet.pictures[picture];
        let column = |x: i32| if mirrored { area.width - 1 - x } else { x };
        let image = Image::from_fn(area.size(), |at| source.pixel(area.corner() + Point::new(column(at.x), at.y)));
        let frame = self.pool.frame(image, Point::ZERO, 0)?;
        self.cut.insert((picture, area, mirrored), frame);
        Ok(frame)
    }
}
