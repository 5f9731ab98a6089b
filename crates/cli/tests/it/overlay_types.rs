//! Overlay types: their numbers, their storages and the limits on them.

use crate::support::*;

/// Each of the kit's first types, with a source that is one.
const TYPES: [(&str, &str); 13] = [
    ("EFFECT", "effect/x.c"),
    ("MAP", "world/area/hills/x/main.c"),
    ("ACTOR", "battle/actor/x.c"),
    ("ENTITY", "entity/x.c"),
    ("ACTION", "action/x.c"),
    ("PARTNER", "partner/x.c"),
    ("STATE", "state/x.c"),
    ("BATTLE_AREA", "battle/area/x.c"),
    ("STAGE", "battle/stage/x.c"),
    ("BATTLE_PARTNER", "battle/partner/x.c"),
    ("ACTION_CMD", "battle/action_cmd/x.c"),
    ("BATTLE_SCRIPT", "battle/script/x.c"),
    ("BATTLE_MENU", "battle/menu/x.c"),
];

const HELPERS: &str = r#"
__attribute__((unused)) static char* place(const char* name, int type) { return ovl_import(ovl_load(name, type), "bytes"); }
__attribute__((unused)) static void unload(const char* name, int type) { ovl_unload(ovl_load(name, type)); }
__attribute__((unused)) static void load_many(int count, int type) {
    char name[8];
    while (count--) sprintf(name, "n%d", count), ovl_load(name, type);
}
"#;

impl Folder {
    fn sized(&self, file: &str, bytes: u32) -> &Self {
        self.c(&format!("src/{file}"), format!("export __attribute__((aligned(16))) char bytes[{bytes}] = {{1}};"))
    }

    /// Runs each piece of C as a test of that name.
    fn test_each(&self, tests: &[(&str, &str)]) -> Ran {
        let test = |(name, body): &(&str, &str)| format!("export void test_{name}(void) {{ {body}; }}\n");
        self.c("tests/all.c", HELPERS.to_owned() + &String::from_iter(tests.iter().map(test)));
        self.smallkey("test")
    }
}

#[test]
fn the_kits_first_thirteen_types_have_their_numbers_globs_and_storages() {
    let (folder, mut checks) = (Folder::one_room_game(), String::new());
    for (number, (name, file)) in TYPES.iter().enumerate() {
        folder.c(&format!("src/{file}"), format!("export char bytes = {number};"));
        checks += &format!(r#"ASSERT(OVL_{name} == {number} && *place("x", OVL_{name}) == {number});"#);
    }
    folder.test_each(&[("all", &checks)]).passes(1);

    let sizes = folder.smallkey("build --sizes").succeeds().stdout;
    let rows = sizes.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    assert_eq!(rows.clone().next().unwrap(), ["overlay", "type", "layer", "code", "memory", "storage"]);
    let storages: Vec<_> = rows.filter(|row| row[0] == "x").map(|row| row[5..].join(" ")).collect();
    let expected = [&["slots: 16 of", "fixed:"][..], &["dynamic"; 7], &["slots: 1 of"; 4]].concat();
    assert!(storages.len() == 13 && storages.iter().zip(expected).all(|(it, start)| it.starts_with(start)), "{sizes}");
}

#[test]
fn each_storage_places_overlays_as_it_says() {
    let folder = Folder::one_room_game();
    for (name, bytes) in [("small", 10), ("large", 50_000)] {
        for file in ["effect/?.c", "world/area/a/?/map.c", "battle/menu/?.c", "action/?.c"] {
            folder.sized(&file.replace('?', name), bytes);
        }
    }
    let same_place = |kind| {
        format!(
            r#"char* first = place("large", {kind}); first[9] = 7; unload("large", {kind}); ASSERT(malloc(16));
            ASSERT(place("small", {kind}) == first && first[9] == 0 && first + 50000 <= place("small", OVL_ACTION))"#
        )
    };
    let slots = r#"char *first = place("small", OVL_EFFECT), *second = place("large", OVL_EFFECT);
        ASSERT(second - first >= 50000 && second - first < 50500 && first + 16 * 50000 <= (char*)malloc(1));
        unload("small", OVL_EFFECT); unload("large", OVL_EFFECT); ASSERT(place("large", OVL_EFFECT) == first)"#;
    let dynamic = r#"char* first = place("large", OVL_ACTION); unload("large", OVL_ACTION);
        char* volatile block = malloc(50000); ASSERT(block <= first && first < block + 50000);
        ASSERT(place("large", OVL_ACTION) >= block + 50000)"#;
    let (fixed, slot) = (same_place("OVL_MAP"), same_place("OVL_BATTLE_MENU"));
    folder.test_each(&[("fixed", &fixed), ("slot", &slot), ("slots", slots), ("dynamic", dynamic)]).passes(4);
}

#[test]
fn nothing_is_evicted_and_each_limit_names_the_type_the_request_and_the_occupants() {
    let folder = Folder::one_room_game();
    for (count, file) in [(65, "action/n?.c"), (17, "effect/n?.c"), (2, "world/area/a/n?/map.c")] {
        for index in 0..count {
            folder.write(&format!("src/{}", file.replace('?', &index.to_string())), "");
        }
    }
    let tests = [
        (
            "full",
            r#"load_many(64, OVL_ACTION); load_many(16, OVL_EFFECT); unload("n0", OVL_ACTION); load_many(1, OVL_MAP)"#,
        ),
        ("live", "load_many(65, OVL_ACTION)"),
        ("slots", "load_many(17, OVL_EFFECT)"),
        ("fixed", "load_many(2, OVL_MAP)"),
    ];
    let ran = folder.test_each(&tests);
    for (test, words) in [
        ("full", "ok"),
        ("live", "64 overlays are live already, which is the limit that `max_overlays` in game.toml sets: `n0` of"),
        ("slots", "No free pool slots for overlay: `n0` of type `effect` cannot load beside `n16`, `n15`,"),
        ("fixed", "Fixed overlay storage for type 1 is already occupied: `n0` of type `map` cannot load beside `n1`"),
    ] {
        assert!(ran.line_of(&format!("test_{test}")).contains(words), "{}", ran.stdout);
    }
    folder.write("game.toml", "game.max_overlays = 65\n[[overlay_types]]\nname = 'effect'\nslots = 17");
    folder.test_each(&tests[..3]).passes(3);
}

#[test]
fn a_new_type_is_one_manifest_entry_with_constants_in_both_languages() {
    let folder = Folder::one_room_game();
    folder.write("game.toml", "[[overlay_types]]\nname = 'spell'\nglobs = ['magic/*']\nprefix = 'spell_'\nslots = 2");
    folder.sized("magic/fire.c", 1).sized("magic/ice.cpp", 1).sized("magic/wind/gust.c", 1);
    let check =
        r#"assert_eq!(Overlay::load("spell_wind", OVL_SPELL).variable::<[i8; 1]>("bytes").unwrap().get(), [1]);"#;
    folder.rust("tests/spell.rs", format!("export! {{ fn test_in_rust() {{ {check} }} }}"));
    let two = r#"ASSERT(OVL_SPELL == 16 && place("spell_fire", OVL_SPELL) && place("spell_ice", OVL_SPELL))"#;
    let ran = folder.test_each(&[("two", two), ("three", &format!(r#"{two}; place("spell_wind", OVL_SPELL)"#))]);
    assert!(ran.stdout.ends_with("2 passed, 1 failed\n"), "{ran:?}");
    assert!(ran.line_of("test_three").contains("No free pool slots for overlay: `spell_wind` of type `spell`"));
}

#[test]
fn slots_are_sized_to_fit_every_layer_and_a_cap_holds_for_them_all() {
    let folder = Folder::one_room_game();
    let cap = "[[overlay_types]]\nname = 'effect'\nmax_bytes = 4000";
    folder.write("game.toml", cap).sized("effect/own.c", 100).write("mod/game.toml", "");
    let gap = r#"(char*)ovl_import(ovl_load("own", OVL_EFFECT), "bytes") - first"#;
    folder.c(
        "src/actor/hero.c",
        format!(
            r#"static void init(char* self, SkActor me) {{
                char* first = ovl_import(ovl_load("own", OVL_EFFECT), "bytes");
                ovl_unload(ovl_load("own", OVL_EFFECT)); ovl_load("burst", OVL_EFFECT); sk_flag_set("gap", {gap}); }}
            SK_ACTOR(char, hero, .init = init);"#
        ),
    );
    let run = |size: u32| {
        folder.c("mod/src/effect/added.c", format!("export _Alignas(256) char bytes[{size}] = {{1}};"));
        folder.smallkey("run --skip-menus --headless --ticks 1 --mod mod")
    };
    let gap = run(3000).json()["flags"]["gap"].as_i64().unwrap();
    assert!((3000..3500).contains(&gap) && gap % 256 == 0, "{gap}");
    run(5000).fails_saying(&["mod/src/effect/added.c", "overlay `added` takes 5", "for type `effect` is 4000"]);
}

#[test]
fn a_bad_type_is_refused_with_its_line() {
    let folder = Folder::one_room_game();
    for (entry, cause) in [
        (
            "name = 'efect'\nslots = 2",
            "a new overlay type needs `globs`, and there is no overlay type named `efect`; did",
        ),
        ("name = 'My Type'\nglobs = []", "cannot be named `My Type`"),
        ("name = 'map'\nslots = 0", "`slots` is from 1 to 4096"),
        ("name = 'map'\nslots = 2\nstorage = 'fixed'", "`slots` goes with"),
        ("name = 'map'\nstorage = 'heap'", "expected one of `dynamic`, `slots`, `fixed`"),
        ("name = 'map'\n[[overlay_types]]\nname = 'map'", "is here twice"),
    ] {
        folder
            .write("game.toml", format!("[[overlay_types]]\n{entry}"))
            .smallkey("build")
            .fails_saying(&["game.toml:", cause]);
    }
    folder.write("game.toml", "").sized("effect/huge.c", 20 << 20);
    folder.smallkey("build").fails_saying(&["src/effect/huge.c", "16 slots of that size do not fit in the 256 MiB"]);
}
