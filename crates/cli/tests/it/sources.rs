//! Which files make which overlays, in which layer.

use crate::support::*;

/// The game's own overlays, as `type/name`.
fn overlays(folder: &Folder) -> Vec<String> {
    let sizes = folder.smallkey("build --sizes").succeeds().stdout;
    let rows = sizes.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    rows.filter(|row| row[2] == "game").map(|row| format!("{}/{}", row[1], row[0])).collect()
}

#[test]
fn a_file_is_an_overlay_alone_and_a_folder_links_all_but_its_include_only_files() {
    let folder = Folder::one_room_game();
    folder
        .c("src/actor/lone.c", "#include \"shared.inc.c\"\nint twin;")
        .write("src/actor/shared.inc.c", "int shared;")
        .write("src/actor/shared.h", "#error")
        .write("src/actor/notes/todo.inc.cpp", "#error")
        .write("src/actor/notes.txt", "#error")
        .c("src/actor/boss.v2/main.c", "int arm(void), twin;\n#include \"actor/boss.v2/part.inc.c\"")
        .write("src/actor/boss.v2/part.inc.c", "export int both(void) { return arm() + twin; }")
        .write("src/actor/boss.v2/limbs/arm.cpp", "extern \"C\" int arm() { return 7; }")
        .rust("src/entity/crate/lib.rs", "mod part;\nuses!(sprites: [\"bat\"]);")
        .write("src/entity/crate/part.rs", "")
        .write("src/world/area/hills/common.c", "#error")
        .write("src/world/area/hills/top/map.c", "");
    assert_eq!(overlays(&folder), ["map/top", "actor/boss.v2", "actor/lone", "entity/crate"]);
    let warnings = folder.smallkey("build").says(&["no overlay uses this file", "hills/common.c"]).stderr;
    assert_eq!(warnings.matches("warning").count(), 1, "{warnings}");
    let both = r#"((int (*)(void))ovl_import(ovl_load("boss.v2", OVL_ACTOR), "both"))()"#;
    folder.c("tests/a.c", format!("export void test_both(void) {{ ASSERT({both} == 7); }}")).smallkey("test").passes(1);
}

#[test]
fn two_overlays_of_one_name_and_type_in_one_layer_are_an_error() {
    for twin in ["battle/actor/x.c", "actor/x.cpp", "actor/x/main.c"] {
        let folder = Folder::one_room_game();
        folder.write("src/actor/x.c", "").write(&format!("src/{twin}"), "");
        folder.smallkey("build").fails_saying(&["src/actor/x.c", "is the actor overlay `x` too"]);
    }
    let folder = Folder::one_room_game();
    folder.write("src/actor/x/lib.rs", "").write("src/actor/x/main.c", "").write("src/actor/y/main.rs", "");
    folder.smallkey("build").fails_saying(&["both Rust and C", "has no lib.rs"]);
}

#[test]
fn a_higher_layer_replaces_an_overlay_whole_and_uses_lower_layers_types_and_headers() {
    let folder = Folder::one_room_game();
    let hero = r#"#include <game/spell.h>
        static void init(char* self, SkActor me) {
            Overlay* spell = ovl_load("fire", OVL_SPELL);
            sk_actor_set_health(me, *(int*)ovl_import(spell, "power") + (ovl_import(spell, "extra") ? 100 : 0));
        }
        SK_ACTOR(char, hero, .init = init);"#;
    folder.write("game.toml", "[[overlay_types]]\nname = 'spell'\nglobs = ['spell/*']").c("src/actor/hero.c", hero);
    folder.write("include/game/spell.h", "#define POWER(level) export int power = level");
    folder.c("src/spell/fire/a.c", "#include <game/spell.h>\nPOWER(1);").c("src/spell/fire/b.c", "export int extra;");
    folder.write("one/game.toml", "").c("one/src/spell/fire.cpp", "#include <game/spell.h>\nPOWER(2);");
    folder
        .write("two/game.toml", "")
        .rust("two/src/spell/fire.rs", "export! { static power: Variable<i32> = Variable::new(3); }");
    for (mods, health) in [("", 101), ("--mod one", 2), ("--mod one --mod two", 3), ("--mod two --mod one", 2)] {
        folder.smallkey("build").succeeds();
        let result = folder.smallkey(&format!("run --skip-menus build/game.pack --headless --ticks 1 {mods}")).json();
        assert_eq!(result["hero"]["health"], health, "{mods}");
    }
}

#[test]
fn sources_build_the_same_however_they_are_saved() {
    let code = "/* café */\n#include <smallkey.h>\n#include \"a $b #c.h\"\n#define TWO \\\n 2\nexport int two = TWO;\n";
    let [clean, saved] = [code.into(), format!("\u{feff}{}", code.replace('\n', "\r\n"))].map(|code: String| {
        let folder = Folder::one_room_game();
        folder.write("src/actor/é x.c", code).write("src/actor/a $b #c.h", "");
        assert_eq!(folder.smallkey("build").succeeds().stderr, "");
        std::fs::read(folder.path("build/game.pack")).unwrap()
    });
    assert!(clean == saved);
}
