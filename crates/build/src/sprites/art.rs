//! What an image file or an Aseprite file brings to a sprite.

use std::path::{Path, PathBuf};

use smallkey_pack::{Image, TIME_PER_MILLISECOND};

use crate::aseprite::{Document, Slice, Tag, is_aseprite};
use crate::diagnostic::Result;
use crate::files::read_bytes;
use crate::images::decode;

pub(super) struct Art {
    pub file: PathBuf,
    /// At least one, and all of one size.
    pub pictures: Vec<Image>,
    pub timeline: Option<Timeline>,
}

/// What Aseprite knows about its frames.
pub(super) struct Timeline {
    pub durations: Vec<u64>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

impl Art {
    pub fn read(file: &Path) -> Result<Self> {
        let bytes = read_bytes(file)?;
        if !is_aseprite(file, &bytes) {
            return Ok(Self { file: file.into(), pictures: vec![decode(file, &bytes, None)?], timeline: None });
        }
        let document = Document::read(file, &bytes)?;
        let pictures = document.pictures(document.frames.len())?;
        let durations = document.frames.iter().map(|frame| u64::from(frame.milliseconds) * TIME_PER_MILLISECOND);
        let timeline = Timeline { durations: durations.collect(), tags: document.tags, slices: document.slices };
        Ok(Self { file: file.into(), pictures, timeline: Some(timeline) })
    }
}
