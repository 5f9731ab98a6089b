//! Mods: packing, order, additions to rooms, and conflicts.

use serde_json::json;

use crate::support::*;

/// Two rooms, of which the first has a wall on its right.
fn game() -> Folder {
    let folder = Folder::quest("game.id = 'test-game'\nflags.game = ['one', 'two']", &[('N', "name=floor")]);
    let more = [start(8, 8), screens(4, 2), at_cell("chest", (0, 1), "flag=one")];
    folder.write("maps/a.tmx", quest_room("...#..../...#...N", &more));
    folder
}

fn make(folder: &Folder, id: &str, more: &str) {
    folder.write(&format!("{id}/game.toml"), format!("[mod]\nid = '{id}'\nversion = '1.2.0'\n{more}"));
}

fn add(folder: &Folder, id: &str, pairs: &str, objects: &str) {
    let size = r#"orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16""#;
    folder.write(&format!("{id}/maps/extra.tmx"), format!("<map {size}>{}{objects}</map>", properties(pairs)));
}

fn play(folder: &Folder, mods: &str, buttons: &str) -> Ran {
    folder.write("r.replay", buttons.replace(',', "\n"));
    folder.smallkey(&format!("run --skip-menus --headless --replay r.replay {mods}"))
}

#[test]
fn two_mods_add_objects_and_rules_to_one_room_as_folders_and_packed() {
    let folder = game();
    for (id, objects) in [
        ("x", at_cell("coins", (1, 0), "amount=3") + &at_cell("rule", (3, 0), "tile=floor")),
        ("y", at_cell("coins", (2, 0), "amount=4")),
    ] {
        make(&folder, id, "");
        add(&folder, id, "adds_to=a:0_0", &objects);
    }
    folder.smallkey("build --mod x --mod y").prints(0, &["x/build/x.mod", "y/build/y.mod"]);
    assert_eq!(play(&folder, "", "90 right").json()["room"], "0_0");
    for mods in ["--mod x --mod y", "--mod y/build/y.mod --mod x", "--mod x/build/x.mod --mod y/build/y.mod"] {
        let ran = play(&folder, mods, "90 right");
        assert_eq!(ran.stderr, "");
        let result = ran.json();
        assert_eq!((&result["room"], &result["flags"]["coins"]), (&json!("1_0"), &json!(7)));
        assert_eq!(result["flags"]["object:x/extra/1@a:0_0"], 1);
    }
}

#[test]
fn a_mod_adds_an_exit_and_an_entrance() {
    let folder = game();
    make(&folder, "x", "");
    add(&folder, "x", "adds_to=a:0_0 exit_left=1_0", &entrance("nook", 24, 8));
    assert_eq!(play(&folder, "--mod x --at a:nook", "70 left").json()["room"], "1_0");
}

#[test]
fn a_bad_addition_is_an_error_in_the_mods_own_map() {
    let folder = game();
    make(&folder, "x", "");
    for (target, objects, cause) in [
        ("b", String::new(), "no scene"),
        ("a", String::new(), "as `a:0_0`"),
        ("a:0_1", String::new(), "no room"),
        ("a:0_0", at_cell("chest", (1, 0), "item=bwo"), "`bow`?"),
        ("a:0_0", at_cell("rule", (1, 0), "tile=flor"), "`floor`?"),
    ] {
        add(&folder, "x", &format!("adds_to={target}"), &objects);
        folder.smallkey("build --mod x").fails_saying(&["x/maps/extra.tmx", cause]);
    }
}

#[test]
fn what_two_mods_both_change_is_told_unless_one_comes_after_the_other() {
    let folder = game();
    for (id, speed) in [("x", 60), ("y", 120)] {
        make(&folder, id, "");
        add(&folder, id, "adds_to=a:0_0", &at_cell("pot", (2, 1), ""));
        folder.write(&format!("{id}/data/hero.toml"), format!("[columns]\nwalk_speed = {speed}\nhealth = 8"));
        folder.write(&format!("{id}/text/en.ftl"), format!("item-bow = {id}\n{id} = Own"));
    }
    let told = "the mods `x` and `y`, in that order, both change `hero.walk_speed`, the message `item-bow` in `en`, what stands on cell 2,1 of `a:0_0`\n";
    assert_eq!(play(&folder, "--mod x --mod y", "10 right").says(&[told]).json()["hero"]["x"], 28);
    make(&folder, "x", "after = ['y', 'absent']");
    let ran = play(&folder, "--mod x --mod y", "10 right");
    assert_eq!((ran.stderr.clone(), &ran.json()["hero"]["x"]), (String::new(), &json!(18)));
}

#[test]
fn needs_circles_twins_and_other_games_are_named_errors() {
    let folder = game();
    make(&folder, "y", "after = ['z']");
    make(&folder, "z", "after = ['x']");
    for (more, mods, cause) in [
        ("needs.y = '1.1'", "x", "x needs the mod `y` ^1.1, which is not there"),
        ("needs.y = '2'", "x --mod y", "and that is 1.2.0"),
        ("needs.y = '1'", "x --mod y --mod z", "x comes after y comes after z comes after x"),
        ("", "x --mod ./x", "are both the mod `x`"),
        ("game = 'other-game'", "x", "is for another game"),
        ("after = ['../y']", "x", "cannot be a mod's id"),
        ("", "build/game.pack", "no mod"),
    ] {
        make(&folder, "x", more);
        folder.smallkey(&format!("build --mod {mods}")).fails_saying(&[cause]);
    }
    folder.smallkey("build x").fails_saying(&["is no game by itself"]);

    folder.smallkey("export --for desktop -o out --mod y").prints(0, &["out/Untitled"]);
    make(&folder, "x", "needs.y = '1'");
    folder.smallkey("build out/Untitled --mod x").succeeds();
    folder.smallkey("build out/Untitled --mod y").fails_saying(&["built in and y are both the mod `y`"]);
}

#[test]
fn packed_code_whose_overlay_types_have_moved_is_refused() {
    let folder = game();
    for id in ["x", "y"] {
        make(&folder, id, &format!("[[overlay_types]]\nname = '{id}'\nglobs = ['{id}/*']"));
        folder.c(&format!("{id}/src/{id}/{id}.c"), "").smallkey(&format!("build --mod {id}")).succeeds();
    }
    let both = "build --mod x/build/x.mod --mod y/build/y.mod";
    folder.smallkey(both).fails_saying(&["the mod `y` was built when the overlay type `y` had another number"]);
    folder.smallkey("build --mod x --mod y").succeeds();
    folder.smallkey(both).succeeds();
}

#[test]
fn the_template_and_the_example_work_on_the_demo() {
    let folder = Folder::new();
    folder.smallkey("new Quick_Feet --template mod").succeeds();
    folder.smallkey("build --mod Quick_Feet").prints(0, &["quick-feet.mod"]);
    let x = |mods| play(&folder, mods, "1 -, 20 right").json()["hero"]["x"].as_i64();
    assert!(x("--at cottage --mod Quick_Feet") > x("--at cottage"));

    let example = checkout("games/cellar");
    folder.smallkey(&format!("test --mod {} --only down_and_up", example.display())).passes(1);
    folder.smallkey(&format!("check --mod {}", example.display())).prints(0, &["clean\n0 errors, 0 warnings"]);
    folder.write("next/game.toml", &examples("docs/mods.md", "toml")[0]);
    folder.smallkey(&format!("names --mod next --mod {}", example.display())).prints(
        0,
        &[
            "\nentrance cottage:cellar\n",
            "\nroom cellar:cellar (20 by 12",
            "\nexport item launcher item_press\n",
            "\nrow enemies.slime\n",
        ],
    );
}
