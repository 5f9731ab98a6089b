//! Saving a source while the game runs.

use smallkey_host::Edit;
use smallkey_player::Options;
use smallkey_render::Canvas;

use crate::support::*;

/// It counts its ticks in its health, and walks right by so much on each.
fn counter(step: i32) -> String {
    format!(
        "#include <smallkey.h>
        static int twice(int count) {{ return 2 * count; }}
        static int (*volatile pointer)(int) = twice;
        static void update(int* ticks, SkActor me) {{
            sk_actor_set_health(me, pointer(++*ticks) / 2);
            sk_actor_set_position(me, sk_point(sk_actor_position(me).x + {step}, 20));
        }}
        SK_ACTOR(int, logic, .update = update);"
    )
}

fn map(rows: &str, more: &str) -> String {
    room(rows, &[start(40, 40), object("ant", 16, 20, ""), object("bee", 17, 20, ""), more.into()].concat())
}

fn game() -> Folder {
    let folder = Folder::game();
    folder.write("src/actor/ant.c", counter(1)).write("src/actor/bee.c", counter(1));
    folder
        .write("game.toml", "flags.game = ['on']\nflags.room_visit = ['near']")
        .write("maps/a.tmx", map(&floor(20, 12), ""));
    folder
}

#[test]
fn actors_of_a_changed_overlay_restart_where_they_stand_and_others_go_on() {
    let folder = game();
    let mut live = folder.live();
    live.press("30 down").edit(Edit::Poke("on".into(), 3)).edit(Edit::Poke("near".into(), 1));
    let hero = live.all("hero");
    // More function pointers, which would move the later overlay's.
    let grown = counter(2) + "export int one(void) { return 1; }\nexport int two(void) { return 2; }";
    live.save(&folder, "src/actor/ant.c", grown).press("5 -");
    assert_eq!((live.all("ant"), live.all("bee")), (vec![(56, 20, 5)], vec![(52, 20, 35)]));
    assert_eq!((live.all("hero"), live.flag("on"), live.flag("near"), live.all("hud").len()), (hero, 3, 1, 1));
}

#[test]
fn after_a_change_of_data_all_restart_and_nobody_is_doubled() {
    let folder = game();
    let mut live = folder.write("data/hero.toml", "").live();
    live.press("10 right").save(&folder, "data/hero.toml", "walk_speed = 120").press("10 right");
    assert_eq!((live.all("hero"), live.all("ant"), live.all("hud").len()), (vec![(75, 40, 6)], vec![(36, 20, 10)], 1));
}

#[test]
fn a_map_changes_round_the_hero() {
    let (folder, rows) = (game(), floor(20, 12));
    let things = |pot: i32| object("bush", 56, 40, "") + &object("pot", pot, 100, "");
    let mut live = folder.write("maps/a.tmx", map(&rows, &things(100))).live();
    assert_eq!(live.press("1 right+b, 30 -").all("bush"), []);
    let hero = live.all("hero");
    let walled = rows.replace("/....", "/...#");
    live.save(&folder, "maps/a.tmx", map(&walled, &(things(120) + &object("sign", 200, 100, ""))));
    assert_eq!(
        (live.all("hero"), live.all("bush"), live.all("pot"), live.all("sign").len()),
        (hero, vec![], vec![(120, 100, 0)], 1)
    );
    assert_eq!((live.press("30 right").all("hero")[0].0, live.all("ant")[0].2), (43, 61));

    // A room that is gone leaves him at the start.
    std::fs::rename(folder.path("maps/a.tmx"), folder.path("maps/b.tmx")).unwrap();
    live.wait_until("the new scene", |live| live.session.machine.summary().scene.is_some_and(|it| it == "b"));
    assert_eq!(live.all("hero"), [(40, 40, 6)]);
}

#[test]
fn a_sprite_shows_even_while_the_game_is_paused() {
    let folder = game();
    let mut live = folder.image("sprites/hero.png", (16, 16), |_, _| FLOOR).live();
    let pink = Folder::new().image("new.png", (16, 16), |_, _| PINK).picture("new.png");
    let mut png = std::io::Cursor::new(Vec::new());
    pink.write_to(&mut png, image::ImageFormat::Png).unwrap();
    live.press("9 -").save(&folder, "sprites/hero.png", png.into_inner());
    assert_eq!(Canvas::of(&live.session.machine).pixels().iter().filter(|&&pixel| pixel == PINK).count(), 256);
}

#[test]
fn a_cutscene_that_is_playing_goes_on_with_its_new_lines_and_gives_nothing_twice() {
    let script =
        |words| format!("scene village\nstart on-touch ford\ngive coins 5\nsay \"First\"\nsay \"{words}\"\nset gem");
    let folder = Folder::theatre("");
    let mut live = folder.write("cutscenes/ford.kdl", script("Old")).live();
    live.press("40 down, 40 -, 1 a, 20 -");
    for words in ["New", "Newer"] {
        let before = live.session.machine.summary();
        let after = live.save(&folder, "cutscenes/ford.kdl", script(words)).session.machine.summary();
        assert!(after.dialogue.is_some() && after.dialogue != before.dialogue);
        assert_eq!((after.ticks, after.hero, after.flags), (before.ticks, before.hero, before.flags));
    }
    assert_eq!([live.press("1 a, 60 -").flag("coins"), live.flag("gem")], [5, 1]);
}

#[test]
fn text_changes_in_the_menus_too() {
    let folder = Folder::one_room_game();
    let mut live = folder.write("text/en.ftl", "title-prompt = Old").live_with(Options::default());
    let before = live.press("300 -").session.machine.summary();
    let after = live.save(&folder, "text/en.ftl", "title-prompt = New").session.machine.summary();
    assert!((&after.state, after.ticks) == (&before.state, before.ticks) && after.hash != before.hash);
}

#[test]
fn a_failed_build_is_told_while_the_last_good_one_plays_on() {
    let folder = game();
    let mut live = folder.live();
    folder.write("src/actor/ant.c", "int main( {");
    live.wait_until("the error", |live| live.bench.build_error.as_ref().is_some_and(|it| it.contains("ant.c")));
    assert_eq!(live.press("7 -").all("ant"), [(23, 20, 7)]);
    folder.write("src/actor/ant.c", counter(1));
    assert_eq!(live.wait_until("it to go", |live| live.bench.build_error.is_none()).bench.builds, 0);
}

#[test]
fn a_fault_after_a_reload_is_written_as_a_replay_that_shows_it() {
    let folder = game();
    let mut live = folder.live();
    live.press("40 right").edit(Edit::Poke("on".into(), 1));
    let faulty = r#"#include <smallkey.h>
        static void update(int* self, SkActor me) { ASSERT(!sk_flag_get("on") || sk_actor_position(sk_actor_hero()).x < 130); }
        SK_ACTOR(int, logic, .update = update);"#;
    live.save(&folder, "src/actor/ant.c", faulty).press("25 right");
    folder.smallkey("run --headless --replay build/fault.replay").fails_saying(&["overlay `ant` faulted", "ant.c:2"]);
}

#[test]
fn the_demo_can_be_reloaded_at_any_point_of_its_playthrough() {
    let (mut machine, rebuilt) = (DEMO.power_on(Default::default()).unwrap(), compile(smallkey_bundle::demo()));
    let mut reloads = 0;
    for (tick, buttons) in demo_replay("playthrough").into_buttons().enumerate() {
        machine.tick(buttons);
        if tick % 97 == 0 && machine.is_at_rest() {
            let mut next = rebuilt.idle(Default::default()).unwrap();
            next.carry_on(&machine).unwrap();
            let sights = |it: &smallkey_core::Machine| {
                (it.summary().hero, it.flags(), Vec::from_iter(it.actors().map(|it| (it.class, it.position))))
            };
            assert_eq!(sights(&next), sights(&machine), "at tick {tick}");
            for buttons in random_buttons(tick as u64).take(100) {
                assert!(!smallkey_player::report(&next), "from tick {tick}");
                next.tick(buttons);
            }
            reloads += 1;
        }
    }
    assert!(reloads > 100);
}
