//! A font that is a grid of equal cells.

use std::collections::BTreeMap;

use smallkey_abi::{Point, Rect};
use smallkey_pack::{Font, Image, MAX_GLYPH_SIDE, TRANSPARENT};
use unicode_normalization::UnicodeNormalization;

use super::{Description, Drawn, Read, cut};

pub(super) fn read(image: &Image, description: &Description) -> Result<Read, String> {
    let cell = description.cell.map(|sides| sides.map(i32::from));
    let cell = cell.filter(|sides| sides.iter().all(|side| (1..=MAX_GLYPH_SIDE).contains(side)));
    let [width, height] =
        cell.ok_or(format!("a grid needs `cell = [WIDTH, HEIGHT]`, each from 1 to {MAX_GLYPH_SIDE}"))?;
    let (size, cells) = (Point::new(width, height), image.size().cell(Point::new(width, height)));
    let baseline = description.baseline.map_or(height - height / 5, i32::from);

    let mut listed = Vec::new();
    for (row, letters) in (0..).zip(&description.rows) {
        listed.extend((0..).zip(letters.nfc()).map(|(column, letter)| (letter, Point::new(column, row))));
    }
    if description.rows.is_empty() {
        listed.extend((' '..).zip(Rect::at(Point::ZERO, cells).points()));
    }
    let blank = |advance| Drawn { image: Image::default(), offset: Point::ZERO, advance };
    let mut glyphs = BTreeMap::from([(' ', blank(if description.monospace { width } else { width / 3 }))]);
    for (letter, place) in listed {
        if !Rect::at(Point::ZERO, cells).contains(place) {
            return Err(format!(
                "`{letter}` in `rows` is outside the image, which has {} by {} cells",
                cells.x, cells.y
            ));
        }
        let image = cut(image, Rect::at(place.scaled(size), size));
        let mut inked = (0..width).filter(|&x| (0..height).any(|y| image.pixel(Point::new(x, y)) != TRANSPARENT));
        // An empty cell is no glyph, so that the build tells of text that needs it.
        let Some(first) = inked.next() else { continue };
        let last = inked.next_back().unwrap_or(first);
        let (left, advance) = if description.monospace { (0, width) } else { (first, last + 1 - first) };
        glyphs.entry(letter).or_insert(Drawn { image, offset: Point::new(-left, -baseline), advance });
    }
    Ok(Read { font: Font { line_height: height, baseline, ..Font::default() }, glyphs })
}
