//! What games add to the kit without ejecting any of it.

use crate::parts::arena;
use crate::support::*;

const GREEN: [u8; 4] = [0, 255, 0, 255];

fn game(rows: &str, hero: (i32, i32), actors: &[(&str, (i32, i32), &str)]) -> Folder {
    let folder = arena(rows, hero, actors, "");
    folder.copy("crates/cli/tests/extensions");
    folder
}

#[test]
fn a_fire_rod_comes_from_a_chest_uses_ammo_and_lights_torches_across_water() {
    let actors = [("chest", (0, 0), "item=fire_rod"), ("torch", (6, 1), "flag=mourned"), ("bush", (6, 3), "")];
    let mut game = game("..~~~../..~~~../..~~~../..~~~..", (0, 1), &actors).with("");
    assert_eq!(game.press("9 up, 1 a, 60 -").take(&["dialogue"]), ["You got the Fire Rod! "]);
    assert_eq!(game.watch().press("40 -, 2 down, 1 right+x, 1 -").count("fire_bolt"), 1);
    assert_eq!((game.press("60 -").flag("mourned"), game.flag("embers"), game.count("bush")), (1, 8, 1));
    assert_eq!((game.press("40 x, 1 -").count("fire_bolt"), game.press("60 -").count("bush")), (3, 0));
}

#[test]
fn a_quest_log_opens_over_paused_play() {
    let folder = game("....", (0, 0), &[]);
    let done = |flags| folder.with(flags).press("1 l").ink(GREEN).0;
    assert!(done("").is_empty() && done("fire_rod").bottom() <= done("wyrm_beaten seen:wyrm_falls").y);
    assert_eq!(folder.with("").press("1 l, 30 right, 1 b").hero(), (8, 8));
}

#[test]
fn a_boss_of_many_parts_in_c_has_a_weak_point_and_a_death_cutscene() {
    let folder = game(&floor(12, 3), (3, 0), &[("wyrm", (3, 1), "speed=0")]);
    let mut game = folder.with("fire_rod");
    assert_eq!(
        (game.count("coil"), game.press("1 down+b, 20 -, 20 right, 1 down+b, 20 -").actor("wyrm").health),
        (4, 4)
    );
    assert_eq!(game.press("33 right, 1 down+b, 30 -").actor("wyrm").health, 3);
    assert_eq!(game.press("1 x, 40 -").watch().take(&["dialogue", "fault"]), ["The wyrm lies still."]);
    assert_eq!((game.flag("mourned"), game.count("coil"), game.count("heart_container")), (1, 0, 1));
}

#[test]
fn that_boss_finds_its_way_round_a_wall() {
    assert!(game(".#..../.#..../......", (0, 0), &[("wyrm", (3, 0), "")]).with("").press("130 -").health() < 6);
}

#[test]
fn the_manuals_tables_and_item_work() {
    let [enemies, items, shots] = examples("docs/data.md", "toml").try_into().unwrap();
    let folder = arena("........", (0, 0), &[("toad_king", (7, 0), "")], "");
    folder.write("data/enemies.toml", enemies).write("data/shots.toml", shots);
    folder.write("data/items.toml", items + "[drum]\nbutton = 'any'\noverlay = 'drum'");
    folder.write("src/item/drum.rs", &examples("docs/extending.md", "rust")[0]);
    assert_eq!(folder.smallkey("build").succeeds().stderr, "");
    let mut game = folder.with("sling drum coins=20 heart_container=20");
    game.press(&"1 right+x, 40 -,".repeat(5));
    assert_eq!(
        (game.actor("toad_king").health, game.flag("coins"), game.press("99 -").count("toad") > 0),
        (5, 15, true)
    );
    assert!(game.forget().press("150 -, 5 y, 2 -, 60 y, 2 -").take(&["sound"]).contains(&"stun".into()));
}
