//! The dialogue box.

use crate::support::*;

/// How many presses of A close the text, when each page is given time to appear.
fn pages(game: &mut Playing) -> usize {
    (1..99).find(|_| !game.press("300 -, 1 a").is_talking()).unwrap()
}

#[test]
fn the_manuals_message_has_a_label_pages_plurals_and_colour() {
    let folder = Folder::theatre("");
    let compiled = folder
        .write("text/en.ftl", &examples("docs/text.md", "ftl")[0])
        .script("miller says message=greeting")
        .compiled();
    for (coins, words) in [("coins=1", "one coin"), ("coins=234", "234 coins")] {
        let mut game = Playing::at(&compiled, "village", &[coins]);
        assert_eq!(game.press("60 -").take(&["dialogue"]), [format!("Good day, Wren.\n\nYou have {words}.")]);
        let gold = [0xff, 0xdc, 0x6b, 255];
        let label = game.ink(gold).1;
        assert!(label > 0 && game.press("1 a, 60 -").ink(gold).1 > label);
        assert_eq!(pages(&mut game), 1);
    }
}

#[test]
fn long_text_wraps_within_the_box_and_fills_pages() {
    let mut game = play_script(&format!("say \"<#ff0080>{}\"", "wander ".repeat(40)));
    let (area, _) = game.press("300 -").ink(PINK);
    assert!(area.x >= 12 && (240..=308).contains(&area.right()) && (28..45).contains(&area.height), "{area:?}");
    assert_eq!((pages(&mut game), pages(&mut play_script("say \"a<page>b<page>c\""))), (3, 3));
}

#[test]
fn letters_appear_at_the_texts_speed_with_their_accents_and_a_press_shows_the_page() {
    let shown = |manifest: &str, words: &str, buttons: &str| {
        let folder = Folder::theatre("");
        folder.write("game.toml", format!("{THEATRE_FLAGS}{manifest}"));
        folder.script(&format!("say \"<#ff0080>{words}\"")).play().press(buttons).ink(PINK).1
    };
    let (words, one) = ("é".repeat(20), shown("", "e\u{301}", "9 -"));
    assert!(one > shown("", "e", "9 -"));
    assert_eq!(shown("text.speed = 10", &words, "61 -"), 10 * one);
    assert_eq!(shown("text.speed = 10", &format!("<slow>{words}"), "49 -"), 2 * one);
    assert_eq!(shown("text.speed = 10", "é<pause 90>é", "61 -"), one);
    assert_eq!(shown("text.speed = 10", &words, "2 -, 1 a"), 20 * one);
    assert_eq!(shown("text.speed = 0", &words, "2 -"), 20 * one);
}

#[test]
fn a_speaker_has_a_portrait_with_moods() {
    let folder = Folder::theatre("");
    folder.image("sprites/portraits/miller.png", (80, 40), |x, _| if x < 40 { PINK } else { ROOF });
    folder.write(
        "sprites/portraits/miller.toml",
        "frame = [40, 40]\norigin = [0, 0]\n[animations]\nidle.frames = [0]\nsad.frames = [1]",
    );
    let mut game = folder.script("miller says One\nmiller says Two mood=sad").play();
    assert_eq!((game.press("30 -").ink(PINK).1, game.press("1 a, 30 -").ink(ROOF).1), (1600, 1600));
}

#[test]
fn a_person_talks_with_no_code_and_the_hero_waits() {
    let mut game = Folder::theatre(&object("person", 40, 72, "says=Fine day, { $player }.;")).play();
    assert_eq!(game.press("20 up, 1 a, 40 -").take(&["dialogue", "fault"]), ["Fine day, Wren."]);
    assert!(!game.has_control() && game.press("1 a, 1 -").has_control());
}

#[test]
fn code_asks_and_a_hurried_press_gives_no_answer() {
    let folder = Folder::theatre(&object("agent", 200, 40, ""));
    let ask = r#"sk_text_set_words("who", "<red>{ x }"); sk_dialogue_say("ask", 0); sk_dialogue_offer("menu-yes"); sk_dialogue_offer("menu-no")"#;
    folder.write("text/en.ftl", "ask = { $who }?").agent(&[("X", ask), ("Y", r#"printf("%d", sk_dialogue_answer())"#)]);
    let mut game = folder.play();
    assert!(game.press("1 x, 1 a, 1 -, 1 a, 1 -, 1 a").is_talking());
    assert_eq!(game.press("20 -, 1 up, 1 a, 1 -, 1 y").take(&["dialogue", "log", "fault"]), ["<red>{ x }?", "1"]);
}

#[test]
fn overflow_is_a_warning_at_its_line() {
    let folder = Folder::theatre("");
    let long = "the very long answer ".repeat(4);
    folder.script(&format!("say {}\nask Well? {{\nanswer \"{long}\"\n}}", "w".repeat(90)));
    folder.write("text/en.ftl", "\nfiles-copy = Make a second copy of one");
    folder.smallkey("build").succeeds().says(&[
        "play.kdl:3",
        "wider than",
        "play.kdl:5",
        "2 lines",
        "en.ftl:2",
        "76 pixels",
    ]);
}
