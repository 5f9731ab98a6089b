//! The demo and the dungeon template, from power-on to the credits.

use std::collections::BTreeSet;

use smallkey_abi::Buttons;
use smallkey_core::Launch;
use smallkey_host::replay::Replay;
use smallkey_vm::Compiled;

use crate::guide::{self, Guide, Player};
use crate::support::*;

/// Through the title and the files, into a new game.
const BEGIN: &str = "300 -\n1 start\n70 -\n1 a\n20 -\n1 start\n60 -";

fn press(player: &mut Player, holds: &str) {
    Replay::parse(&holds.replace(',', "\n")).unwrap().into_buttons().for_each(|buttons| player.press(buttons));
}

/// With `RECORD=1`, it becomes the game's replay.
fn play_through(game: &Compiled, guide: Guide, folder: &str) -> Player {
    let mut player = Player::new(game.power_on(Launch::default()).unwrap());
    press(&mut player, BEGIN);
    player.finish(guide).unwrap();
    if std::env::var_os("RECORD").is_some() {
        let text = format!("# From power-on to the credits.\n{}", player.replay());
        std::fs::create_dir_all(checkout(&format!("{folder}/tests"))).unwrap();
        std::fs::write(checkout(&format!("{folder}/tests/playthrough.replay")), text).unwrap();
    }
    player
}

#[test]
fn the_guide_finishes_the_demo_by_every_room() {
    let visited: BTreeSet<_> =
        play_through(&DEMO, guide::lantern::guide, "games/lantern").arrivals.into_iter().map(|it| it.1).collect();
    let rooms = DEMO.game().scenes.iter().flat_map(|scene| scene.rooms.iter().zip(&scene.content.rooms));
    assert_eq!(visited, rooms.filter(|(room, _)| !room.is_an_alternate).map(|(_, room)| room.name.clone()).collect());
}

#[test]
fn the_guide_finishes_the_template() {
    let game = Folder::new().copy("templates/dungeon").compiled_over(smallkey_bundle::kit());
    assert_eq!(play_through(&game, guide::template::guide, "templates/dungeon").arrivals.len(), 12);
}

#[test]
fn a_new_dungeon_passes_its_playthrough_with_no_compiler() {
    let folder = Folder::new();
    for arguments in ["new . --template dungeon", "test"] {
        let mut command = folder.command(arguments);
        command.env("PATH", "").env("HOME", folder.path("nowhere")).env_remove("RUSTC").env_remove("XDG_DATA_HOME");
        assert!(Ran::of(command).succeeds().stdout.ends_with(if arguments == "test" {
            "1 passed, 0 failed\n"
        } else {
            ""
        }));
    }
}

#[test]
fn saving_quitting_and_continuing_in_each_room_of_the_playthrough_leaves_the_demo_finishable() {
    let replay = demo_replay("playthrough");
    let arrivals: Vec<_> = replay.expectations.iter().map(|expectation| expectation.after).collect();
    let mut recorded = DEMO.power_on(Launch::default()).unwrap();
    let (mut continued, mut spare) = (0, Some(DEMO.power_on(Launch::default()).unwrap()));
    for buttons in replay.into_buttons() {
        recorded.tick(buttons);
        if !arrivals.contains(&recorded.ticks()) || recorded.state() != Some("play") {
            continue;
        }
        let (mut player, room) = (Player::new(spare.take().unwrap()), recorded.summary().room.unwrap());
        player.machine.restore(&recorded.snapshot()).unwrap();
        let _ = player.tick(Buttons::NONE);
        press(&mut player, "1 start, 1 -, 1 l, 1 up, 1 a, 60 -, 1 a, 40 -, 1 a, 60 -");
        assert_eq!(player.machine.state(), Some("file_select"), "{room}");
        press(&mut player, "1 a, 40 -");
        player.finish(guide::lantern::guide).unwrap_or_else(|cause| panic!("after continuing in `{room}`, {cause}"));
        (continued, spare) = (continued + 1, Some(player.machine));
    }
    assert!(continued >= 36);
}
