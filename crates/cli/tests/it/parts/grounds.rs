//! What is under the hero's feet.

use super::*;

#[test]
fn pits_and_lava_cost_health_and_put_him_back_on_safe_ground() {
    for (cells, health) in [("..PP.", 5), ("..LL.", 4)] {
        let mut game = corridor(cells, &[], "");
        assert_eq!((game.press("20 right, 10 -").actor("hero").animation == "idle", game.health()), (false, 6));
        assert_eq!((game.press("30 -").x(), game.health()), (24, health));
    }
}

#[test]
fn deep_water_stops_him_until_he_has_flippers_and_he_cannot_fight_in_it() {
    assert_eq!(corridor("..~~~.", &[], "").press("99 right").x(), 27);
    let mut game = corridor("..~~~.", &[], "flippers");
    assert_eq!((&*game.press("40 right, 1 b").actor("hero").animation, game.count("blade")), ("swim", 0));
    assert_eq!((game.press("80 right").x(), game.health()), (91, 6));
}

#[test]
fn shallows_grass_and_ladders_slow_him_and_the_first_two_leave_a_trail() {
    for (cells, far, trail) in
        [("......", 60, ""), ("HHHHHH", 47, "ripple"), ("GGGGGG", 50, "rustle"), ("AAAAAA", 35, "")]
    {
        let mut game = corridor(cells, &[], "");
        assert_eq!(game.press("40 right").x() - 8, far, "{cells}");
        assert!(trail.is_empty() || game.count(trail) > 0);
    }
}

#[test]
fn spikes_hurt_ice_slides_and_a_conveyor_carries() {
    assert_eq!(corridor(".S.", &[], "").press("20 right").health(), 5);
    let mut game = corridor("IIIIIIIIII", &[], "");
    let (pressed, slid) = (game.press("40 right").x(), game.press("200 -").x());
    assert!(pressed < 50 && slid > pressed + 15 && game.press("9 -").x() == slid, "{pressed} {slid}");
    assert_eq!(
        [corridor("CCCC..", &[], "").press("200 -").x(), corridor("CCCC..", &[], "").press("20 right").x()],
        [64, 53]
    );
}

#[test]
fn a_crumbling_floor_bears_a_runner_and_is_a_pit_behind_him() {
    let mut game = corridor(".KKK..", &[], "");
    assert_eq!((game.press("50 right, 60 -").x(), game.health()), (83, 6));
    assert_eq!((game.press("20 left, 60 -").x(), game.health()), (72, 5));
    let mut game = corridor("..K..", &[], "");
    assert_eq!((game.press("22 right, 120 -").x(), game.health()), (24, 5));
}

#[test]
fn a_ledge_is_hopped_one_way_over_its_cliff() {
    let mut game = arena("./D/#/./.", (0, 0), &[], "").with("");
    assert_eq!(game.press("6 down, 30 -").hero().1, 12);
    assert_eq!((game.press("12 down, 30 -").hero().1, game.press("99 up").hero().1), (52, 52));
}

#[test]
fn he_goes_over_a_bridge_by_its_steps_and_under_it_otherwise() {
    let deck = layer_with("deck", "height=1", " WWWWW / BBBBB / WWWWW ");
    let folder = arena("......./.T...T./.......", (0, 1), &[], &deck);
    let mut game = folder.with("");
    assert_eq!((game.press("32 right, 30 up").hero().1, game.actor("hero").height), (20, 1));
    assert_eq!((game.press("60 right").x(), game.actor("hero").height), (107, 0));
    assert_eq!((game.press("30 up, 34 left, 60 down").hero().1, game.actor("hero").height), (44, 0));
}

#[test]
fn a_game_adds_a_ground_and_changes_how_he_feels_in_data() {
    let folder = arena("BBBBBB", (0, 0), &[], "");
    folder.write(
        "tiles/named.tsx",
        folder
            .read("tiles/named.tsx")
            .replace(r#"value="B"/>"#, r#"value="B"/><property name="behaviour" value="mud"/>"#),
    );
    folder.write("data/grounds.toml", "[mud]\nspeed = 50").write("data/hero.toml", "walk_speed = 120\nhealth = 10");
    let mut game = folder.with("");
    assert_eq!((game.press("40 right").x(), game.health()), (48, 10));
}
