//! What Aseprite's tags are called as animations, and the order in which they show their frames.

use std::collections::BTreeMap;

use super::animations::{ANY_FACING, ByFacing, IDLE};
use super::grid::{count_through, extend_clip};
use crate::aseprite::Tag;

/// In the order of `Direction::ALL`.
const FACINGS: [&str; 4] = ["down", "up", "left", "right"];
const SEPARATORS: [char; 6] = [' ', '_', '-', '.', '/', ':'];

pub(super) fn by_animation(tags: &[Tag], mut warn: impl FnMut(String)) -> BTreeMap<String, ByFacing<&Tag>> {
    let mut animations = BTreeMap::<String, ByFacing<&Tag>>::new();
    for tag in tags {
        let (name, facing) = name_and_facing(tag.name.trim());
        match &mut animations.entry(name).or_default()[facing] {
            Some(first) => warn(format!("the tag `{}` is passed over, as `{}` means the same", tag.name, first.name)),
            vacant => *vacant = Some(tag),
        }
    }
    // A lone `pick_up` or `fall_down` may name no facing at all.
    let lone = animations.values().filter(|facings| facings.iter().flatten().count() == 1);
    for tag in lone.flatten().flatten().copied().collect::<Vec<_>>() {
        animations.entry(tag.name.trim().to_lowercase()).or_insert([None, None, None, None, Some(tag)]);
    }
    animations
}

fn name_and_facing(tag: &str) -> (String, usize) {
    let split = |(facing, word): (usize, &str)| {
        let (name, ending) = tag.split_at_checked(tag.len().checked_sub(word.len())?)?;
        let is_camel_case = ending.starts_with(char::is_uppercase) && name.ends_with(char::is_lowercase);
        let is_own_word = name.is_empty() || name.ends_with(SEPARATORS) || is_camel_case;
        (is_own_word && ending.eq_ignore_ascii_case(word)).then_some((name.trim_end_matches(SEPARATORS), facing))
    };
    let (name, facing) = FACINGS.into_iter().enumerate().find_map(split).unwrap_or((tag, ANY_FACING));
    (if name.is_empty() { IDLE.into() } else { name.to_lowercase() }, facing)
}

/// A whole play of the tag, or one cycle if it is to go on for ever, in a file that has `count` frames.
pub(super) fn frames(tag: &Tag, count: u32, looping: bool) -> Result<Vec<u32>, String> {
    let (first, last) = (*tag.frames.start(), (count - 1).min(*tag.frames.end()));
    if first > last {
        return Err(format!("the tag `{}` covers none of the frames", tag.name));
    }
    let turns = tag.ping_pong && first < last;
    let is_cycle = looping || tag.repeats == 0;
    let mut frames = Vec::new();
    for pass in 0..if is_cycle { 1 + u16::from(turns) } else { tag.repeats } {
        let is_backwards = tag.starts_backwards != (turns && pass % 2 == 1);
        let numbers = count_through(if is_backwards { (last, first) } else { (first, last) });
        // The frame at a turn belongs to the pass that led to it.
        extend_clip(&mut frames, numbers.skip(usize::from(turns && pass > 0)))?;
    }
    if turns && looping {
        frames.pop();
    }
    Ok(frames)
}
