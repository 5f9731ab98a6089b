//! Fonts: in `fonts/`, a grid of glyphs, a BMFont or a TrueType or OpenType file, and perhaps `NAME.toml`.

mod bitmap;
mod grid;
mod outline;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use serde::Deserialize;
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Font, Glyph, Image, Layer, MAX_GLYPH_SIDE, TRANSPARENT, unpremultiply};
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, extension, read_text};
use crate::images::{ImagePool, read_image};
use crate::manifest::parse_toml;

const FOLDER: &str = "fonts";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Description {
    line_height: Option<u16>,
    baseline: Option<u16>,
    /// Added after each glyph.
    spacing: Option<i8>,
    space: Option<u16>,

    cell: Option<[u16; 2]>,
    rows: Vec<String>,
    monospace: bool,

    /// Of the em square.
    size: Option<f32>,
    smooth: bool,
    /// To keep, besides those in the game's text.
    letters: String,
}

/// A glyph before it is trimmed and pooled.
struct Drawn {
    image: Image,
    offset: Point,
    advance: i32,
}

/// A font whose glyphs are not in the pool yet.
struct Read {
    font: Font,
    glyphs: BTreeMap<char, Drawn>,
}

/// `layers` ends with the one being built, whose text is there already.
pub(crate) fn build(
    files: &Files,
    layers: &[Layer],
    pool: &mut ImagePool,
    report: &mut Report,
) -> BTreeMap<String, Font> {
    let mut sources = files.by_name(FOLDER, &["fnt", "ttf", "otf", "ttc"], report);
    let descriptions = files.by_name(FOLDER, &["toml"], report);
    // Other images are the pages of BMFonts.
    for (name, image) in
        files.by_name(FOLDER, &["png"], report).into_iter().filter(|it| descriptions.contains_key(&it.0))
    {
        sources.entry(name).or_insert(image);
    }
    for (_, file) in descriptions.iter().filter(|(name, _)| !sources.contains_key(*name)) {
        report.add(Diagnostic::error(file, "there is no PNG, FNT, TTF or OTF file of this name"));
    }
    let mut fonts = BTreeMap::new();
    for (name, file) in sources {
        let font = font(files, &file, descriptions.get(&name).map(|it| &**it), layers, pool);
        fonts.extend(report.keep(font).map(|font| (name, font)));
    }
    fonts
}

fn font(
    files: &Files,
    file: &Path,
    described_by: Option<&Path>,
    layers: &[Layer],
    pool: &mut ImagePool,
) -> Result<Font> {
    let description = described_by.map(|file| parse_toml::<Description>(file, &read_text(file)?));
    let description = description.transpose()?.unwrap_or_default();
    let misdescribed = |cause: String| Diagnostic::error(described_by.unwrap_or(file), cause);
    let (Read { mut font, glyphs }, usual_spacing) = match &*extension(file) {
        "png" => (grid::read(&ink(read_image(file)?), &description).map_err(misdescribed)?, !description.monospace),
        "fnt" => (bitmap::read(files, file)?, false),
        _ => {
            (outline::read(file, &description, letters_in(layers).chain(description.letters.chars()).collect())?, false)
        }
    };
    font.line_height = description.line_height.map_or(font.line_height, i32::from);
    font.baseline = description.baseline.map_or(font.baseline, i32::from);
    let spacing = description.spacing.map_or(usual_spacing.into(), i32::from);
    for (letter, Drawn { image, offset, advance }) in glyphs {
        let advance = description.space.filter(|_| letter == ' ').map_or(advance, i32::from) + spacing;
        let frame = pool.frame(image, offset, 0).map_err(|cause| Diagnostic::error(file, cause))?;
        font.glyphs.insert(letter, Glyph { image: frame.image, offset: frame.offset, advance });
    }
    if !font.is_sound(usize::MAX) {
        return Err(misdescribed(format!("a line is 1 to {MAX_GLYPH_SIDE} pixels high, and no glyph is larger")));
    }
    Ok(font)
}

/// All that a game may show, and the Latin letters that players' names have.
fn letters_in(layers: &[Layer]) -> impl Iterator<Item = char> {
    let mut letters = BTreeSet::from_iter(' '..='\u{17f}');
    for layer in layers {
        let lines = layer.cutscenes.values().flat_map(|script| &script.nodes).flat_map(|node| &node.words);
        let placed = layer.scenes.iter().flat_map(|scene| &scene.rooms).flat_map(|room| &room.placements);
        let properties = placed.flat_map(|placement| &placement.parameters).map(|(_, value)| value);
        let texts =
            layer.texts.iter().map(|file| &file.content).chain(&layer.settings.title).chain(lines).chain(properties);
        letters.extend(texts.flat_map(|text| text.nfc()));
    }
    letters.into_iter()
}

/// Makes a picture of glyphs white on nothing, so that text can be given any colour. Ink of several colours stays.
fn ink(image: Image) -> Image {
    let mut counts = HashMap::<_, usize>::new();
    image.pixels().iter().for_each(|&pixel| *counts.entry(pixel).or_default() += 1);
    let commonest = counts.iter().max_by_key(|&(&pixel, &count)| (count, pixel)).map(|(&pixel, _)| pixel);
    let paper = commonest.filter(|_| image.opaque).unwrap_or(TRANSPARENT);
    let is_grey = image.opaque && counts.keys().all(|&[red, green, blue, _]| red == green && green == blue);
    let strongest = counts.keys().map(|pixel| pixel[0].abs_diff(paper[0])).max().unwrap_or(0).max(1);
    let solid = counts.keys().filter(|&&pixel| pixel != paper && pixel[3] >= 128).map(|&pixel| unpremultiply(pixel));
    let is_one_colour =
        BTreeSet::from_iter(solid.map(|[red, green, blue, _]| [red / 8, green / 8, blue / 8])).len() <= 1;
    let inked = |&pixel: &[u8; 4]| match pixel {
        _ if pixel == paper => TRANSPARENT,
        [grey, ..] if is_grey => [(255 * u32::from(grey.abs_diff(paper[0])) / u32::from(strongest)) as u8; 4],
        [.., alpha] if is_one_colour => [alpha; 4],
        _ => pixel,
    };
    Image::new(image.size(), image.pixels().iter().map(inked).collect())
}

fn cut(image: &Image, area: Rect) -> Image {
    Image::from_fn(area.size(), |at| image.pixel(at + area.corner()))
}
