//! Rooms that change during play, and what they remember.

use crate::support::*;

/// Two screens of five cells by one, or whatever `top` makes. The hero starts at the left of the first.
fn corridor(folder: &Folder, top: &str, more: &[String]) -> Playing {
    let rows = top.replace(|letter| letter != '/', ".");
    let size = screens(5, top.split('/').count() as u32);
    let objects =
        [&[size, layer("top", top), start(8, 10), at_cell("agent", (0, 0), "if=not visited;")], more].concat();
    folder.write("maps/a.tmx", quest_room(&rows, &objects)).play()
}

const AGAIN: &str = "1 select, 40 -";
const RELOAD: (&str, &str) = ("SELECT", r#"sk_room_go("a:start", SK_PASSAGE_DOORWAY)"#);

fn colour(game: &Playing, column: i32) -> [u8; 4] {
    game.cell_colour((5, 1), (column, 0))
}

#[test]
fn a_flag_changes_layout_collision_and_picture_at_once_and_again_on_return() {
    let folder = Folder::quest("flags.game = ['down']", &[('P', "collision=none behaviour=creak")]);
    folder.agent(&[("X", r#"sk_flag_set("down", !sk_flag_get("down"))"#), ("Y", "SAY(3, 0)"), RELOAD]);
    let hidden = layer_with("bridge", "if=down", "   P      ").replace("<layer ", r#"<layer visible="0" "#);
    let mut game = corridor(&folder, "   ~      ", &[hidden]);
    assert_eq!(
        (game.press("40 right, 1 y").hero().0, colour(&game, 3), game.log()),
        (43, TILE_COLOURS[2], vec!["/water".into()])
    );
    assert_eq!(
        (colour(game.press("10 left, 1 x"), 3), game.press("1 y").log()),
        (colour_of('P'), vec!["P/creak".into()])
    );
    assert_eq!(game.press(AGAIN).press("42 right").hero().0, 71);
    assert_eq!((game.press("1 x, 40 left").hero().0, colour(&game, 3)), (69, TILE_COLOURS[2]));
}

#[test]
fn a_change_by_code_lasts_until_the_room_reloads_and_outlives_changes_of_flags() {
    let folder = Folder::quest("flags.game = ['down']", &[('W', "collision=solid")]);
    folder.agent(&[("X", r#"sk_tile_set(AT(3, 0), "", "W")"#), ("Y", r#"sk_flag_set("down", 1)"#), RELOAD]);
    let mut game = corridor(&folder, "          ", &[layer_with("sign", "if=down", "    S     ")]);
    let before = game.machine.summary().hash;
    assert_eq!(game.press("1 x, 1 y, 40 right").hero().0, 43);
    assert_eq!([3, 4].map(|column| colour(&game, column)), ['W', 'S'].map(colour_of));
    assert_eq!([3, 4].map(|column| colour(game.press(AGAIN), column)), [FLOOR, colour_of('S')]);
    assert_ne!(game.machine.summary().hash, before);
}

#[test]
fn the_layout_buffer_remembers_the_ground_and_a_tile_from_the_start_uncovers_its_replacement() {
    let folder = Folder::quest("", &[('I', "behaviour=ice"), ('P', "becomes=H")]);
    let all = |call| format!("for (int x = 1; x < 4; x++) {{ {call}; SAY(x, 0); }}");
    let (put, take) = (all(r#"sk_tile_put(AT(x, 0), "", "B")"#), all(r#"sk_tile_take(AT(x, 0), "")"#));
    let mut game = corridor(folder.agent(&[("X", &put), ("Y", &take)]), " IPQ      ", &[]);
    assert_eq!(game.press("1 x, 1 y").log(), ["B/", "B/", "B/", "I/ice", "P/", "Q/"]);
    assert_eq!(game.press("1 -, 1 y").log(), ["/", "H/", "/"]);
    assert_eq!(game.press("1 x, 1 y").log()[3..], ["/", "H/", "/"], "what was taken does not come back");
}

#[test]
fn a_tile_breaks_by_its_own_causes_drops_things_and_is_back_unless_it_is_remembered() {
    let folder = Folder::quest(
        "",
        &[
            ('G', "breaks_by=sword, fire; drops=leaves, heart 0/1; becomes=S"),
            ('R', "breaks_by=lift,bomb remembered=true collision=solid"),
        ],
    );
    let smash = |cause| format!(r#"printf("%u", sk_tile_break(sk_rect(-9, 0, 999, 9), 0, "{cause}"))"#);
    let mut game = corridor(folder.agent(&[("X", &smash("dig")), ("Y", &smash("bomb")), RELOAD]), " G R      ", &[]);
    assert_eq!(game.forget().press("1 x, 1 y").log(), ["0", "1"]);
    assert_eq!(game.press("1 right, 1 a, 1 -").loads(), ["+sword", "+blade", "+burst"]);
    assert_eq!([1, 3].map(|column| game.press("60 -").cell_colour((5, 1), (column, 0))), [colour_of('S'), FLOOR]);
    assert_eq!(game.press(AGAIN).press("42 right").hero().0, 71);
    assert_eq!((colour(&game, 1), game.flag("broken:3,0@a:0_0")), (colour_of('G'), 1));
}

#[test]
fn a_remembered_wall_opens_in_both_rooms_and_only_on_its_own_side() {
    let folder = Folder::quest("", &[('C', "collision=solid breaks_by=bomb remembered=wall")]);
    folder.agent(&[("X", "sk_tile_break(sk_rect(70, 20, 1, 1), 0, \"bomb\")"), RELOAD]);
    let mut game = corridor(&folder, "    ##    /    CC   C/    ##    ", &[]);
    assert_eq!(game.press("10 down, 90 right").hero(), (59, 25));
    assert_eq!((game.press("1 x, 130 right").hero(), game.room()), ((139, 25), "1_0".into()));
    assert_eq!(game.press(AGAIN).press("10 down, 60 right, 40 -").room(), "1_0");
}

#[test]
fn the_shutter_that_the_hero_enters_by_is_open_until_he_is_through() {
    let folder = Folder::quest("", &[('S', "collision=solid shutter=true when=cleared")]);
    let mut game =
        corridor(folder.agent(&[("X", r#"sk_flag_set("cleared", 1)"#)]), "     ##  #/      S  S/     ##  #", &[]);
    let shutters = |game: &Playing| [1, 4].map(|column| game.cell_colour((5, 3), (column, 1)) == colour_of('S'));
    assert_eq!((game.press("10 down, 46 right, 60 -").room(), shutters(&game)), ("1_0".into(), [false, true]));
    assert_eq!((game.press("60 right").hero().0, shutters(&game)), (139, [true, true]));
    assert_eq!(game.press("60 left").hero().0, 117);
    assert_eq!(shutters(game.press("20 right, 1 x")), [false, false]);
}

#[test]
fn chests_levers_and_crystals_stay_as_they_were_left() {
    let tiles = [('C', "opened=O"), ('R', "toggled=L collision=solid"), ('L', "toggled=R")];
    let folder = Folder::quest("flags.game = ['coins', 'on']", &tiles);
    let actors = [("chest", "flag=coins amount=5"), ("crystal", ""), ("lever", "flag=on")]
        .map(|(class, pairs)| at_cell(class, (1, 0), pairs));
    let mut game = corridor(folder.agent(&[RELOAD]), " C RL     ", &actors);
    let strike = "1 right, 1 a, 30 -, 1 b, 30 -";
    let state = |game: &mut Playing| (game.flag("coins"), game.flag("on"), [3, 4].map(|column| colour(game, column)));
    assert_eq!(state(game.press(strike).press(AGAIN)), (5, 1, ['L', 'R'].map(colour_of)));
    assert_eq!(state(game.press("1 right, 1 b, 30 -")), (5, 0, ['R', 'L'].map(colour_of)));
    let opened = folder.smallkey("explain --at a:0_0 --set object:1").succeeds().stdout;
    assert!(
        opened.contains("opened_chests\n    1,0 layout of `top`: C -> O  (maps/a.tmx: object 1, which was opened)")
    );
}

#[test]
fn a_condition_holds_for_shapes_scenery_and_all_that_is_in_a_group() {
    let folder = Folder::quest("flags.game = ['a', 'b']", &[]);
    let wall = format!(
        r#"<objectgroup>{}<object type="solid" x="32" y="0" width="16" height="16"/><object gid="100" x="64" y="16"/></objectgroup>"#,
        properties("if=b")
    );
    let group = format!("<group>{}{wall}</group>", properties("if=a"));
    folder.write("maps/a.tmx", quest_room(".....", &[group, start(8, 8)])).write("right.replay", "25 right");
    for (flags, x, shown) in [("--set a", 45, FLOOR), ("--set b", 45, FLOOR), ("--set a --set b", 27, colour_of('A'))] {
        let result = folder
            .smallkey(&format!("run --skip-menus --headless --replay right.replay --screenshot s.png {flags}"))
            .json();
        assert_eq!(
            (result["hero"]["x"].as_i64(), folder.picture("s.png").get_pixel(194, 94).0),
            (Some(x), shown),
            "{flags}"
        );
    }
}

#[test]
fn each_height_has_its_own_walls_contacts_and_place_in_the_picture() {
    let folder = Folder::quest("", &[('R', "collision=solid")]);
    folder.agent(&[("X", "sk_actor_set_height(sk_actor_hero(), 1)"), RELOAD]);
    let high_heart =
        at_cell("heart", (1, 0), "sets=item_taken").replace("<object ", &(properties("height=1") + "<object "));
    let mut game = corridor(&folder, "   #      ", &[layer_with("deck", "height=1", "DDDDR     "), high_heart]);
    assert_eq!(
        (game.press("40 right").hero().0, game.flag("item_taken@a:0_0"), game.pixel(163, 88)),
        (43, 0, colour_of('D'))
    );
    assert_eq!((game.press("1 x, 20 left, 60 right").hero().0, game.flag("item_taken@a:0_0")), (59, 1));
    assert_ne!(game.pixel(179, 88), colour_of('D'));
}

#[test]
fn a_slope_is_a_triangle_by_property_or_by_shape_and_flips_with_its_tile() {
    let folder = Folder::quest("", &[('A', "slope=top_left collision=low")]);
    let triangle =
        r#"<objectgroup><object x="0.4" y="0"><polygon points="0,0 15.3,0.5 15.6,16"/></object></objectgroup></tile>"#;
    folder.write(
        "tiles/named.tsx",
        folder.read("tiles/named.tsx").replacen(r#"</tile><tile id="2">"#, &format!(r#"{triangle}<tile id="2">"#), 1),
    );
    let map =
        quest_room("ABB./....", &[start(56, 24)]).replacen("100,101,101", &format!("100,101,{}", 0x4000_0000 + 101), 1);
    folder.write("maps/a.tmx", map);
    for (column, words) in
        [(0, "slope at top left, flyers pass"), (1, "flyers slide along a slope at top right"), (2, "at bottom right")]
    {
        let text = folder.smallkey(&format!("explain --at a:a --cell {column},0")).succeeds().stdout;
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn either_rooms_flag_opens_the_wall_between_them() {
    let folder = Folder::quest("", &[('C', "collision=solid breaks_by=bomb remembered=wall")]);
    folder.agent(&[("X", r#"sk_flag_set("opened_right", 1)"#)]);
    let mut game = corridor(&folder, "    ##    /    CC    /    ##    ", &[]);
    assert_eq!(game.press("10 down, 1 x, 200 right").hero(), (155, 25));
}

#[test]
fn a_shutter_is_open_for_a_hero_whose_entrance_is_in_it() {
    let folder = Folder::quest("", &[('S', "collision=solid shutter=true")]);
    folder.write("maps/a.tmx", quest_room(&floor(5, 3), &[layer("top", "#    /S    /#    "), start(8, 24)]));
    assert!(!folder.smallkey("build").succeeds().stderr.contains("warning"));
    let mut game = folder.play();
    assert_eq!([game.press("20 right").hero().0, game.press("40 left").hero().0], [38, 21]);
}

#[test]
fn an_opened_chests_tile_is_all_that_shows_of_it() {
    let folder = Folder::quest("", &[('C', "opened=O")]);
    let mut game = corridor(folder.agent(&[RELOAD]), " C        ", &[at_cell("chest", (1, 0), "")]);
    assert_eq!(game.press("1 right, 1 a, 60 -").press(AGAIN).pixel(146, 90), colour_of('O'));
}

#[test]
fn actors_come_and_go_with_their_layer_and_an_if_of_their_own_waits_for_the_next_load() {
    let folder = Folder::quest("flags.game = ['on']", &[]);
    folder.agent(&[("X", r#"sk_flag_set("on", !sk_flag_get("on"))"#)]);
    let in_layer = |name, cell, condition| {
        let actor = at_cell("relay", cell, &format!("name={name}"));
        format!("<group>{}{actor}</group>", properties(&format!("if={condition};")))
    };
    let actors =
        [in_layer("prize", (2, 0), "on"), in_layer("lid", (3, 0), "not on"), at_cell("relay", (4, 0), "if=on")];
    let mut game = corridor(&folder, "          ", &actors);
    let mut flip = || {
        let log = game.forget().press("1 x, 2 -").log();
        let said = log.iter().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" "));
        said.filter(|line| line.ends_with("init") || line.ends_with("destroy")).collect::<Vec<_>>()
    };
    assert_eq!(flip(), ["prize init", "lid destroy"]);
    assert_eq!(flip(), ["lid init", "prize destroy"]);
}
