//! Palettes: `palettes/NAME.png`, whose top row of colours is drawn as its bottom row.

use std::collections::BTreeMap;
use std::path::Path;

use smallkey_pack::Palette;

use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, read_bytes};
use crate::images::decode;

const FOLDER: &str = "palettes";

pub(crate) fn build(files: &Files, report: &mut Report) -> BTreeMap<String, Palette> {
    let images = files.by_name(FOLDER, &["png"], report);
    images.into_iter().filter_map(|(name, file)| Some((name, report.keep(read(&file))?))).collect()
}

fn read(file: &Path) -> Result<Palette> {
    let image = decode(file, &read_bytes(file)?, None)?;
    if image.height != 2 {
        return Err(Diagnostic::error(file, format!("this palette is {} pixels high, and should be 2", image.height))
            .help("each colour of the top row is drawn as the one under it"));
    }
    let (top, bottom) = image.pixels().split_at(image.width as usize);
    let pair = |(from, to): (&[u8; 4], &[u8; 4])| match (*from, *to) {
        ([r, g, b, 255], [red, green, blue, 255]) => Some(([r, g, b], [red, green, blue])),
        _ => None,
    };
    Ok(top.iter().zip(bottom).filter_map(pair).collect())
}
