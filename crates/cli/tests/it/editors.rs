//! The projects that rust-analyzer and clangd read.

use std::process::Command;

use crate::support::*;

fn tool(folder: &Folder, program: &str, arguments: &[&str]) -> Ran {
    let mut command = Command::new(program);
    command.current_dir(folder.path("")).args(arguments).env_remove("CARGO_TARGET_DIR");
    Ran::of(command)
}

#[test]
fn clangd_understands_files_that_no_build_has_seen() {
    let folder = Folder::new();
    folder.smallkey("new .").succeeds();
    let check =
        |file: &str, code: &str| tool(folder.c(file, code), "clangd", &["--check-lines=1", &format!("--check={file}")]);
    check("src/actor/a.c", "_Static_assert(sizeof(void*) == 4 && OVL_MAP == 1, \"\");\nSK_ACTOR(int, enemy);")
        .succeeds();
    check("src/actor/b.cpp", "struct Bat { void update(SkActor); };\nSK_ACTOR(Bat, enemy, .update = &Bat::update);")
        .succeeds();
    assert_ne!(check("src/actor/c.c", "int x = OVL_SPELL;").status, Some(0));
    folder
        .write("game.toml", "[[overlay_types]]\nname = 'spell'\nglobs = []")
        .smallkey("build")
        .fails_saying(&["Bat::update"]);
    check("src/actor/c.c", "int x = OVL_SPELL;").succeeds();
}

/// rust-analyzer learns a project from Cargo, and shows what `cargo check` says.
#[test]
fn cargo_checks_each_rust_overlay_and_nothing_points_at_the_checkout() {
    let folder = Folder::new();
    let check =
        || tool(&folder, env!("CARGO"), &["check", "--offline", "--workspace", "--all-targets", "--all-features"]);
    folder.smallkey("new .").succeeds();
    check().succeeds();
    folder.smallkey("eject actor/hero").succeeds();
    folder.rust("tests/hero.rs", "export! { fn test_x() { Overlay::load(\"hero\", OVL_ACTOR); } }");
    folder.rust("src/entity/é x/lib.rs", "const X: Actor = 1;").smallkey("build").fails_saying(&[]);
    let errors = check().stderr;
    assert!(errors.contains("é x/lib.rs:3") && errors.contains("mismatched types"), "{errors}");
    std::fs::remove_dir_all(folder.path("src/entity")).unwrap();
    folder.smallkey("build").succeeds();
    assert!(!check().succeeds().stderr.contains("warning"));

    let here = std::fs::canonicalize(checkout("")).unwrap();
    assert_eq!(tool(&folder, "grep", &["-rlF", here.to_str().unwrap(), "build", "Cargo.toml"]).stdout, "");
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link_or_over_the_users_own_manifest() {
    let (folder, home) = (Folder::one_room_game(), Folder::new());
    std::os::unix::fs::symlink(home.write("mine", "").path(""), folder.write("build/x", "").path("build/editors"))
        .unwrap();
    folder.write("Cargo.toml", "mine").smallkey("editors").succeeds();
    assert_eq!((std::fs::read_dir(home.path("")).unwrap().count(), folder.read("Cargo.toml").as_str()), (1, "mine"));
    assert!(folder.read("build/editors/c/include/smallkey.h").contains("OVL_BATTLE_MENU 12"));
}
