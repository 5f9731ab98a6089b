//! Which frames each animation shows for each facing, and for how long: the tags, with the description laid over them.

use std::collections::BTreeMap;
use std::ops::Range;

use smallkey_abi::Direction;
use smallkey_pack::TIME_PER_TICK;

use super::description::{AnimationTable, Block, Description, Numbers, Pick, Picks, Run, Ticks};
use super::grid::extend_clip;
use super::sheet::{Cell, Sheet};
use super::tags;
use crate::aseprite::Tag;

pub(super) const IDLE: &str = "idle";
pub(super) const ANY_FACING: usize = Direction::ALL.len();

/// One for each direction, and then one for any.
pub(super) type ByFacing<T> = [Option<T>; ANY_FACING + 1];

#[derive(Default)]
pub(super) struct Script<'a> {
    /// Where the description speaks of it.
    pub span: Option<Range<usize>>,
    frames: ByFacing<Frames<'a>>,
    ticks: Option<&'a Ticks>,
    looping: Option<bool>,
}

enum Frames<'a> {
    Tag(&'a Tag),
    Picks(&'a Picks),
    Block(Block),
}

/// What one facing shows.
pub(super) struct Sequence<'a> {
    /// Each with its duration.
    pub cells: Vec<(Cell<'a>, u64)>,
    pub mirrored: bool,
    pub looping: bool,
}

pub(super) fn scripts<'a>(
    description: &'a Description,
    sheet: &Sheet,
    tags: BTreeMap<String, ByFacing<&'a Tag>>,
) -> BTreeMap<String, Script<'a>> {
    let everything = || Script { frames: by_facing(description, Block::default()), ..Script::default() };
    let tagged = |tags: ByFacing<&'a Tag>| Script { frames: tags.map(|tag| tag.map(Frames::Tag)), ..Script::default() };
    let mut scripts: BTreeMap<_, _> = tags.into_iter().map(|(name, tags)| (name, tagged(tags))).collect();
    let has_tags = !scripts.is_empty();
    if !has_tags && (sheet.timeline.is_some() || description.animations.is_empty()) {
        scripts.insert(IDLE.into(), everything());
    }
    for (name, table) in &description.animations {
        let script = scripts.entry(name.clone()).or_default();
        if !has_tags {
            *script = Script::default();
        }
        script.change(table.get_ref(), description);
        if !has_tags && script.frames.iter().all(Option::is_none) {
            script.frames = everything().frames;
        }
        script.span = Some(table.span());
    }
    scripts
}

/// Gives each facing its own column or row of the block, if the sheet is laid out so and the block leaves that open.
fn by_facing<'a>(description: &Description, block: Block) -> ByFacing<Frames<'a>> {
    let mut frames = ByFacing::default();
    let (facings, are_columns) = match (&description.facing_columns, &description.facing_rows) {
        (Some(facings), _) if block.columns.is_none() => (facings, true),
        (_, Some(facings)) if block.rows.is_none() => (facings, false),
        _ => return [None, None, None, None, Some(Frames::Block(block))],
    };
    for (line, &facing) in (0..).zip(facings) {
        if let Some(slot) = frames[..ANY_FACING].get_mut(facing as usize) {
            let mut block = block.clone();
            *if are_columns { &mut block.columns } else { &mut block.rows } = Some(Numbers::One(Run::Number(line)));
            *slot = Some(Frames::Block(block));
        }
    }
    frames
}

impl<'a> Script<'a> {
    fn change(&mut self, table: &'a AnimationTable, description: &Description) {
        if table.frames.is_some() {
            self.frames = ByFacing::default();
        }
        if table.rows.is_some() || table.columns.is_some() {
            self.frames = by_facing(description, Block { rows: table.rows.clone(), columns: table.columns.clone() });
        }
        let listed = [&table.down, &table.up, &table.left, &table.right, &table.frames];
        for (frames, picks) in self.frames.iter_mut().zip(listed) {
            *frames = picks.as_ref().map(Frames::Picks).or(frames.take());
        }
        (self.ticks, self.looping) = (table.ticks.as_ref(), table.looping);
    }

    /// The frames for a facing, and whether to mirror them.
    fn frames_for(&self, facing: Direction) -> Option<(&Frames<'a>, bool)> {
        let [down, up, left, right, any] = &self.frames;
        let (own, opposite) = match facing {
            Direction::Down => (down, &None),
            Direction::Up => (up, &None),
            Direction::Left => (left, right),
            Direction::Right => (right, left),
        };
        let choices = [own, opposite, any, down, right, left, up];
        choices.into_iter().enumerate().find_map(|(choice, frames)| Some((frames.as_ref()?, choice == 1)))
    }

    pub fn sequence(&self, sheet: &Sheet, facing: Direction) -> Result<Sequence<'a>, String> {
        let (frames, mirrored) = self.frames_for(facing).ok_or("there are no frames, and no tag has this name")?;
        let looping = self.looping.unwrap_or(!matches!(frames, Frames::Tag(Tag { repeats: 1.., .. })));
        let cells = frames.cells(sheet, looping)?;
        let time = |&ticks: &u16| u64::from(ticks) * TIME_PER_TICK;
        let durations: Vec<_> = match self.ticks {
            _ if cells.is_empty() => return Err("there are no frames".into()),
            Some(Ticks::Each(each)) if each.len() == cells.len() => each.iter().map(time).collect(),
            Some(Ticks::Each(each)) => {
                return Err(format!("there are {} frames and {} `ticks`", cells.len(), each.len()));
            }
            Some(Ticks::Every(ticks)) => vec![time(ticks); cells.len()],
            None => cells.iter().map(|&cell| sheet.duration(cell)).collect(),
        };
        Ok(Sequence { cells: cells.into_iter().zip(durations).collect(), mirrored, looping })
    }
}

impl<'a> Frames<'a> {
    fn cells(&self, sheet: &Sheet, looping: bool) -> Result<Vec<Cell<'a>>, String> {
        let numbered = |numbers: Vec<u32>| numbers.into_iter().map(Cell::Numbered);
        let picks = match self {
            Self::Tag(tag) => return Ok(numbered(tags::frames(tag, sheet.grid.frames(), looping)?).collect()),
            Self::Block(block) => return Ok(numbered(sheet.grid.block(block)?).collect()),
            Self::Picks(picks) => picks.all(),
        };
        let mut cells = Vec::new();
        for pick in picks {
            match pick {
                Pick::Run(run) => extend_clip(&mut cells, sheet.grid.run(run)?.map(Cell::Numbered))?,
                Pick::Block(block) => extend_clip(&mut cells, numbered(sheet.grid.block(block)?))?,
                Pick::Free(free) => extend_clip(&mut cells, [Cell::Free(free)])?,
            }
        }
        Ok(cells)
    }
}
