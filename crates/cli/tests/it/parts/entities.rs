//! Doors, switches and the rest of what a designer wires together.

use super::*;

/// Two rooms of 6 by 2, with a door in each where they meet. The hero starts in the left one.
pub(super) fn doors(left: &str, right: &str, more: &[(&str, (i32, i32), &str)]) -> Folder {
    let door = |x, facing, pairs: &str| {
        if pairs.is_empty() { String::new() } else { object("door", x, 16, &format!("facing={facing} {pairs}")) }
    };
    arena(&floor(12, 2), (1, 0), more, &(screens(6, 2) + &door(72, "left", left) + &door(120, "right", right)))
}

#[test]
fn a_key_opens_both_sides_for_good_and_is_spent_once() {
    let folder = doors("kind=key", "kind=key", &[]);
    assert_eq!(folder.with("").press("60 right, 1 a, 1 -").machine.summary().dialogue.unwrap(), "door-needs-key");
    let mut game = folder.with("keys=2");
    assert_eq!((game.press("200 right").x(), game.flag("keys@a")), (187, 1));
    assert_eq!((game.press("220 left").x(), game.flag("keys@a")), (5, 1));
}

#[test]
fn keys_belong_to_their_scene_and_the_great_key_is_kept() {
    let folder = doors("kind=boss_key", "", &[]);
    folder.write("maps/b.tmx", room("..", ""));
    assert_eq!(folder.with("keys boss_key@b").press("200 right").x(), 59);
    let mut game = folder.with("boss_key");
    assert_eq!((game.press("200 right").x(), game.flag("boss_key@a")), (187, 1));
}

#[test]
fn a_cracked_door_takes_a_bomb_and_opens_its_twin() {
    let mut game = doors("kind=cracked", "kind=cracked", &[]).with("bomb_bag keys");
    assert_eq!(game.press("90 right, 1 b, 20 -").x(), 59);
    assert_eq!(game.press("1 x, 10 -, 40 left, 90 -, 220 right").x(), 187);
}

#[test]
fn a_shutter_lets_him_in_shuts_behind_him_and_opens_when_the_room_is_cleared() {
    let mut game = doors("", "kind=shutter", &[("spitter", (11, 0), "health=1")]).with("heart_container=9");
    assert_eq!(game.press("110 right, 60 left").x(), 133);
    assert_eq!(game.press("22 right, 1 b, 40 -, 1 b, 40 -, 220 left").x(), 5);
}

#[test]
fn a_door_never_shuts_on_him() {
    let folder = doors("kind=shutter when=on", "", &[("agent", (0, 1), "")]);
    folder.agent(&[("X", r#"sk_flag_set("on", 0)"#)]);
    for walked in 18..46 {
        let mut game = folder.with("on");
        let x = game.press(&format!("{walked} right")).x();
        assert!(game.press("1 x, 30 -").actor("hero").fits && game.x() == x, "{walked}");
    }
}

#[test]
fn a_one_way_door_opens_only_from_behind() {
    let mut game = doors("", "kind=one_way", &[]).with("");
    assert_eq!([game.press("200 right").x(), game.press("200 left").x()], [187, 133]);
}

#[test]
fn a_chest_shows_and_tells_what_it_gives_once() {
    let mut game = corridor("..", &[("chest", 1, "item=bow")], "");
    assert_eq!(game.press("9 right, 1 a, 40 -").take(&["dialogue"]), ["You got the Bow! It strikes from afar."]);
    assert_eq!((&*game.actor("hero").animation, game.flag("held:bow")), ("hold_up", 1));
    assert_eq!((game.read_on().press("1 right+a, 40 -").flag("bow"), game.has_control()), (1, true));
}

#[test]
fn a_pedestal_gives_its_sword() {
    let mut game = arena("./././.", (0, 3), &[("pedestal", (0, 2), "flag=on")], "").with("sword=0");
    assert_eq!([game.press("9 up, 1 a, 140 -").read_on().flag("sword"), game.flag("on")], [1, 1]);
}

#[test]
fn plates_latch_hold_or_run_out() {
    for (pairs, expected) in [("", [1, 1, 1]), ("held=true", [1, 0, 0]), ("ticks=60", [1, 1, 0])] {
        let mut game = corridor("....", &[("plate", 1, &format!("flag=on {pairs}"))], "");
        assert_eq!(["10 right", "30 right", "60 -"].map(|buttons| game.press(buttons).flag("on")), expected, "{pairs}");
    }
}

#[test]
fn levers_flip_stay_or_run_out() {
    for (pairs, expected) in [("", [1, 0, 0]), ("once=true", [1, 1, 1]), ("ticks=60", [1, 1, 0])] {
        let mut game = corridor("..", &[("lever", 1, &format!("flag=on {pairs}"))], "");
        assert_eq!(
            ["1 right+b, 40 -", "1 b, 40 -", "40 -"].map(|buttons| game.press(buttons).flag("on")),
            expected,
            "{pairs}"
        );
    }
}

#[test]
fn a_sensor_and_a_latch_wire_a_room_with_no_code() {
    let mut game = corridor("....", &[("sensor", 1, "flag=on held=true"), ("latch", 3, "when=on flag=other")], "");
    assert_eq!(["10 right", "30 right"].map(|it| [game.press(it).flag("on"), game.flag("other")]), [[1, 1], [0, 1]]);
    assert_eq!(game.take(&["sound"]), ["secret"]);
}

#[test]
fn a_block_is_pushed_and_pulled_by_cells_presses_a_plate_and_stays_out_of_pits() {
    let mut game = corridor(".....P", &[("block", 2, ""), ("plate", 4, "flag=on held=true")], "");
    assert_eq!((game.press("200 right").place_of("block").0, game.flag("on")), (72, 1));
    assert_eq!((game.press("1 a, 20 a+left, 20 a, 9 -").place_of("block").0, game.flag("on")), (56, 0));
    assert_eq!((game.press("300 a+left").count("block"), game.actor("hero").fits), (1, true));
    assert_eq!(corridor("......", &[("block", 2, "pushes=1")], "").press("200 right").place_of("block").0, 56);
}

#[test]
fn a_block_that_rises_under_him_moves_him_aside() {
    let mut game = corridor("..R..", &[("crystal", 3, "")], "");
    assert!(game.press("40 right, 1 b, 30 -").actor("hero").fits && game.has_control());
}

#[test]
fn torches_light_a_dark_room_for_a_while() {
    let actors = [("torch", 1, "flag=on ticks=200 light=30"), ("darkness", 2, "unless=other depth=255")];
    let floor_at = |game: &Playing, column| game.cell_colour((12, 1), (column, 0)) == FLOOR;
    let mut game = corridor("............", &actors, "lantern");
    assert_eq!([0, 11].map(|column| floor_at(&game, column)), [true, false]);
    assert_eq!([game.press("1 right+x, 30 -").flag("on"), game.press("200 -").flag("on")], [1, 0]);
    assert!(floor_at(&corridor("............", &actors, "other"), 11));
    assert!(floor_at(&corridor("............", &[("torch", 10, "lit=true"), actors[1]], ""), 11));
}

#[test]
fn a_sign_is_read_and_a_person_strolls_and_says_what_the_flags_allow() {
    assert_eq!(corridor("..", &[("sign", 1, "says=Mind")], "").press("9 right, 1 a").take(&["dialogue"]), ["Mind"]);
    let person = [("person", (4, 0), "says=Early when=on then_says=Late path=lane")];
    let folder = arena("........", (0, 0), &person, &path("lane", "polyline", &[(4, 0), (7, 0)]));
    let mut game = folder.with("");
    assert_eq!(["147 -", "146 -"].map(|ticks| game.press(ticks).place_of("person").0), [120, 72]);
    for (flag, said) in [("", "Early"), ("on", "Late")] {
        assert_eq!(folder.with(flag).press("60 right, 1 a").take(&["dialogue"]), [said]);
    }
}

#[test]
fn a_partner_follows_through_scenes_while_a_flag_holds() {
    let folder = arena("........", (0, 0), &[("warp", (7, 0), "to=b")], "");
    folder.write("data/partners.toml", "[pal]").write("data/attendants.toml", "[pal]\nactor = 'pal'\nif = 'on'");
    folder.write("maps/b.tmx", room("....", ""));
    let mut game = folder.with("on");
    assert!((15..30).contains(&(game.press("50 right, 20 -").x() - game.place_of("pal").0)));
    assert_eq!((game.press("90 right").room(), game.count("pal"), folder.with("").count("pal")), ("b".into(), 1, 0));
}

#[test]
fn a_shop_sells_to_whoever_can_pay_and_has_room() {
    let buy = "9 right, 1 a, 90 -, 1 a";
    for (flags, coins, said) in [("coins=12", 2, "You got the Shield!"), ("coins=9", 9, "You cannot afford")] {
        let mut game = corridor("..", &[("ware", 1, "item=shield price=10 once=true")], flags);
        let lines = game.press(buy).press("9 -").take(&["dialogue"]);
        assert!(lines[0] == "Shield, for 10 Coins. Buy?" && lines[1].starts_with(said), "{lines:?}");
        assert_eq!((game.flag("coins"), game.count("ware")), (coins, usize::from(coins != 2)));
    }
    let mut game = corridor("..", &[("ware", 1, "item=shield")], "coins=12 shield");
    assert!(game.press(buy).take(&["dialogue"])[0].starts_with("You have no room") && game.flag("coins") == 12);
}

#[test]
fn a_turret_aims_while_its_condition_holds() {
    let folder = arena(&floor(5, 5), (0, 0), &[("turret", (4, 4), "aims=true every=40 when=on")], "");
    assert_eq!(["", "on"].map(|flag| folder.with(flag).press("100 -").health()), [6, 5]);
}

#[test]
fn a_platform_carries_him_over_a_pit() {
    let way = path("way", "polyline", &[(2, 0), (6, 0)]);
    let mut game = arena("..PPPPP..", (1, 0), &[("platform", (2, 0), "path=way waits=30")], &way).with("");
    assert_eq!((game.press("10 right, 150 -").x(), game.press("30 right").x(), game.health()), (103, 139, 6));
}

#[test]
fn slips_in_properties_are_build_errors() {
    for (class, pairs, cause) in [
        ("door", "kind=shuter", "did you mean `shutter`?"),
        ("chest", "item=bwo", "did you mean `bow`?"),
        ("pot", "drops=lot", "did you mean `loot`?"),
        ("platform", "path=wya", "no path in this room named `wya`"),
    ] {
        arena("..", (0, 0), &[(class, (1, 0), pairs)], "").smallkey("build").fails_saying(&[
            "maps/a.tmx",
            "object 1",
            cause,
        ]);
    }
}

#[test]
fn a_precious_item_on_the_ground_is_held_up() {
    let mut game = corridor("...", &[("bow", 1, "")], "");
    assert_eq!(game.press("20 right, 30 -").take(&["dialogue"]), ["You got the Bow! It strikes from afar."]);
}

#[test]
fn a_dropped_precious_item_is_his_at_once_and_only_once() {
    for (class, pairs) in [("spitter", "health=1 drops=keys"), ("bush", "drops=keys")] {
        let mut game =
            arena(&floor(12, 1), (4, 0), &[(class, (3, 0), pairs)], &screens(6, 1)).with("heart_container=9");
        assert_eq!(game.press("1 left, 1 b, 40 -").flag("keys@a"), 1);
        assert_eq!(game.press("40 -").take(&["dialogue"]), ["You got the Small Key! "]);
        assert_eq!(game.read_on().press("30 right, 40 -, 10 left, 40 -, 11 left").count(class), 1);
        assert_eq!([game.press("1 b, 30 -, 1 b, 60 -").count(class), game.flag("keys@a") as usize], [0, 1]);
    }
}

#[test]
fn what_he_cannot_carry_waits_for_him() {
    let folder = arena("...", (0, 0), &[("bombs", (1, 0), ""), ("chest", (2, 0), "item=bombs")], "");
    let mut game = folder.with("");
    assert!(game.press("30 right, 1 a, 9 -").take(&["dialogue"])[0].contains("nothing to carry"));
    assert_eq!((game.read_on().count("bombs"), &*game.actor("chest").animation), (1, "idle"));
}

#[test]
fn any_door_is_open_while_its_condition_holds() {
    let folder = doors("when=on", "", &[]);
    assert_eq!(["", "on"].map(|flags| folder.with(flags).press("200 right").x()), [59, 187]);
}

#[test]
fn a_ledge_does_not_take_him_over_a_door() {
    let mut game = arena("./D/./.", (0, 0), &[("door", (0, 2), "")], "").with("");
    assert!(game.press("90 down").hero().1 < 16);
}

#[test]
fn a_hero_walled_in_where_he_arrived_is_moved_to_open_ground() {
    let rows = "RRRRR./RRRRR./RRRRR./RRRRR./RRRRR.";
    let mut game = arena(rows, (2, 2), &[("crystal", (1, 2), "")], "").with("");
    assert_eq!((game.press("1 left+b, 30 -").hero(), game.has_control()), ((88, 40), true));
}
