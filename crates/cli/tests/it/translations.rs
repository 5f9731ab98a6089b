//! Languages.

use std::collections::BTreeSet;

use crate::support::*;

fn game() -> Folder {
    let folder = Folder::theatre("");
    folder.script("say message=one\nsay message=two\nsay message=three\nsay message=menu-no");
    folder.write("text/en.ftl", "one = One\ntwo = Two\nthree = Three").write("text/fr/a.ftl", "one = Un");
    folder.write("text/pt.ftl", "one = Um\ntwo = Dois").write("text/pt-BR.ftl", "one = Hum");
    folder
}

fn said(folder: &Folder, options: &str, locale: &str) -> String {
    let mut command = folder.command(&format!("run --headless --skip-menus --trace t.jsonl {options}"));
    command.env("LANG", locale);
    Ran::of(command).succeeds();
    let trace = folder.read("t.jsonl");
    let lines = trace.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    Vec::from_iter(lines.filter_map(|line| line["text"].as_str().map(String::from))).join(" ")
}

#[test]
fn a_message_comes_from_the_region_the_language_the_fallback_or_the_kit() {
    let folder = game();
    folder.write("a.replay", "9 -\n1 a\n".repeat(9));
    assert_eq!(said(&folder, "--replay a.replay --language pt-BR", "C"), "Hum Dois Three No");
    assert_eq!(said(&folder, "--replay a.replay --language fr-CA", "C"), "Un Two Three Non");
    folder.smallkey("run --headless --ticks 1 --language de").fails_saying(&["not in `de`", "`fr`"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_language_is_the_default_and_a_recording_keeps_it() {
    let folder = game();
    assert_eq!(said(&folder, "--ticks 2 --record r.replay", "fr_FR.UTF-8"), "Un");
    assert_eq!(said(&folder, "--replay r.replay", "pt_PT.UTF-8"), "Un");
    assert_eq!(said(&folder, "--ticks 2 --record r.replay", "de_DE.UTF-8"), "One");
    assert_eq!(said(&folder, "--replay r.replay", "fr_FR.UTF-8"), "One");
}

#[test]
fn translate_lists_what_a_language_lacks_and_its_output_is_a_translation() {
    let folder = game();
    folder.script("say \"Good morning\"");
    let lacking = folder.smallkey("translate fr").succeeds().stdout;
    assert!(lacking.contains("two = Two") && !lacking.contains("one =") && !lacking.contains("menu-no"), "{lacking}");
    assert!(lacking.starts_with('\n'));
    folder.write("text/fr/b.ftl", lacking.replace("Good morning", "Bonjour"));
    assert_eq!(said(&folder, "--ticks 2 --language fr", "C"), "Bonjour");
    assert_eq!(folder.smallkey("translate fr").succeeds().stdout.trim(), "");
}

#[test]
fn the_kit_and_the_demo_have_every_message_in_each_of_their_languages() {
    // In the kit's translations, these would hide a game's own in its fallback language.
    const NAMES: [&str; 4] = ["credits", "game-title", "name-hero", "player-unnamed"];
    let ids = |ran: Ran| {
        let ran = ran.succeeds();
        let ids = ran.stdout.lines().filter_map(|line| line.split_once(" =")).map(|(id, _)| id.to_owned());
        Vec::from_iter(BTreeSet::from_iter(ids.filter(|id| !id.starts_with(' '))))
    };
    let folder = Folder::one_room_game();
    for language in ["de", "es", "fr"] {
        let lacking = folder.write(&format!("text/{language}.ftl"), "").smallkey(&format!("translate {language}"));
        assert_eq!(ids(lacking), NAMES);
    }
    assert_eq!(ids(Folder::new().copy("games/lantern").smallkey("translate fr")), NAMES[1..]);
}

#[test]
fn text_reads_the_same_however_it_is_saved() {
    let (folder, clean) = (game(), "# é\none =\n    Déjà\n    vu\n");
    let utf16 = [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let others = [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace('é', "e\u{301}"),
        clean.replace("    ", "\t"),
    ];
    for bytes in others.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(said(folder.write("text/fr/a.ftl", bytes), "--ticks 2 --language fr", "C"), "Déjà\nvu");
    }
}

#[test]
fn slips_in_any_language_are_build_errors_at_their_lines() {
    for (line, cause) in [
        ("two = { Deux", "not valid Fluent"),
        ("two = { player }", "a variable is written `{ $player }`"),
        ("two = 二", "the font for `fr`, `default`, has no glyph for `二`"),
        ("two = A { two }", "refers to itself"),
        ("one = Une", "has other words"),
    ] {
        game().write("text/fr/a.ftl", format!("one = Un\n{line}")).smallkey("build").fails_saying(&["a.ftl:2", cause]);
    }
}
