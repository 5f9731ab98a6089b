//! `smallkey eject`.

use std::fs;

use crate::support::*;

#[test]
fn everything_in_the_kit_can_be_ejected_and_the_game_stays_the_same() {
    let folder = Folder::new();
    folder.smallkey("new .").succeeds();
    let play = || {
        folder
            .write("r.replay", "40 up\n1 a\n200 left")
            .smallkey("run --skip-menus --headless --replay r.replay")
            .json()
    };
    let before = play();
    let listing = folder.smallkey("eject nothing").fails_saying(&["no overlay or asset in the kit named `nothing`"]);
    assert!(folder.smallkey("eject sprites/items").succeeds().stdout.contains("sprites/items/bow.png"));
    let lines = listing.stderr.split_once("The kit has:\n").unwrap().1.lines();
    for name in lines.flat_map(|line| line.split_once(": ").unwrap().1.split(", ")) {
        let ran = folder.smallkey(&format!("eject {name}"));
        assert!(ran.status == Some(0) || ran.stderr.contains("exists already"), "{}", ran.stderr);
    }
    assert!(!folder.smallkey("build --sizes").succeeds().stdout.contains("kit"));
    assert_eq!(fs::read(folder.path("sprites/hud.png")).unwrap(), fs::read(checkout("kit/sprites/hud.png")).unwrap());
    assert_eq!(play(), before);
}

#[test]
fn an_ejected_overlay_is_the_games_to_edit_and_is_never_overwritten() {
    let folder = Folder::one_room_game();
    assert_eq!(folder.smallkey("eject actor/hero").succeeds().stdout.matches("./src/actor/hero/").count(), 6);
    let edited = folder.read("src/actor/hero/lib.rs").replace("set_health(hero::full_health())", "set_health(5)");
    folder.write("src/actor/hero/lib.rs", &edited);
    assert_eq!(folder.smallkey("run --skip-menus --headless --ticks 1").json()["hero"]["health"], 5);

    let rest = folder.smallkey("eject hero").succeeds().says(&["hero exists already"]).stdout;
    assert_eq!(
        (rest.as_str(), folder.read("src/actor/hero/lib.rs")),
        (
            "./data/hero.toml\n./sprites/hero.png\n./sprites/hero.toml\n./sprites/portraits/hero.png\n./sprites/portraits/hero.toml\n",
            edited
        )
    );
    folder.write("src/actor/prop.c", "").smallkey("eject src/actor/prop.rs").fails_saying(&["prop.c exists already"]);
    folder.smallkey("eject slim").fails_saying(&["did you mean `slime`?"]);
    Folder::new().smallkey("eject hero").fails_saying(&["game.toml"]);
}
