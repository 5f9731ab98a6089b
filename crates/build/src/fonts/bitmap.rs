//! AngelCode's BMFont, as text, XML or binary.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use bmfont_rs::{Char, Kerning, LoadSettings};
use regex::Regex;
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Font, MAX_GLYPH_SIDE};

use super::{Drawn, Read, cut, ink};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, read_bytes};
use crate::images::read_image;

pub(super) fn read(files: &Files, file: &Path) -> Result<Read> {
    let (bytes, error) =
        (read_bytes(file)?, |cause: String| Diagnostic::error(file, format!("cannot read this font: {cause}")));
    let source = match bytes.starts_with(b"BMF") {
        true => bmfont_rs::binary::from_bytes_ext(&bytes, &LoadSettings::default().ignore_counts())
            .map_err(|it| it.to_string()),
        false => parse(&encoding_rs::UTF_8.decode(&bytes).0),
    };
    let bmfont_rs::Font { common, pages, chars, kernings, .. } = source.map_err(error)?;
    if common.packed {
        return Err(error("its glyphs are packed into colour channels".into()).help("export it without that option"));
    }
    let page = |name: &String| Ok(ink(read_image(&files.resolve(file, name).map_err(error)?)?));
    let pages = pages.iter().map(page).collect::<Result<Vec<_>>>()?;
    let (baseline, mut glyphs) = (i32::from(common.base), BTreeMap::new());
    for (letter, glyph) in chars.iter().filter_map(|glyph| Some((char::from_u32(glyph.id)?, glyph))) {
        let area = Rect::new(glyph.x.into(), glyph.y.into(), glyph.width.into(), glyph.height.into());
        let page = pages.get(usize::from(glyph.page)).filter(|_| area.width.max(area.height) <= MAX_GLYPH_SIDE);
        let page = page.filter(|page| area.is_empty() || Rect::at(Point::ZERO, page.size()).encloses(area));
        let page = page.ok_or_else(|| error(format!("glyph {} is too large, or not within its page", glyph.id)))?;
        let offset = Point::new(glyph.xoffset.into(), i32::from(glyph.yoffset) - baseline);
        glyphs.insert(letter, Drawn { image: cut(page, area), offset, advance: glyph.xadvance.into() });
    }
    let pair = |it: &Kerning| Some(((char::from_u32(it.first)?, char::from_u32(it.second)?), it.amount));
    let kerning = kernings.iter().filter_map(pair).collect();
    Ok(Read { font: Font { line_height: common.line_height.into(), baseline, kerning, ..Font::default() }, glyphs })
}

/// Text and XML have the same tags and keys. The library's readers refuse the further keys that other tools write.
fn parse(text: &str) -> Result<bmfont_rs::Font, String> {
    let tags = Regex::new(r"(?m)(?:^\s*|<)(common|page|char|kerning)\s([^<\r\n]*)").map_err(|it| it.to_string())?;
    let pairs = Regex::new(r#"(\w+)=(?:"([^"]*)"|([^\s/>]*))"#).map_err(|it| it.to_string())?;
    let mut font = bmfont_rs::Font::default();
    for (_, [tag, rest]) in tags.captures_iter(text).map(|found| found.extract()) {
        let values: HashMap<_, _> =
            pairs.captures_iter(rest).map(|found| found.extract().1).map(|[key, value]| (key, value)).collect();
        let number = |key: &str| {
            let value = values.get(key).and_then(|value| value.parse::<f64>().ok());
            value.map(f64::round).ok_or_else(|| format!("a `{tag}` has no number `{key}`"))
        };
        match tag {
            "common" => {
                (font.common.line_height, font.common.base) = (number("lineHeight")? as _, number("base")? as _);
                font.common.packed = number("packed") == Ok(1.0);
            }
            "page" => font.pages.push(values.get("file").copied().unwrap_or_default().replace("&amp;", "&")),
            "kerning" => {
                font.kernings.push(Kerning::new(number("first")? as _, number("second")? as _, number("amount")? as _))
            }
            _ => font.chars.push(Char {
                id: number("id")? as _,
                x: number("x")? as _,
                y: number("y")? as _,
                width: number("width")? as _,
                height: number("height")? as _,
                xoffset: number("xoffset")? as _,
                yoffset: number("yoffset")? as _,
                xadvance: number("xadvance")? as _,
                page: number("page").unwrap_or(0.0) as _,
                ..Char::default()
            }),
        }
    }
    if font.chars.is_empty() { Err("it is not a BMFont with glyphs in it".into()) } else { Ok(font) }
}
