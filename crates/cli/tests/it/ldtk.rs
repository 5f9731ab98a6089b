//! LDtk projects: what they draw, how they play, and what is said of broken ones.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use smallkey_build::Builder;
use smallkey_pack::{Pack, Placement, Scene};

use crate::support::*;

const CLEAR: [u8; 4] = [0; 4];
const VALUES: [&str; 5] = ["Walls", "water", "ice", "bridge", "slope_top_left"];

fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

/// Layer 1 has [`VALUES`] and an unnamed sixth. Tileset 7 is the plain one, and 8 the editor's icons.
fn project(levels: Vec<Value>) -> Value {
    let values: Vec<_> = (1..=6).map(|value| json!({ "value": value, "identifier": VALUES.get(value - 1) })).collect();
    json!({
        "worldLayout": "Free", "defaultGridSize": 16, "levels": levels, "worlds": [],
        "defs": {
            "layers": [{ "uid": 1, "intGridValues": values }],
            "tilesets": [
                { "uid": 7, "identifier": "Plain", "relPath": "..\\Tiles\\plain.png", "tileGridSize": 16 },
                { "uid": 8, "identifier": "Icons", "relPath": null, "tileGridSize": 16 },
            ],
        },
    })
}

/// The layers go from the top down.
fn level(name: &str, x: i32, width: i32, layers: Vec<Value>) -> Value {
    json!({
        "identifier": name, "iid": format!("iid-{name}"), "worldX": x, "worldY": 0, "pxWid": width, "pxHei": 48,
        "__bgColor": "#102030", "layerInstances": layers,
    })
}

fn instance(name: &str, kind: &str, more: Value) -> Value {
    with(
        json!({ "__identifier": name, "__type": kind, "__gridSize": 16, "__tilesetDefUid": 7, "layerDefUid": 1 }),
        more,
    )
}

fn tile(id: i32, x: i32, y: i32) -> Value {
    json!({ "px": [x, y], "src": [id * 16, 0], "f": 0, "a": 1 })
}

fn tiles(list: Vec<Value>) -> Value {
    instance("Ground", "Tiles", json!({ "gridTiles": list }))
}

/// Every row has these digits.
fn values(name: &str, grid: usize, row: &str) -> Value {
    let digits: Vec<_> = row.repeat(48 / grid).bytes().map(|digit| digit - b'0').collect();
    instance(
        name,
        "IntGrid",
        json!({ "__gridSize": grid, "__cWid": row.len(), "__cHei": 48 / grid, "intGridCsv": digits }),
    )
}

fn fields(members: Value) -> Vec<Value> {
    members.as_object().unwrap().iter().map(|(name, value)| json!({ "__identifier": name, "__value": value })).collect()
}

fn entity(identifier: &str, x: i32, members: Value) -> Value {
    json!({
        "__identifier": identifier, "iid": format!("{identifier}-{x}"), "px": [x, 24], "__pivot": [0.5, 0.5],
        "width": 16, "height": 16, "fieldInstances": fields(members),
    })
}

fn entities(list: Vec<Value>) -> Value {
    instance("Things", "Entities", json!({ "entityInstances": list }))
}

fn start_layer() -> Value {
    entities(vec![entity("Entrance", 8, json!({ "Name": "start" }))])
}

fn game(project: &Value) -> Folder {
    let folder = Folder::game();
    folder.write("maps/land.ldtk", project.to_string());
    folder
}

fn one_level(layers: Vec<Value>) -> Value {
    project(vec![level("Hall", 0, 80, layers)])
}

fn scenes(folder: &Folder) -> Vec<Scene> {
    let built = Builder { cache: cache() }.game(&folder.path(""), smallkey_bundle::kit());
    built.unwrap_or_else(|report| panic!("{report}")).pack.layers.pop().unwrap().scenes
}

fn render(folder: &Folder, options: &str) -> image::RgbaImage {
    folder.smallkey(&format!("render maps/land.ldtk -o out.png {options}")).succeeds();
    folder.picture("out.png")
}

/// Where a hero who starts at 8, 24 gets to by walking right. His body is 10 by 8.
fn walks_to(mut layers: Vec<Value>) -> i32 {
    layers.insert(0, start_layer());
    game(&one_level(layers)).play().press("80 right").hero().0
}

#[test]
fn cutscenes_name_points_paths_and_actors() {
    let corners = json!([{ "cx": 3, "cy": 1 }, { "cx": 3, "cy": 0 }]);
    let things = entities(vec![
        entity("Point", 72, json!({ "Name": "well" })),
        entity("Path", 24, json!({ "Name": "lane", "Points": corners })),
        entity("Person", 40, json!({ "Name": "miller" })),
    ]);
    let folder = game(&one_level(vec![start_layer(), things]));
    let script = "scene land\nstart on-enter\nmiller faces hero\nhero stands-at well for=1\nhero walks-to lane for=9";
    let mut game = folder.write("cutscenes/walk.kdl", script).play();
    assert_eq!([game.press("1 -").hero(), game.watch().hero()], [(72, 24), (56, 8)]);
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The sheet has padding, spacing and a last column that is cut short, and no two of its pixels are alike.
    #[test]
    fn tiles_at_any_pixels_draw_in_the_order_of_their_list(
        placed in prop::collection::vec((0..3i32, -10..44i32, -10..44i32, 0..4u8, any::<bool>()), 1..40),
        cell in prop::sample::select(&[4usize, 8, 16][..]),
    ) {
        let colour = |x: i32, y: i32| if x < 30 { [x as u8 * 8, y as u8 * 8, 77, 255] } else { CLEAR };
        let snapped = |at: i32, snaps: bool| if snaps { at / 8 * 8 } else { at };
        let mut expected = image::RgbaImage::new(45, 48);
        let mut list = Vec::new();
        for (id, x, y, flips, snaps) in placed {
            let (x, y, left) = (snapped(x, snaps), snapped(y, snaps), 2 + id * 11);
            list.push(json!({ "px": [x, y], "src": [left, 2], "f": flips }));
            for (across, down) in (0..64).map(|index| (index % 8, index / 8)) {
                let flipped = |at: i32, bit: u8| if flips & bit != 0 { 7 - at } else { at };
                let pixel = colour(left + flipped(across, 1), 2 + flipped(down, 2));
                let target = expected.get_pixel_mut_checked((x + across + 3) as u32, (y + down - 8) as u32);
                target.into_iter().filter(|_| pixel != CLEAR).for_each(|target| target.0 = pixel);
            }
        }
        let art = json!({ "__gridSize": 8, "autoLayerTiles": list, "__pxTotalOffsetX": 3, "__pxTotalOffsetY": -8 });
        let layers = vec![values("Values", cell, "1"), instance("Art", "AutoLayer", art)];
        let mut project = project(vec![level("Hall", 500, 45, layers)]);
        project["defs"]["tilesets"][0] =
            json!({ "uid": 7, "relPath": "sheet.png", "tileGridSize": 8, "padding": 2, "spacing": 3 });
        let folder = game(&project);
        folder.image("maps/sheet.png", (30, 12), |x, y| colour(x as i32, y as i32));
        prop_assert!(render(&folder, "") == expected);
    }
}

#[test]
fn alpha_opacity_visibility_and_the_background_count() {
    let layers = vec![
        with(tiles(vec![tile(5, 0, 0)]), json!({ "visible": false })),
        with(tiles(vec![tile(5, 0, 0)]), json!({ "__tilesetDefUid": 8 })),
        with(tiles(vec![tile(2, 16, 0)]), json!({ "__opacity": 0.5 })),
        tiles(vec![with(tile(2, 32, 0), json!({ "a": 0.25 }))]),
    ];
    let placing = json!({ "topLeftPx": [50, 10], "scale": [0.5, 2], "cropRect": [16, 0, 32, 8] });
    let picture = json!({ "bgRelPath": "../tiles/plain.png", "__bgPos": placing });
    let repeated = json!({ "bgRelPath": "../tiles/plain.png", "bgPos": "Repeat", "bgPivotX": 1 });
    let folder = game(&project(vec![
        with(level("Hall", 0, 80, layers), picture),
        with(level("Yard", 80, 80, vec![]), repeated),
    ]));
    let picture = render(&folder, "");
    assert_eq!([0, 16, 32].map(|x| picture[(x, 0)][3]), [0, 127, 64]);
    let background = [(49, 10), (50, 10), (58, 25), (66, 10), (58, 26)].map(|at| picture[at].0);
    assert_eq!(background, [CLEAR, TILE_COLOURS[1], TILE_COLOURS[2], CLEAR, CLEAR]);
    assert_eq!(render(&folder, "--background")[(0, 0)].0, [0x10, 0x20, 0x30, 255]);
    assert_eq!(render(&folder, "--level Yard")[(79, 47)].0, ROOF);
    folder
        .smallkey("render maps/land.ldtk -o out.png --level Yerd")
        .fails_saying(&["land.ldtk", "did you mean `Yard`"]);
}

#[test]
fn int_grid_values_collide_by_their_identifiers() {
    let walk = |name, row| walks_to(vec![values(name, 16, row)]);
    assert_eq!(["00100", "00200", "00300", "00600"].map(|row| walk("Terrain", row)), [27, 27, 75, 75]);
    assert_eq!(["00100", "00300", "00600"].map(|row| walk("Collisions", row)), [27, 75, 27]);
    assert_eq!(walks_to(vec![values("Bridges", 16, "00400"), values("Terrain", 16, "00200")]), 75);
    assert_eq!(walks_to(vec![with(values("Terrain", 16, "00100"), json!({ "visible": false }))]), 27);
    assert_eq!(walks_to(vec![with(values("Terrain", 16, "00100"), json!({ "__pxTotalOffsetX": -3 }))]), 27);
    assert_eq!(walks_to(vec![values("Fine", 8, "0000010000"), values("Coarse", 16, "00001")]), 35);
    assert_eq!(walks_to(vec![values("Fine", 8, "0000000001"), values("Coarse", 16, "00010")]), 43);
    let shadow = json!({ "autoLayerTiles": [tile(0, 32, 16)] });
    assert_eq!(walks_to(vec![with(values("Collisions", 16, "00001"), shadow)]), 59);
}

#[test]
fn custom_data_and_enum_tags_are_tile_properties() {
    let data = |text: &str| json!({ "customData": [{ "tileId": 1, "data": text }] });
    let tag = |name: &str| json!({ "enumTags": [{ "enumValueId": name, "tileIds": [1] }] });
    for (notes, expected) in [
        (data("a grey block\r\nCollision = solid"), 27),
        (data("collision: \"water\""), 27),
        (data(r#"{"collision": "low"}"#), 27),
        (data("just a note"), 75),
        (tag("Wall"), 27),
        (with(tag("Wall"), data("collision = none")), 75),
    ] {
        let mut project = one_level(vec![start_layer(), tiles(vec![tile(1, 32, 16), tile(0, 32, 16)])]);
        project["defs"]["tilesets"][0] = with(project["defs"]["tilesets"][0].take(), notes.clone());
        assert_eq!(game(&project).play().press("80 right").hero().0, expected, "{notes}");
    }
}

#[test]
fn touching_levels_scroll_in_every_layout_but_not_across_depths() {
    let room_reached = |layout: &str, width, second: Value, replay| {
        let levels = vec![level("Hall", 0, width, vec![start_layer()]), with(level("Yard", width, 80, vec![]), second)];
        game(&with(project(levels), json!({ "worldLayout": layout }))).play().press(replay).room()
    };
    let nowhere = || json!({ "worldX": -1, "worldY": -1 });
    assert_eq!(room_reached("Free", 80, json!({}), "200 right"), "Yard");
    assert_eq!(room_reached("Free", 72, json!({}), "200 right"), "Yard");
    assert_eq!(room_reached("Free", 66, json!({}), "200 right, 300 left"), "Hall");
    assert_eq!(room_reached("LinearHorizontal", 80, nowhere(), "200 right"), "Yard");
    assert_eq!(room_reached("LinearVertical", 80, nowhere(), "200 down"), "Yard");
    assert_eq!(room_reached("GridVania", 80, json!({ "worldDepth": 1 }), "200 right, 200 down"), "Hall");
}

#[test]
fn entities_are_actors_and_references_lead_across_worlds() {
    let warp = entity("Warp", 56, json!({ "To": { "entityIid": "Entrance-40" } }));
    let beetle = entity(
        "BigBeetle",
        24,
        json!({ "TopSpeed": 3, "max_health": 4, "facing": "Left", "if": null, "Loot": "Gold" }),
    );
    let beetle = with(beetle, json!({ "__pivot": [0.5, 1], "width": 8, "height": 20 }));
    let path =
        json!({ "PatrolPath": [{ "cx": 1, "cy": 2 }, null, { "cx": 3, "cy": 4 }], "Tint": "#FF0000", "none": [] });
    let above = level("Hall", 0, 80, vec![start_layer(), entities(vec![warp, beetle, entity("Signpost", 70, path)])]);
    let below = level("Vault", 0, 80, vec![entities(vec![entity("Entrance", 40, json!({ "name": null }))])]);
    let worlds = json!([{ "identifier": "Above", "levels": [above] }, { "identifier": "Below", "levels": [below] }]);
    let folder = game(&with(project(vec![]), json!({ "worlds": worlds })));
    folder.rust(
        "src/actor/big_beetle.rs",
        "actor! { Beetle, category: prop, parameters: { top_speed: i32 = 1, maxHealth: i32 = 1 } }
        struct Beetle;
        impl Behaviour for Beetle { type Parameters = Parameters; fn init(_: Actor, _: Parameters) -> Self { Beetle } }",
    );
    folder.smallkey("build").succeeds().says(&["`Loot` is left out", "`Signpost`"]);
    let line = |it: &Placement| {
        let parameters: Vec<_> = it.parameters.iter().map(|(name, value)| format!("{name}={value}")).collect();
        format!("{} {} {},{} {}", it.actor, it.id, it.position.x, it.position.y, parameters.join(" "))
    };
    let expected = [
        "warp Warp-56 56,24 to=land/Below:Entrance-40",
        "big_beetle BigBeetle-24 24,14 facing=left maxHealth=4 top_speed=3",
        "Signpost Signpost-70 70,24 patrol_path=1,2, 3,4 tint=#FF0000",
    ];
    assert_eq!(scenes(&folder)[0].rooms[0].placements.iter().map(line).collect::<Vec<_>>(), expected);
    assert_eq!(folder.play().press("50 right, 120 -").room(), "Vault");
}

#[test]
fn level_files_are_followed_and_backups_and_exports_are_not() {
    let stub =
        with(level("Hall", 0, 80, vec![]), json!({ "layerInstances": null, "externalRelPath": "land/Hall.ldtkl" }));
    let folder = game(&project(vec![stub]));
    folder.smallkey("build").fails_saying(&["land.ldtk", "level `Hall`", "`land/Hall.ldtkl` is missing"]);
    let screens = json!({ "fieldInstances": fields(json!({ "RoomWidth": 3, "room_height": 3 })) });
    let whole = with(level("Hall", 0, 80, vec![tiles(vec![tile(5, 0, 0), tile(5, 64, 0)])]), screens);
    folder.write("maps/land/hall.ldtkl", format!("\u{feff}{whole:#}").replace('\n', "\r\n"));
    for copy in ["land/backups/a/land.ldtk", "old/land_2020-01-02_03-04-05/land.ldtk", "land/tiled/Hall.tmx"] {
        folder.write(&format!("maps/{copy}"), "broken");
    }
    let names =
        |scene: &Scene| scene.rooms.iter().map(|room| format!("{}:{}", scene.name, room.name)).collect::<Vec<_>>();
    assert_eq!(scenes(&folder).iter().flat_map(names).collect::<Vec<_>>(), ["land:Hall_0_0", "land:Hall_1_0"]);
    assert_eq!(render(&folder, "")[(64, 0)].0, ROOF);
}

fn busy_project() -> Value {
    let art = json!({ "autoLayerTiles": [tile(1, 32, 16), with(tile(2, 35, 14), json!({ "a": 0.5, "f": 3 }))] });
    let warp = entity("Warp", 56, json!({ "to": { "entityIid": "Entrance-8" } }));
    let more = json!({ "__pxTotalOffsetX": 0, "__opacity": 1 });
    let layers = vec![entities(vec![warp]), start_layer(), with(with(values("Terrain", 16, "05321"), art), more)];
    let placing = json!({ "topLeftPx": [1, 1], "scale": [1, 1], "cropRect": [0, 0, 9, 9] });
    let more = json!({ "bgRelPath": "../tiles/plain.png", "__bgPos": placing, "worldDepth": 0 });
    let mut project = project(vec![with(level("Hall", 0, 80, layers), more), level("Yard", 80, 80, vec![])]);
    let notes =
        json!({ "padding": 0, "spacing": 0, "__cWid": 6, "customData": [{ "tileId": 2, "data": "collision=low" }] });
    project["defs"]["tilesets"][0] = with(project["defs"]["tilesets"][0].take(), notes);
    project
}

#[test]
fn errors_name_the_file_the_place_and_the_cause() {
    const TERRAIN: &str = "/levels/0/layerInstances/2";
    let reference = "/levels/0/layerInstances/0/entityInstances/0/fieldInstances/0/__value/entityIid";
    for (pointer, value, words) in [
        (reference, json!("gone"), &["level `Hall`", "`Warp` Warp-56", "`to` refers to the entity gone"][..]),
        ("/levels/0/pxWid", json!(2_000_000_000), &["level `Hall`", "2000000000 by 48 pixels"]),
        ("/levels/0/worldX", json!(2_000_000_000), &["level `Hall`", "too far"]),
        ("/levels/0/pxWid", json!("wide"), &["LDtk project", "wide"]),
        ("/levels/1/identifier", json!("Hall"), &["another room named `Hall`"]),
        ("/levels/0/bgRelPath", json!("sky.png"), &["level `Hall`", "`sky.png` is missing"]),
        ("/defs/tilesets/0/tileGridSize", json!(2048), &["layer `Terrain`", "2048 pixels wide"]),
        ("/defs/tilesets/0/relPath", json!("lost.png"), &["tileset `Plain`", "`lost.png` is missing"]),
        ("/defs/tilesets/0/customData/0/data", json!("collision=soft"), &["tileset `Plain`", "`soft`"]),
        (&format!("{TERRAIN}/__cWid"), json!(9), &["layer `Terrain`", "15 values"]),
        (&format!("{TERRAIN}/__tilesetDefUid"), json!(99), &["layer `Terrain`", "tileset is not in the project"]),
        (&format!("{TERRAIN}/autoLayerTiles/0/src/0"), json!(960), &["layer `Terrain`", "no tile at 960, 0"]),
    ] {
        let mut project = busy_project();
        *project.pointer_mut(pointer).unwrap() = value;
        game(&project).smallkey("build").fails_saying(words).says(&["land.ldtk"]);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_numbers_in_a_project_give_a_game_that_plays_or_an_error_that_names_it(
        changes in prop::collection::vec(
            (any::<Index>(), prop::sample::select(&["0", "-1", "1", "3", "0.5", "-300", "2048", "29999", "67108864", "-2147483648", "2147483647", "4294967295", "1e-30", "1e300", "null"][..])),
            1..4,
        ),
    ) {
        let text = busy_project().to_string();
        let mut parts: Vec<_> = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
        for (place, number) in changes {
            let index = place.index(parts.len() / 2);
            parts[2 * index + 1] = number.as_bytes();
        }
        let folder = Folder::game();
        folder.write("maps/land.ldtk", parts.concat());
        match (Builder { cache: cache() }).game(&folder.path(""), smallkey_bundle::kit()) {
            Ok(built) => {
                let pack = Pack::from_bytes(&built.pack.to_bytes().unwrap()).unwrap();
                prop_assert_eq!(Playing::at_start(&compile(pack)).press("20 right").pixel(0, 0)[3], 255);
            }
            Err(report) => prop_assert!(report.to_string().contains("land.ldtk"), "{}", report),
        }
    }
}
