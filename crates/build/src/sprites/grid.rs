//! Where a sheet's frames lie, and which of them a description picks.

use smallkey_abi::{Point, Rect};

use super::description::{Block, Description, Fault, Gap, Numbers, Run, point};

/// In one facing of an animation, with its repeats written out.
const MAX_CLIP_FRAMES: usize = 1 << 16;

pub(super) struct Grid {
    first: Rect,
    /// From one frame to the next, across and down.
    step: Point,
    columns: u32,
    rows: u32,
}

/// Adds to the frames of a clip, and stops as soon as they are too many.
pub(super) fn extend_clip<T>(frames: &mut Vec<T>, more: impl IntoIterator<Item = T>) -> Result<(), String> {
    frames.extend(more.into_iter().take(MAX_CLIP_FRAMES + 1));
    if frames.len() > MAX_CLIP_FRAMES {
        return Err(format!("the animation passes the limit of {MAX_CLIP_FRAMES} frames, counting repeats"));
    }
    Ok(())
}

/// Counts up or down, and includes both ends.
pub(super) fn count_through((first, last): (u32, u32)) -> impl Iterator<Item = u32> {
    (0..=first.abs_diff(last)).map(move |step| if first <= last { first + step } else { first - step })
}

impl Grid {
    /// Aseprite's frames, as one row. Each has a picture of its own, so they all lie in one place.
    pub fn timeline(size: Point, frames: u32) -> Self {
        Self { first: Rect::at(Point::ZERO, size), step: Point::ZERO, columns: frames, rows: 1 }
    }

    pub fn new(image: Point, description: &Description) -> Result<Self, Fault> {
        let Description { frame, grid, offset, margin, spacing, .. } = description;
        let [margin, spacing] = [margin, spacing].map(|gap| gap.map_or(Point::ZERO, Gap::size));
        let corner = offset.map_or(Point::ZERO, point) + margin;
        let span = frame.as_ref().or(grid.as_ref()).map(toml::Spanned::span);
        let [frame, grid] = [frame, grid].map(|pair| pair.as_ref().map(|pair| point(*pair.get_ref())));
        let misfit =
            |what| (span.clone(), format!("no such {what} fits the image, which is {} by {}", image.x, image.y));
        let is_something = |size: Point| size.x > 0 && size.y > 0;

        // With a gap after the last frame too, the room is a whole number of steps.
        let room = image - corner + spacing;
        let size = match (frame, grid.unwrap_or(Point::new(1, 1))) {
            (_, cells) if !is_something(cells) => return Err(misfit("grid")),
            (Some(size), _) => size,
            (None, cells) if (room - margin).cell(cells).scaled(cells) == room - margin => {
                (room - margin).cell(cells) - spacing
            }
            (None, _) => {
                let (span, cause) = misfit("grid");
                return Err((span, cause + ", without pixels to spare; give `frame` too"));
            }
        };
        if !is_something(size) || !is_something(room.cell(size + spacing)) {
            return Err(misfit("frame"));
        }
        let (step, most) = (size + spacing, room.cell(size + spacing));
        let cells = grid.unwrap_or(if frame.is_some() { most } else { Point::new(1, 1) });
        if cells.x > most.x || cells.y > most.y {
            return Err(misfit("grid"));
        }
        Ok(Self { first: Rect::at(corner, size), step, columns: cells.x as u32, rows: cells.y as u32 })
    }

    pub fn frames(&self) -> u32 {
        self.columns * self.rows
    }

    pub fn area(&self, number: u32) -> Rect {
        self.first.moved(Point::new((number % self.columns) as i32, (number / self.columns) as i32).scaled(self.step))
    }

    pub fn run(&self, run: &Run) -> Result<impl Iterator<Item = u32>, String> {
        run.ends("frame", self.frames()).map(count_through)
    }

    /// Row by row, but whole columns are read downwards.
    pub fn block(&self, block: &Block) -> Result<Vec<u32>, String> {
        let rows = lines(block.rows.as_ref(), "row", self.rows)?;
        let columns = lines(block.columns.as_ref(), "column", self.columns)?;
        let row_starts: Vec<_> = rows.iter().map(|row| row * self.columns).collect();
        let is_downwards = block.rows.is_none() && block.columns.is_some();
        let (outer, inner) = if is_downwards { (columns, row_starts) } else { (row_starts, columns) };
        let mut numbers = Vec::new();
        extend_clip(&mut numbers, outer.iter().flat_map(|outer| inner.iter().map(move |inner| outer + inner)))?;
        Ok(numbers)
    }
}

fn lines(numbers: Option<&Numbers>, noun: &str, count: u32) -> Result<Vec<u32>, String> {
    let Some(numbers) = numbers else { return Ok((0..count).collect()) };
    let mut lines = Vec::new();
    for run in numbers.runs() {
        extend_clip(&mut lines, count_through(run.ends(noun, count)?))?;
    }
    Ok(lines)
}
