//! Aseprite files and sprite sheets.

use proptest::prelude::*;
use proptest::sample::Index;
use smallkey_abi::{Direction, Point, Rect};
use smallkey_build::Builder;
use smallkey_pack::{Animation, Frame, Layer, TIME_PER_MILLISECOND, TIME_PER_TICK};

use crate::support::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];
const GROUP: AseLayer = AseLayer { kind: 1, ..PLAIN_LAYER };
const MEMBER: AseLayer = AseLayer { depth: 1, ..PLAIN_LAYER };
const TILEMAP: AseLayer = AseLayer { kind: 2, ..PLAIN_LAYER };

fn rendered(file: &Aseprite) -> Vec<[u8; 4]> {
    let folder = Folder::new();
    folder.write("a.ase", file.bytes()).smallkey("render a.ase -o a.png").succeeds();
    folder.picture("a.png").pixels().map(|pixel| pixel.0).collect()
}

/// What a folder's sprites were built into.
struct Imported(Layer);

fn try_import(folder: &Folder) -> Result<Imported, String> {
    let built = Builder { cache: cache() }.layer(&folder.write("game.toml", "").path(""), smallkey_bundle::kit());
    built.map(|mut built| Imported(built.pack.layers.pop().unwrap())).map_err(|report| report.to_string())
}

fn import(folder: &Folder) -> Imported {
    try_import(folder).unwrap_or_else(|report| panic!("{report}"))
}

fn import_aseprite(file: &Aseprite, description: &str) -> Imported {
    import(Folder::new().write("sprites/a.aseprite", file.bytes()).write("sprites/a.toml", description))
}

/// A sheet in which each pixel's red and green are its X and Y.
fn sheet(size: (u32, u32), description: &str) -> Folder {
    let folder = Folder::new();
    folder.image("sprites/a.png", size, |x, y| [x as u8, y as u8, 0, 255]).write("sprites/a.toml", description);
    folder
}

/// Frames of two pixels. The red of both is the frame's number, and their green is 0 and 1.
fn numbered(frames: u8) -> Aseprite {
    (0..frames).fold(Aseprite::new(2, 1), |file, number| {
        let file = file.frame(10 * (u16::from(number) + 1));
        let file = if number == 0 { file.layer(PLAIN_LAYER) } else { file };
        file.cel(on_layer(0), [2, 1], &[number, 0, 0, 255, number, 1, 0, 255])
    })
}

impl Imported {
    fn animation(&self, name: &str) -> &Animation {
        &self.0.sprites[0].animations[name]
    }

    fn names(&self) -> Vec<&str> {
        self.0.sprites[0].animations.keys().map(|name| &**name).collect()
    }

    fn each<T>(&self, name: &str, facing: Direction, fact: impl Fn(&Frame) -> T) -> Vec<T> {
        self.animation(name).facing(facing).frames.iter().map(fact).collect()
    }

    /// The red and green of each frame's first pixel.
    fn corners(&self, name: &str, facing: Direction) -> Vec<[u8; 2]> {
        let images = self.0.sprites[0].bank.unpack().unwrap();
        self.each(name, facing, |frame| *images[frame.image as usize].pixels()[0].first_chunk().unwrap())
    }

    /// For a [`numbered`] file: each facing's frames, with `'` if mirrored and then `.` if it does not loop.
    fn plays(&self, name: &str) -> [String; 4] {
        std::array::from_fn(|index| {
            let facing = Direction::ALL[index];
            let frame = |[number, mirrored]: [u8; 2]| format!("{number}{}", "'".repeat(mirrored.into()));
            let frames: String = self.corners(name, facing).into_iter().map(frame).collect();
            frames + if self.animation(name).facing(facing).looping { "" } else { "." }
        })
    }
}

#[test]
fn hidden_layers_hidden_groups_and_reference_layers_are_not_drawn() {
    let hidden = |layer| AseLayer { flags: 0, ..layer };
    let layers = [PLAIN_LAYER, hidden(GROUP), MEMBER, hidden(PLAIN_LAYER), AseLayer { flags: 65, ..PLAIN_LAYER }];
    let file = layers.into_iter().chain([GROUP, MEMBER]).fold(Aseprite::new(2, 1).frame(100), Aseprite::layer);
    let file = [2, 3, 4].into_iter().fold(file, |file, layer| file.cel(on_layer(layer), [1, 1], &RED));
    let file = file.raw_cel(on_layer(0), [2, 1], [GREEN; 2].as_flattened());
    let overhanging = AseCel { at: [1, -1], ..on_layer(6) };
    assert_eq!(rendered(&file.cel(overhanging, [2, 2], [RED, RED, BLUE, RED].as_flattened())), [GREEN, BLUE]);
}

#[test]
fn opacities_multiply_and_a_group_has_one_only_where_the_file_says_so() {
    let half = |layer| AseLayer { opacity: 128, ..layer };
    let file = Aseprite::new(1, 1).frame(100).layer(half(GROUP)).layer(half(MEMBER));
    let mut file = file.cel(AseCel { opacity: 128, ..on_layer(1) }, [1, 1], &RED);
    for (flags, alpha) in [(0, 128), (1, 64), (3, 32)] {
        file.flags = flags;
        assert_eq!(rendered(&file), [[255, 0, 0, alpha]]);
    }
}

#[test]
fn a_z_index_moves_a_cel_among_the_layers() {
    let top = |z_indices: [i16; 3]| {
        let mut file = Aseprite::new(1, 1).frame(100);
        for (layer, (colour, z_index)) in (0..).zip([RED, GREEN, BLUE].iter().zip(z_indices)) {
            file = file.layer(PLAIN_LAYER).cel(AseCel { z_index, ..on_layer(layer) }, [1, 1], colour);
        }
        rendered(&file)[0]
    };
    assert_eq!([[1, 0, 0], [2, 0, 0], [0, 0, -1]].map(top), [BLUE, RED, GREEN]);

    let layers = [PLAIN_LAYER, AseLayer { flags: 0, ..GROUP }, MEMBER, MEMBER, PLAIN_LAYER];
    let file = layers.into_iter().fold(Aseprite::new(1, 1).frame(100), Aseprite::layer);
    let file = file.cel(AseCel { z_index: 2, ..on_layer(0) }, [1, 1], &RED).cel(on_layer(4), [1, 1], &BLUE);
    assert_eq!(rendered(&file), [RED], "the members of a hidden group are not counted");
}

#[test]
fn every_blend_mode_gives_its_colour() {
    let expected = [
        [51, 153, 102],
        [41, 61, 20],
        [214, 194, 133],
        [173, 122, 41],
        [51, 102, 51],
        [204, 153, 102],
        [255, 255, 85],
        [0, 0, 0],
        [82, 133, 41],
        [180, 114, 43],
        [153, 51, 51],
        [173, 133, 112],
        [28, 181, 105],
        [178, 110, 76],
        [61, 163, 112],
        [194, 92, 41],
        [255, 255, 153],
        [153, 0, 0],
        [255, 170, 128],
    ];
    for (blend, expected) in (0..).zip(expected) {
        let file = Aseprite::new(2, 1).frame(100).layer(PLAIN_LAYER).layer(AseLayer { blend, ..PLAIN_LAYER });
        let top = [51, 153, 102, 255];
        let file =
            file.cel(on_layer(0), [1, 1], &[204, 102, 51, 255]).cel(on_layer(1), [2, 1], [top; 2].as_flattened());
        let pixels = rendered(&file);
        assert!(pixels[0].iter().zip(expected).all(|(got, want)| got.abs_diff(want) <= 1), "{blend}: {pixels:?}");
        assert_eq!(pixels[1], top, "over nothing, mode {blend} is plain");
    }
}

#[test]
fn the_hue_mode_treats_tied_channels_as_aseprite_does() {
    let file = Aseprite::new(1, 1).frame(100).layer(PLAIN_LAYER).layer(AseLayer { blend: 12, ..PLAIN_LAYER });
    let file = file.cel(on_layer(0), [1, 1], &[150, 100, 52, 255]).cel(on_layer(1), [1, 1], &[40, 40, 200, 255]);
    assert_eq!(rendered(&file), [[126, 86, 184, 255]]);
}

#[test]
fn greyscale_and_each_kind_of_palette_are_read() {
    let mut grey = Aseprite::new(2, 1).frame(100).layer(PLAIN_LAYER).cel(on_layer(0), [2, 1], &[70, 255, 255, 9]);
    grey.depth = 16;
    assert_eq!(rendered(&grey), [[70, 70, 70, 255], [255, 255, 255, 9]]);

    let indexed = |flags| {
        let mut file = Aseprite::new(3, 1).frame(100).layer(AseLayer { flags, ..PLAIN_LAYER });
        (file.depth, file.transparent) = (8, 1);
        file.cel(on_layer(0), [3, 1], &[0, 1, 2])
    };
    let old = |file: Aseprite, kind, full| file.chunk(kind, &[&[1, 0, 0, 3], &[0, 0, full, 0, full, 0, full, 0, 0]]);
    assert_eq!(rendered(&old(indexed(1), 0x04, 255)), [BLUE, CLEAR, RED]);
    assert_eq!(rendered(&old(indexed(1), 0x11, 63)), [BLUE, CLEAR, RED]);
    assert_eq!(rendered(&old(indexed(9), 0x04, 255)), [BLUE, GREEN, RED], "a background has no transparent index");
    let long = indexed(1).palette(0, &[GREEN; 300]).palette(2, &[BLUE]);
    assert_eq!(rendered(&old(long, 0x04, 255)), [GREEN, CLEAR, BLUE]);
}

#[test]
fn tilemaps_show_their_tiles_flipped_and_turned() {
    let tiles = [[ROOF; 4], [RED, GREEN, BLUE, FLOOR]];
    let file = Aseprite::new(2, 2).frame(100).tileset(2, [2, 2], tiles.as_flattened().as_flattened()).layer(TILEMAP);
    for (cell, expected) in [
        (0, [CLEAR; 4]),
        (7, [CLEAR; 4]),
        (1, [RED, GREEN, BLUE, FLOOR]),
        (1 | 1 << 31, [GREEN, RED, FLOOR, BLUE]),
        (1 | 1 << 30, [BLUE, FLOOR, RED, GREEN]),
        (1 | 1 << 31 | 1 << 29, [BLUE, RED, FLOOR, GREEN]),
    ] {
        let shifted = AseCel { at: [-2, 0], ..on_layer(0) };
        assert_eq!(rendered(&file.clone().tile_cel(shifted, [2, 1], &[1, cell])), expected, "{cell:x}");
    }
}

#[test]
fn render_takes_a_region_and_a_map_takes_an_aseprite_tileset() {
    let file = Aseprite::new(2, 1).frame(100).layer(PLAIN_LAYER).cel(on_layer(0), [2, 1], [RED, BLUE].as_flattened());
    let folder = Folder::new();
    folder
        .write("a.ASEPRITE", file.frame(100).bytes())
        .smallkey("render a.ASEPRITE --region=1,-1,1,2 -o a.png")
        .succeeds();
    assert_eq!(*folder.picture("a.png"), [CLEAR, BLUE].concat());
    let map = r#"<map orientation="orthogonal" width="2" height="1" tilewidth="1" tileheight="1">
        <tileset firstgid="1" name="a" tilewidth="1" tileheight="1"><image source="a.aseprite"/></tileset>
        <layer name="a"><data encoding="csv">2,1</data></layer></map>"#;
    folder.write("a.tmx", map).smallkey("render a.tmx -o a.png").succeeds();
    assert_eq!(*folder.picture("a.png"), [BLUE, RED].concat());
}

#[test]
fn an_aseprite_file_alone_is_a_sprite_and_its_export_is_passed_over() {
    let file = numbered(2).frame(0).linked_cel(on_layer(0), 0);
    let sprite = import(Folder::new().write("sprites/a.ase", file.bytes()).write("sprites/a.png", "not read"));
    assert_eq!((sprite.names(), &*sprite.plays("idle")[0]), (vec!["idle"], "010"));
    assert_eq!(sprite.each("idle", Direction::Up, |frame| frame.until / TIME_PER_MILLISECOND), [10, 30, 130]);
}

#[test]
fn tags_play_in_all_four_directions_and_repeat() {
    for (frames, direction, repeats, expected) in [
        ([1, 3], 0, 0, "123"),
        ([1, 3], 1, 0, "321"),
        ([1, 3], 2, 0, "1232"),
        ([1, 3], 3, 0, "3212"),
        ([1, 3], 0, 2, "123123."),
        ([1, 3], 1, 1, "321."),
        ([1, 3], 2, 1, "123."),
        ([1, 3], 2, 2, "12321."),
        ([1, 3], 3, 3, "3212321."),
        ([1, 2], 2, 0, "12"),
        ([2, 2], 2, 0, "2"),
        ([2, 2], 2, 3, "222."),
        ([3, 9], 0, 0, "34"),
    ] {
        assert_eq!(import_aseprite(&numbered(5).tag("a", frames, direction, repeats), "").plays("a")[0], expected);
    }
}

#[test]
fn a_tags_last_word_can_be_a_facing() {
    let tags = ["walk_down", "walk-up", "Walk Left", "RunRight", "run", "pick_up", "setup", "Down", "WALK UP"];
    let file = (0..).zip(tags).fold(numbered(9), |file, (frame, tag)| file.tag(tag, [frame; 2], 0, 0));
    let sprite = import_aseprite(&file, "");
    assert_eq!(sprite.names(), ["down", "idle", "pick", "pick_up", "run", "setup", "walk"]);
    assert_eq!(sprite.plays("walk"), ["0", "1", "2", "2'"]);
    assert_eq!(sprite.plays("run"), ["4", "4", "3'", "3"]);
    assert_eq!(sprite.plays("pick_up"), ["5"; 4]);
    let folder = Folder::one_room_game();
    folder.write("sprites/a.ase", file.bytes()).smallkey("build").succeeds().says(&["a.ase", "`WALK UP` is passed"]);
}

#[test]
fn a_description_changes_and_adds_to_the_tags() {
    let file = numbered(4).tag("walk_right", [0, 1], 0, 0).tag("nod", [1, 3], 2, 0).tag("hop", [0, 1], 0, 2);
    let changes = "[animations]\nwalk.up = 3\nnod = { loop = false, ticks = 2 }\nhop.loop = true\nback.frames = '3-1'";
    let sprite = import_aseprite(&file, changes);
    assert_eq!(sprite.plays("walk"), ["01", "3", "0'1'", "01"]);
    assert_eq!(["nod", "hop", "back"].map(|name| sprite.plays(name)[0].clone()), ["12321.", "01", "321"]);
    assert_eq!(sprite.each("nod", Direction::Down, |frame| frame.until / TIME_PER_TICK), [2, 4, 6, 8, 10]);
    assert_eq!(sprite.each("back", Direction::Down, |frame| frame.until / TIME_PER_MILLISECOND), [40, 70, 90]);
    assert_eq!(import_aseprite(&file, "frame = [1, 1]").corners("idle", Direction::Down), [[0, 0], [0, 1]]);
}

#[test]
fn the_origin_comes_from_the_description_then_the_origin_slice_then_a_pivot() {
    let origins = |file: &Aseprite, description| {
        import_aseprite(file, description).each("idle", Direction::Down, |frame| (-frame.offset.x, -frame.offset.y))
    };
    assert_eq!(origins(&numbered(2), ""), [(1, 0); 2]);
    let pivoted = numbered(2).slice("body", &[[0, 1, 2, 9, 9, 3, 4]]);
    assert_eq!(origins(&pivoted, ""), [(4, 6); 2]);
    let marked = pivoted.slice("Origin", &[[0, 5, 5, 1, 1], [1, 6, 6, 4, 2]]);
    assert_eq!(origins(&marked, ""), [(5, 5), (8, 7)]);
    assert_eq!(origins(&marked, "origin = [-3, 2]"), [(-3, 2); 2]);
}

#[test]
fn code_reads_a_slice_for_the_actors_frame_and_facing() {
    let file = numbered(3).tag("idle_right", [0, 2], 0, 0).slice("Blade", &[[1, 3, 1, 4, 2], [2, 0, 0, 0, 0]]);
    let folder = Folder::one_room_game();
    folder.write("sprites/a.ase", file.bytes()).write("sprites/a.toml", "animations.idle.ticks = 5");
    let actor = r#"actor! { Knight, category: hero, sprites: ["a"] }
        struct Knight;
        impl Behaviour for Knight {
            type Parameters = ();
            fn init(me: Actor, _: ()) -> Self {
                for (ticks, facing) in [(4, Direction::Right), (5, Direction::Right), (9, Direction::Left), (10, Direction::Left)] {
                    me.seek(ticks);
                    me.set_facing(facing);
                    let Rect { x, y, width, height } = me.slice("blade");
                    log!("{x} {y} {width} {height} {}", me.slice("absent").is_empty());
                }
                Knight
            }
        }"#;
    let log = folder.rust("src/actor/hero.rs", actor).play().press("3 -").log();
    assert_eq!(log, ["0 0 0 0 true", "2 1 4 2 true", "-6 1 4 2 true", "0 0 0 0 true"]);

    let in_c = r#"static void init(char* self, SkActor me) {
            sk_actor_set_facing(me, SK_DIRECTION_LEFT);
            sk_actor_seek(me, 5);
            SkRect blade = sk_actor_slice(me, "blade");
            printf("%d %d %d %d", blade.x, blade.y, blade.width, blade.height);
        }
        SK_ACTOR(char, hero, .init = init);
        SK_SPRITE("a");"#;
    std::fs::remove_file(folder.path("src/actor/hero.rs")).unwrap();
    assert_eq!(folder.c("src/actor/hero.c", in_c).play().log(), ["-6 1 4 2"]);
}

#[test]
fn a_grid_has_an_offset_a_margin_and_spacing_and_may_leave_pixels_over() {
    for (description, expected) in [
        ("frame = [4, 4]", &[[0, 0], [4, 0], [0, 4], [4, 4]][..]),
        ("frame = [4, 4]\nspacing = 2", &[[0, 0], [6, 0], [0, 6], [6, 6]]),
        ("frame = [4, 4]\nmargin = [1, 3]", &[[1, 3], [5, 3]]),
        ("frame = [2, 2]\noffset = [3, 4]\ngrid = [1, 2]\nmargin = 1", &[[4, 5], [4, 7]]),
        ("grid = [2, 1]\nmargin = 1\nspacing = [2, 0]", &[[1, 1], [6, 1]]),
        ("offset = [7, 8]", &[[7, 8]]),
    ] {
        assert_eq!(import(&sheet((10, 10), description)).corners("idle", Direction::Down), expected, "{description}");
    }
}

#[test]
fn frames_are_picked_by_numbers_ranges_rows_and_columns() {
    for (picks, expected) in [
        ("frames = [5, '1-0']", &[[2, 1], [1, 0], [0, 0]][..]),
        ("row = 1", &[[0, 1], [1, 1], [2, 1]]),
        ("columns = [2, 0]", &[[2, 0], [2, 1], [0, 0], [0, 1]]),
        ("down = [{ row = 1, columns = '1-2' }, 0]", &[[1, 1], [2, 1], [0, 0]]),
        ("loop = false", &[[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1]]),
    ] {
        let sprite = import(&sheet((3, 2), &format!("frame = [1, 1]\n[animations.a]\n{picks}")));
        assert_eq!((sprite.names(), &*sprite.corners("a", Direction::Down)), (vec!["a"], expected), "{picks}");
    }
}

#[test]
fn each_facing_can_have_a_column_or_a_row() {
    let columns = "frame = [2, 1]\nfacing_columns = ['up', 'skip', 'right']\nanimations.walk.rows = '1-2'";
    let sprite = import(&sheet((6, 3), columns));
    let walk = [Direction::Up, Direction::Right, Direction::Left].map(|facing| sprite.corners("walk", facing));
    assert_eq!(walk, [[[0, 1], [0, 2]], [[4, 1], [4, 2]], [[5, 1], [5, 2]]]);
    let sprite = import(&sheet((2, 2), "frame = [1, 1]\nfacing_rows = ['down', 'up']"));
    assert_eq!(sprite.corners("idle", Direction::Up), [[0, 1], [1, 1]]);
}

#[test]
fn free_frames_have_their_own_origins_and_sheets_have_slices() {
    let description = "frame = [4, 4]\n[slices]\nbody = [0, 1, 2, 3]\nblade = { 1-2 = [3, 0, 5, 1] }\n\
        [animations.a]\nticks = 1\nright = ['0-3', { area = [1, 2, 5, 3], origin = [1, 3], slices.body = [1, 1, 1, 1] }]";
    let sprite = import(&sheet((8, 8), description));
    assert_eq!(sprite.corners("a", Direction::Right)[4], [1, 2]);
    let offset = |facing| sprite.each("a", facing, |frame| frame.offset)[4];
    assert_eq!([Direction::Right, Direction::Left].map(offset), [Point::new(-1, -3), Point::new(-4, -3)]);
    let slice = |name, ticks| sprite.animation("a").slice(name, Direction::Right, ticks);
    let blade = Rect::new(1, -2, 5, 1);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|ticks| slice("blade", ticks)),
        [Rect::EMPTY, blade, blade, Rect::EMPTY, Rect::EMPTY]
    );
    assert_eq!([slice("body", 0), slice("body", 4)], [Rect::new(-2, -1, 2, 3), Rect::new(0, -2, 1, 1)]);
}

#[test]
fn sprites_share_a_sheet_of_any_format_however_its_path_is_written() {
    let folder = Folder::new();
    folder.image("Art/All.bmp", (2, 1), |x, _| [RED, BLUE][x as usize]);
    folder.write("sprites/a.toml", "\u{feff}image = '..\\art\\all.BMP'\r\nframe = [1, 1]\r\ngrid = [1, 1]\r\n");
    folder.write("sprites/deep/b.TOML", "image = '../../Art/All.bmp'\noffset = [1, 0]");
    let Imported(layer) = import(&folder);
    let first = |sprite: usize| {
        let smallkey_pack::Sprite { bank, animations, .. } = &layer.sprites[sprite];
        bank.unpack().unwrap()[animations["idle"].0[0].frames[0].image as usize].pixels().to_vec()
    };
    assert_eq!((first(0), first(1), &*layer.sprites[1].name), (vec![RED], vec![BLUE], "deep/b"));
}

#[test]
fn a_bad_description_is_told_with_its_cause() {
    for (description, cause) in [
        ("image = 'b.png'", "`b.png` is missing"),
        ("frame = [0, 4]", "no such frame fits the image, which is 300 by 300"),
        ("frame = [4, 4]\noffset = [298, 0]", "no such frame fits"),
        ("frame = [200, 4]\ngrid = [2, 1]", "no such grid fits"),
        ("grid = [7, 1]", "give `frame` too"),
        ("frame = [1, 1]", "limit of 65536 frames"),
        ("animations.a.row = 1", "in `a`, there is no row 1"),
        ("animations.a.frames = '0..3'", "`0..3` is not a number, or a range"),
        ("animations.a.frames = '0-4294967295'", "there is no frame 4294967295"),
        ("animations.a.frames = []", "there are no frames"),
        ("animations.a.frames = { aera = [0, 0, 1, 1] }", "a table with `area`"),
        ("animations.a.frames = { area = [299, 0, 2, 1] }", "[299, 0, 2, 1] is not a part of the image"),
        ("animations.a.ticks = [1, 2]", "1 frames and 2 `ticks`"),
        ("grid = [3, 1]\nslices.a = { 0-1 = [0, 0, 1, 1], 1 = [0, 0, 2, 2] }", "frame 1 has two boxes"),
        ("facing_rows = []\nfacing_columns = []", "only one of"),
    ] {
        sheet((300, 300), description)
            .write("game.toml", "")
            .smallkey("build")
            .fails_saying(&["sprites/a.toml", cause]);
    }
}

#[test]
fn a_bad_or_boundless_aseprite_file_is_told_with_its_cause() {
    let huge = || Aseprite::new(8192, 8192).frame(1).layer(PLAIN_LAYER);
    let many_tags = (0..20).fold(numbered(1), |file, name| file.tag(&name.to_string(), [0, 0], 0, 60_000));
    for (bytes, cause) in [
        (b"a colour swatch".to_vec(), "does not start as one does"),
        (numbered(2).bytes()[..200].to_vec(), "cut short"),
        (Aseprite::new(20_000, 1).frame(1).bytes(), "a side is from 1 to 16384"),
        (huge().frame(1).frame(1).bytes(), "its frames pass the limit"),
        (huge().cel(on_layer(0), [65_535; 2], &[]).bytes(), "its layers pass the limit"),
        (numbered(1).cel(on_layer(0), [2, 2], &RED).bytes(), "in frame 1, some compressed pixels are damaged"),
        (numbered(1).linked_cel(on_layer(0), 0).bytes(), "linked to no earlier frame"),
        (numbered(1).layer(TILEMAP).bytes(), "tileset is missing"),
        (numbered(2).tag("late", [2, 3], 0, 0).bytes(), "`late` covers none of the frames"),
        (numbered(2).tag("long", [0, 1], 0, 65_535).bytes(), "in `long`, the animation passes the limit"),
        (many_tags.bytes(), "the sprite passes the limit"),
    ] {
        Folder::game().write("sprites/a.ase", bytes).smallkey("build").fails_saying(&["sprites/a.ase", cause]);
    }
    let folder = Folder::game();
    folder.write("sprites/a.ase", numbered(1).bytes()).write("sprites/a.aseprite", numbered(1).bytes());
    folder.smallkey("build").fails_saying(&["sprites/a.aseprite", "`sprites/a.ase` has the same name"]);
    folder.write("sprites/b.ase", numbered(1).tag("walk", [0, 0], 0, 0).bytes());
    folder.write("sprites/b.toml", "animations.wlak.ticks = 1");
    folder.smallkey("build").fails_saying(&["sprites/b.toml", "no tag has this name"]);
}

#[test]
fn the_manuals_descriptions_build() {
    let page = std::fs::read_to_string(checkout("docs/sprites.md")).unwrap();
    for example in page.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
        let folder = sheet((192, 192), example);
        assert!(!import(folder.image("art/things.png", (192, 192), |_, _| RED)).names().is_empty());
    }
}

fn busy_file() -> Vec<u8> {
    let mut file = Aseprite::new(4, 4).frame(50).palette(0, &[RED, GREEN, BLUE]).tileset(2, [2, 2], &[1; 8]);
    (file.depth, file.flags) = (8, 3);
    let file = file.layer(GROUP).layer(AseLayer { blend: 12, ..MEMBER }).layer(TILEMAP);
    let file = file.raw_cel(on_layer(1), [2, 2], &[0, 1, 2, 1]).tile_cel(on_layer(2), [2, 1], &[1, 1 | 1 << 29]);
    let file = file.tag("walk left", [0, 1], 2, 3).slice("body", &[[0, 1, 1, 2, 2, 1, 1]]);
    file.frame(50).linked_cel(on_layer(2), 0).cel(on_layer(1), [1, 2], &[2, 1]).bytes()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_damage_to_an_aseprite_file_gives_a_sprite_or_an_error_that_names_it(
        changes in prop::collection::vec((any::<Index>(), prop::sample::select(&[0u8, 1, 2, 3, 16, 127, 128, 255][..])), 1..5),
    ) {
        let mut bytes = busy_file();
        for (place, value) in changes {
            *place.get_mut(&mut bytes) = value;
        }
        match try_import(Folder::new().write("sprites/a.ase", bytes)) {
            Ok(sprite) => prop_assert!(!sprite.names().is_empty()),
            Err(report) => prop_assert!(report.contains("a.ase"), "{report}"),
        }
    }
}
