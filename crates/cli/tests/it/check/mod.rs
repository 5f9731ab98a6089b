//! `smallkey check`.

mod content;
mod generated;
mod planted;
mod reach;

use crate::parts::TILES;
use crate::support::*;

type Actors<'a> = &'a [(&'a str, (i32, i32), &'a str)];

const MANIFEST: &str = "game.start = 'a'\ngame.goal = 'won'\nflags.game = ['won', 'on', 'fish']\n";

/// The hero starts in the top left cell, and wins in the bottom right one.
fn game(rows: &str, actors: Actors, more: &str) -> Folder {
    let folder = Folder::quest(MANIFEST, TILES);
    let corner = (rows.split('/').next().unwrap().len() as i32 - 1, rows.split('/').count() as i32 - 1);
    let actors = actors
        .iter()
        .chain(&[("sensor", corner, "flag=won")])
        .map(|&(class, cell, pairs)| at_cell(class, cell, pairs))
        .collect();
    folder.write("maps/a.tmx", quest_room(rows, &[start(8, 8), actors, more.into()]));
    folder
}

#[track_caller]
fn assert_clean(folder: &Folder) {
    folder.smallkey("check").prints(0, &["Softlock search: clean\n0 errors, 0 warnings"]);
}

/// `make` is told whether to repair it. The words are those of the faulty one's report.
#[track_caller]
fn twins(make: impl Fn(bool) -> Folder, words: &[&str]) {
    make(false).smallkey("check").prints(1, words);
    assert_clean(&make(true));
}

fn either<T>(fixed: bool, faulty: T, repaired: T) -> T {
    if fixed { repaired } else { faulty }
}

#[test]
fn the_demo_and_the_template_are_clean_and_it_says_what_it_assumed() {
    let folder = Folder::new();
    folder
        .smallkey("check")
        .prints(0, &["fights are won", "block puzzles", "undeclared code does nothing", "clean\n0 errors, 0 warnings"]);
    folder.smallkey("new . --template dungeon").succeeds();
    assert_clean(&folder);
}

#[test]
fn at_its_limit_or_without_a_goal_it_is_not_clean() {
    let folder = game("..", &[], "");
    assert!(!folder.smallkey("check --seconds 0").prints(1, &["not finished"]).stdout.contains("clean"));
    assert!(
        !folder
            .write("game.toml", "flags.game = ['won']")
            .smallkey("check")
            .prints(0, &["there is no goal"])
            .stdout
            .contains("clean")
    );
    folder
        .write("game.toml", "game.goal = 'wno'\nflags.game = ['won']")
        .smallkey("build")
        .fails_saying(&["`goal`", "did you mean `won`?"]);
}

#[test]
fn the_manuals_actors_declare_what_they_need_and_give() {
    for (file, language) in [("src/actor/toll.rs", "rust"), ("src/actor/toll.c", "c")] {
        let with = |coins: &str| {
            let folder = game("....", &[("coins", (1, 0), coins), ("toll", (2, 0), "")], "");
            folder.write(file, &examples("docs/checking.md", language)[0]);
            folder
        };
        assert_clean(&with("amount=10"));
        with("amount=9").smallkey("check").prints(1, &["the game cannot be won"]);
    }
}

#[test]
fn undeclared_code_does_nothing_and_a_bad_deed_is_an_error() {
    let folder = game("...", &[("agent", (0, 0), ""), ("door", (1, 0), "kind=shutter when=on width=16")], "");
    let ran = folder.agent(&[("X", r#"sk_flag_set("on", 1)"#)]).smallkey("check");
    assert!(
        !ran.prints(1, &["cannot be won", "undeclared code does nothing: `agent`"]).stdout.contains("nothing sets")
    );
    let with =
        |deed| folder.c("src/actor/agent.c", format!("SK_DEED(\"{deed}\");\nSK_ACTOR(char, logic);")).smallkey("check");
    with("talk; sets on").succeeds();
    for (deed, cause) in [
        ("tlak", "`talk`?"),
        ("talk; gves on", "`gives`?"),
        ("talk; sets {flag}", "no parameter"),
        ("hit fier", "`fire`?"),
        ("talk; needs on and", "ends too soon"),
        ("talk sets on", "a `;` comes before"),
        ("talk; pays", "needs a word"),
        ("talk; sets on 1 2", "too many words"),
        ("talk; pays coins -5", "below 0"),
    ] {
        with(deed).prints(1, &["src/actor/agent.c", cause]);
    }
}

#[test]
fn many_levers_that_each_show_a_chest_do_not_multiply() {
    const PAIRS: i32 = 40;
    let flags = Vec::from_iter((0..PAIRS).map(|number| format!("lever_{number}")));
    let pair = |(column, flag): (i32, &String)| {
        at_cell("lever", (2 * column + 1, 1), &format!("flag={flag} once=true"))
            + &at_cell("chest", (2 * column + 1, 3), &format!("item=keys if={flag}"))
    };
    let folder = game(&floor(2 * PAIRS as usize + 2, 5), &[], &String::from_iter((0..).zip(&flags).map(pair)));
    assert_clean(folder.write("game.toml", format!("{MANIFEST}flags.scene = {flags:?}")));
}
