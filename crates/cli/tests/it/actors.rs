//! Actors' callbacks, handles and faults, and the life of their code.

use crate::support::*;

/// Each probe is its class, its X and its properties.
fn probes(probes: &[(&str, i32, &str)]) -> Playing {
    let objects: String = probes.iter().map(|&(class, x, pairs)| object(class, x, 100, pairs)).collect();
    play_map(&room(&floor(20, 12), &(start(20, 20) + &objects)))
}

#[test]
fn parameters_come_typed_from_the_editor_or_from_their_defaults() {
    let mut game = probes(&[("probe", 20, "name=é number=12 on=True"), ("probe", 60, "number=3.0"), ("probe", 99, "")]);
    assert_eq!(game.log(), ["é init 100 12 true", "new init 101 3 false", "new init 102 -7 false"]);
}

#[test]
fn actors_update_by_category_and_then_from_the_oldest() {
    let mut game =
        probes(&[("probe", 90, "name=a"), ("relay", 20, "name=b"), ("probe", 50, "name=c"), ("relay", 120, "name=d")]);
    let updates: Vec<_> = game.press("1 x").log().into_iter().filter(|line| line.ends_with("update")).collect();
    assert_eq!(updates, ["b update", "d update", "a update", "c update"]);
}

#[test]
fn contacts_go_to_those_who_sense_from_the_oldest_pair() {
    let mut game = probes(&[
        ("probe", 57, "name=a"),
        ("probe", 50, "name=b"),
        ("probe", 53, "name=c does=ignore"),
        ("probe", 65, "name=d"),
    ]);
    assert_eq!(game.forget().press("1 -").log(), ["a touches 50", "b touches 57", "a touches 53", "b touches 53"]);
}

#[test]
fn spawning_and_damage_wait_until_the_batch_is_over() {
    let mut game = probes(&[("probe", 50, "name=a does=strike"), ("probe", 52, "name=b does=spawn")]);
    assert_eq!(
        game.press("1 -").forget().press("1 x").log(),
        ["a update", "a done", "b update", "b spawned true", "b done", "new init 102 -7 false", "b takes 3"]
    );
}

#[test]
fn a_removed_actor_gets_one_destroy_and_nothing_else_and_its_handle_goes_stale() {
    let mut game =
        probes(&[("probe", 50, "name=a does=remove"), ("probe", 52, "name=b"), ("probe", 150, "name=c does=spawn")]);
    let log = game.press("1 -").forget().press("1 x").log();
    assert_eq!(log[..3], ["a update", "[(false, 52)]", "a done"]);
    assert_eq!(log.iter().filter(|line| line.starts_with("b ")).collect::<Vec<_>>(), ["b destroy"]);
    // Hundreds of newer actors pass through every place in the table of handles.
    for _ in 0..300 {
        assert_eq!(game.press("1 -").forget().press("1 x").log()[1], "[(false, 0)]");
    }
}

#[test]
fn draw_callbacks_run_on_every_tick_although_nothing_is_rendered() {
    assert_eq!(probes(&[("probe", 50, "")]).press("25 -").machine.summary().flags["drawn"], 25);
}

#[test]
fn an_actors_code_goes_with_its_last_actor_and_an_entitys_stays() {
    let mut game = probes(&[("probe", 50, "does=leave"), ("probe", 90, "does=leave"), ("relay", 150, "does=leave")]);
    assert_eq!(game.loads(), ["+setup", "-setup", "+hero", "+probe", "+relay", "+board", "+pockets", "+hud"]);
    assert_eq!(game.press("1 x, 5 -").loads(), ["-probe"]);
}

#[test]
fn a_fault_names_its_actor_ends_only_that_actor_and_the_batch_goes_on() {
    for (does, cause) in [
        ("panic", "probe.rs:"),
        ("loop", "endless loop"),
        ("churn", "endless loop"),
        ("recurse", "overflowed the stack"),
        ("hoard", "memory allocation of 16777216 bytes failed"),
        ("bad_animation", "no animation named `wlak`; did you mean `walk`?"),
        ("undeclared", "`title` is not in this overlay's declaration; add it to `spawns`"),
    ] {
        let mut game =
            probes(&[("probe", 20, "name=a"), ("probe", 50, &format!("name=b does={does}")), ("probe", 90, "name=c")]);
        let mut log = game.forget().press("1 x").log();
        let fault = log.remove(3);
        assert!(
            fault.starts_with("overlay `probe` faulted in update of object 50 in maps/room.tmx: ")
                && fault.contains(cause),
            "{fault}"
        );
        assert_eq!(log, ["a update", "a done", "b update", "c update", "c done", "b destroy"], "{does}");
        assert_eq!(game.press("10 right, 1 x").log(), ["a update", "a done", "c update", "c done"], "{does}");
        assert_eq!(game.hero(), (35, 20));
    }
}

#[test]
fn an_actor_whose_init_faults_gets_no_destroy() {
    let log = probes(&[("probe", 20, "name=a does=fail_init"), ("probe", 90, "name=b")]).press("1 x").log();
    assert!(log[1].contains("faulted in init of object 20") && log[1].ends_with("no init today"), "{log:?}");
    assert_eq!(log[2..], ["b init 101 -7 false", "b update", "b done"]);
}

#[test]
fn callbacks_that_set_each_other_off_for_ever_are_a_fault() {
    let log = probes(&[("probe", 50, "does=echo"), ("probe", 52, "does=echo")]).press("1 -, 1 x").log();
    assert!(
        log.iter().any(|line| line.contains("faulted in damage") && line.contains("1000 times in one tick")),
        "{log:?}"
    );
}
