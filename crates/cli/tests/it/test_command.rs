//! `smallkey test`.

use crate::support::*;

#[test]
fn each_test_gets_a_fresh_machine_and_a_line_and_a_failure_does_not_stop_the_rest() {
    let folder = Folder::one_room_game();
    let fresh = r#"ASSERT(!runs++ && !sk_flag_get("ran") && !sk_actor_hero()); sk_flag_set("ran", 1);"#;
    folder.c(
        "tests/a.c",
        format!(
            "static int runs;\nexport int test_data = 1;\nexport void helper(void) {{ abort(); }}\n\
             export void test_1(void) {{ {fresh} }}\nexport void test_2(void) {{ sk_fault(\"two\\nlines\"); }}\n\
             export void test_3(void) {{ {fresh} }}"
        ),
    );
    folder.c("tests/b.cpp", "export void test_4() {}").rust("tests/b.rs", "export! { fn test_5() {} }");
    folder.write("tests/c.c", "oops").write("tests/d.c", "void test_forgotten(void) {}");
    folder.write("tests/data.inc.c", "oops").write("tests/more/e.c", "oops");
    let ran = folder.smallkey("test").fails_saying(&["tests/c.c:1:1: error", "tests/d.c exports no function"]);
    assert_eq!(
        ran.stdout,
        "FAILED  tests/c.c: it does not build\n\
         ok      tests/a.c test_1\n\
         FAILED  tests/a.c test_2: at test_2 (tests/a.c:6) in overlay `a.c`: two lines\n\
         ok      tests/a.c test_3\n\
         ok      tests/b.cpp test_4\n\
         ok      tests/b.rs test_5\n\
         4 passed, 2 failed\n"
    );
    folder.write("tests/c.c", "").smallkey("test --only tests/b").passes(2).says(&["not run", "tests/more/e.c"]);
    folder.smallkey("test --only zzz").fails_saying(&["no test has `zzz` in its name"]);
    assert!(!folder.smallkey("build --sizes").succeeds().stdout.contains("a.c"), "tests stay out of the pack");
}

#[test]
fn a_replay_is_checked_at_each_expectation_and_run_plays_it_too() {
    let folder = Folder::one_room_game();
    let walk = "skip-menus\r\nset keys=2\r\nexpect hero.x=40\r\n10 right\r\nexpect hero.x = 55 # east\r\nexpect room=room\r\n\
                expect flags.keys=2\r\nexpect flags.unset=0\r\n5 -\r\n";
    let hash =
        folder.write("tests/walk.replay", walk).smallkey("run --headless --replay tests/walk.replay").json()["hash"]
            .take();
    folder
        .write("tests/walk.replay", format!("{walk}expect hash={}", hash.as_str().unwrap()))
        .smallkey("test")
        .passes(1);

    for (replay, cause) in [
        ("skip-menus\n10 right\nexpect hero.x=1\n5 -", "line 3: after 10 ticks, `hero.x` is `55` and should be `1`"),
        ("expect state=title", "`state` is `logo` and should be `title`"),
        ("1 a\nexpect helth=6", "line 2: there is no expectation named `helth`"),
        ("at nowhere", "there is no scene named `nowhere`"),
    ] {
        let ran = folder.write("tests/bad.replay", replay).smallkey("test").fails_saying(&[]);
        assert!(
            ran.line_of("tests/bad.replay").contains(cause) && ran.stdout.ends_with("1 passed, 1 failed\n"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_fault_fails_a_replay_that_expects_nothing() {
    let folder = Folder::one_room_game();
    let update = "static void update(int* ticks, SkActor me) { ASSERT(++*ticks < 5); }";
    folder.c("src/actor/hero.c", format!("{update}\nSK_ACTOR(int, hero, .update = update);"));
    let ran =
        folder.write("tests/wait.replay", "skip-menus\n9 -").smallkey("test").fails_saying(&["faulted in update"]);
    assert!(ran.line_of("tests/wait.replay").contains("tick 5: at update (src/actor/hero.c:2)"), "{ran:?}");
}

#[test]
fn the_demo_passes_its_tests_and_a_game_without_any_says_so() {
    Folder::new().smallkey("test").says(&["embedded demo"]).passes(1);
    let folder = Folder::one_room_game();
    assert_eq!(folder.smallkey("test").succeeds().says(&["No test was found"]).stdout, "0 passed, 0 failed\n");
    folder.smallkey("test build/game.pack").fails_saying(&["is a pack"]);
}

#[test]
fn a_mod_is_built_and_tested_over_a_pack() {
    let folder = Folder::one_room_game();
    folder.write("game.toml", "[[overlay_types]]\nname = 'spell'\nglobs = ['spell/*']").smallkey("build").succeeds();
    folder
        .write("mod/game.toml", "")
        .write("mod/src/spell/ice.c", "")
        .write("mod/tests/a.replay", "skip-menus\nexpect room=room");
    folder.c("mod/tests/a.c", r#"export void test_ice(void) { ovl_load("ice", OVL_SPELL); }"#);
    folder.smallkey("test build/game.pack --mod mod").passes(2);
    let sizes = folder.smallkey("build --sizes --mod mod").succeeds().stdout;
    assert!(sizes.lines().any(|line| line.split_whitespace().take(3).eq(["ice", "spell", "mod"])), "{sizes}");
}
