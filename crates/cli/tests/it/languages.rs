//! C, C++ and Rust overlays at work, most of them from `tests/workshop`.

use std::process::Command;
use std::sync::LazyLock;

use crate::support::*;

pub fn workshop() -> Folder {
    let folder = Folder::one_room_game();
    folder.copy("crates/cli/tests/workshop");
    folder
}

static TESTED: LazyLock<Ran> = LazyLock::new(|| workshop().smallkey("test"));

/// How each of the workshop's `faults` files' tests must fail.
const FAULTS: &[(&str, &str)] = &[
    ("assertion", "assertion failed at tests/faults.c:9: zero == 1"),
    ("abort", "it called abort"),
    ("trap", "it hit a trap"),
    ("division", "at test_division (tests/faults.c:12) in overlay `faults.c`: it divided by zero"),
    ("null_read", "(tests/faults.c:13) in overlay `faults.c`: it used a null pointer"),
    ("null_fill", "a null pointer"),
    ("null_copy", "a null pointer"),
    ("huge_fill", "outside memory"),
    ("console_address", "outside memory"),
    ("null_call", "a null function pointer"),
    ("wild_call", "not a function"),
    ("wrong_type", "a pointer of another type"),
    ("null_write_in_another_overlay", "at write_to (src/action/counter.c:23) in overlay `counter`: it used a null"),
    ("recursion", "it overflowed the stack"),
    ("huge_local", "it overflowed the stack"),
    ("stale_function", "one into an unloaded overlay"),
    ("looking_into_a_handle", "outside memory"),
    ("wild_handle", "is not something that `ovl_load` returned"),
    ("unknown_name", "there is no overlay of type `action` named `cnt`; did you mean `counter`?"),
    ("name_of_another_type", "there is one of type `action`"),
    ("unknown_type", "there is no overlay type 16"),
    ("freeing_variables", "is not an allocation"),
    ("wild_string", "outside memory"),
    ("writing_by_format", "`%n` is not a conversion"),
    ("null_buffer", "it was given a null pointer"),
    ("bad_enum", "`direction` is out of range"),
    ("spawning_with_no_scene", "actors exist only in the game state `play`"),
    ("double_free", "was freed already"),
    ("constructor", "at construct (src/action/doomed.c:4) in overlay `doomed`: assertion failed"),
    ("destructor_after_the_test", "at destruct (src/action/doomed.c:5)"),
    ("with_a_result", "a test takes and returns nothing, and this one is `fn() -> i32`"),
    ("panic", "at test_panic (tests/faults.rs:12) in overlay `faults.rs`: panicked at tests/faults.rs:12"),
    ("variable_of_another_type", "overlay `counter` exports `total` as `i32`, not as `f32`"),
    ("function_of_another_type", "as `fn({i16, f32, [u8; 3], {i32, i32}}, {i32, i32}) -> {i16,"),
    ("function_as_variable", "as `fn(i32) -> i32`, not as `i32`"),
    ("stale_variable", "the variable's overlay has unloaded"),
];

#[test]
fn the_workshops_tests_pass_but_for_those_that_must_fault() {
    let others = TESTED.stdout.lines().filter(|line| line.contains(" tests/") && !line.contains(" tests/faults."));
    assert_eq!(others.filter(|line| !line.starts_with("ok")).collect::<Vec<_>>(), [""; 0], "{}", TESTED.stderr);
    assert!(TESTED.stdout.ends_with(&format!("\n30 passed, {} failed\n", FAULTS.len())), "{:?}", *TESTED);
    assert!(!TESTED.stderr.contains("warning"), "{}", TESTED.stderr);
    assert!(TESTED.stderr.contains("[customer] the customer leaves at 11"));
    assert_eq!(TESTED.status, Some(1));
}

#[test]
fn every_kind_of_fault_is_told_with_its_cause() {
    for (test, cause) in FAULTS {
        let line = TESTED.line_of(&format!("test_{test}"));
        assert!(line.starts_with("FAILED") && line.contains(cause), "{line}");
    }
}

#[test]
fn a_backtrace_crosses_overlays_and_api_calls_and_tells_recursion_once() {
    for frames in [
        &["at write_to (src/action/counter.c:23) in overlay `counter`", "at test_null_write_in_another_overlay ("][..],
        &["at construct (src/action/doomed.c:4) in overlay `doomed`", "at test_constructor (tests/faults.c:"],
    ] {
        assert!(TESTED.stderr.contains(&format!("\n    {}", frames.join("\n    "))), "{frames:?}: {}", TESTED.stderr);
    }
    assert!((1..=2).contains(&TESTED.stderr.matches("at recurse").count()));
}

#[test]
fn a_cpp_actor_is_constructed_and_destroyed_within_its_overlays_statics() {
    let folder = workshop();
    let mut game = folder.write("maps/room.tmx", room("....", &object("shapes", 40, 8, ""))).play();
    assert_eq!(game.press("1 -").log(), ["first made", "second made", "member made", "tri 8 1"]);
    assert_eq!(game.press("1 -").log(), ["42 ticks", "member gone", "second gone", "first gone"]);
}

const CARELESS: &str = r#"
static void update(int* ticks, SkActor me) {
    int* volatile nowhere = NULL;
    if (++*ticks == sk_actor_number_parameter(me, "crash_at")) *nowhere = 1;
    while (*ticks == -sk_actor_number_parameter(me, "crash_at")) {}
    sk_flag_set("updates", sk_flag_get("updates") + 1);
}
static void destroy(int* ticks, SkActor me) { printf("gone after %d", *ticks); }
SK_ACTOR(int, enemy, .update = update, .destroy = destroy);
SK_INT_PARAMETER("crash_at", -1000);"#;

#[test]
fn a_faulting_c_actor_ends_alone_and_a_headless_run_exits_1_with_the_backtrace_in_its_trace() {
    let folder = Folder::game();
    let actors = [(20, 2), (40, -3), (60, 99)].map(|(x, at)| object("careless", x, 8, &format!("crash_at={at}")));
    folder.c("src/actor/careless.c", CARELESS).write("maps/room.tmx", room("......", &actors.concat()));
    let ran = folder.smallkey("run --skip-menus --headless --ticks 10 --trace t.jsonl").fails_saying(&[
        "tick 2: overlay `careless` faulted in update of object 20 in maps/room.tmx: it used a null pointer",
        "\n    at update (src/actor/careless.c:5) in overlay `careless`\n[careless] gone after 2\n",
        "tick 3: overlay `careless` faulted in update of object 40 in maps/room.tmx: it ran for too long",
        "endless loop?\n    at update (src/actor/careless.c:6)",
    ]);
    assert!(ran.stdout.contains(r#""updates":13"#), "{}", ran.stdout);
    let frame = r#""backtrace":[{"overlay":"careless","function":"update","file":"src/actor/careless.c","line":5}]"#;
    assert!(folder.read("t.jsonl").contains(frame));
}

#[test]
fn a_state_can_be_written_in_c_and_its_fault_ends_the_game() {
    let folder = Folder::one_room_game();
    folder.write("game.toml", "game.first_state = 'logo'\nstates.logo = 'logo'").c(
        "src/state/logo.c",
        r#"typedef struct { SkColour colour; } Logo;
        static void init(Logo* logo) { logo->colour = 0x102030ff; }
        static void update(Logo* logo) { ASSERT(!(sk_buttons_pressed() & SK_BUTTON_B)); }
        static void draw(Logo* logo) { sk_draw_box(sk_rect(-5, -5, 99999, 9), logo->colour, SK_DEPTH_SCREEN); }
        SK_STATE(Logo, .init = init, .update = update, .draw = draw);"#,
    );
    let mut game = folder.play();
    assert_eq!((game.press("1 -").pixel(300, 3), game.pixel(300, 4)), ([16, 32, 48, 255], [0, 0, 0, 255]));
    assert!(game.press("1 b").log()[0].starts_with("overlay `logo` faulted in update: assertion failed"));
    assert!(game.machine.has_exited());
}

/// The same calls go through the engine and through this machine's own C library.
#[test]
fn formatting_agrees_with_the_systems_c_library() {
    let integers = ["0", "7", "-7", "255", "70000", "-2147483647 - 1"];
    let reals = ["0.0", "-0.0", "0.5", "2.5", "-1.005", "0.0001", "0.00001234", "123456.5", "1e21", "1e300", "1 / 0.0"];
    let mut calls = String::new();
    for flags in ["", "-", "+", " ", "#", "0", "-0", "+0", "#0"] {
        for size in ["", "1", "12", ".0", ".3", "12.5", ".17"] {
            let mut call = |letters: &[&str], values: &[&str], cast: &str| {
                for letter in letters {
                    let arguments: String = values.iter().map(|value| format!(", {cast}({value})")).collect();
                    let format = format!("[%{flags}{size}{letter}]").repeat(values.len());
                    calls += &format!("printf(\"{format}\\n\"{arguments});\n");
                }
            };
            call(&["d", "i", "u", "x", "X", "o", "hd", "hhd", "hhu"], &integers, "");
            call(&["lld", "llx"], &integers, "100000000LL * ");
            call(&["f", "e", "E", "g", "G"], &reals, "");
            call(if ["", "-"].contains(&flags) { &["s"] } else { &[] }, &["\"\"", "\"lantern\""], "");
        }
    }
    calls += r#"printf("%*d|%*d|%.*f|%.*f|%c%3c|%%|%zu %lld %d %g\n", 4, 1, -4, 2, 1, .25, -1, .25, 'a', 'b', sizeof(char), 1LL << 40, 3, .1);"#;

    let folder = Folder::one_room_game();
    folder.c(
        "tests/all.c",
        format!("#pragma clang diagnostic ignored \"-Wformat\"\nexport void test_all(void) {{ {calls} }}"),
    );
    folder.write("native.c", format!("#include <stdio.h>\nint main(void) {{ {calls} }}"));
    let mut compile = Command::new("cc");
    compile.current_dir(folder.path("")).args(["-w", "native.c", "-o", "native"]);
    Ran::of(compile).succeeds();
    let expected = Ran::of(Command::new(folder.path("native"))).stdout;
    let found = folder.smallkey("test").passes(1).stderr.replace("[all.c] ", "");
    assert_eq!(found.lines().count(), calls.lines().count());
    for ((found, expected), call) in found.lines().zip(expected.lines()).zip(calls.lines()) {
        assert_eq!(found, expected, "{call}");
    }
}

#[test]
fn a_backtrace_spells_cpp_functions_as_their_source_does() {
    let code = "struct Bat { void fly(int) { abort(); } };\nextern \"C\" void f() { Bat().fly(1); }";
    let folder = Folder::one_room_game();
    folder.c("tests/a.cpp", format!("{code}\nexport void test_a() {{ f(); }}"));
    folder.smallkey("test").fails_saying(&["at Bat::fly(int) (tests/a.cpp:2)", "at f (tests/a.cpp:3)"]);
}
