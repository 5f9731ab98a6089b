//! Tiled's formats, seen through `smallkey render`.

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use serde_json::json;

use crate::support::*;

/// A pixel's colour is its letter, so that pictures can be written as text. Rows are separated by `/`.
fn paint(folder: &Folder, file: &str, rows: &str) {
    let rows: Vec<_> = rows.split('/').map(str::as_bytes).collect();
    let colour = |letter| if letter == b'.' { [0; 4] } else { [letter, 0, 0, 255] };
    folder.image(file, (rows[0].len() as u32, rows.len() as u32), |x, y| colour(rows[y as usize][x as usize]));
}

/// Has `sheet.png`, with the 2 by 2 tiles `ab/cd` and `ef/gh`.
fn studio() -> Folder {
    let folder = Folder::new();
    paint(&folder, "sheet.png", "abef/cdgh");
    folder
}

const SHEET: &str = r#"<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="sheet.png"/></tileset>"#;

fn map(attributes: &str, body: &str) -> String {
    format!(r#"<map orientation="orthogonal" tilewidth="2" tileheight="2" {attributes}>{body}</map>"#)
}

fn csv(attributes: &str, gids: &str) -> String {
    format!(r#"<layer {attributes}><data encoding="csv">{gids}</data></layer>"#)
}

#[track_caller]
fn render(folder: &Folder, file: &str, contents: impl AsRef<[u8]>, options: &str) -> String {
    folder.write(file, contents).smallkey(&format!("render {file} -o out.png {options}")).succeeds();
    let picture = folder.picture("out.png");
    let letter = |pixel: &image::Rgba<u8>| if pixel[3] == 0 { '.' } else { pixel[0] as char };
    picture.rows().map(|row| row.map(letter).collect()).collect::<Vec<String>>().join("/")
}

#[track_caller]
fn render_row(folder: &Folder, width: u32, body: &str) -> String {
    render(folder, "m.tmx", map(&format!(r#"width="{width}" height="1""#), body), "")
}

#[test]
fn every_encoding_gives_the_same_picture_in_xml_and_json() {
    let gids = [2u32, 0, 1 | 1 << 31];
    let raw: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let (mut zlib, mut gzip) =
        (ZlibEncoder::new(Vec::new(), Compression::fast()), GzEncoder::new(Vec::new(), Compression::fast()));
    zlib.write_all(&raw).and(gzip.write_all(&raw)).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&raw[..], ruzstd::encoding::CompressionLevel::Fastest);
    let (folder, expected) = (studio(), "ef..ba/gh..dc");
    let in_json = |layer: serde_json::Value| {
        let tileset = json!({"firstgid": 1, "tilewidth": 2, "tileheight": 2, "image": "sheet.png"});
        let map = json!({"type": "map", "width": 3, "height": 1, "tilewidth": 2, "tileheight": 2, "tilesets": [tileset], "layers": [layer]});
        render(&folder, "m.tmj", map.to_string(), "")
    };
    for (compression, bytes) in
        [("", raw.clone()), ("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd)]
    {
        let text = base64::engine::general_purpose::STANDARD.encode(bytes);
        let layer = format!(
            "{SHEET}<layer><data encoding=\"base64\" compression=\"{compression}\">\n   {text}\n  </data></layer>"
        );
        assert_eq!(render_row(&folder, 3, &layer), expected, "{compression}");
        assert_eq!(
            in_json(json!({"type": "tilelayer", "encoding": "base64", "compression": compression, "data": text})),
            expected
        );
    }
    assert_eq!(in_json(json!({"type": "tilelayer", "data": gids})), expected);
    assert_eq!(in_json(json!({"type": "tilelayer", "width": 3.0, "data": gids.map(f64::from)})), expected);
    assert_eq!(render_row(&folder, 3, &(SHEET.to_owned() + &csv("", "\n2,0,\n2147483649\n"))), expected);
    assert_eq!(
        render_row(
            &folder,
            3,
            &format!(r#"{SHEET}<layer><data><tile gid="2"/><tile/><tile gid="2147483649"/></data></layer>"#)
        ),
        expected
    );
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let folder = Folder::new();
    paint(&folder, "art/Été sheet.png", "ab/cd");
    folder.write(
        "art/sets/one.tsx",
        r#"<tileset tilewidth="2" tileheight="2"><image source="../Été sheet.png"/></tileset>"#,
    );
    let clean = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".to_owned()
        + &map(
            r#"width="1" height="1""#,
            &("\n<tileset firstgid=\"1\" source=\"../art/sets/one.tsx\"/>\n".to_owned() + &csv("", "\n1\n")),
        );
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        clean.clone().into_bytes(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        utf16,
        clean.replace("../art/sets/one.tsx", r"..\Art\SETS\One.TSX").into_bytes(),
        clean.replace("<map", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<!-- old -->\n<map class='a &amp; b'").into_bytes(),
        clean.replace("<layer", "<editorsettings><export target=\"x\"/></editorsettings><layer").into_bytes(),
    ] {
        assert_eq!(render(&folder, "maps/m.TMX", saved, ""), "ab/cd");
    }
}

#[test]
fn all_eight_orientations() {
    let gids: Vec<_> = (0..8u32).map(|flips| (1 | flips << 29).to_string()).collect();
    assert_eq!(
        render_row(&studio(), 8, &(SHEET.to_owned() + &csv("", &gids.join(",")))),
        "abaccdbdbacadcdb/cdbdabacdcdbbaca"
    );
}

#[test]
fn margin_and_spacing_are_independent_and_leftover_pixels_are_allowed() {
    for (margin, spacing, sheet) in [
        (0, 1, "aa.bb./aa.bb./....../cc.dd./cc.dd."),
        (1, 0, "....../.aabb./.aabb./.ccdd./.ccdd."),
        (1, 2, "......./.aa..bb/.aa..bb/......./......./.cc..dd/.cc..dd"),
    ] {
        let folder = Folder::new();
        paint(&folder, "sheet.png", sheet);
        let tileset = SHEET.replace("<tileset", &format!(r#"<tileset margin="{margin}" spacing="{spacing}""#));
        assert_eq!(render_row(&folder, 4, &(tileset + &csv("", "1,2,3,4"))), "aabbccdd/aabbccdd");
    }
}

#[test]
fn oversized_tiles_stand_on_their_cells_corner_and_overlap_in_render_order() {
    let folder = Folder::new();
    paint(&folder, "tall.png", "abc/def/ghi/jkl");
    let collection = |extra: &str| {
        format!(r#"<tileset firstgid="1">{extra}<tile id="4"><image source="tall.png"/></tile></tileset>"#)
    };
    let draw = |order: &str, extra: &str, gids: &str| {
        render(
            &folder,
            "m.tmx",
            map(&format!(r#"width="2" height="2" renderorder="{order}""#), &(collection(extra) + &csv("", gids))),
            "",
        )
    };
    assert_eq!(draw("right-down", "", "0,0,5,5"), "abab/dede/ghgh/jkjk");
    assert_eq!(draw("left-down", "", "0,0,5,5"), "abcb/defe/ghih/jklk");
    assert_eq!(draw("right-up", "", "5,0,5,0"), "ghi./jkl./ghi./jkl.");
    assert_eq!(draw("right-down", r#"<tileoffset x="-1" y="1"/>"#, "0,0,0,5"), "..../.abc/.def/.ghi");
    assert_eq!(draw("right-down", "", &format!("0,0,{},0", 5 | 1 << 29)), "..../adgj/behk/cfil");
}

#[test]
fn a_collections_tile_can_be_part_of_its_image_or_stretched_to_the_grid() {
    let folder = studio();
    let tileset = |attributes: &str| {
        format!(
            r#"<tileset firstgid="1" {attributes}><tile id="0" x="3" width="1" height="1"><image source="sheet.png"/></tile></tileset>"#
        )
    };
    assert_eq!(render_row(&folder, 1, &(tileset("") + &csv("", "1"))), "../f.");
    assert_eq!(render_row(&folder, 1, &(tileset(r#"tilerendersize="grid""#) + &csv("", "1"))), "ff/ff");
}

#[test]
fn an_animated_tile_shows_its_first_frame_also_in_old_json() {
    let tileset = json!({"firstgid": 1, "tilewidth": 2, "tileheight": 2, "image": "sheet.png", "transparentcolor": "#660000",
        "tiles": {"0": {"animation": [{"tileid": 1, "duration": 50}, {"tileid": 0, "duration": 50}]}}, "tileproperties": {"0": {"a": 1}}});
    let map = json!({"width": 1, "height": 1, "tilewidth": 2, "tileheight": 2, "properties": {"a": "b"}, "tilesets": [tileset],
        "layers": [{"type": "tilelayer", "data": [1]}]});
    assert_eq!(render(&studio(), "m.json", map.to_string(), ""), "e./gh");
}

#[test]
fn groups_pass_on_offset_visibility_opacity_and_tint() {
    let folder = studio();
    let grouped =
        |group: &str, layer: &str| format!("{SHEET}<group {group}><group>{}</group></group>", csv(layer, "1"));
    assert_eq!(render_row(&folder, 1, &grouped(r#"offsetx="2""#, r#"offsetx="-0.6" offsety="-1""#)), ".ab./.cd./....");
    assert_eq!(render_row(&folder, 1, &grouped(r#"visible="0""#, "")), "../..");

    folder.image("sheet.png", (2, 2), |_, _| [200, 200, 200, 255]);
    render_row(
        &folder,
        1,
        &grouped(r##"opacity="0.5" tintcolor="#ff8000""##, r##"opacity="0.8" tintcolor="#80ffff""##),
    );
    assert_eq!(folder.picture("out.png").get_pixel(0, 0).0, [101, 101, 0, 101]);
    render_row(&folder, 1, &format!("{SHEET}{}{}", csv("", "1"), csv(r#"mode="multiply""#, "1")));
    assert_eq!(folder.picture("out.png").get_pixel(0, 0).0, [157, 157, 157, 255]);
}

#[test]
fn image_layers_are_offset_and_repeated_and_objects_are_not_drawn() {
    let layers = format!(
        r#"{SHEET}<imagelayer name="empty"><image source=""/></imagelayer><imagelayer offsetx="1" offsety="1" repeatx="1"><image source="sheet.png" trans="620000"/></imagelayer>
        <objectgroup><object gid="1" y="2"/></objectgroup>"#
    );
    assert_eq!(render_row(&studio(), 3, &layers), "......./fa.efa./hcdghcd");
}

#[test]
fn an_infinite_map_has_signed_coordinates_and_a_region_picks_from_them() {
    let layer = r#"<layer><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">0,1</chunk><chunk x="0" y="0" width="1" height="1">2</chunk></data></layer>"#;
    let (folder, infinite) =
        (studio(), map(r##"infinite="1" backgroundcolor="#7a0000""##, &(SHEET.to_owned() + layer)));
    assert_eq!(render(&folder, "m.tmx", &infinite, "--region=-3,-1,5,3"), ".cd../...ef/...gh");
    assert_eq!(render(&folder, "m.tmx", &infinite, "--region -3,-1,5,2 --background"), "zcdzz/zzzef");
    render(&folder, "m.tmx", &infinite, "");
    assert_eq!(folder.picture("out.png").dimensions(), (64, 64));
}

#[test]
fn a_world_is_drawn_with_each_map_in_its_place() {
    let folder = studio();
    for (name, gid) in [("a.tmx", "1"), ("b.tmx", "2")] {
        folder.write(name, map(r#"width="1" height="1""#, &(SHEET.to_owned() + &csv("", gid))));
    }
    let world = r#"{"maps": [{"fileName": "a.tmx", "x": -3, "y": 0}, {"fileName": "b.tmx", "x": 0, "y": 1}]}"#;
    assert_eq!(render(&folder, "w.world", world, ""), "ab.../cd.ef/...gh");
}
