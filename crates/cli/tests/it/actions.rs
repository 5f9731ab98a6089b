//! Actions and cues: the kit's, and a game's own.

use crate::support::*;

/// The need that the action is refused for, when code asks for it without a target and with one.
fn need_of(action: &str) -> [Option<&'static str>; 2] {
    match action {
        "walk_to" | "run_to" | "face" | "open_chest" | "draw_sword" => [Some("a target"), None],
        "hold_up" | "show_find" => [Some("an item"), None],
        "wait" => [Some("a cue"); 2],
        "play" | "loop" => [Some("an animation"); 2],
        _ => [None; 2],
    }
}

#[test]
fn every_kit_action_works_or_is_refused_with_its_need_inside_and_outside_a_script() {
    let actions: Vec<_> = DEMO.game().actions.iter().map(|action| action.name.to_string()).collect();
    assert!(actions.len() >= 12);
    let code = format!(
        r#"static const char* actions[] = {{"{}"}};
        static void update(char* self, SkActor me) {{
            if (sk_buttons_pressed() & SK_BUTTON_Y) sk_cutscene_start("long");
            if (sk_buttons_pressed() & SK_BUTTON_X) sk_action_request(sk_actor_named(sk_flag_get("flour") ? "miller" : "") ?: sk_actor_hero(),
                actions[sk_flag_get("coins")], sk_flag_get("gem") ? sk_actor_named("box") : 0, true);
        }}
        SK_ACTOR(char, interface, .update = update);"#,
        actions.join("\", \"")
    );
    let folder = Folder::theatre(&(object("asker", 200, 40, "") + &named("box", &object("chest", 88, 120, ""))));
    let compiled = folder.c("src/actor/asker.c", code).write("cutscenes/long.kdl", "hero waits for=40").compiled();
    for (index, action) in actions.iter().enumerate() {
        for case in 0..8 {
            let [has_target, is_in_script, is_person] = [0, 1, 2].map(|bit| case >> bit & 1);
            let flags = [format!("coins={index}"), format!("gem={has_target}"), format!("flour={is_person}")];
            let mut game = Playing::at(&compiled, "village", &flags.each_ref().map(String::as_str));
            game.press(["5 -", "1 y, 4 -"][is_in_script]).forget().press("1 x, 400 -");
            let (events, case) = (game.take(&["action", "fault"]).join("\n"), format!("{action} {case:03b}"));
            match need_of(action)[has_target] {
                Some(need) => {
                    assert!(events.contains(&format!("`{action}` needs")) && events.contains(need), "{case}: {events}")
                }
                None => assert!(
                    events.contains(&format!(" {action} running")) && !events.contains("fault"),
                    "{case}: {events}"
                ),
            }
            assert!(game.has_control(), "{case}");
        }
    }
}

#[test]
fn every_kit_cue_works_or_is_a_build_error_that_names_the_need() {
    let folder = Folder::theatre("");
    let kit = smallkey_bundle::kit();
    for (cue, row) in &kit.layers[0].settings.cues {
        let word = match &*row.action {
            "play" | "loop" => "walk",
            "hold_up" => "keys",
            "draw_sword" => "pedestal",
            _ => "chest",
        };
        for (actor, word) in [("hero", ""), ("hero", word), ("miller", word)] {
            folder.script(&format!("{actor} {cue} {word}\ngive flour"));
            if word.is_empty() && row.action != "wait" && need_of(&row.action)[0].is_some() {
                folder.smallkey("build").fails_saying(&["play.kdl:3", &format!("the action `{}` needs", row.action)]);
                continue;
            }
            let mut game = folder.play();
            let events = game.watch().take(&["action", "fault"]);
            assert_eq!(events[0], format!("{} {} running", actor.replace("miller", "person"), row.action));
            assert!(events.len() == 2 && game.flag("flour") == 1 && game.has_control(), "{actor} {cue}: {events:?}");
        }
    }
}

#[test]
fn an_anchored_walk_arrives_on_its_last_frame_and_starts_from_afar_only() {
    let mut game = play_script("hero walks-to lane for=45\nhero walks-to mill from=well for=10\nhero stands-at start");
    assert_eq!(["15 -", "29 -", "1 -"].map(|ticks| game.press(ticks).hero()), [(40, 126), (98, 126), (100, 126)]);
    assert_eq!(["1 -", "9 -", "1 -"].map(|ticks| game.press(ticks).hero()), [(140, 123), (500, 96), (40, 96)]);
    assert_eq!(play_script("hero walks-to mill from=well for=400").press("1 -").hero(), (101, 140));
}

#[test]
fn a_free_walk_ends_as_arrived_blocked_or_timed_out() {
    for (line, end) in [("well", "arrived"), ("miller", "arrived"), ("mill", "blocked"), ("well for=9", "timed_out")] {
        let mut game = play_script(&format!("hero approaches {line}"));
        assert_eq!(game.watch().take(&["action"])[1], format!("hero walk_to {end}"));
        assert!(game.hero().0 < 120);
    }
}

#[test]
fn the_sword_is_drawn_with_sounds_on_its_frames_and_the_chest_opened() {
    let mut game = play_script("hero draws-sword pedestal\nhero opens chest");
    let sounds: Vec<_> =
        game.timed(300, &["sound"]).iter().map(|line| line.split_once(' ').unwrap().1.to_owned()).collect();
    assert_eq!(sounds, ["scrape", "ring", "fanfare", "chest"]);
    assert_eq!((game.flag("gem"), game.flag("coins"), game.hero()), (1, 5, (136, 28)));
}

#[test]
fn the_manuals_actions_are_data_and_code() {
    let folder = Folder::theatre("");
    folder.write("game.toml", format!("{THEATRE_FLAGS}{}", examples("docs/actions.md", "toml")[0]));
    folder.write("src/action/spin.c", &examples("docs/actions.md", "c")[0]).script("hero bows-to miller\nmiller spins");
    let events = folder.play().watch().take(&["action", "sound", "overlay", "fault"]);
    let expected = "hero bow running, bell, hero bow done, person spin running, spin Load, spin Init, person spin done";
    assert!(events.join(", ").contains(expected) && events.contains(&"spin Unload".into()), "{events:?}");
}

#[test]
fn setup_runs_once_and_update_on_every_tick_and_a_fault_gives_control_back() {
    let folder = Folder::theatre(&object("agent", 200, 40, ""));
    folder.c(
        "src/action/count.c",
        r#"export void action_setup(void) { printf("setup"); }
        export void action_update(void) { int ticks = sk_action_ticks(sk_action_actor()); printf("%d", ticks); ASSERT(ticks < 3); }"#,
    );
    let mut game = folder.agent(&[("X", r#"sk_action_request(sk_actor_hero(), "count", 0, false)"#)]).play();
    let log = game.press("1 x, 1 -, 1 x, 3 -").log();
    assert_eq!(log[..5], ["setup", "0", "1", "2", "3"]);
    assert!(log.len() == 6 && log[5].contains("the action `count`") && game.has_control(), "{log:?}");
}

#[test]
fn the_end_action_gives_the_hero_back_while_the_cutscene_goes_on() {
    let mut game = play_script("wait 30\nhero carries-on\nwait 300");
    assert!(!game.has_control() && game.press("30 -").has_control() && game.cutscene().is_some());
}

#[test]
fn an_actor_follows_its_own_cues() {
    let folder = Folder::theatre(&object("ghost", 200, 40, ""));
    folder.rust(
        "src/actor/ghost.rs",
        r#"actor!(Ghost, cues: ["drifts"]); struct Ghost;
        impl Behaviour for Ghost {
            type Parameters = ();
            fn init(_: Actor, _: ()) -> Self { Ghost }
            fn update(&mut self, me: Actor) {
                if let Some(cue) = me.cue() { log!("{} {} {} {}/{}", cue.name, cue.start.x, cue.end.x, cue.frame, cue.frames) }
            }
        }"#,
    );
    let mut game = folder.script("ghost drifts well for=2\nwait 1").play();
    assert_eq!(game.watch().log(), ["drifts 200 100 0/2", "drifts 200 100 1/2", "drifts 200 100 2/2"]);
}

#[test]
fn slips_in_the_tables_are_build_errors() {
    for (manifest, cause) in [
        ("cues.bows = { action = 'slep' }", "did you mean `sleep`?"),
        ("actions.bow.update.sounds.1 = 'bel'", "did you mean `bell`?"),
        ("actions.bow.then = 'bow'", "would never end"),
        ("actions.bow.then = 'draw_sword'", "needs a target"),
        ("actions.bow.setup.call = 'begin'", "`bow`"),
    ] {
        Folder::one_room_game().write("game.toml", manifest).smallkey("build").fails_saying(&["game.toml", cause]);
    }
}
