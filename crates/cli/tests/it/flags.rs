//! Flags, conditions and variants.

use smallkey_link::{Condition, Game};

use crate::support::*;

const SCOPES: &str = "game.start = 'a'
[flags]
game = ['g']
scene = ['s']
room = ['r']
scene_visit = ['sv']
room_visit = ['rv']";

#[test]
fn each_scope_has_its_own_flags_for_as_long_as_it_says() {
    let folder = Folder::quest(SCOPES, &[]);
    let each = |code| {
        format!(
            r#"const char* all[] = {{"g", "s", "r", "sv", "rv"}}; char text[6] = ""; for (int i = 0; i < 5; i++) {code}"#
        )
    };
    let (raise, read) = (each("sk_flag_set(all[i], i + 1)"), each("text[i] = '0' + sk_flag_get(all[i]); puts(text)"));
    let warps = [("L", r#"sk_room_go("b", SK_PASSAGE_STAIRS)"#), ("R", r#"sk_room_go("a", SK_PASSAGE_STAIRS)"#)];
    folder.agent(&[[("X", &*raise), ("Y", &*read)], warps].concat());
    let agent = at_cell("agent", (0, 0), "if=not visited or true;");
    folder.write("maps/a.tmx", quest_room("..../....", &[screens(2, 2), start(16, 16), agent.clone()]));
    let mut game = folder.write("maps/b.tmx", quest_room("..", &[agent])).play();
    let mut after = |buttons: &str| game.press(buttons).press("1 y").log().remove(0);
    assert_eq!(after("1 x"), "12345");
    assert_eq!(after("15 right, 40 -"), "12040", "another room");
    assert_eq!(after("15 left, 40 -"), "12340", "the first again");
    assert_eq!(after("1 l, 40 -"), "10000", "another scene");
    assert_eq!(after("1 r, 40 -"), "12300", "the first again");
    assert_eq!(["g", "s@a", "r@a:0_0", "visited@a:1_0"].map(|name| game.flag(name)), [1, 2, 3, 1]);

    let flags =
        folder.smallkey("run --headless --ticks 1 --at a:1_0 --set r=7 --set s@b=8 --set r@0_0=9").json()["flags"]
            .take();
    assert_eq!(["r@a:1_0", "s@b", "r@a:0_0"].map(|name| flags[name].as_i64().unwrap()), [7, 8, 9]);
}

#[test]
fn conditions_bind_as_the_manual_says() {
    let mut pack = smallkey_bundle::demo();
    pack.layers[1].settings.flags.extend(["a", "b", "big key"].map(|name| (name.into(), smallkey_pack::Scope::Game)));
    let game = Game::link(pack).0.unwrap();
    let value = |name: &str| [("a", 3), ("big key", -1)].iter().find(|(other, _)| *other == name).map_or(0, |it| it.1);
    let holds = |text: &str| Condition::parse(text, &game, 0).map(|it| it.holds(&mut |flag| value(&flag.name)));
    for text in [
        "",
        "a",
        "not b",
        "a or b and b",
        "not a == 2",
        "a>=3 AND a<4",
        "b != a",
        "\"big key\" < b",
        "!b && (b || a = 3)",
        "a > -1",
    ] {
        assert_eq!(holds(text), Ok(true), "{text}");
    }
    for text in ["b", "not a or b", "(a or b) and b", "not not b", "a <= 2", "false"] {
        assert_eq!(holds(text), Ok(false), "{text}");
    }
    for text in ["a b", "a)", "a == == 3", "and", "a => 3", "1 < a < 5", &"(".repeat(100_000), &"not ".repeat(100_000)]
    {
        assert!(holds(text).is_err(), "{text:.20}");
    }
}

#[test]
fn actors_come_by_condition_and_set_flags_as_they_go_and_the_last_enemy_clears_the_room() {
    let folder = Folder::quest("", &[]);
    let actors = [
        at_cell("heart", (2, 0), "if=not item_taken; sets=item_taken"),
        at_cell("probe", (0, 1), "does=leave"),
        at_cell("probe", (3, 1), "if=not visited;"),
    ];
    let mut game = folder
        .write("maps/a.tmx", quest_room("......../........", &[screens(4, 2), start(8, 8), actors.concat()]))
        .play();
    assert_eq!(game.press("1 x, 1 -").flag("cleared@a:0_0"), 0, "one enemy is left");
    game.press("45 right, 40 -");
    assert_eq!((game.room(), game.flag("item_taken@a:0_0"), game.flag("cleared@a:0_0")), ("1_0".into(), 1, 0));
    assert_eq!(game.forget().press("15 left, 40 -").loads(), ["+probe"]);
    assert_eq!(game.press("1 x, 1 -").flag("cleared@a:0_0"), 1);
}

#[test]
fn the_first_variant_that_holds_on_entering_picks_the_actors_and_the_music() {
    let variant =
        |name, condition, more| format!("[[scenes.a.variants]]\nname = '{name}'\nif = '{condition}'\n{more}\n");
    let variants = variant("night", "hour > 20", "music = 'owls'") + &variant("dusk", "hour > 17", "");
    let folder = Folder::quest(&format!("flags.game = ['hour']\nscenes.a.music = 'birds'\n{variants}"), &[]);
    for name in ["birds", "owls"] {
        folder.write(&format!("music/{name}.wav"), wav(8000, &[0; 800]));
    }
    let by_layer = at_cell("bat", (1, 0), "").replace("<object ", &(properties("variant=night, dusk;") + "<object "));
    folder.write("maps/a.tmx", quest_room("....", &[by_layer, at_cell("boar", (3, 0), "variant=default")]));
    for (hour, variant, music, enemy) in
        [(9, "default", "birds", "boar"), (18, "dusk", "birds", "bat"), (23, "night", "owls", "bat")]
    {
        folder.smallkey(&format!("run --skip-menus --headless --ticks 1 --set hour={hour} --trace t.jsonl")).succeeds();
        let trace = folder.read("t.jsonl");
        assert!(trace.contains(&format!(r#""variant":"{variant}","music":"{music}""#)), "{trace}");
        let game = Playing::at(&folder.compiled(), "a", &[&format!("hour={hour}")]);
        assert_eq!(["boar", "bat"].map(|class| game.count(class)), ["boar", "bat"].map(|it| usize::from(it == enemy)));
    }
}

#[test]
fn bad_declarations_are_refused() {
    for (manifest, cause) in [
        ("flags.game = ['x']\nflags.room = ['x']", "declared already, with another scope"),
        ("flags.game = ['visited']", "is built in"),
        ("flags.game = ['a@b']", "cannot be named"),
        ("flags.rooms = ['x']", "expected one of `game`, `scene`, `room`"),
        ("scenes.rooom.music = 'x'", "did you mean `room`?"),
        ("scenes.room.overlay = 'x'", "no overlay of type `map` named `x`"),
    ] {
        Folder::one_room_game().write("game.toml", manifest).smallkey("build").fails_saying(&["game.toml", cause]);
    }
}

#[test]
fn an_expectation_names_flags_as_a_condition_does() {
    let folder = Folder::one_room_game();
    for (name, flag) in [("bare", "visited=1"), ("misspelt", "visitd=0"), ("nowhere", "cleared@a:b=0")] {
        folder.write(&format!("tests/{name}.replay"), format!("skip-menus\n2 -\nexpect flags.{flag}"));
    }
    let ran = folder.smallkey("test");
    assert!(ran.line_of("tests/bare.replay").starts_with("ok"));
    assert!(ran.line_of("tests/misspelt.replay").contains("did you mean `visited`?"));
    assert!(ran.line_of("tests/nowhere.replay").contains("no scene named `a`"));
}
