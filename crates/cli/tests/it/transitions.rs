//! How the picture is covered on the way to an entrance.

use crate::support::*;

const BLACK: [u8; 4] = [0, 0, 0, 255];
/// Another scene's entrance, and one of the same scene.
const DESTINATIONS: [&str; 2] = ["b:there", "a:there"];

fn game_with(transition: &str, to: &str) -> Folder {
    let own = properties(&format!("transition={transition};"));
    let there = entrance("there", 240, 90).replace("<point/>", &own);
    let folder = Folder::game();
    folder.write(
        "maps/a.tmx",
        room(&floor(20, 12), &(start(40, 96) + &object("doorway", 56, 96, &format!("to={to}")) + &there)),
    );
    folder.write("maps/b.tmx", room(&floor(20, 12), &there));
    folder
}

/// After `ticks` ticks of leaving.
fn leaving(transition: &str, to: &str, ticks: u32) -> Playing {
    let mut game = game_with(transition, to).play();
    // The way to another scene counts the tick on which the hero touches the doorway.
    game.press(&format!("2 -, 4 right, {} -", ticks - u32::from(to.starts_with('b'))));
    game
}

#[test]
fn a_fade_has_any_colour_and_speed() {
    for to in DESTINATIONS {
        let mut game = leaving("#FF8000 fade 40", to, 20);
        let halfway = [0, 1, 2].map(|channel| (i32::from(FLOOR[channel]) + [255, 128, 0][channel]) / 2);
        let seen = game.pixel(200, 150);
        assert!(halfway.iter().zip(seen).all(|(half, seen)| half.abs_diff(seen.into()) <= 1), "{to}: {seen:?}");
        assert_eq!(game.press("20 -").pixel(200, 150), [255, 128, 0, 255], "{to}");
        assert_ne!(game.press("30 -").pixel(200, 150), FLOOR, "{to}");
        assert_eq!((game.press("10 -").pixel(200, 150), game.hero()), (FLOOR, (240, 90)), "{to}");
    }
}

#[test]
fn a_wipe_covers_and_then_uncovers_from_the_left() {
    for to in DESTINATIONS {
        let mut game = leaving("wipe", to, 4);
        assert_eq!([79, 80].map(|x| game.pixel(x, 150)), [BLACK, FLOOR], "{to}");
        game.press("16 -");
        assert_eq!([79, 80].map(|x| game.pixel(x, 150)), [FLOOR, BLACK], "{to}");
    }
}

#[test]
fn a_circle_closes_on_the_hero_and_opens_on_him() {
    for to in DESTINATIONS {
        let mut game = leaving("circle, white", to, 14);
        let near_each = |game: &Playing| [(46, 110), (240, 104)].map(|(x, y)| game.pixel(x, y));
        assert_eq!(near_each(&game), [FLOOR, [255; 4]], "{to}");
        let shut = game.press("2 -");
        assert!((40..52).all(|x| (84..96).all(|y| shut.pixel(x, y) == [255; 4])), "{to}");
        assert_eq!(near_each(game.press("2 -")), [[255; 4], FLOOR], "{to}");
    }
}

#[test]
fn an_instant_transition_covers_nothing_and_still_takes_every_mode() {
    let mut game = game_with("instant", "b:there").play();
    game.press("2 -, 3 right").forget();
    let ticks =
        [(); 3].map(|()| (game.press("1 right").take(&["transition", "room"]).join(", "), game.pixel(200, 150)));
    let expected = [
        "start setup, start instance_init, start instance_running",
        "b:b, end setup, end instance_init, end instance_running, off off",
        "",
    ];
    assert_eq!(ticks, expected.map(|events| (events.into(), FLOOR)));
    assert_eq!(leaving("instant", "a:there", 2).hero(), (240, 90));
}

#[test]
fn a_bad_transition_is_told_with_its_entrance() {
    for (text, cause) in [
        ("cirle", "did you mean `circle`?"),
        ("fade 0.5", "`0.5` is not from 1 to 3600 whole ticks"),
        ("#f80", "`#f80` is not a colour"),
        ("wipe circle", "`circle` is one too many"),
    ] {
        game_with(text, "b").smallkey("build").fails_saying(&["maps/b.tmx", "entrance `there`: `transition`", cause]);
    }
}
