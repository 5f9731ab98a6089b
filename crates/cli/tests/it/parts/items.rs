//! Items, and what is lifted and thrown.

use super::*;

#[test]
fn a_charged_sword_spins_round_him_for_double_damage() {
    let around = [("grass", (1, 3), ""), ("grass", (2, 1), ""), ("grass", (3, 3), ""), ("dummy", (2, 3), "")];
    let folder = arena(&floor(5, 5), (2, 2), &around, "");
    let mut game = folder.write("data/enemies.toml", "[dummy]\nhealth = 9").with("");
    game.press("1 up+b, 30 b, 30 -");
    let (left, health) = (game.count("grass"), game.actor("dummy").health);
    assert!(left == 2 && game.count("blade") == 0);
    let mut game = folder.with("");
    assert_eq!((game.press("1 up+b, 52 b, 30 -").count("grass"), game.actor("dummy").health), (0, health - 2));
}

#[test]
fn a_better_sword_hits_harder_and_no_sword_not_at_all() {
    for (flag, left) in [("sword=0", 9), ("sword=1", 8), ("sword=2", 7)] {
        assert_eq!(
            corridor("...", &[("spitter", 1, "health=9")], flag).press("1 right+b, 20 -").actor("spitter").health,
            left
        );
    }
}

#[test]
fn the_shield_blocks_only_from_in_front() {
    for (flags, buttons, health) in
        [("shield", "1 right, 99 r", 6), ("shield", "1 left, 99 r", 5), ("", "1 right, 99 r", 5)]
    {
        assert_eq!(corridor(".....", &[("turret", 4, "facing=left every=50")], flags).press(buttons).health(), health);
    }
}

#[test]
fn bombs_come_with_their_bag_run_out_and_hurt_everything() {
    let mut game = corridor(".......", &[("boulder", 2, ""), ("slime", 6, "if=false")], "bomb_bag");
    assert_eq!((game.flag("bombs"), game.press("1 right+x, 130 -").flag("bombs")), (10, 9));
    assert_eq!((game.count("boulder"), game.health(), game.flag("object:2@a:a")), (0, 4, 1));
    let mut game = corridor("....", &[], "bomb_bag held:bomb_bag");
    assert_eq!(game.press("1 x").take(&["sound"]), ["menu_refuse"]);
}

#[test]
fn a_lit_bomb_is_lifted_and_thrown() {
    let mut game = corridor("..~~~....", &[("boulder", 6, "")], "bomb_bag");
    assert_eq!((game.press("1 right+x, 10 -, 1 a, 14 -, 1 a, 120 -").count("boulder"), game.health()), (0, 6));
}

#[test]
fn an_arrow_crosses_water_works_a_lever_and_costs_one() {
    let mut game = corridor(".~~W..", &[("lever", 5, "flag=on")], "bow");
    assert_eq!([game.press("1 right+x, 40 -").flag("on"), game.flag("arrows"), game.count("arrow") as i32], [1, 19, 0]);
    assert_eq!(corridor(".#..", &[("lever", 3, "flag=on")], "bow").press("1 right+x, 40 -").flag("on"), 0);
    assert_eq!(corridor("..", &[], "bow quiver arrows=30").flag("arrows"), 40);
}

#[test]
fn the_boomerang_stuns_fetches_and_comes_back() {
    let mut game = corridor(".~~..", &[("coins", 3, "amount=7"), ("spitter", 4, "")], "boomerang");
    assert_eq!(game.press("1 right+x, 9 -, 1 x").count("thrown_boomerang"), 1);
    assert_eq!((game.press("60 -").flag("coins"), game.count("thrown_boomerang")), (7, 0));
    assert_eq!((game.press("80 -").count("pellet"), game.actor("spitter").health), (0, 2));
}

#[test]
fn the_hookshot_draws_him_over_pits_to_an_anchor_and_otherwise_holds_him_until_it_is_back() {
    let mut game = corridor(".PPL~..", &[("post", 6, "")], "hookshot");
    assert_eq!((game.press("1 right+x, 70 -").x(), game.health(), game.count("hook")), (90, 6, 0));
    let mut game = corridor("..........", &[("post", 9, "")], "hookshot");
    assert_eq!((game.press("1 right+x, 45 right").x(), game.press("30 right").x() > 20), (8, true));
}

#[test]
fn the_lantern_burns_bushes_and_tiles() {
    let mut game = corridor("..F.", &[("bush", 1, "")], "lantern");
    assert_eq!(game.press("1 right+x, 30 -, 30 right, 1 x, 30 -, 60 right").x(), 59);
}

#[test]
fn the_feather_clears_one_cell_and_not_three() {
    for (cells, x, health) in [("..P...", 63, 6), ("..PPP.", 24, 5)] {
        let mut game = corridor(cells, &[], "feather");
        assert_eq!((game.press("12 right, 1 right+x, 80 -").x(), game.health()), (x, health));
    }
}

#[test]
fn a_pot_is_lifted_carried_and_thrown_and_a_rock_takes_gloves() {
    let mut game = corridor("........", &[("pot", 1, "drops=keys"), ("spitter", 6, "")], "");
    assert_eq!(
        (game.press("4 right, 1 a, 14 -, 20 right").actor("hero").animation, game.place_of("pot").0),
        ("carry_walk".into(), game.x())
    );
    assert_eq!([game.press("1 a, 40 -").count("pot"), game.count("spitter"), game.count("keys")], [0, 0, 1]);
    for (flags, rocks) in [("", 1), ("gloves", 0)] {
        assert_eq!(
            corridor("....", &[("rock", 1, "")], flags).press("4 right, 1 a, 14 -, 1 a, 40 -").count("rock"),
            rocks
        );
    }
    assert_eq!(corridor(".J..", &[], "").press("4 right, 1 a, 60 right").x(), 59);
}

#[test]
fn pickups_count_within_their_limits_and_a_placed_one_is_taken_once() {
    let mut game = corridor("......", &[("purse", 1, ""), ("coins", 2, "amount=9"), ("warp", 5, "to=a")], "coins=980");
    assert_eq!(game.press("100 right, 60 -, 30 right").flag("coins"), 994);
    assert_eq!(
        (game.flag("purse"), corridor("..", &[("purse", 1, "")], "coins=998").press("20 right").flag("coins")),
        (0, 999)
    );
}

#[test]
fn four_pieces_make_a_heart_and_fill_them_all() {
    let mut game = corridor(".S...", &[("heart_piece", 3, "")], "heart_piece=3");
    assert_eq!((game.press("70 right").read_on().health(), game.flag("heart_piece")), (8, 4));
    assert_eq!(corridor("..", &[], "heart_container=2").health(), 10);
}

#[test]
fn a_drop_table_draws_in_proportion_and_leaves_out_what_he_cannot_use() {
    let bushes: Vec<_> = (0..100).map(|index| ("mix", (index % 10 + 2, index / 10), "")).collect();
    let folder = arena(&floor(12, 10), (0, 0), &bushes, "");
    let mut game = folder.write("data/drops.toml", "[mix]\nnothing = 1\nitems = { coins = 2, arrows = 1 }").with("");
    assert!(
        (40..60).contains(&game.count("coins")) && game.count("arrows") == 0 && folder.with("bow").count("arrows") > 15
    );
    assert_eq!(game.press("500 -").count("coins"), 0);
}

#[test]
fn power_multiplies_the_damage_of_a_shot() {
    let folder = arena("......", (0, 0), &[("spitter", (4, 0), "health=20")], "");
    folder.write("data/items.toml", "[bow]\nmax = 2\npower = [1, 4]");
    let lost = |flags| 20 - folder.with(flags).press("1 right+x, 30 -").actor("spitter").health;
    assert_eq!([lost("bow=2"), lost("bow").signum()], [4 * lost("bow"), 1]);
}
