//! The checks that need no search, and patches.

use super::*;

#[test]
fn flags_that_nothing_sets_and_rooms_that_nobody_reaches() {
    let layer = layer_with("gate", "if=fish", "    ");
    let folder = game("....", &[("sign", (1, 1), "if=on"), ("lever", (2, 1), "")], &layer);
    folder.write("maps/b.tmx", room("..", "")).write("cutscenes/c.kdl", "scene a\nstart on-enter\nif bow {\nwait 1\n}");
    folder.smallkey("check").prints(
        1,
        &[
            "the sign (object 101) reads the flag `on`, which nothing sets\n--> ./maps/a.tmx:",
            "the layer `gate` reads the flag `fish`",
            "the cutscene `c` reads the flag `bow`, which nothing sets\n--> ./cutscenes/c.kdl:3",
            "the lever (object 102) has no `flag`",
            "can never get to `b:b`\n--> ./maps/b.tmx",
        ],
    );
}

#[test]
fn missing_animations_and_translations_and_misspelt_grounds() {
    let folder = Folder::quest("", &[('I', "behaviour=icy")]);
    folder.write("maps/a.tmx", quest_room("I...", &[at_cell("person", (3, 0), "")])).image(
        "sprites/slime.png",
        (16, 16),
        |_, _| PINK,
    );
    folder
        .write("cutscenes/c.kdl", "scene a\nperson draws-sword hero")
        .write("text/en.ftl", "one = One\ntwo = Two")
        .write("text/fr.ftl", "one = Un");
    folder.smallkey("check").prints(
        0,
        &[
            "the sprite `slime` lacks animations of the one that it replaces: `walk`\n--> ./sprites/slime.png",
            "plays the animation `draw_sword`, which the sprite `villager` lacks\n--> ./cutscenes/c.kdl:2",
            "`fr` has no translation of `two`\n--> ./text/en.ftl:2",
            "has the behaviour `icy`, which is no ground; did you mean `ice`?",
        ],
    );
}

#[test]
fn a_room_that_passes_an_overlay_limit_does_so_in_play_too() {
    let folder = game("..../....", &[("slime", (1, 1), ""), ("pot", (2, 0), "")], &screens(2, 2));
    let with = |limit| folder.write("game.toml", format!("{MANIFEST}game.max_overlays = {limit}"));
    with(5).smallkey("check").prints(1, &["room `a:1_0` passes a limit as he comes from `a:0_0`: 6 overlays are live"]);
    folder
        .write("r.replay", "60 right")
        .smallkey("run --skip-menus --headless --replay r.replay")
        .fails_saying(&["max_overlays"]);
    assert_clean(with(20));
}

#[test]
fn a_patch_that_would_strand_saved_names() {
    let old = game("..../....", &[("chest", (1, 0), "item=bow"), ("pot", (2, 0), "")], &entrance("gate", 8, 24));
    old.write("maps/b.tmx", room("..", "")).write("cutscenes/c.kdl", "once").smallkey("build").succeeds();
    let new = game("..../....", &[("chest", (2, 0), "item=bow")], &entrance("porch", 8, 24));
    let manifest = MANIFEST.replace("fish", "herring");
    new.write("maps/c.tmx", room("..", ""))
        .write("game.toml", &manifest)
        .write("old.pack", std::fs::read(old.path("build/game.pack")).unwrap());
    let lost = ["has: `fish`, `seen:c`\n", "has: `a:gate`\n", "has: `b`\n", "has: `b:b`\n", "has: `chest 1 in a:a`\n"];
    new.smallkey("check --against old.pack").prints(1, &lost);

    let renames = "[saves]\nversion = 1\n[[saves.renames]]\nversion = 1\nscenes.b = 'c'\nrooms.'b:b' = 'c:c'
        entrances.'a:gate' = 'a:porch'\nflags = { fish = 'herring', 'object:1' = 'object:2', 'seen:c' = 'seen:d' }";
    new.write("cutscenes/d.kdl", "once")
        .write("game.toml", manifest + renames)
        .smallkey("check --against old.pack")
        .succeeds();
    new.smallkey("check --against game.toml").fails_saying(&["game.toml", "not a Smallkey pack"]);
}
