//! The parts of the manual that are made from the code, or are code.

use std::fmt::Write;
use std::fs;

use crate::support::*;

macro_rules! reference {
    ($($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        fn reference_rows() -> String {
            let mut rows = String::new();
            $(
                let arguments: &[&str] = &[$(concat!(stringify!($argument), ": ", stringify!($type))),*];
                let result = concat!(" -> ", stringify!($result)).trim_end_matches(" -> ()");
                writeln!(rows, "| `{}({}){result}` |{} |", stringify!($name), arguments.join(", "), concat!($($doc),*)).unwrap();
            )*
            rows
        }
    };
}
smallkey_abi::api!(reference);

/// Checks or, with `UPDATE_DOCS`, rewrites what follows the first `start` on a page.
fn keep_generated(page: &str, start: &str, generated: &str) {
    let text = fs::read_to_string(checkout(page)).unwrap();
    let expected = format!("{}{start}{generated}", text.split_once(start).unwrap().0);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(checkout(page), expected).unwrap();
    }
    assert!(text == expected, "{page} is stale: run `UPDATE_DOCS=1 scripts/test`");
}

#[test]
fn the_api_reference_matches_the_definition() {
    keep_generated("docs/api.md", "| --- | --- |\n", &reference_rows());
}

#[test]
fn the_sdk_reference_matches_its_source() {
    let mut tables = String::new();
    for (heading, file, from, until) in [
        ("Behaviour", "behaviour", "pub trait Behaviour", "\n}"),
        ("State", "behaviour", "pub trait State", "\n}"),
        ("Actor", "actor", "impl Actor", "\n}"),
        ("game", "game", "\nuse ", "\0"),
        ("draw", "draw", "\nuse ", "\0"),
    ] {
        write!(tables, "\n### {heading}\n\n| Function | Does |\n| --- | --- |\n").unwrap();
        let source = fs::read_to_string(checkout(&format!("crates/sdk/src/{file}.rs"))).unwrap();
        let mut doc = String::new();
        for line in source.split_once(from).unwrap().1.split(until).next().unwrap().lines().map(str::trim) {
            if let Some(signature) = line.trim_start_matches("pub ").strip_prefix("fn ") {
                assert!(!doc.is_empty(), "`{signature}` has no description");
                let signature = signature.trim_end_matches([' ', '{', '}', ';']).replace(" _", " ");
                writeln!(tables, "| `{signature}` |{doc} |").unwrap();
            }
            doc = line.strip_prefix("///").map_or(String::new(), |more| doc + more);
        }
    }
    keep_generated("docs/sdk.md", "## Functions\n", &tables);
}

/// The code blocks in a language on a page.
fn examples(page: &str, language: &str) -> Vec<String> {
    let page = fs::read_to_string(checkout(page)).unwrap();
    page.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

#[test]
fn the_manuals_actor_compiles_without_warnings_and_hurts_the_hero() {
    let folder = Folder::game();
    folder.write("src/actor/beetle.rs", &examples("docs/overlays.md", "rust")[0]);
    folder.write("maps/a.tmx", room("......", &(start(8, 8) + &object("beetle", 60, 8, "facing=right speed=512"))));
    assert_eq!(folder.smallkey("build").succeeds().stderr, "");
    let mut game = folder.play();
    assert_eq!((game.press("40 -").health(), game.press("20 -").health()), (6, 5));
}

#[test]
fn the_manuals_state_shows_until_start_is_pressed() {
    let folder = Folder::game();
    folder.write("src/state/title.rs", &examples("docs/overlays.md", "rust")[1]);
    folder.write("game.toml", &examples("docs/overlays.md", "toml")[0]).write("maps/a.tmx", room("..", ""));
    assert_eq!(folder.smallkey("build").succeeds().stderr, "");
    let mut game = folder.play();
    let states = ["60 -", "1 start, 1 -"].map(|buttons| game.press(buttons).machine.summary().state.unwrap());
    assert_eq!((states, game.log()), (["title".into(), "play".into()], vec![]));
}
