//! Planted faults, each beside its repaired twin.

use super::*;

const DOOR: &str = "width=16";

#[test]
fn a_key_behind_its_own_door() {
    let make = |fixed| {
        game(
            "....../......",
            &[("door", (3, 0), "facing=left width=48"), ("chest", (either(fixed, 5, 1), 0), "item=keys")],
            "",
        )
    };
    twins(make, &["cannot be won", "can never get `keys` from the chest (object 5) in `a:a`", "maps/a.tmx:"]);
}

#[test]
fn keys_that_can_be_spent_in_a_fatal_order() {
    let make = |fixed| {
        let keys = either(fixed, "item=keys", "item=keys amount=2");
        game("...../...../.###./.###.", &[("chest", (2, 0), keys), ("door", (0, 2), DOOR), ("door", (4, 2), DOOR)], "")
    };
    let steps = "   1. a:a, cell 2,0: use the chest (object 2)\n   2. a:a, cell 0,2: use the door (object 200)\n";
    twins(make, &[steps, "1 way to lose for good"]);
    let folder = make(false);
    folder.smallkey("check").prints(1, &["Picture: ./build/check/1.png"]);
    let picture = folder.picture("build/check/1.png");
    assert!(
        [FLOOR, [20, 70, 200, 255], [220, 20, 30, 255]]
            .iter()
            .all(|colour| picture.pixels().any(|pixel| pixel.0 == *colour))
    );
}

#[test]
fn a_one_way_ledge_without_the_item_to_leave() {
    let make = |fixed| game(".../.../DDD/.../.../~~~/...", &[("chest", (2, either(fixed, 0, 3)), "item=flippers")], "");
    twins(make, &["   1. a:a, cell ", "hop down the ledge\n      Picture"]);
}

#[test]
fn a_toggle_that_strands_the_hero() {
    // The way back out of the crystal's room is a pit to the start, and the way in is then shut.
    let make = |fixed| {
        let mut actors = vec![("crystal", (7, 0), ""), ("warp", (7, 1), "to=a")];
        actors.extend(either(fixed, None, Some(("crystal", (2, 0), ""))));
        game("....R.../....R.../.#######/R.......", &actors, "")
    };
    twins(make, &["   1. a:a, cell 7,0: strike the crystal (object 7)\n   2. a:a, cell 7,1: take the warp"]);
}

#[test]
fn a_cutscene_that_takes_a_needed_item() {
    let make = |fixed| {
        let folder = game(".../.../~~~/...", &[("chest", (2, 0), "item=flippers"), ("person", (1, 0), "")], "");
        folder.write(
            "cutscenes/thief.kdl",
            format!("scene a\nstart on-talk person\ntake flippers\n{}", either(fixed, "", "give flippers")),
        );
        folder
    };
    twins(make, &["cutscenes/thief.kdl", "   2. a:a, cell 1,0: start the cutscene `thief`"]);
}

#[test]
fn a_cutscene_on_the_way_that_takes_it() {
    let make = |fixed| {
        let folder = game("....../....../~~~~~~/......", &[("chest", (2, 0), "item=flippers")], &screens(3, 4));
        let script = format!("scene \"a:1_0\"\nstart on-enter\nonce\ntake {}", either(fixed, "flippers", "coins"));
        folder.write("cutscenes/toll.kdl", script);
        folder
    };
    twins(make, &["leave for `a:1_0`"]);
}

#[test]
fn a_trade_that_gives_away_what_another_needs() {
    let make = |fixed| {
        let people = named("cat", &at_cell("person", (1, 0), "")) + &named("guard", &at_cell("person", (3, 0), ""));
        let fish = either(fixed, "flag=fish", "flag=fish amount=2");
        let folder = game("....../....../#####./#####.", &[("chest", (5, 0), fish), ("door", (5, 2), DOOR)], &people);
        let trade = |who, gift| {
            format!(
                "scene a\nstart on-talk {who} if=\"not on or {}\"\nask \"Fish?\" {{\nanswer \"Here\" if=fish {{\ntake fish\n{gift}\n}}\nanswer \"No\"\n}}",
                who == "guard"
            )
        };
        folder
            .write("cutscenes/cat.kdl", trade("cat", "set on"))
            .write("cutscenes/guard.kdl", trade("guard", "give keys"));
        folder
    };
    make(false).smallkey("check").prints(1, &["start the cutscene `cat`, answering \"Here\""]);
    make(true).smallkey("check").prints(0, &["clean"]);
}

#[test]
fn a_shop_where_the_only_coins_can_be_wasted() {
    let make = |fixed| {
        let mut actors = vec![
            ("chest", (1, 0), "item=coins amount=12"),
            ("ware", (3, 0), "item=heart price=3"),
            ("ware", (5, 0), "item=flippers"),
        ];
        actors.extend(either(fixed, None, Some(("pot", (0, 1), ""))));
        game("....../....../~~~~~~/......", &actors, "")
    };
    twins(make, &["   2. a:a, cell 3,0: use the ware (object 3)\n"]);
}

#[test]
fn a_pit_to_a_room_with_no_way_out() {
    let make = |fixed| {
        let folder = game(".../...", &[("pit", (2, 0), "to=b")], "");
        folder.write("maps/b.tmx", room("..../....", &either(fixed, String::new(), at_cell("stairs", (0, 1), "to=a"))));
        folder
    };
    twins(make, &["   1. a:a, cell 2,0: take the pit (object 2)\n"]);
}

#[test]
fn a_shutter_that_closes_behind_him_in_a_room_with_nothing_to_beat() {
    let make = |fixed| {
        let mut actors = vec![("door", (4, 0), "kind=shutter facing=right width=16")];
        actors.extend(either(fixed, None, Some(("slime", (7, 0), ""))));
        game("......../.#######/.#######/........", &actors, &screens(4, 2))
    };
    twins(
        make,
        &["the door (object 4) reads the flag `cleared`, which nothing sets in room `a:1_0`", "cannot be won if"],
    );
}

#[test]
fn a_hookshot_to_an_island() {
    let make = |fixed| {
        let mut actors = vec![("chest", (0, 3), "item=hookshot"), ("post", (7, 0), "")];
        actors.extend(either(fixed, None, Some(("post", (1, 0), ""))));
        game("...PP.../...PPPPP/......../........", &actors, "")
    };
    twins(make, &["   2. a:a, cell ", "hook across\n"]);
}

#[test]
fn a_drop_from_a_bridge_with_no_steps_back() {
    let make = |fixed| {
        let deck = layer_with("deck", "height=1", "        /  BBBBB /        ");
        game(either(fixed, "...#.#../..T#.#T./...#.#..", "...#.#../..T#T#T./...#.#.."), &[], &deck)
    };
    twins(make, &["cannot be won if the hero goes on to pass this spot"]);
}

#[test]
fn each_item_opens_its_way_and_not_from_behind_it() {
    for (item, gap, actors) in [
        ("feather", "P", &[][..]),
        ("flippers", "~", &[]),
        ("lantern", "F", &[]),
        ("bomb_bag", "X", &[]),
        ("gloves", ".", &[("rock", (4, 1), "")]),
        ("bomb_bag", ".", &[("boulder", (4, 1), "")]),
        ("bomb_bag", ".", &[("door", (4, 1), "kind=cracked width=16")]),
        ("boss_key", ".", &[("door", (4, 1), "kind=boss_key width=16")]),
        ("bow", "P", &[("lever", (8, 1), "flag=on"), ("platform", (4, 1), "if=on")]),
    ] {
        let make = |fixed| {
            let chest = format!("item={item}");
            let actors = [actors, &[("chest", (either(fixed, 7, 1), 0), &chest)]].concat();
            game(&format!("....#..../....{gap}..../....#...."), &actors, "")
        };
        twins(make, &[&format!("can never get `{item}`")]);
    }
}

#[test]
fn a_reward_that_can_be_missed_is_a_warning() {
    let make = |row| {
        game(".../.../DDD/.../...", &[("chest", (2, row), "item=heart_piece"), ("chest", (1, row), "item=bow")], "")
    };
    let words = [
        "is missed for good if the hero goes on to hop down the ledge",
        "`heart_piece`",
        "`bow`",
        "clean\n0 errors, 1 warning",
    ];
    make(0).smallkey("check").prints(0, &words);
    assert_clean(&make(3));
}

#[test]
fn coins_that_can_be_wasted_before_the_pot_that_drops_more() {
    let make = |fixed| {
        let actors = [
            ("chest", (1, 0), "item=coins amount=12"),
            ("ware", (3, 0), "item=heart price=3"),
            ("ware", (5, 0), "item=flippers"),
            ("pot", (0, either(fixed, 5, 1)), ""),
        ];
        game("....../....../~~~~~~/~~~~~~/....../......", &actors, "")
    };
    twins(make, &["   2. a:a, cell 3,0: use the ware (object 3)\n"]);
}

#[test]
fn a_cutscene_that_takes_a_key_from_the_poor() {
    let make = |fixed| {
        let actors =
            [("chest", (1, 0), "item=keys"), ("person", (3, 0), ""), ("pot", (0, 1), ""), ("door", (4, 2), DOOR)];
        let folder = game("...../...../####./####.", &actors, "");
        let poor = either(fixed, "coins < 5", "coins < 0");
        folder.write("cutscenes/toll.kdl", format!("scene a\nstart on-talk person\nif \"{poor}\" {{\ntake keys\n}}"));
        folder
    };
    twins(make, &["start the cutscene `toll`"]);
}

#[test]
fn an_enemy_that_a_cutscene_brings_only_once() {
    let make = |fixed| {
        let more = screens(4, 2) + &named("lair", &at_cell("point", (5, 1), ""));
        let folder = game("......#./........", &[("door", (6, 1), "kind=shutter facing=left width=16")], &more);
        let script = format!("scene \"a:1_0\"\nstart on-enter\n{}\nspawn slime lair", either(fixed, "once", ""));
        folder.write("cutscenes/ambush.kdl", script);
        folder
    };
    twins(make, &["leave for `a:0_0`"]);
}

#[test]
fn a_guard_who_always_sends_him_back() {
    let make = |fixed| {
        let marks = named("line", &at_cell("point", (3, 0), "")) + &named("back", &at_cell("point", (1, 0), ""));
        let folder = game("......", &[], &marks);
        let script = format!("scene a\nstart on-touch line\n{}\nhero approaches back", either(fixed, "", "once"));
        folder.write("cutscenes/guard.kdl", script);
        folder
    };
    twins(make, &["the game cannot be won"]);
}
