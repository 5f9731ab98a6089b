//! What the search takes the hero to be able to do.

use super::*;

/// Whether he can win with these flags at the start.
fn can_win(flags: &[&str], rows: &str, actors: Actors, more: &str) -> bool {
    let flags = String::from_iter(flags.iter().map(|flag| format!("starting_flags.{flag} = 1\n")));
    let report = game(rows, actors, more).write("game.toml", MANIFEST.to_string() + &flags).smallkey("check").stdout;
    assert!(report.contains("search: clean") || report.contains("cannot be won"), "{report}");
    report.contains("search: clean")
}

const SHUTTER: &str = "kind=shutter when=on width=16";

#[test]
fn he_has_no_hands_in_water_or_on_a_ladder() {
    for (ground, can) in [('.', true), ('~', false), ('A', false)] {
        let rows = format!(".{0}{0}{0}{0}./.#####/.#####/......", ground);
        for (class, pairs) in [("chest", "flag=on"), ("lever", "flag=on")] {
            let actors = [(class, (5, 0), pairs), ("door", (2, 3), SHUTTER)];
            assert_eq!(can_win(&["flippers"], &rows, &actors, ""), can, "{class} past {ground}");
        }
    }
}

#[test]
fn a_tile_is_not_broken_from_the_next_room() {
    assert!(can_win(&["lantern"], "..F...", &[], &screens(3, 1)));
    assert!(!can_win(&["lantern"], "...F..", &[], &screens(3, 1)));
}

#[test]
fn a_boomerang_or_a_hook_fetches_a_key() {
    let actors = [("keys", (4, 0), ""), ("door", (2, 3), "width=16")];
    for (item, can) in [("boomerang", true), ("hookshot", true), ("bow", false)] {
        assert_eq!(can_win(&[item], ".PPP./.####/.####/.....", &actors, ""), can, "{item}");
    }
}

#[test]
fn a_keg_breaks_the_tiles_near_it() {
    let rows = ".......#./.......X./.......#.";
    assert!(can_win(&[], rows, &[("keg", (6, 1), "")], ""));
    assert!(!can_win(&[], rows, &[("keg", (1, 1), "")], ""));
}

#[test]
fn he_hops_over_the_water_under_a_ledge_and_jumps_two_tiles() {
    assert!(can_win(&[], "../DD/~~/..", &[], ""));
    assert!(can_win(&["feather"], "..PP..", &[], ""));
    assert!(!can_win(&["feather"], "..PPP..", &[], ""));
}

#[test]
fn a_pot_is_thrown_only_from_where_he_can_carry_it() {
    let rows = "..####/DD####/..PP../.#####/.#####/......";
    let with =
        |pot| can_win(&[], rows, &[("pot", pot, ""), ("lever", (5, 2), "flag=on"), ("door", (2, 5), SHUTTER)], "");
    assert!(with((0, 3)) && !with((1, 0)));
}

#[test]
fn a_bag_comes_with_its_bombs() {
    let actors = [("chest", (1, 0), "item=bomb_bag"), ("door", (3, 2), "kind=shutter when=bombs width=16")];
    assert!(can_win(&[], "..###/.####/.....", &actors, ""));
}

#[test]
fn he_gets_out_of_a_wall_that_comes_up_round_him() {
    let wall = layer_with("wall", "if=on", " ###  / ###  / ###  /      ");
    assert!(can_win(&[], "....../....../....../......", &[("plate", (2, 1), "flag=on")], &wall));
}

#[test]
fn he_falls_into_a_pit_that_is_drawn_with_pit_tiles_or_jumps_it() {
    let pit = |to| {
        format!(
            r#"<objectgroup><object id="90" type="pit" x="32" y="0" width="16" height="16"><properties><property name="to" value="{to}"/></properties></object></objectgroup>"#
        )
    };
    let entrances = entrance("back", 8, 8) + &entrance("on", 72, 8);
    for (flags, to, can) in [(&[][..], "a:on", true), (&[], "a:back", false), (&["feather"], "a:back", true)] {
        assert_eq!(can_win(flags, "..P...", &[], &(pit(to) + &entrances)), can, "{flags:?} {to}");
    }
}
