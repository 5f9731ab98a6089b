//! Fonts from grids, BMFonts and outlines.

use smallkey_abi::Point;

use crate::support::*;

/// In Japanese, with the font `own`.
fn game(words: &str) -> Folder {
    let folder = Folder::theatre("");
    folder.write("game.toml", format!("{THEATRE_FLAGS}text = {{ language = 'ja', speed = 0, fonts.ja = 'own' }}"));
    folder.script(&format!("say \"<#ff0080>{words}\""));
    folder
}

fn ink(folder: &Folder) -> (Point, usize) {
    let (area, count) = folder.play().press("2 -").ink(PINK);
    (area.size(), count)
}

#[test]
fn the_kits_font_has_european_latin() {
    let folder = Folder::theatre("");
    let letters: String = ('\u{a1}'..='\u{17f}').chain("ȘșȚț€„“”‘’…–—".chars()).flat_map(|it| [it, ' ']).collect();
    assert_eq!(
        folder.script(&format!("say \"{letters}\"")).smallkey("build").succeeds().stderr.matches("warning").count(),
        0
    );
}

#[test]
fn japanese_wraps_without_spaces_and_never_before_a_full_stop() {
    // A letter fills its cell, and the full stop is one pixel.
    let sized =
        |words: String| {
            let folder = game(&words);
            folder.write("fonts/own.toml", "cell = [10, 10]\nrows = ['あ。']\nmonospace = true");
            ink(folder.image("fonts/own.png", (20, 10), |x, y| {
                if x < 10 || (x, y) == (10, 0) { [0, 0, 0, 255] } else { [0; 4] }
            }))
        };
    let full = sized("あ".repeat(40)).0.x as usize / 10;
    assert_eq!(sized("あ".repeat(full)), (Point::new(10 * full as i32, 10), 100 * full));
    let (size, count) = sized("あ".repeat(full) + "。");
    assert!(size.x == 10 * (full as i32 - 1) && size.y >= 20 && count == 100 * full + 1, "{size:?}");
}

#[test]
fn a_bmfont_is_the_same_as_text_xml_or_binary() {
    let text = "info face=\"Own\" size=8\r\ncommon lineHeight=9 base=7 scaleW=8 scaleH=8 pages=1\r\npage id=0 file=\"own_0.png\"\r\n\
        char id=12354 x=1 y=2 width=3 height=4 xoffset=0 yoffset=1 xadvance=6 page=0 letter=\"あ\"\r\n\
        kerning first=12354 second=12354 amount=-1\r\n";
    let xml = format!(
        "<font>\n{}</font>",
        String::from_iter(text.lines().map(|line| {
            let quoted = |word: &str| {
                word.split_once('=')
                    .map_or(word.into(), |(key, value)| format!("{key}=\"{}\"", value.trim_matches('"')))
            };
            format!("<{}/>\n", Vec::from_iter(line.split(' ').map(quoted)).join(" "))
        }))
    );
    let block = |kind: u8, body: &[u8]| [&[kind], &(body.len() as u32).to_le_bytes()[..], body].concat();
    let binary = [
        b"BMF\x03".to_vec(),
        block(1, b"\x08\0\x40\0\x64\0\x01\0\0\0\0\0\0\0Own\0"),
        block(2, &[9, 0, 7, 0, 8, 0, 8, 0, 1, 0, 0, 0, 0, 0, 0]),
        block(3, b"own_0.png\0"),
        block(4, &[0x42, 0x30, 0, 0, 1, 0, 2, 0, 3, 0, 4, 0, 0, 0, 1, 0, 6, 0, 0, 15]),
        block(5, &[0x42, 0x30, 0, 0, 0x42, 0x30, 0, 0, 255, 255]),
    ];
    for bytes in [text.into(), xml.into_bytes(), binary.concat()] {
        let folder = game("ああ");
        folder
            .image("fonts/own_0.png", (8, 8), |x, _| if x < 5 { [255; 4] } else { [0; 4] })
            .write("fonts/own.fnt", bytes);
        assert_eq!(ink(&folder), (Point::new(8, 4), 24));
    }
}

/// A TrueType font with 16 units to the em, whose `あ` is a box of 8 by 12 and advances by 10.
fn outline_font() -> Vec<u8> {
    let words = |values: &[i32]| Vec::from_iter(values.iter().flat_map(|&value| (value as u16).to_be_bytes()));
    let glyph = [words(&[1, 0, 0, 8, 12, 3, 0]), vec![1; 4], words(&[0, 0, 8, 0, 0, 12, 0, -12])].concat();
    let tables = [
        (b"cmap", words(&[0, 1, 0, 3, 0, 12, 6, 12, 0, 0x3042, 1, 1])),
        (b"glyf", glyph.clone()),
        (
            b"head",
            words(&[1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 12, 0, 8, 2, 0, 0]),
        ),
        (b"hhea", words(&[1, 0, 12, -4, 0, 10, 0, 0, 8, 1, 0, 0, 0, 0, 0, 0, 0, 2])),
        (b"hmtx", words(&[10, 0, 10, 0])),
        (b"loca", words(&[0, 0, glyph.len() as i32 / 2])),
        (b"maxp", words(&[0, 0x5000, 2])),
    ];
    let (mut head, mut body) = (words(&[1, 0, tables.len() as i32, 0, 0, 0]), Vec::new());
    for (tag, table) in &tables {
        head.extend(
            [&tag[..], &words(&[0, 0, 0, (12 + 16 * tables.len() + body.len()) as i32, 0, table.len() as i32])]
                .concat(),
        );
        body.extend(table);
    }
    [head, body].concat()
}

#[test]
fn an_outline_font_is_drawn_at_its_size_and_the_kits_has_what_it_lacks() {
    let folder = game("ああ");
    folder.write("fonts/own.ttf", outline_font());
    assert_eq!(ink(folder.write("fonts/own.toml", "size = 16")), (Point::new(18, 12), 192));
    assert_eq!(ink(folder.write("fonts/own.toml", "size = 8")), (Point::new(9, 6), 48));
    assert!(ink(folder.script("say \"<#ff0080>あa\"")).1 > 24);
    folder.script("say い").smallkey("build").fails_saying(&["play.kdl:3", "`own` or `default`", "U+3044"]);
}

#[test]
fn a_bad_font_is_told_by_its_file() {
    for (file, bytes, cause) in [
        ("own.ttf", &outline_font()[..60], "not a TrueType"),
        ("own.fnt", b"BMF\x03\x01", "cannot read this font"),
        ("own.fnt", b"hello", "not a BMFont"),
        ("own.toml", b"cell = [8, 8]", "no PNG, FNT, TTF or OTF"),
    ] {
        game("a").write(&format!("fonts/{file}"), bytes).smallkey("build").fails_saying(&[file, cause]);
    }
}
