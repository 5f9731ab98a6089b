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

#[test]
fn the_api_reference_matches_the_definition() {
    let (file, heading) = (checkout("docs/api.md"), "| Call | Does |\n| --- | --- |\n");
    let page = fs::read_to_string(&file).unwrap();
    let expected = format!("{}{heading}{}", page.split_once(heading).unwrap().0, reference_rows());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(file, expected).unwrap();
    }
    assert!(page == expected, "docs/api.md is stale: run `UPDATE_DOCS=1 scripts/test`");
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
