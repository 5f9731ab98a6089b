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
        ("Overlay", "overlay", "impl Overlay", "\n}"),
        ("Imported", "overlay", "> Imported<T>", "\n}"),
        ("game", "game", "\nuse ", "\0"),
        ("tile", "tile", "\nuse ", "\0"),
        ("save", "save", "\nuse ", "\0"),
        ("cutscene", "cutscene", "\nuse ", "\0"),
        ("action", "action", "\nuse ", "\0"),
        ("dialogue", "dialogue", "\nuse ", "\0"),
        ("text", "text", "\nuse ", "\0"),
        ("sound", "sound", "\nuse ", "\0"),
        ("draw", "draw", "\nuse ", "\0"),
        ("room", "room", "\nuse ", "\0"),
        ("option", "option", "\nuse ", "\0"),
        ("Row", "data", "impl Row", "\n}"),
        ("Changes and Watch", "watch", "\nuse ", "\0"),
        ("kit", "kit/mod", "\nuse ", "\0"),
        ("kit::hero", "kit/hero", "\nuse ", "\0"),
        ("kit::Item", "kit/item", "impl Item", "\n}"),
        ("kit::Route", "kit/route", "impl Route", "\n}"),
        ("kit::boss_bar", "kit/boss_bar", "\nuse ", "\0"),
    ] {
        write!(tables, "\n### {heading}\n\n| Function | Does |\n| --- | --- |\n").unwrap();
        let source = fs::read_to_string(checkout(&format!("crates/sdk/src/{file}.rs"))).unwrap();
        let mut doc = String::new();
        for line in source.split_once(from).unwrap().1.split(until).next().unwrap().lines().map(str::trim) {
            if let Some(signature) =
                line.strip_prefix("pub fn ").or(line.strip_prefix("fn ").filter(|_| from.contains("trait")))
            {
                assert!(!doc.is_empty(), "`{signature}` has no description");
                let signature = signature.trim_end_matches([' ', '{', '}', ';']).replace(" _", " ");
                writeln!(tables, "| `{signature}` |{doc} |").unwrap();
            }
            if !line.starts_with("#[") {
                doc = line.strip_prefix("///").map_or(String::new(), |more| doc + more);
            }
        }
    }
    keep_generated("docs/sdk.md", "## Functions\n", &tables);
}

#[test]
fn the_manuals_enemy_compiles_without_warnings_and_plays_the_same_in_both_languages() {
    let [rust, c] = [("rust", "rs"), ("c", "c")].map(|(language, extension)| {
        let folder = Folder::game();
        folder.write(&format!("src/actor/beetle.{extension}"), &examples("docs/overlays.md", language)[0]);
        let beetle = object("beetle", 60, 8, "facing=right speed=512");
        folder.write("maps/a.tmx", room("......", &(start(8, 8) + &beetle)));
        assert_eq!(folder.smallkey("build").succeeds().stderr, "");
        let mut game = folder.play();
        assert_eq!((game.press("40 -").health(), game.press("20 -").health()), (6, 5));
        let hashes: Vec<_> = (0..20).map(|_| game.press("1 right, 1 a, 10 -").machine.summary().hash).collect();
        assert!(game.loads().ends_with(&["+burst", "-beetle", "-burst"].map(String::from)));
        hashes
    });
    assert_eq!(rust, c);
}

#[test]
fn the_manuals_imports_run_as_written_from_either_language_to_either() {
    let [c, rust] = ["c", "rust"].map(|language| examples("docs/loading.md", language));
    for (file, code) in [("my_actor.c", &c[0]), ("my_actor.rs", &rust[0])] {
        let folder = Folder::one_room_game();
        folder.write(&format!("src/battle/actor/{file}"), code);
        folder.c("tests/example.c", format!("export void test_example(void) {{ {} }}", c[1]));
        folder.rust("tests/example.rs", format!("export! {{ fn test_example() {{ {} }} }}", rust[1]));
        assert_eq!(folder.smallkey("test").passes(2).stderr, "[my_actor] 10\n".repeat(2));
    }
}

#[test]
fn the_manuals_new_type_and_tests_work() {
    let folder = Folder::one_room_game();
    folder.write("game.toml", &examples("docs/loading.md", "toml")[0]).c("src/spell/fire.c", "export int cost = 3;");
    folder.write("tests/spells.c", &examples("docs/commands.md", "c")[0]).smallkey("test").passes(1);
}

#[test]
fn the_manuals_state_shows_until_start_is_pressed() {
    let folder = Folder::game();
    folder.write("src/state/welcome.rs", &examples("docs/overlays.md", "rust")[1]);
    folder.write("game.toml", &examples("docs/overlays.md", "toml")[0]).write("maps/a.tmx", room("..", ""));
    assert_eq!(folder.smallkey("build").succeeds().stderr, "");
    let mut game = folder.play();
    let states = ["60 -", "1 start, 1 -"].map(|buttons| game.press(buttons).machine.summary().state.unwrap());
    assert_eq!((states, game.log()), (["welcome".into(), "play".into()], vec![]));
}

/// The text of the comments that start with `mark`, on one line.
fn comment(source: &str, mark: &str) -> String {
    Vec::from_iter(source.lines().filter_map(|line| line.trim().strip_prefix(mark)).map(str::trim)).join(" ")
}

fn parameter_rows(source: &str) -> String {
    let declared = source.split_once("    parameters: {\n").and_then(|(_, rest)| rest.split("\n    },").next());
    let row = |parameter: &str| {
        let (name, rest) = parameter.lines().last()?.trim().split_once(": ")?;
        let (kind, default) = rest.trim_end_matches(',').split_once(" = ")?;
        let kind = match kind.split_once('(') {
            Some(("Choice", words)) => words.trim_end_matches(')').replace('"', "`"),
            Some((_, table)) => format!("A row of {}", table.trim_end_matches(')').replace('"', "`")),
            None => kind.replace("i32", "Number").replace("bool", "Yes or no"),
        };
        let default = if default == "\"\"" { String::new() } else { format!("`{}`", default.trim_matches('"')) };
        Some(format!("| `{name}` | {kind} | {default} | {} |\n", comment(parameter, "///")))
    };
    let mut rows = String::new();
    let mut parameter = String::new();
    for line in declared.unwrap_or_default().lines() {
        writeln!(parameter, "{line}").unwrap();
        if !line.trim().starts_with("///") {
            rows += &row(&std::mem::take(&mut parameter)).unwrap();
        }
    }
    rows
}

#[test]
fn the_list_of_parts_matches_their_declarations() {
    let entities = fs::read_dir(checkout("kit/src/entity")).unwrap().map(|entry| entry.unwrap().path());
    let others = ["person.rs", "prop.rs", "pickup.rs", "enemy/lib.rs"].map(|it| checkout("kit/src/actor").join(it));
    let mut parts = std::collections::BTreeMap::new();
    for file in entities.chain(others) {
        let source = fs::read_to_string(&file).unwrap();
        if !source.contains("\nactor! {") || source.contains("category: weapon") {
            continue;
        }
        let table = source.split_once("classes: [\"").and_then(|(_, rest)| rest.split('"').next());
        let heading = table.map_or(format!("`{}`", file.file_stem().unwrap().display()), |it| format!("The {it}"));
        let mut text = comment(&source, "//!") + "\n";
        if let Some(table) = table {
            let rows: toml::Table =
                fs::read_to_string(checkout(&format!("kit/data/{table}.toml"))).unwrap().parse().unwrap();
            let classes = rows.keys().filter(|name| *name != "columns").map(|name| format!("`{name}`"));
            writeln!(text, "\nClasses: {}.", Vec::from_iter(classes).join(", ")).unwrap();
        }
        let rows = parameter_rows(&source);
        if !rows.is_empty() {
            write!(text, "\n| Property | Takes | Default | |\n| --- | --- | --- | --- |\n{rows}").unwrap();
        }
        parts.insert((table.is_some(), heading), text);
    }
    let list = String::from_iter(parts.iter().map(|((_, heading), text)| format!("\n### {heading}\n\n{text}")));
    keep_generated("docs/kit.md", "made from the parts' declarations.\n", &list);
}
