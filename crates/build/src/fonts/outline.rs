//! A TrueType or OpenType font. The glyphs that the game needs are drawn now, so that players need no rasteriser.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use ab_glyph::{Font as _, FontRef, ScaleFont};
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Font, Image, MAX_GLYPH_SIDE, TRANSPARENT};

use super::{Description, Drawn, Read};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::read_bytes;

const USUAL_SIZE: f32 = 12.0;
const MAX_SIZE: f32 = 128.0;
/// Ideographs do not kern, and there are too many of them to try in pairs.
const LAST_KERNED: char = '\u{4ff}';

pub(super) fn read(file: &Path, description: &Description, letters: BTreeSet<char>) -> Result<Read> {
    let bytes = read_bytes(file)?;
    let face = FontRef::try_from_slice(&bytes).ok().and_then(|face| Some((face.units_per_em()?, face)));
    let (em, face) = face.ok_or_else(|| Diagnostic::error(file, "this is not a TrueType or OpenType font"))?;
    let size = Some(description.size.unwrap_or(USUAL_SIZE)).filter(|size| (1.0..=MAX_SIZE).contains(size));
    let size = size.ok_or_else(|| Diagnostic::error(file, format!("its `size` is from 1 to {MAX_SIZE} pixels")))?;
    let face = face.as_scaled(size * face.height_unscaled() / em);

    let mut glyphs = BTreeMap::new();
    for letter in letters.into_iter().filter(|&letter| face.glyph_id(letter).0 != 0) {
        let advance = face.h_advance(face.glyph_id(letter)).round() as i32;
        let mut drawn = Drawn { image: Image::default(), offset: Point::ZERO, advance };
        if let Some(outline) = face.outline_glyph(face.scaled_glyph(letter)) {
            let bounds = outline.px_bounds();
            let area = Rect::new(0, 0, bounds.width() as i32, bounds.height() as i32);
            if area.width.max(area.height) > MAX_GLYPH_SIDE {
                return Err(Diagnostic::error(file, format!("its `{letter}` is larger than {MAX_GLYPH_SIDE} pixels")));
            }
            let mut pixels = vec![TRANSPARENT; (area.width * area.height) as usize];
            outline.draw(|x, y, coverage| {
                let coverage = if description.smooth { coverage } else { f32::from(coverage >= 0.4) };
                pixels[area.index_of(Point::new(x as i32, y as i32))] = [(coverage * 255.0).round() as u8; 4];
            });
            (drawn.image, drawn.offset) =
                (Image::new(area.size(), pixels), Point::new(bounds.min.x as i32, bounds.min.y as i32));
        }
        glyphs.insert(letter, drawn);
    }
    let kerned: Vec<_> = glyphs.range(..=LAST_KERNED).map(|(&letter, _)| (letter, face.glyph_id(letter))).collect();
    let pairs = kerned.iter().flat_map(|first| kerned.iter().map(move |second| (first, second)));
    let kerning = pairs.map(|(first, second)| ((first.0, second.0), face.kern(first.1, second.1).round() as i16));
    let font = Font {
        line_height: (face.height() + face.line_gap()).round() as i32,
        baseline: face.ascent().round() as i32,
        kerning: kerning.filter(|&(_, amount)| amount != 0).collect(),
        ..Font::default()
    };
    Ok(Read { font, glyphs })
}
