//! The ways that rooms meet other than by touching, and the objects that come and go with them.

use smallkey_render::Canvas;

use crate::support::*;

#[test]
fn a_passage_within_a_scene_has_both_rooms_alive_and_keeps_those_of_no_room() {
    for (class, cover) in [("doorway", [0, 0, 0, 255]), ("stairs", [0, 0, 0, 255]), ("warp", [255; 4])] {
        let folder = Folder::quest("", &[]);
        let actors = [
            at_cell(class, (2, 0), "to=a:far"),
            at_cell("relay", (0, 1), "name=old"),
            at_cell("relay", (1, 1), "name=friend does=detach"),
            at_cell("relay", (11, 1), "name=new"),
        ];
        let more = [screens(4, 2), start(8, 8), entrance("far", 140, 10), actors.concat()];
        let mut game = folder.write("maps/a.tmx", quest_room("AAAA    BBBB/AAAA    BBBB", &more)).play();
        let kinds = ["log", "room", "state"];
        assert_eq!(game.forget().press("2 -, 20 right").take(&kinds), ["a:2_0", "new init 102 -7 false"], "{class}");
        assert_eq!(game.cell_colour((4, 2), (3, 1)), colour_of('A'), "the old room fades out first");
        assert_eq!(game.press("16 -").pixel(160, 90), cover);
        assert_eq!(game.press("16 -").take(&kinds), ["old destroy"]);
        assert_eq!((game.hero(), game.cell_colour((4, 2), (3, 0))), ((140, 10), colour_of('B')));
        assert_eq!(game.press("1 x").log().iter().filter(|line| line.ends_with("update")).count(), 2);
    }
}

#[test]
fn a_pit_drops_the_hero_where_he_fell_if_he_fits_there_and_within_a_scene_or_not() {
    for (below, to, landing) in
        [("....", "a:1_0", 64 + 38), ("....", "b", 38), ("..#.", "b", 24), ("....", "b:corner", 60)]
    {
        let folder = Folder::quest("game.start = 'a'", &[]);
        let pit = at_cell("pit", (2, 0), &format!("to={to}"));
        folder.write("maps/a.tmx", quest_room(&format!("....{below}"), &[screens(4, 1), start(8, 8), pit]));
        let mut game = folder.write("maps/b.tmx", quest_room(below, &[entrance("corner", 60, 8)])).play();
        assert_eq!(game.press("2 -, 20 right, 60 -").hero(), (landing, 8), "{to}");
    }
}

#[test]
fn an_edge_or_a_passage_can_lead_a_room_to_itself() {
    let folder = Folder::quest("flags.room_visit = ['seen']", &[]);
    let more = [
        properties("exit_right=a exit_up=a"),
        start(24, 24),
        at_cell("relay", (0, 2), "name=it"),
        at_cell("warp", (0, 0), "to=a:start"),
    ];
    let mut game = folder.write("maps/a.tmx", quest_room(".../.../...", &more)).play();
    for (buttons, hero) in [("14 right", (5, 24)), ("13 right, 15 up", (24, 44)), ("25 up, 10 left", (24, 24))] {
        let log = game.forget().press(buttons).press("40 -").take(&["log", "room", "state"]);
        assert!(
            log.len() == 3 && log[0] == "a:a" && log[1].starts_with("it init") && log[2] == "it destroy",
            "{log:?}"
        );
        assert_eq!(game.hero(), hero);
    }
}

#[test]
fn an_old_rooms_actor_has_its_own_rooms_flags_to_the_last() {
    let folder = Folder::quest("flags.room = ['left']", &[]);
    let destroy = r#"static void destroy(char* self, SkActor me) { sk_flag_set("left", 1); ASSERT(!sk_actor_spawn("bat", sk_point(0, 0))); }"#;
    folder
        .c("src/actor/mourner.c", format!("{destroy}\nSK_ACTOR(char, prop, .destroy = destroy);\nSK_SPAWNS(\"bat\");"));
    let mut game = folder
        .write("maps/a.tmx", quest_room("....", &[screens(2, 1), start(24, 8), at_cell("mourner", (0, 0), "")]))
        .play();
    assert_eq!(game.press("5 right, 40 -").log(), [""; 0]);
    assert_eq!(["left@a:0_0", "left@a:1_0"].map(|name| game.flag(name)), [1, 0]);
}

#[test]
fn objects_come_with_the_room_that_may_need_them_and_go_when_nothing_does() {
    let folder = Folder::quest("", &[]);
    let actors = [at_cell("keg", (0, 2), "if=false"), at_cell("bush", (0, 3), ""), at_cell("grass", (5, 3), "")];
    let mut game =
        folder.write("maps/a.tmx", quest_room(&floor(6, 4), &[screens(3, 4), start(40, 8), actors.concat()])).play();
    let loads = game.take(&["object"]).join(" ").replace(" Load", "");
    let own = "blast bush keg leaves sounds/blast sounds/fuse sounds/leaves sounds/lift sounds/throw hero ";
    assert!(loads.starts_with(own), "with what they spawn, before any is spawned: {loads}");
    let mut canvas = Canvas::of(&game.machine);
    let before = canvas.object_bytes();

    assert_eq!(game.press("5 right, 10 -").take(&["object"]), ["grass Load"]);
    let unloads = game.press("30 -").take(&["object"]).join(" ").replace(" Unload", "");
    assert_eq!(unloads, "blast bush keg sounds/blast");
    canvas.show(&game.machine);
    assert!(canvas.object_bytes() < before);
}
