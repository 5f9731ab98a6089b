//! `smallkey explore`.

use crate::parts::arena;
use crate::support::*;

/// Four rooms in a row. The last is behind a door whose key is in the second, and has these actors.
fn dungeon(last: &str) -> Folder {
    let actors = [("chest", (12, 0), "item=keys"), ("door", (23, 2), "facing=left width=80"), (last, (30, 4), "")];
    arena(&floor(32, 5), (1, 2), &actors, &screens(8, 5))
}

/// Returns the replay's path.
fn explore(folder: &Folder, kind: &str, words: &str) -> String {
    let file = format!("build/explore/1-{kind}.replay");
    folder.smallkey("explore --findings 1 --seconds 600").prints(1, &[words, &file]);
    assert!(folder.read(&file).lines().count() < 60, "{}", folder.read(&file));
    file
}

fn on_touch(folder: &Folder, code: &str) {
    let init = "sk_actor_set_hitbox(me, (SkRect){-4, -4, 8, 8}); sk_actor_set_groups(me, 0, SK_GROUP_HERO);";
    folder.c(
        "src/actor/snare.c",
        format!(
            "static void init(char* self, SkActor me) {{ {init} }}
            static void contact(char* self, SkActor me, SkActor hero) {{ {code}; }}
            SK_ACTOR(char, logic, .init = init, .contact = contact);"
        ),
    );
}

#[test]
fn it_finds_a_trap() {
    let folder = dungeon("snare");
    on_touch(&folder, "__builtin_trap()");
    let file = explore(&folder, "fault", "overlay `snare` faulted in contact");
    folder.smallkey(&format!("run --headless --replay {file}")).fails_saying(&["overlay `snare` faulted"]);
}

#[test]
fn it_finds_a_freeze() {
    let folder = dungeon("snare");
    on_touch(&folder, "sk_input_hold(1)");
    let file = explore(&folder, "lost-control", "no button moves the hero any more, in `a:3_0`");
    let hero = |more: &str| {
        folder.write("more.replay", folder.read(&file) + more).smallkey("run --headless --replay more.replay").json()["hero"].clone()
    };
    assert_eq!(hero("2 -"), hero("2 -\n30 left"));
}

#[test]
fn it_finds_a_hero_in_a_wall() {
    let folder = arena("..../..../...#", (0, 0), &[("snare", (2, 0), "")], "");
    let hero = "static void init(char* self, SkActor me) { sk_actor_set_body(me, (SkRect){-4, -4, 8, 8}, SK_MOVER_WALKER);
            sk_actor_set_hitbox(me, (SkRect){-4, -4, 8, 8}); sk_actor_set_groups(me, SK_GROUP_HERO, 0); sk_actor_set_health(me, 1); }
        static void update(char* self, SkActor me) { SkButtons held = sk_buttons_held();
            sk_actor_set_velocity(me, sk_point(SK_PIXEL * (!!(held & SK_BUTTON_RIGHT) - !!(held & SK_BUTTON_LEFT)), 0)); }
        SK_ACTOR(char, hero, .init = init, .update = update);";
    on_touch(folder.c("src/actor/hero.c", hero), "sk_actor_set_position(hero, sk_point(56, 40))");
    explore(&folder, "in-a-wall", "the hero is stuck in a wall");
}

#[test]
fn it_finds_nothing_in_the_template() {
    let folder = Folder::new();
    folder.smallkey("new . --template dungeon").succeeds();
    assert!(folder.smallkey("explore --seconds 3").succeeds().stdout.ends_with("0 found\n"));
}
