//! The ten stages of room loading, their rules and hooks, and `smallkey explain`.

use serde_json::{Value, json};

use crate::support::*;

const FLAGS: &str = "flags.game = ['lit', 'level']";

fn explain(folder: &Folder, more: &str) -> Vec<(String, Vec<Value>)> {
    let stages = folder.smallkey(&format!("explain --at a:a --json {more}")).json()["stages"].take();
    let stage = |stage: &Value| (stage["name"].as_str().unwrap().into(), stage["changes"].as_array().unwrap().clone());
    stages.as_array().unwrap().iter().map(stage).collect()
}

/// Each write that a rule made, as `stage x,y from>to`.
fn writes(folder: &Folder, more: &str) -> Vec<String> {
    let mut writes = Vec::new();
    for (stage, changes) in explain(folder, more) {
        for change in changes.iter().filter(|change| change["from"].is_string()) {
            let [from, to] = ["from", "to"].map(|key| change[key].as_str().unwrap());
            writes.push(format!("{stage} {},{} {from}>{to}", change["cell"][0], change["cell"][1]));
        }
    }
    writes
}

/// Every stage that can writes cell 2, 0, and each write works only on what the one before it left. The rules are
/// listed in the opposite order.
fn chain() -> Folder {
    let folder = Folder::quest(
        FLAGS,
        &[('E', "opened=F"), ('F', "toggled=G"), ('G', "when=lit becomes=H"), ('I', "collision=solid")],
    );
    let rules = ["look=K", "acts_as=J", "replace=H tile=I stage=standard_substitutions", "replace=C tile=D", "tile=C"];
    let rules = rules.map(|pairs| at_cell("rule", (2, 0), &format!("{pairs} layer=top")));
    let layers =
        [layer_with("top", "if=lit", "  B  "), rules.concat(), at_cell("chest", (2, 0), "if=false"), start(8, 8)];
    folder.write("maps/a.tmx", quest_room("..A..", &layers));
    let hook = |name, body| format!("export void {name}(void) {{ {body}; }}\n");
    let swap = r#"char name[2]; sk_tile_name(sk_point(2, 0), "top", name, 2); if (*name == 'D') sk_tile_set(sk_point(2, 0), "top", "E")"#;
    let late = hook("after_graphics", r#"sk_tile_set_look(sk_point(2, 0), "top", "L")"#);
    folder.c("src/world/area/x/a/map.c", hook("room_tile_changes", swap) + &late);
    folder
}

const ALL_SET: &str = "--set lit --set toggled --set object:2";

#[test]
fn the_stages_run_in_order_and_a_later_write_wins() {
    let folder = chain();
    let names: Vec<_> = explain(&folder, "").into_iter().map(|(name, _)| name).collect();
    assert_eq!(
        names.join(" "),
        "base_layout single_tile_changes room_tile_changes opened_chests toggle_blocks standard_substitutions \
         layout_buffer collisions graphics after_graphics"
    );
    assert_eq!(
        writes(&folder, ALL_SET),
        [
            "single_tile_changes 2,0 no tile>B",
            "single_tile_changes 2,0 B>C",
            "room_tile_changes 2,0 C>D",
            "room_tile_changes 2,0 D>E",
            "opened_chests 2,0 E>F",
            "toggle_blocks 2,0 F>G",
            "standard_substitutions 2,0 G>H",
            "standard_substitutions 2,0 H>I",
            "after_graphics 2,0 I>K",
            "after_graphics 2,0 I>J",
            "after_graphics 2,0 K>L",
        ]
    );
}

#[test]
fn explain_names_the_file_and_rule_of_each_write_and_all_about_one_cell() {
    let folder = chain();
    let stages = explain(&folder, ALL_SET);
    let told = |stage: usize, index: usize| json!([stages[stage].1[index]["file"], stages[stage].1[index]["rule"]]);
    assert_eq!(told(1, 0), json!(["maps/a.tmx", "layer `top`, if lit"]));
    assert_eq!(told(2, 1), json!(["src/world/area/x/a", "its hook"]));
    assert_eq!(told(5, 0), json!(["tiles/named.tsx", "`when` of tile 6 of tileset `named`, if lit"]));

    let text = folder.smallkey(&format!("explain --at a:a --cell 2,0 -o stages.png {ALL_SET}")).succeeds().stdout;
    for line in [
        "base_layout\n    2,0 layout of `ground`: A  (maps/a.tmx: as drawn)\n",
        "layout buffer of `top`: I\ncollisions\n    2,0 collision: at height 0, walkers stop, flyers stop\n",
        "tile map of `top`: I, under sprites\nafter_graphics\n",
    ] {
        assert!(text.contains(line), "{text}");
    }
    let picture = folder.picture("stages.png");
    let shown = |stage: u32| picture.get_pixel(6 + stage % 5 * 182 + 40, 19 + stage / 5 * 35 + 8).0;
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 8].map(shown), ['A', 'C', 'E', 'F', 'G', 'I', 'I', 'I'].map(colour_of));
    assert!(shown(7)[0] > colour_of('I')[0] + 50, "collision is red");
    folder.smallkey("explain --at a:a --cell 5,0").fails_saying(&["has cells 0,0 to 4,0"]);
    folder.smallkey("explain --at a:a --set levle").fails_saying(&["did you mean `level`?"]);
}

#[test]
fn after_graphics_changes_only_the_look_or_only_the_behaviour() {
    let folder = Folder::quest("", &[('W', "collision=solid behaviour=ice")]);
    let rules = [
        at_cell("rule", (2, 0), "look=W"),
        at_cell("rule", (4, 0), "acts_as=W"),
        at_cell("agent", (0, 0), ""),
        start(8, 8),
    ];
    folder.agent(&[("X", "SAY(2, 0); SAY(4, 0)"), ("Y", r#"sk_tile_set(AT(4, 0), "top", "-")"#)]);
    let mut game = folder.write("maps/a.tmx", quest_room("AAAAAAA", &[rules.concat(), layer("top", "       ")])).play();
    assert_eq!([2, 4].map(|column| game.cell_colour((7, 1), (column, 0))), ['W', 'A'].map(colour_of));
    assert_eq!(game.press("1 x").log(), ["A/", "W/ice"]);
    assert_eq!(game.press("1 y, 100 right").hero(), (107, 8), "neither stops him, even after the cell is merged again");
}

#[test]
fn rules_fill_stamp_and_replace_and_a_replaced_tile_keeps_its_flips() {
    let folder = Folder::quest(FLAGS, &[]);
    let area = |pairs| {
        format!(
            r#"<objectgroup><object type="rule" x="14" y="1" width="35" height="29">{}</object></objectgroup>"#,
            properties(pairs)
        )
    };
    let as_tile = r#"<objectgroup><object type="rule" gid="125" x="0" y="32" width="16" height="16"/></objectgroup>"#;
    let rules = [
        area("if=level == 1; tile=F"),
        area("if=level == 2; stamp=S . T/- U"),
        area("if=level == 3; replace=A; tile=R"),
        as_tile.into(),
    ];
    let flipped = (0x8000_0000u32 + 100).to_string();
    folder
        .write("maps/a.tmx", quest_room("ABAA/AAAB", &rules).replacen("100,101,100", &format!("100,101,{flipped}"), 1));
    let late = |level| writes(&folder, &format!("--set level={level}")).join(" ").replace("room_tile_changes ", "");
    assert_eq!(late(0), "single_tile_changes 0,1 A>Z");
    assert!(late(1).ends_with("Z 1,0 B>F 2,0 A>F 1,1 A>F 2,1 A>F"), "{}", late(1));
    assert!(late(2).ends_with("Z 1,0 B>S 3,0 A>T 1,1 A>no tile 2,1 A>U"), "{}", late(2));
    assert!(late(3).ends_with("Z 2,0 A>R 1,1 A>R 2,1 A>R"), "{}", late(3));
    folder.smallkey("render . --set level=3 -o a.png").succeeds();
    assert_eq!(
        [(32, 0), (47, 0), (32, 16)].map(|(x, y)| folder.picture("a.png").get_pixel(x, y).0),
        [colour_of('R'), [255; 4], [255; 4]]
    );
}

#[test]
fn the_attribute_map_recolours_flips_and_lifts_tiles_over_sprites() {
    let (folder, [red, blue]) = (Folder::quest("", &[('B', "palette=red")]), [[255, 0, 0, 255], [0, 0, 255, 255]]);
    for (name, colour) in [("red", red), ("blue", blue)] {
        folder.image(&format!("palettes/{name}.png"), (2, 2), |x, y| {
            if y == 0 { colour_of((b'A' + x as u8) as char) } else { colour }
        });
    }
    let rules = [at_cell("rule", (2, 1), "palette=red flip=xy"), at_cell("rule", (3, 1), "overhead=true")];
    let more = [rules.concat(), layer_with("top", "palette=blue", "     /AB   "), start(56, 28)];
    let game = folder.write("maps/a.tmx", quest_room("AAAAA/AAAAA", &more)).play();
    assert_eq!([0, 1, 2, 4].map(|column| game.cell_colour((5, 2), (column, 1))), [blue, red, red, colour_of('A')]);
    assert_eq!([game.pixel(120 + 32, 74 + 16), game.pixel(120 + 47, 74 + 31)], [red, [255; 4]]);
    assert_eq!(game.pixel(120 + 56, 74 + 24), colour_of('A'), "it hides the hero");
    assert_ne!(game.pixel(120 + 56, 74 + 14), colour_of('A'), "but not his head");
}

#[test]
fn an_alternate_lends_its_layout_and_tileset_and_the_room_keeps_its_name_flags_actors_and_rules() {
    let folder = Folder::quest("", &[]);
    let own = [
        properties("alternate=wet"),
        at_cell("rule", (3, 0), "tile=V"),
        at_cell("relay", (4, 0), "name=own"),
        start(8, 8),
    ];
    folder.write("maps/a.tmx", quest_room("AAAAA", &own));
    folder.write(
        "maps/wet.tmx",
        quest_room("..~..", &[at_cell("relay", (4, 0), "name=other"), at_cell("rule", (4, 0), "tile=W")]),
    );
    folder
        .write("game.toml", "game.start = 'a'")
        .agent(&[("X", r#"sk_flag_set("alternate", 1)"#), ("Y", r#"sk_scene_warp("")"#)]);
    let mut game = folder
        .write("maps/a.tmx", folder.read("maps/a.tmx").replace("</map>", &(at_cell("agent", (0, 0), "") + "</map>")))
        .play();
    assert_eq!(game.press("1 x, 1 -").cell_colour((5, 1), (2, 0)), colour_of('A'), "it waits for the next load");
    assert!(game.forget().press("1 y, 40 -").log().iter().any(|line| line.starts_with("own init")));
    assert_eq!(
        [2, 3, 4].map(|column| game.cell_colour((5, 1), (column, 0))),
        [TILE_COLOURS[2], colour_of('V'), colour_of('W')]
    );
    assert_eq!((game.press("60 right").hero(), game.room(), game.flag("visited@wet:wet")), ((27, 8), "a".into(), 0));
}

#[test]
fn a_hook_that_oversteps_is_a_fault_and_the_room_loads_all_the_same() {
    for (call, cause) in [
        (r#"sk_flag_set("lit", 1)"#, "a hook can change only tiles"),
        (r#"sk_tile_set_look(sk_point(0, 0), "", "A")"#, "use the hook `after_graphics`"),
        (r#"sk_tile_set(sk_point(9, 0), "", "A")"#, "cell 9, 0 is outside room `a`"),
        (r#"sk_tile_set(sk_point(0, 0), "gruond", "A")"#, "did you mean `ground`?"),
    ] {
        let folder = Folder::quest("scenes.a.overlay = 'other'", &[]);
        let first = r#"sk_tile_set(sk_point(3, 0), "", "B")"#;
        folder.c("src/world/area/x/other/map.c", format!("export void room_tile_changes(void) {{ {first}; {call}; }}"));
        let mut game = folder.write("maps/a.tmx", quest_room("....", &[start(8, 8)])).play();
        assert!(game.log()[0].starts_with("overlay `other` faulted in room_tile_changes"));
        assert_eq!(game.cell_colour((4, 1), (3, 0)), colour_of('B'));
        folder.smallkey("explain --at a:a").fails_saying(&[cause]);
    }
}

#[test]
fn slips_are_build_errors_that_name_the_file_the_object_and_the_fix() {
    let rule = |pairs| at_cell("rule", (1, 0), pairs);
    for (more, words) in [
        (
            at_cell("rule", (7, 0), "tile=A"),
            &["object 7", "cell 7, 0", "has cells 0, 0 to 2, 0; keep a rule within"][..],
        ),
        (rule("stamp=A B C;"), &["object 1", "cell 3, 0"]),
        (rule("tile=a"), &["object 1", "no tile named `a`; did you mean `A`?"]),
        (rule("tile=A layer=gruond"), &["did you mean `ground`?"]),
        (rule("tiel=A"), &["did you mean `tile`?"]),
        (rule("tile=A stage=graphics"), &["no stage for this rule named `graphics`"]),
        (rule("tile=A look=B"), &["make two rules"]),
        (rule("if=lit"), &["does nothing"]),
        (rule("palette=night"), &["no palette named `night`"]),
        (rule("tile=A; if=not levle"), &["object 1", "no flag named `levle`; did you mean `level`?"]),
        (rule("tile=A; if=lit and"), &["in `lit and`, it ends too soon"]),
        (rule("tile=A; if=(lit or level 3"), &["a `(` has no `)`"]),
        (rule("tile=A if=visited@b"), &["no room named `b`"]),
        (rule("tile=A if=lit@a"), &["takes no `@`"]),
        (layer_with("bridge", "if=bridge_down", "AAA"), &["layer `bridge`", "declare it in game.toml"]),
        (layer_with("deck", "height=9", "AAA"), &["layer `deck`", "from 0 to 3"]),
        (at_cell("lever", (1, 0), "flag=lti"), &["object 1", "did you mean `lit`?"]),
        (at_cell("lever", (1, 0), "flga=lit"), &["object 1", "did you mean `flag`?"]),
        (at_cell("slime", (1, 0), "sets=claered"), &["did you mean `cleared`?"]),
        (at_cell("slime", (1, 0), "variant=night"), &["no variant named `night`; there is `default`"]),
        (
            at_cell("stairs", (1, 0), "to=a:strat") + &start(8, 8),
            &["object 1", "leads nowhere", "did you mean `start`?"],
        ),
        (properties("alternate=a"), &["has an alternate itself"]),
        (properties("exit_up=b"), &["`exit_up`: there is no room named `b`"]),
    ] {
        let folder = Folder::quest(FLAGS, &[]);
        folder
            .write("maps/a.tmx", quest_room("...", &[more]))
            .smallkey("build")
            .fails_saying(&["maps/a.tmx"])
            .says(words);
    }
    for (pairs, cause) in [
        ("becomes=b", "did you mean `B`?"),
        ("breaks_by=swrod", "did you mean `sword`?"),
        ("drops=haert 1/2;", "did you mean `heart`?"),
        ("remembered=yes", "true or false, or wall"),
        ("slope=up", "top_left"),
    ] {
        let folder = Folder::quest("", &[('A', pairs)]);
        folder.write("maps/a.tmx", quest_room(".A", &[])).smallkey("build").fails_saying(&[
            "named.tsx",
            "tile 0",
            cause,
        ]);
    }
}

#[test]
fn a_rule_finds_its_layer_by_the_tile_that_it_replaces_and_in_an_alternate_with_other_names() {
    let folder = Folder::quest("game.start = 'a'", &[]);
    let rule = at_cell("rule", (0, 0), "replace=W tile=B");
    let own = [properties("alternate=b"), layer("river", "W "), layer("decor", " D"), rule];
    folder.write("maps/a.tmx", quest_room("..", &own)).write("maps/b.tmx", quest_room("..", &[layer("lake", "WW")]));
    assert!(folder.smallkey("explain --at a").succeeds().stdout.contains("0,0 layout of `river`: W -> B"));
    assert!(
        folder.smallkey("explain --at a --set alternate").succeeds().stdout.contains("0,0 layout of `lake`: W -> B")
    );
}

#[test]
fn a_flipped_tile_that_is_a_rule_is_written_flipped() {
    let folder = Folder::quest("", &[]);
    let rule =
        format!(r#"<objectgroup><object type="rule" gid="{}" x="48" y="16"/></objectgroup>"#, 100 + (1u32 << 31));
    let game = folder.write("maps/a.tmx", quest_room("....", &[start(8, 8), rule])).play();
    assert_eq!([176, 191].map(|x| game.pixel(x, 82)), [colour_of('A'), [255; 4]]);
}

#[test]
fn a_game_does_not_begin_in_an_alternate() {
    let folder = Folder::quest("", &[]);
    folder.write("maps/flooded.tmx", quest_room("..", &[]));
    assert_eq!(
        folder.write("maps/lake.tmx", quest_room("..", &[properties("alternate=flooded")])).play().room(),
        "lake"
    );
}

#[test]
fn properties_and_hooks_that_would_do_nothing_are_warned_of() {
    let folder = Folder::quest("flags.game = ['f']", &[('A', "when=f"), ('B', "break_by=sword")]);
    let scenery = r#"<objectgroup><object id="7" gid="100" y="16"/><object id="8" name="rule"/></objectgroup>"#;
    let layers =
        [("x", "iff=f"), ("y", "when=f"), ("z", "variant=night")].map(|(name, pairs)| layer_with(name, pairs, "  "));
    folder.write("maps/a.tmx", quest_room("..", &[properties("room_widht=1"), layers.concat(), scenery.into()]));
    folder.c("src/world/area/any/a/a.c", "export void room_tile_change(void) {}");
    folder.smallkey("build").succeeds().says(&[
        "`break_by`; did you mean `breaks_by`?",
        "`room_widht`; did you mean `room_width`?",
        "`iff`; did you mean `if`?",
        "`when`; did you mean `if`?",
        "layer `z`: `variant` is for actors",
        "object 7: its tile's `when` does nothing on scenery",
        "object 8: it is named `rule` but has no class",
        "did you mean the hook `room_tile_changes`?",
    ]);
}

#[test]
fn explaining_a_cell_tells_of_the_layers_and_rules_that_wait_for_a_flag() {
    let folder = Folder::quest("flags.game = ['f']", &[]);
    folder.write(
        "maps/a.tmx",
        quest_room("..", &[layer_with("bridge", "if=f", " B"), at_cell("rule", (1, 0), "if=f look=A")]),
    );
    let told = folder.smallkey("explain --at a --cell 1,0").succeeds().stdout;
    for waiting in ["layer `bridge`, if f", "object 1, if f"] {
        assert!(told.contains(&format!("the condition does not hold  (maps/a.tmx: {waiting})")), "{told}");
    }
    assert!(!folder.smallkey("explain --at a --cell 0,0").succeeds().stdout.contains("does not hold"));
}
