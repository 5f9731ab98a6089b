//! Compiling overlays: what is redone, what errors say, and what a stranger's code cannot reach.

use std::fs;

use crate::support::*;

#[test]
fn compilers_errors_come_through_all_at_once_with_paths_that_open_from_here() {
    let folder = Folder::new();
    folder.smallkey("new game --template empty").succeeds();
    folder.c("game/src/actor/a/one.c", "int x = nothing;").c("game/src/actor/a/two.cpp", "int y = neither;");
    folder.rust("game/src/actor/b.rs", "const X: i32 = nor;").c("game/src/actor/c.c", "static int idle;");
    let ran = folder.smallkey("build game").fails_saying(&[
        "\ngame/src/actor/a/one.c:2:9: error: use of undeclared identifier 'nothing'",
        "\ngame/src/actor/a/two.cpp:2:9: error",
        "--> game/src/actor/b.rs:3:16",
        "game/src/actor/c.c:2:12: warning: unused variable",
    ]);
    assert!(!ran.stderr.contains("mon été"), "{}", ran.stderr);
}

#[test]
fn what_an_overlay_cannot_link_to_is_a_build_error() {
    let folder = Folder::one_room_game();
    folder.c("src/actor/other.c", "export void elsewhere(void) {}");
    let import = r#"__attribute__((import_module("wasi_snapshot_preview1"), import_name("fd_write"))) void out(void);"#;
    for (file, code, words) in [
        (
            "x.c",
            "void elsewhere(void);\nexport void f(void) { elsewhere(); }",
            &["x.c:3", "uses `elsewhere`, which it does not"][..],
        ),
        ("x.c", "extern int level;\nexport int f(void) { return level; }", &["x.c:3", "uses `level`", "`ovl_import`"]),
        ("x.c", "void gone(void);\nexport void (*table[])(void) = {gone};", &["x.c", "uses `gone`"]),
        ("x.cpp", "struct Bat { void fly(int); };\nexport void f() { Bat().fly(1); }", &["uses `Bat::fly(int)`"]),
        ("x.c", "export void f(void) { undeclared(); }", &["x.c:2", "undeclared"]),
        (
            "x.c",
            &format!("{import}\nexport void f(void) {{ out(); }}"),
            &["overlay `x` is refused: it imports `fd_write`"],
        ),
        (
            "x.c",
            "export int f(void) { return __builtin_wasm_memory_grow(0, 1); }",
            &["`x` is refused: it grows memory"],
        ),
        ("x.c", "export long double f(long double x) { return x + 1; }", &["x.c:2", "no arithmetic on `long double`"]),
        ("x.cpp", "export int x;\nexport void f() { x = 1; }", &["uses `x`", "only if it has an initial value"]),
        ("x.c", "static void update(int* self) {}\nSK_ACTOR(int, enemy, .update = update);", &["error: incompatible"]),
        ("x.c", "export char big[257 << 20];", &["src/actor/x.c", "needs more than the 256 MiB"]),
        ("x.c", "SK_ACTOR(char, villain);", &["`villain` is not a category"]),
        ("x.c", "SK_SPRITE(\"slim\");", &["did you mean `slime`?"]),
    ] {
        let file = format!("src/actor/{file}");
        folder.c(&file, code).smallkey("build").fails_saying(words);
        fs::remove_file(folder.path(&file)).unwrap();
    }
    let refused = folder.c("src/actor/hero.c", "SK_ACTOR(char, heroe);").smallkey("build").fails_saying(&["`heroe`"]);
    assert!(!refused.stderr.contains("no actor named"), "{}", refused.stderr);
    folder.rust("src/actor/s.rs", "export! { static table: [u8; 2] = [1, 2]; }");
    folder.c("src/actor/z/a.c", "void f(void);\nexport void g(void) { f(); }").c("src/actor/z/b.cpp", "void f() {}");
    folder.smallkey("build").fails_saying(&["`static name: Variable<Type> = ...;`", "only functions that are `extern"]);
    folder.rust("src/actor/r.rs", "unsafe extern \"C\" { safe fn system(); }\nexport! { fn f() { system() } }");
    folder.c("src/actor/x/a.c", "int twice = 1;").c("src/actor/x/b.c", "int twice = 2;");
    folder
        .c("src/actor/y/a.c", "int f(int n) { return n; }")
        .c("src/actor/y/b.c", "int f(void);\nexport int g(void) { return f(); }");
    folder.smallkey("build").fails_saying(&[
        "uses `system`",
        "defined in src/actor/x/b.c",
        "calls `f` with other types",
        "y/b.c:3",
    ]);
}

#[test]
fn a_missing_compiler_gets_the_command_that_installs_it() {
    let folder = Folder::one_room_game();
    let mut command = folder.write("src/actor/a.c", "").write("src/actor/b.rs", "").command("build");
    command.env("PATH", "").env_remove("RUSTC").env_remove("SMALLKEY_CLANG");
    let ran = Ran::of(command).fails_saying(&["src/actor/a.c", "needs `clang`", "src/actor/b.rs", "rustup target add"]);
    assert!(ran.stderr.contains("sudo apt-get install clang lld") || !cfg!(target_os = "linux"));
}

#[cfg(unix)]
#[test]
fn only_what_a_change_reaches_is_compiled_again() {
    use std::os::unix::fs::PermissionsExt;

    let (folder, tools) = (Folder::one_room_game(), Folder::new());
    let log = tools.path("log");
    tools.write("spy", format!("#!/bin/sh\nprintf '%s\\n' \"$@\" >>'{}'\nexec clang \"$@\"\n", log.display()));
    fs::set_permissions(tools.path("spy"), fs::Permissions::from_mode(0o755)).unwrap();
    let compiled = |folder: &Folder| {
        let mut command = folder.command("build");
        command.env("SMALLKEY_CLANG", tools.write("log", "").path("spy")).env("SMALLKEY_CACHE", tools.path("cache"));
        Ran::of(command).succeeds();
        let mut files: Vec<_> =
            tools.read("log").lines().filter_map(|it| Some(it.split_once("/src/actor/")?.1.to_owned())).collect();
        files.sort();
        files
    };
    folder.write("src/shared.h", "").write("src/actor/lone.c", "#include \"shared.h\"");
    folder.write("src/actor/pair/a.c", "#include \"shared.h\"").write("src/actor/pair/b.c", "");
    assert_eq!(compiled(&folder), ["lone.c", "pair/a.c", "pair/b.c"]);
    assert_eq!(
        compiled(folder.write("src/other.h", "").write("src/actor/lone.c", folder.read("src/actor/lone.c"))),
        [""; 0]
    );
    assert_eq!(compiled(folder.write("src/actor/pair/b.c", "int b;")), ["pair/b.c"]);
    assert_eq!(compiled(folder.write("src/actor/pair/c.c", "")), ["pair/c.c"]);
    assert_eq!(compiled(folder.write("src/shared.h", "// new")), ["lone.c", "pair/a.c"]);
    assert!(compiled(folder.write("src/actor/pair/shared.h", "// nearer")).contains(&"pair/a.c".into()));
    compiled(folder.write("src/actor/lone.c", "#include <stdbool.h>"));
    assert_eq!(compiled(folder.write("include/stdbool.h", "// hides the compiler's")), ["lone.c"]);
}

#[test]
fn a_strangers_c_takes_nothing_of_the_users() {
    let (folder, home) = (Folder::one_room_game(), Folder::new());
    let secret = home.write("secret", "int secret = 7;").path("secret");
    let outside = "is outside the game's folder";
    for (code, cause) in [
        (format!("#include \"{}\"", secret.display()), outside),
        (format!("#pragma clang system_header\n#include <{}>", secret.display()), outside),
        (format!("#if __has_include(\"{}\")\n#endif", secret.display()), outside),
        (format!("__asm__(\".incbin \\\"{}\\\"\");", secret.display()), "inline assembly is disabled"),
        ("#include <unistd.h>".into(), "file not found"),
    ] {
        folder.write("src/actor/x.c", code).smallkey("build").fails_saying(&["src/actor/x.c", cause]);
    }
    let mut command = folder.write("src/actor/x.c", "#include <secret>").command("build");
    command.env("CPATH", home.path(""));
    Ran::of(command).fails_saying(&["file not found"]);

    #[cfg(unix)]
    {
        use std::os::unix::fs::symlink;
        symlink(&secret, folder.path("link")).unwrap();
        folder.write("src/actor/x.c", "#include \"../../link\"").smallkey("build").fails_saying(&[outside]);
        symlink(&secret, folder.write("a/b", "").path("a\\b")).unwrap();
        folder.write("src/actor/x.c", "#include \"../../a\\b\"").smallkey("build").fails_saying(&["backslash"]);
    }
}
