//! A sprite's frames, each with its pixels, origin, duration and slices.

use std::collections::BTreeMap;

use smallkey_abi::{Point, Rect};
use smallkey_pack::{Image, TIME_PER_TICK};

use super::art::{Art, Timeline};
use super::description::{Description, Fault, FreeFrame, Run, SliceTable, point};
use super::grid::Grid;
use crate::aseprite::Tag;

const DEFAULT_FRAME_TICKS: u64 = 8;
const ORIGIN_SLICE: &str = "origin";

/// Values that each hold from their frame until the next one's.
type Keys<T> = BTreeMap<u32, T>;

pub(super) struct Sheet<'a> {
    pub pictures: &'a [Image],
    pub grid: Grid,
    /// `None` for an image, and for an Aseprite file whose first frame is cut up like one.
    pub timeline: Option<&'a Timeline>,
    origins: Keys<Point>,
    slices: BTreeMap<String, Slice>,
}

enum Slice {
    Always(Rect),
    Keyed(Keys<Rect>),
}

#[derive(Clone, Copy)]
pub(super) enum Cell<'a> {
    Numbered(u32),
    Free(&'a FreeFrame),
}

fn value_at<T: Copy>(keys: &Keys<T>, frame: u32) -> Option<T> {
    keys.range(..=frame).next_back().map(|(_, &value)| value)
}

impl<'a> Sheet<'a> {
    pub fn new(art: &'a Art, description: &Description) -> Result<Self, Fault> {
        let Description { frame, grid, offset, margin, spacing, .. } = description;
        let is_cut = frame.is_some() || grid.is_some() || offset.is_some() || margin.is_some() || spacing.is_some();
        if description.facing_columns.is_some() && description.facing_rows.is_some() {
            return Err((None, "give only one of `facing_columns` and `facing_rows`".into()));
        }
        let (timeline, size) = (art.timeline.as_ref().filter(|_| !is_cut), art.pictures[0].size());
        let grid = match timeline {
            Some(_) => Grid::timeline(size, art.pictures.len() as u32),
            None => Grid::new(size, description)?,
        };
        let origins = match description.origin {
            Some(origin) => Keys::from([(0, point(origin))]),
            None => timeline.and_then(drawn_origins).unwrap_or_default(),
        };
        let mut slices = timeline.map(drawn_slices).unwrap_or_default();
        for (name, table) in &description.slices {
            let slice = described_slice(table.get_ref(), &grid);
            slices.insert(name.clone(), slice.map_err(|cause| (Some(table.span()), format!("in `{name}`, {cause}")))?);
        }
        Ok(Self { pictures: &art.pictures, grid, timeline, origins, slices })
    }

    pub fn tags(&self) -> &'a [Tag] {
        self.timeline.map_or(&[], |timeline| &timeline.tags)
    }

    /// Which picture the cell is in, and where.
    pub fn place(&self, cell: Cell) -> Result<(usize, Rect), String> {
        let area = match cell {
            Cell::Numbered(number) => {
                return Ok((self.timeline.map_or(0, |_| number as usize), self.grid.area(number)));
            }
            Cell::Free(free) => free.area.rect(),
        };
        let (Rect { x, y, width, height }, size) = (area, self.pictures[0].size());
        if area.is_empty() || !Rect::at(Point::ZERO, size).encloses(area) {
            let area = format!("[{x}, {y}, {width}, {height}]");
            return Err(format!("the area {area} is not a part of the image, which is {} by {}", size.x, size.y));
        }
        Ok((0, area))
    }

    /// From the cell's corner. Without one, the origin is in the middle.
    pub fn origin(&self, cell: Cell) -> Option<Point> {
        let own = match cell {
            Cell::Numbered(number) => value_at(&self.origins, number),
            Cell::Free(free) => free.origin.map(point),
        };
        own.or(self.origins.values().next().copied())
    }

    pub fn duration(&self, cell: Cell) -> u64 {
        match (cell, self.timeline) {
            (Cell::Numbered(number), Some(timeline)) => timeline.durations[number as usize],
            _ => DEFAULT_FRAME_TICKS * TIME_PER_TICK,
        }
    }

    /// From the cell's corner. They can be empty, and a later one replaces an earlier one of its name.
    pub fn slices<'b>(&'b self, cell: Cell<'b>) -> impl Iterator<Item = (&'b str, Rect)> {
        let (number, own) = match cell {
            Cell::Numbered(number) => (Some(number), None),
            Cell::Free(free) => (None, Some(&free.slices)),
        };
        let shared = self.slices.iter().map(move |(name, slice)| match slice {
            Slice::Always(area) => (&**name, *area),
            Slice::Keyed(keys) => (&**name, number.and_then(|number| value_at(keys, number)).unwrap_or(Rect::EMPTY)),
        });
        shared.chain(own.into_iter().flatten().map(|(name, area)| (&**name, area.rect())))
    }
}

fn drawn_origins(timeline: &Timeline) -> Option<Keys<Point>> {
    let named = timeline.slices.iter().find(|slice| slice.name.trim().eq_ignore_ascii_case(ORIGIN_SLICE));
    let slice = named.or(timeline.slices.iter().find(|slice| slice.keys.values().any(|key| key.pivot.is_some())))?;
    let shown = slice.keys.iter().filter(|(_, key)| !key.area.is_empty());
    Some(shown.map(|(&frame, key)| (frame, key.pivot.map_or(key.area.centre(), |at| key.area.corner() + at))).collect())
}

fn drawn_slices(timeline: &Timeline) -> BTreeMap<String, Slice> {
    let mut slices = BTreeMap::new();
    for slice in &timeline.slices {
        let keys = slice.keys.iter().map(|(&frame, key)| (frame, key.area));
        slices.entry(slice.name.trim().to_lowercase()).or_insert(Slice::Keyed(keys.collect()));
    }
    slices.remove(ORIGIN_SLICE);
    slices
}

fn described_slice(table: &SliceTable, grid: &Grid) -> Result<Slice, String> {
    let by_frames = match table {
        SliceTable::Always(area) => return Ok(Slice::Always(area.rect())),
        SliceTable::ByFrames(by_frames) => by_frames,
    };
    let mut runs = Vec::new();
    for (frames, area) in by_frames {
        let (first, last) = Run::Range(frames.clone()).ends("frame", grid.frames())?;
        runs.push((first.min(last), first.max(last), area.rect()));
    }
    runs.sort_by_key(|&(first, ..)| first);
    let mut keys = Keys::new();
    for (first, last, area) in runs {
        if keys.last_key_value().is_some_and(|(&free_from, _)| first < free_from) {
            return Err(format!("frame {first} has two boxes"));
        }
        keys.extend([(first, area), (last + 1, Rect::EMPTY)]);
    }
    Ok(Slice::Keyed(keys))
}
