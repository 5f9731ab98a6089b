//! Bad input gets an error that names the file and the cause, and never a panic.

use std::fs;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use smallkey_abi::Buttons;
use smallkey_build::Builder;
use smallkey_link::Game;
use smallkey_pack::Pack;
use smallkey_render::Canvas;
use smallkey_vm::Compiled;

use crate::commands::MARKER;
use crate::support::*;

#[test]
fn a_broken_map_is_named_with_its_cause_by_build_and_by_render() {
    let good = room("../..", "");
    let data = r#"<data encoding="csv">1,1,1,1</data>"#;
    for (broken, cause) in [
        (good.replace("orthogonal", "isometric"), "this map is isometric"),
        (good.replace("orthogonal", "hexagonal"), "this map is hexagonal"),
        (good.replace("orthogonal", "staggered"), "isometric (staggered)"),
        (good.replace("</map>", ""), "the file ends inside <map>"),
        (good.replace("</layer>", "</lair>"), "not well-formed XML"),
        (String::new(), "there is no element in it"),
        ("<html/>".into(), "not a Tiled map"),
        ("<group>".repeat(100_000), "nests more than 128 deep"),
        (good.replace("1,1,1,1", "1,1,1"), "layer `ground`: 2 by 2 cells need 4 tiles, and there are 3"),
        (good.replace("1,1,1,1", "1,1,x,1"), "`x` is not a tile number"),
        (good.replace("1,1,1,1", "1,1,1,99"), "at 1, 1, tile 99 would be tile 98 of tileset `plain`"),
        (good.replace(data, r#"<data encoding="base64" compression="zlib">AAAA</data>"#), "the zlib data is damaged"),
        (good.replace(data, r#"<data encoding="base64">!</data>"#), "not base64"),
        (good.replace(r#"tilewidth="16""#, r#"tilewidth="0""#), "`tilewidth` is 0"),
        (good.replace(r#"width="2" height="2""#, r#"width="900000" height="900000""#), "passes the limit"),
        (good.replace("<layer", r#"<layer opacity="NaN""#), "`opacity` is NaN"),
        (good.replace("plain.tsx", "plane.tsx"), "the tileset `../tiles/plane.tsx` is missing"),
        (room("..", r#"<imagelayer><image source="sky.png"/></imagelayer>"#), "the image `sky.png` is missing"),
        (
            room("..", r#"<objectgroup><object id="3" template="t.tx"/></objectgroup>"#),
            "object 3: the template `t.tx` is missing",
        ),
    ] {
        let folder = Folder::game();
        folder.write("maps/bad.tmx", broken);
        folder.smallkey("build").fails_saying(&["maps/bad.tmx", cause]);
        folder.smallkey("render maps/bad.tmx -o out.png").fails_saying(&["maps/bad.tmx", cause]);
        assert!(!folder.path("out.png").exists() && !folder.path("build/game.pack").exists());
    }
}

#[test]
fn each_faulty_source_is_named_with_its_cause() {
    let tileset = |from: &str, to: &str| PLAIN_TILESET.replace(from, to);
    let with = |more: String| room(&floor(4, 4), &more);
    for (file, contents, words) in [
        ("tiles/plain.png", "text".to_owned(), "cannot read this image"),
        ("tiles/plain.tsx", tileset("plain.png", "gone.png"), "the image `gone.png` is missing"),
        ("tiles/plain.tsx", tileset("solid", "soild"), "tile 1 of tileset `plain`: `collision` is `soild`"),
        ("maps/b.tmj", "{\"layers\": [".into(), "not well-formed JSON"),
        ("maps/b.world", r#"{"maps": [{"fileName": "lost.tmx"}]}"#.into(), "the map `lost.tmx` is missing"),
        ("maps/b.world", r#"{"patterns": [{"regexp": "(a)"}]}"#.into(), "needs two captures"),
        (
            "maps/b.tmx",
            with(object("slmie", 9, 9, "")),
            "object 9: there is no actor named `slmie`; did you mean `slime`?",
        ),
        ("maps/b.tmx", with(object("slime", 9, 9, "helth=1")), "no parameter named `helth`; did you mean `health`?"),
        (
            "maps/b.tmx",
            with(object("slime", 9, 9, "health=lots")),
            "`health` is `lots`, but it should be a whole number",
        ),
        ("maps/b.tmx", with(object("slime", 9, 9, "facing=north")), "`facing` is `north`"),
        ("maps/b.tmx", with(object("warp", 9, 9, "to=a:strat")), "did you mean `start`?"),
        ("maps/b.tmx", with(object("warp", 9, 9, "")), "`warp` needs a property `to`"),
        ("maps/b.tmx", with(start(8, 8) + &start(9, 9)), "another entrance named `start`"),
        ("maps/b.tmx", with(entrance("far", 900, 8)), "`far` is outside every room"),
        ("maps/b.tmx", with(properties("room_width=2")), "only one of `room_width` and `room_height`"),
        ("maps/b.tmx", room(&floor(2000, 1), ""), "a room of 32000 by 16 pixels is too large"),
        ("game.toml", "[game]\ntitel = 'x'".into(), "unknown field `titel`"),
        ("game.toml", "[game]\nscreen = [0, 9]".into(), "each side of the screen"),
        ("game.toml", "[game]\nstart = 'b'".into(), "`start`: there is no scene named `b`"),
        ("game.toml", "[game]\nhero = 'nobody'".into(), "`hero`: there is no actor named `nobody`"),
        ("sprites/ghost.toml", String::new(), "`ghost.png`, is missing"),
        ("sprites/dot.toml", "animations.spin.frames = [0, 4]".into(), "in `spin`, there is no frame 4"),
        (
            "src/actor/x.rs",
            MARKER.replace("HEALTH", "1").replace("#![no_std]", ""),
            "an overlay starts with `#![no_std]`",
        ),
        (
            "src/actor/x.rs",
            MARKER.replace("HEALTH", "1").replace("hero }", "hero, sprites: [\"dots\"] }"),
            "did you mean `dot`?",
        ),
    ] {
        let folder = Folder::game();
        folder.write("maps/a.tmx", room(".#", &start(8, 8))).image("sprites/dot.png", (2, 2), |_, _| ROOF);
        folder.write(file, contents).smallkey("build").fails_saying(&[file, words]);
    }
}

#[test]
fn all_of_a_builds_errors_come_at_once_and_a_foreign_class_is_only_a_warning() {
    let folder = Folder::game();
    folder.write("maps/a.tmx", "<").write("maps/b.tmx", "").write("sprites/c.png", "");
    folder.smallkey("build").fails_saying(&["a.tmx", "b.tmx", "c.png"]);

    let folder = Folder::game();
    folder.write("maps/a.tmx", room("..", &object("event", 8, 8, ""))).smallkey("build").succeeds().says(&[
        "warning",
        "`event`",
        "ignored_classes",
    ]);
    assert_eq!(folder.write("game.toml", "maps.ignored_classes = ['event']").smallkey("build").succeeds().stderr, "");
}

#[test]
fn a_bad_pack_replay_or_place_is_named() {
    let folder = Folder::new();
    let pack = smallkey_bundle::demo().to_bytes().unwrap();
    for (contents, cause) in
        [(&pack[..pack.len() / 2], "truncated"), (&[], "truncated"), (b"GIF89a", "not a Smallkey pack")]
    {
        folder
            .write("g.pack", contents)
            .smallkey("run --skip-menus g.pack --headless --ticks 1")
            .fails_saying(&["g.pack", cause]);
        folder.smallkey("build g.pack").fails_saying(&["g.pack", cause]);
    }
    folder
        .write("r.replay", "1 a\n2 jump\n")
        .smallkey("run --skip-menus --headless --replay r.replay")
        .fails_saying(&["r.replay:2", "no button named `jump`"]);
    folder
        .write("r.replay", "at moon")
        .smallkey("run --skip-menus --headless --replay r.replay")
        .fails_saying(&["r.replay", "no scene named `moon`"]);
    folder.smallkey("run --headless --ticks 1 --at overworld:medow").fails_saying(&["--at", "did you mean `meadow`?"]);
    folder
        .smallkey("run --skip-menus --headless --ticks 1 --screenshot no/x.png")
        .fails_saying(&["cannot write no/x.png"]);
    folder.smallkey("run nowhere").fails_saying(&["cannot open nowhere"]);
    folder.smallkey("build .").fails_saying(&["game.toml is missing"]);
}

#[test]
fn building_a_strangers_game_runs_nothing_of_theirs_and_takes_nothing_of_the_users() {
    let (folder, home) = (Folder::game(), Folder::game());
    let (outside, room_map) = ("is outside the game's folder", room("..", ""));
    folder.write("maps/a.tmx", room_map.replace("../tiles/plain.tsx", home.path("tiles/plain.tsx").to_str().unwrap()));
    folder.smallkey("build").fails_saying(&["maps/a.tmx", outside]);
    folder.write("maps/a.tmx", room_map);

    home.write("secret", "7");
    folder.write("src/actor/hero.rs", MARKER.replace("HEALTH", &format!("include!({:?})", home.path("secret"))));
    folder.smallkey("build").fails_saying(&["src/actor/hero.rs", outside]);

    folder.write("src/actor/hero.rs", MARKER.replace("HEALTH", r#"option_env!("SMALLKEY_CACHE").map_or(1, |_| 2)"#));
    folder
        .write("rust-toolchain.toml", "toolchain.channel = 'theirs'")
        .write(".cargo/config.toml", "build.rustc-wrapper = 'false'");
    assert_eq!(folder.smallkey("run --skip-menus --headless --ticks 0").json()["hero"]["health"], 1);

    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(home.path("tiles"), folder.path("sprites")).unwrap();
        folder.write("art/a\nb", "").smallkey("build").fails_saying(&["sprites", outside, "line break"]);
    }
}

/// Uses most of what the importer knows.
fn busy_map() -> String {
    let objects = r#"<objectgroup name="Collisions" offsetx="2"><object x="3" y="4" width="9" height="7" rotation="30"><ellipse/></object>
        <object gid="5" x="20" y="30" width="20" height="12"/><object x="8" y="8"><polyline points="0,0 9,14"/></object></objectgroup>"#;
    let layers = r#"<group opacity="0.5" offsety="16" parallaxx="2"><imagelayer repeatx="1" offsetx="5"><image source="../tiles/plain.png"/></imagelayer>
        <layer x="1"><data encoding="csv"><chunk x="-1" y="0" width="2" height="1">6,2</chunk></data></layer></group>"#;
    room(
        "..q./.#~.",
        &(properties("room_width=2 room_height=2")
            + objects
            + layers
            + &start(8, 8)
            + &object("slime", 50, 8, "health=2")),
    )
}

static BUSY_PACK: LazyLock<Pack> = LazyLock::new(|| {
    let folder = Folder::game();
    folder.write("maps/a.tmx", busy_map());
    Builder { cache: cache() }.game(&folder.path(""), smallkey_bundle::kit()).ok().unwrap().pack
});

/// The last picture, if the pack links.
fn play_briefly(pack: Pack) -> Option<Canvas> {
    let compiled = Compiled::new(Game::link(pack).0?.into(), Some(cache().join("code"))).unwrap();
    let mut machine = Playing::at_start(&compiled).machine;
    (0..40).for_each(|_| machine.tick(Buttons::RIGHT));
    Some(Canvas::of(&machine))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_numbers_in_a_map_give_a_game_that_plays_or_an_error_that_names_a_file(
        changes in prop::collection::vec(
            (any::<Index>(), prop::sample::select(&["0", "-1", "1", "3", "0.5", "-300", "1024", "67108864", "-67108864", "2147483647", "4294967295", "1e-30", "1e30", "x", ""][..])),
            1..4,
        ),
    ) {
        let text = busy_map() + "\0" + &PLAIN_TILESET.replace("<image", r#"<tileoffset x="1" y="2"/><image"#);
        let mut parts: Vec<_> = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
        for (place, number) in changes {
            let index = place.index(parts.len() / 2);
            parts[2 * index + 1] = number.as_bytes();
        }
        let text = String::from_utf8(parts.concat()).unwrap();
        let (map, tileset) = text.split_once('\0').unwrap();
        let folder = Folder::game();
        folder.write("maps/a.tmx", map).write("tiles/plain.tsx", tileset);
        match (Builder { cache: cache() }).game(&folder.path(""), smallkey_bundle::kit()) {
            Ok(built) => prop_assert!(play_briefly(Pack::from_bytes(&built.pack.to_bytes().unwrap()).unwrap()).is_some()),
            Err(report) => prop_assert!(["a.tmx", "plain.tsx"].iter().any(|file| report.to_string().contains(file)), "{}", report),
        }
    }

    /// The checksum is made anew, so this reaches the checks behind it.
    #[test]
    fn a_pack_with_any_bytes_changed_plays_or_is_refused(changes in prop::collection::vec((any::<Index>(), any::<u8>()), 1..4)) {
        let mut pack = BUSY_PACK.clone();
        let scenes = &mut pack.layers[1].scenes;
        let mut bytes = postcard::to_stdvec(scenes).unwrap();
        for (place, byte) in changes {
            // Numbers are of variable length, so this makes some of them huge.
            let (place, growth) = (place.index(bytes.len()), vec![0xff; usize::from(byte % 8).saturating_sub(3)]);
            bytes.splice(place..=place, growth.iter().copied().chain([if growth.is_empty() { byte } else { byte >> 4 }]));
        }
        if let Ok(changed) = postcard::from_bytes(&bytes) {
            *scenes = changed;
        }
        match Pack::from_bytes(&pack.to_bytes().unwrap()) {
            Ok(pack) => prop_assert_eq!(play_briefly(pack.clone()).is_some(), Game::link(pack).0.is_some()),
            Err(error) => prop_assert!(error.to_string().contains("damaged")),
        }
    }

    #[test]
    fn a_map_or_image_cut_short_is_an_error(place in any::<Index>(), file in prop::sample::select(&["maps/a.tmx", "tiles/plain.tsx", "tiles/plain.png"][..])) {
        let folder = Folder::game();
        let whole = fs::read(folder.write("maps/a.tmx", busy_map()).path(file)).unwrap();
        // A PNG's last bytes are only checksums and an end mark.
        folder.write(file, &whole[..place.index(whole.len() - if file.ends_with("png") { 24 } else { 0 })]);
        let error = smallkey_build::preview(&folder.path("maps/a.tmx"), None, None).err().map(|error| error.to_string());
        prop_assert!(error.is_some_and(|error| error.contains(file)));
    }
}

#[test]
fn what_builds_but_is_probably_a_slip_gets_a_warning() {
    let with = |more: &str| room(".#", more);
    for (file, contents, words) in [
        ("maps/b.tmx", with(&entrance("door", 24, 8)), "the entrance `door` is in a wall"),
        ("maps/b.tmx", with(&start(8, 8)), "several scenes have an entrance named `start`"),
        (
            "maps/b.tmx",
            with(r#"<objectgroup><object id="4" name="Slime"/></objectgroup>"#),
            "object 4: it is named `Slime` but has no class",
        ),
        ("maps/b.tmx", with(r#"<objectgroup><object name="start"/></objectgroup>"#), "give it the class `entrance`"),
        ("maps/b.tmx", with(&object("rat", 8, 8, "")), "did you mean `bat`?"),
        ("maps/b.tmx", with(&object("hero", 8, 8, "")), "spawns the hero by itself"),
        ("maps/b.tmx", with(&properties("room_width=320 room_height=180")), "count tiles, not pixels"),
        (
            "maps/b.tmx",
            with(&(properties("room_width=1 room_height=1") + &object("bat", 99, 8, ""))),
            "object 99: it is outside every room",
        ),
        (
            "tiles/plain.tsx",
            PLAIN_TILESET.replace("collision", "colision"),
            "tile 1 has a property `colision`; did you mean `collision`?",
        ),
        ("src/beetle.rs", String::new(), "no overlay uses this file"),
    ] {
        let folder = Folder::game();
        folder
            .write("maps/a.tmx", with(&start(8, 8)))
            .write(file, contents)
            .smallkey("build")
            .succeeds()
            .says(&["warning", words]);
    }
}

#[test]
fn an_accent_in_a_files_name_matches_however_it_is_encoded() {
    for (stored, typed) in [("cafe\u{301}", "café"), ("café", "cafe\u{301}")] {
        let folder = Folder::game();
        let sign = object("sign", 40, 8, &format!("sprite={typed}"));
        let map = room(&floor(4, 1), &(start(8, 8) + &sign)).replace("plain.tsx", &format!("{typed}.tsx"));
        folder.write(&format!("tiles/{stored}.tsx"), PLAIN_TILESET).write(&format!("maps/{stored}.tmx"), map);
        folder.image(&format!("sprites/{stored}.png"), (1, 1), |_, _| ROOF);
        folder.write(&format!("sounds/{stored}.wav"), wav(8000, &[1; 80]));
        folder.write(&format!("cutscenes/{stored}.kdl"), format!("scene {typed}\nsound {typed}"));
        folder.write("cutscenes/b.kdl", format!("scene {typed}\nstart on-enter\nthen {typed}"));
        folder.write(&format!("presets/{stored}.toml"), format!("at = '{typed}'"));
        assert_eq!(folder.smallkey(&format!("run --headless --ticks 5 --preset {typed}")).json()["scene"], stored);
    }
}

#[test]
fn c_in_utf_16_gets_the_compilers_own_words() {
    let utf16 = Vec::from_iter("\u{feff}int x;".encode_utf16().flat_map(u16::to_le_bytes));
    Folder::one_room_game().write("src/actor/x.c", utf16).smallkey("build").fails_saying(&["x.c", "UTF-16"]);
}
