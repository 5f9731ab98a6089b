//! Collision, the camera, the picture's layers, and going from room to room.

use smallkey_core::room::LiveRoom;

use crate::support::*;

/// Where a hero who starts at 8, 24 gets to by walking right. His body is 10 by 8.
fn walks_to(rows: &str, more: &str) -> i32 {
    play_map(&room(rows, &(start(8, 24) + more))).press("80 right").hero().0
}

#[test]
fn walls_water_and_the_rooms_edge_stop_a_walker_and_a_bridge_does_not() {
    assert_eq!(walks_to("...../...../.....", ""), 75);
    assert_eq!(walks_to("..#../..#../..#..", ""), 27);
    assert_eq!(walks_to("..~../..~../..~..", ""), 27);
    assert_eq!(walks_to("..~../..~../..~..", &layer("bridge", "     /  =  /     ")), 75);
}

#[test]
fn which_layers_collide() {
    let open = floor(5, 3);
    let wall = |name: &str, tile: &str, attributes: &str| {
        layer(name, &"  #  /  #  /  #  ".replace('#', tile)).replace("<layer", &format!("<layer {attributes}"))
    };
    assert_eq!(walks_to(&open, &wall("walls", "#", r#"visible="0""#)), 75, "hidden");
    assert_eq!(walks_to(&open, &wall("Collision", ".", r#"visible="0""#)), 27, "hidden, and named for collision");
    assert_eq!(walks_to(&open, &wall("walls", "#", r#"offsetx="3""#)), 75, "off the grid");
    assert_eq!(walks_to(&open, &wall("walls", "#", r#"offsetx="16""#)), 43, "moved by a whole tile");
    assert_eq!(walks_to(&open, &wall("walls", "#", r#"parallaxx="0.5""#)), 75, "with parallax");
}

#[test]
fn shapes_of_every_form_are_walls() {
    let shape = |layer: &str, object: &str| {
        walks_to(&floor(5, 3), &format!(r#"<objectgroup name="{layer}"><object {object}</object></objectgroup>"#))
    };
    assert_eq!(shape("things", r#"x="40" width="16" height="48">"#), 75);
    assert_eq!(shape("things", r#"type="solid" x="40" width="16" height="48">"#), 35);
    assert_eq!(shape("Collisions", r#"x="41" width="1" height="48">"#), 35, "thinner than a quadrant");
    assert_eq!(shape("Collisions", r#"x="48" y="0" width="48" height="8" rotation="90">"#), 35);
    assert_eq!(shape("Collisions", r#"x="40" y="-20" width="30" height="88"><ellipse/>"#), 35);
    assert_eq!(shape("Collisions", r#"x="40"><polygon points="0,0 30,24 0,48"/>"#), 35);
    assert_eq!(shape("Collisions", r#"x="43"><polyline points="0,0 0,48"/>"#), 35);
    assert_eq!(shape("things", r#"gid="2" x="40" y="48" width="16" height="48">"#), 35, "a stretched tile");
    let scenery = |gid, own| shape("things", &format!(r#"gid="{gid}" x="40" y="32">{}"#, properties(own)));
    assert_eq!([scenery(2, "collision=none"), scenery(1, "Collision=solid")], [75, 35], "its own beats its tile's");
}

#[test]
fn a_tiles_shape_can_come_from_a_template_and_a_template_cannot() {
    let folder = Folder::game();
    let shaped = r#"<tile id="5"><objectgroup><object template="half.tx" x="8"/></objectgroup></tile></tileset>"#;
    folder.write("tiles/plain.tsx", PLAIN_TILESET.replace("</tileset>", shaped));
    folder.write("tiles/half.tx", r#"<template><object width="8" height="16"/></template>"#);
    folder.write("maps/room.tmx", room("..^../..^../..^..", &start(8, 24)));
    assert_eq!(folder.play().press("80 right").hero().0, 35);
    folder.write("tiles/half.tx", r#"<template><object template="half.tx"/></template>"#);
    folder.smallkey("build").fails_saying(&["half.tx", "a template cannot be made from a template"]);
}

#[test]
fn collision_turns_with_its_tile_in_all_eight_orientations() {
    // Solid in the top row's first two quadrants of four by four, so no two orientations are alike.
    for flips in 0..8u32 {
        let folder = Folder::game();
        folder.image("maps/big.png", (32, 32), |_, _| ROOF);
        let tileset = r#"<tileset firstgid="9" tilewidth="32" tileheight="32"><image source="big.png"/>
            <tile id="0"><objectgroup><object width="16" height="8"/></objectgroup></tile></tileset>"#;
        let gid = 9 | flips << 29;
        let as_cell = format!(r#"<layer><data encoding="csv">0,0,{gid},0</data></layer>"#);
        let as_object = format!(r#"<objectgroup><object gid="{gid}" y="32"/></objectgroup>"#);
        for (name, placed) in [("cell", as_cell), ("object", as_object)] {
            folder.write(&format!("maps/{name}.tmx"), room("../..", &(tileset.to_owned() + &placed)));
        }
        let turned = |(x, y): (i32, i32)| {
            let (x, y) = if flips & 1 != 0 { (y, x) } else { (x, y) };
            (if flips & 4 != 0 { 3 - x } else { x }, if flips & 2 != 0 { 3 - y } else { y })
        };
        for scene in &folder.play().machine.game().scenes {
            let collision = LiveRoom::plain(scene, 0).collision;
            for (x, y) in (0..16).map(|index| (index % 4, index / 4)) {
                let is_clear =
                    collision.is_clear(smallkey_abi::Rect::new(8 * x, 8 * y, 8, 8), smallkey_abi::Mover::Walker, 0);
                assert_eq!(
                    !is_clear,
                    [turned((0, 0)), turned((1, 0))].contains(&(x, y)),
                    "{} {flips:03b} at {x}, {y}",
                    scene.content.name
                );
            }
        }
    }
}

#[test]
fn a_quadrant_blocks_only_itself() {
    let reach = |y| play_map(&room(".q..", &start(8, y))).press("60 right").hero();
    assert_eq!(reach(12), (59, 12));
    // From higher up he is nudged round it.
    assert_eq!(reach(8), (59, 12));
    assert_eq!(reach(4), (11, 4));
}

#[test]
fn the_camera_follows_without_jitter_stops_at_the_edges_and_centres_a_small_room() {
    let mut game = play_map(&room(&floor(60, 40), &start(300, 300)));
    let hood = |game: &Playing| {
        (150..170).flat_map(|x| (70..76).map(move |y| (x, y))).find(|&(x, y)| game.pixel(x, y) != FLOOR).map(|(x, _)| x)
    };
    let standing = hood(game.press("1 right"));
    assert!(standing.is_some());
    for _ in 0..6 {
        assert_eq!(hood(game.press("1 right+down")), standing);
    }
    assert_eq!(game.press("400 left+up").pixel(40, 0), FLOOR);

    let game = play_map(&room(&floor(4, 4), &start(32, 32)));
    assert_eq!(
        [game.pixel(127, 58), game.pixel(128, 58), game.pixel(191, 121), game.pixel(192, 121)],
        [[0, 0, 0, 255], FLOOR, FLOOR, [0, 0, 0, 255]]
    );
}

#[test]
fn what_is_drawn_over_the_hero() {
    let covers = |more: &str| {
        let game = play_map(&room(&floor(20, 12), &(start(72, 76) + more)));
        TILE_COLOURS.contains(&game.pixel(72, 68))
    };
    let one_tile = |name: &str, tile: char| layer(name, &format!("{}{tile}{}", " ".repeat(84), " ".repeat(155)));
    assert!(!covers(&one_tile("decor", '.')));
    assert!(covers(&one_tile("Above Player", '.')));
    assert!(covers(&one_tile("decor", '^')), "by the tile's property");
    assert!(covers(&(layer("overhead", &" ".repeat(240)) + &one_tile("clouds", '.'))), "above an overhead layer");
    let scenery = |foot| format!(r#"<objectgroup><object gid="4" x="64" y="{foot}"/></objectgroup>"#);
    assert!(covers(&scenery(78)) && !covers(&scenery(75)), "scenery is sorted by its foot");
    assert!(covers(&scenery(75).replace("gid=\"4\"", "gid=\"6\"")), "or is overhead, by its tile");
    assert!(!covers(&(scenery(78) + &layer("walls", &" ".repeat(240)))), "unless a ground layer lies above it");
}

#[test]
fn animated_tiles_keep_time_and_parallax_layers_lag() {
    let folder = Folder::game();
    let animated = r#"<tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="5" duration="250"/></animation></tile></tileset>"#;
    folder.write("tiles/plain.tsx", PLAIN_TILESET.replace("</tileset>", animated));
    folder.image("maps/star.png", (1, 1), |_, _| [255; 4]);
    let star = r#"<imagelayer offsetx="20" offsety="50" parallaxx="0.5"><image source="star.png"/></imagelayer>"#;
    let mut game = folder.write("maps/room.tmx", room(&floor(60, 11), &(start(160, 150) + star))).play();
    assert_eq!(["5 -", "1 -", "14 -", "1 -"].map(|wait| game.press(wait).pixel(300, 40)), [FLOOR, ROOF, ROOF, FLOOR]);
    assert_eq!(game.pixel(100, 52), [255; 4]);
    assert_eq!(game.press("40 right").pixel(70, 52), [255; 4]);

    folder.write("tiles/plain.tsx", PLAIN_TILESET.replace("</tileset>", &animated.replace("250", "0")));
    let mut game = folder.play();
    assert_eq!(["5 -", "1 -", "99 -"].map(|wait| game.press(wait).pixel(300, 40)), [FLOOR, ROOF, ROOF], "it stops");
}

fn two_screens(rows: &str, objects: &str) -> Playing {
    play_map(&room(rows, &(properties("room_width=4 room_height=3") + &start(40, 24) + objects)))
}

#[test]
fn both_rooms_are_alive_during_a_change_and_then_the_old_rooms_actors_go() {
    let objects = object("probe", 8, 8, "name=old")
        + &object("relay", 30, 8, "name=free does=detach")
        + &object("grass", 100, 8, "");
    let mut game = two_screens(&floor(8, 3), &objects);
    let kinds = ["room", "log", "overlay"];
    assert_eq!(game.forget().press("14 right").take(&kinds), ["room:1_0", "prop Load", "prop Init"]);
    assert_eq!(game.press("15 x").take(&kinds), [""; 0]);
    assert_eq!([game.pixel(130, 110), game.pixel(190, 110)], [FLOOR; 2]);
    assert_eq!(game.press("17 -").take(&kinds), ["old destroy", "probe Destroy", "probe Unload"]);
    assert_eq!(
        (game.hero(), game.press("1 x").log()),
        ((69, 24), vec!["free update".to_owned(), "free done".to_owned()])
    );
    // Loaded again, its variables start from their initial values.
    assert_eq!(game.press("1 left").log()[0], "old init 100 -7 false");
}

#[test]
fn going_back_and_forth_leaks_no_memory() {
    let mut game = two_screens(&floor(8, 3), &(object("probe", 8, 8, "name=a") + &object("bush", 120, 8, "")));
    let before = game.machine.heap_in_use();
    for _ in 0..50 {
        assert_eq!((game.press("50 right").room(), game.press("50 left").room()), ("1_0".into(), "0_0".into()));
    }
    assert_eq!(game.machine.heap_in_use(), before);
}

#[test]
fn the_hero_does_not_scroll_into_a_wall_or_a_screen_without_tiles() {
    assert_eq!(two_screens("....#.../....#.../....#...", "").press("80 right").hero(), (59, 24));
    assert_eq!(two_screens("....    /....    /....    ", "").press("80 right").hero(), (59, 24));
}

#[test]
fn a_world_joins_maps_of_different_sizes_by_list_and_by_pattern() {
    let folder = Folder::game();
    folder.write("maps/west.tmx", room(&floor(2, 6), &start(16, 72)));
    folder.write("maps/area_0_1.tmx", room(&floor(3, 3), "")).write("maps/area_0_1.tmx.bak", "");
    folder.write("maps/area_0_1.json", "an export");
    folder.write(
        "maps/land.world",
        r#"{"maps": [{"fileName": "west.tmx", "x": -32, "y": 0}], "patterns": [{"regexp": "area_(\\d+)_(\\d+)", "multiplierX": 48, "multiplierY": 48}]}"#,
    );
    let mut game = folder.play();
    assert_eq!((game.machine.game().scenes.len(), game.hero()), (1, (-16, 72)));
    assert_eq!(game.press("100 right").take(&["room"]), ["land:west", "land:area_0_1"]);
    assert_eq!(game.press("100 left, 40 up, 60 right").hero(), (-5, 12));
}

#[test]
fn an_infinite_map_is_played_at_its_own_negative_coordinates() {
    let chunk = |x| format!(r#"<chunk x="{x}" y="-2" width="2" height="2">1,1,1,1</chunk>"#);
    let map = |more: String| {
        let layer = format!(r#"<layer><data encoding="csv">{}{}</data></layer>"#, chunk(-4), chunk(-2));
        format!(
            r#"<map infinite="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="../tiles/plain.tsx"/>{layer}{more}</map>"#
        )
    };
    assert_eq!(play_map(&map(start(-50, -20))).press("90 right+down").hero(), (-5, -4));
    let mut game = play_map(&map(start(-50, -20) + &properties("room_width=2 room_height=2")));
    assert_eq!(game.press("90 right").take(&["room"]), ["room:-2_-1", "room:-1_-1"]);
}

#[test]
fn without_an_entrance_the_hero_starts_in_the_largest_painted_open_stretch() {
    assert_eq!(play_map(&room("       #.#..../       ###....", "")).hero(), (168, 8));
}

#[test]
fn templates_and_tiles_give_objects_their_class_and_properties() {
    let folder = Folder::game();
    let classed = format!(r#"<tile id="0" type="probe">{}</tile></tileset>"#, properties("name=tile number=1"));
    folder.write("tiles/plain.tsx", PLAIN_TILESET.replace("</tileset>", &classed));
    folder.write(
        "kinds/x.tx",
        format!(
            r#"<template><tileset firstgid="7" source="../tiles/plain.tsx"/><object gid="7">{}</object></template>"#,
            properties("number=2")
        ),
    );
    folder.write("kinds/j.tj", r#"{"type": "template", "object": {"class": "probe", "properties": [{"name": "on", "type": "bool", "value": true}]}}"#);
    let objects = format!(
        r#"<objectgroup><object gid="1" y="16"/><object template="../kinds/x.tx" x="30" y="16"/><object template="../kinds/j.tj" x="60">{}</object></objectgroup>"#,
        properties("name=own")
    );
    let mut game = folder.write("maps/room.tmx", room(&floor(8, 3), &objects)).play();
    assert_eq!(game.log(), ["tile init 100 1 false", "tile init 101 2 false", "own init 102 -7 true"]);
}

#[test]
fn an_object_takes_its_tiles_condition_unless_it_has_its_own() {
    let folder = Folder::game();
    let classed = format!(r#"<tile id="0" type="probe">{}</tile></tileset>"#, properties("if=false"));
    folder.write("tiles/plain.tsx", PLAIN_TILESET.replace("</tileset>", &classed));
    let own = properties("if=true");
    let objects =
        format!(r#"<objectgroup><object gid="1" y="16"/><object gid="1" y="32">{own}</object></objectgroup>"#);
    assert_eq!(folder.write("maps/room.tmx", room("====/====", &objects)).play().count("probe"), 1);
}

#[test]
fn small_rooms_slide_through_a_fixed_window() {
    let mut game = two_screens(&floor(8, 3), "");
    for _ in 0..60 {
        game.press("1 right");
        assert_eq!([127, 128, 191, 192].map(|x| game.pixel(x, 110) == FLOOR), [false, true, true, false]);
    }
    assert_eq!(game.room(), "1_0");
}

#[test]
fn another_engines_classes_leave_walls_and_scenery_as_they_are() {
    let foreign = r#"<objectgroup name="Collisions"><object type="rat" x="40" width="16" height="48"/></objectgroup>
        <objectgroup><object type="Tree" gid="6" x="64" y="16"><properties><property name="facing" value="north"/></properties></object></objectgroup>"#;
    let more = start(8, 24) + foreign + &object("Hero", 8, 8, "") + &object("Grass", 70, 40, "");
    let mut game = play_map(&room(&floor(20, 12), &more));
    assert_eq!(game.loads(), ["+setup", "-setup", "+hero", "+prop", "+board", "+pockets", "+hud"]);
    assert_eq!((game.press("80 right").hero(), game.pixel(70, 8)), ((35, 24), ROOF));
}

#[test]
fn sprites_are_drawn_in_the_order_of_their_y() {
    let folder = Folder::game();
    folder.image("sprites/grass.png", (40, 40), |_, _| ROOF);
    let mut game =
        folder.write("maps/room.tmx", room(&floor(20, 12), &(start(72, 59) + &object("grass", 72, 60, "")))).play();
    assert_eq!(game.pixel(72, 52), ROOF);
    assert_ne!(game.press("2 down").pixel(72, 54), ROOF);
}
