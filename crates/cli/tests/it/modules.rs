//! The loader and the API under modules that the SDK would never make.

use std::sync::LazyLock;

use proptest::prelude::*;
use smallkey_build::Builder;
use smallkey_overlay::CALLS;
use smallkey_pack::{Layer, Overlay, Pack};

use crate::support::*;

/// An actor whose entry point is `body`, with `$callback`, `$base`, and `$call` if it imports one.
fn overlay(name: &str, declaration: &str, imports: &str, body: &str) -> Overlay {
    let text = format!(
        r#"(module
            (@custom "smallkey" "api 1\00memory 16 4\00table 1\00actor logic\00{declaration}")
            (import "env" "memory" (memory 0))
            (import "env" "__indirect_function_table" (table 0 funcref))
            (import "env" "__table_base" (global $table i32))
            {imports}
            (global $base (mut i32) (i32.const 0))
            (data "grass")
            (elem (global.get $table) $nothing)
            (func $nothing)
            (func (export "sk_place") (param i32)
                (global.set $base (local.get 0))
                (memory.init 0 (local.get 0) (i32.const 0) (i32.const 5)))
            (func (export "sk_run") (param $callback i32) (param $batch i32) (result i32) {body} (i32.const 1)))"#
    );
    let module = wat::parse_str(text).unwrap();
    Overlay {
        name: name.into(),
        overlay_type: "actor".into(),
        source: format!("{name}.wat"),
        module,
        ..Overlay::default()
    }
}

fn import(name: &str, arguments: usize) -> String {
    format!(r#"(import "smallkey" "{name}" (func ${name} (param{}) (result i64)))"#, " i64".repeat(arguments))
}

/// The first `length` bytes of the overlay's data.
fn text(length: u64) -> String {
    format!("(i64.or (i64.extend_i32_u (global.get $base)) (i64.const {}))", length << 32)
}

fn on_update(code: &str) -> String {
    format!("(if (i32.eq (local.get $callback) (i32.const 1)) (then {code}))")
}

/// A room with sixteen bushes and a path.
static FIELD: LazyLock<Pack> = LazyLock::new(|| {
    let bushes = String::from_iter((0..16).map(|index| object("bush", 16 * index + 8, 8, "")));
    let folder = Folder::game();
    folder.write("maps/a.tmx", room(&floor(20, 12), &(bushes + &start(40, 96) + &point("grass", 9, 9))));
    Builder { cache: cache() }.game(&folder.path(""), smallkey_bundle::kit()).ok().unwrap().pack
});

/// That room, with these overlays over it.
fn play(overlays: Vec<Overlay>) -> Playing {
    let mut pack = FIELD.clone();
    pack.layers.push(Layer { overlays, ..Layer::default() });
    Playing::at_start(&compile(pack))
}

#[test]
fn nans_are_the_same_on_every_processor() {
    let nan = "(i64.extend_i32_u (i32.reinterpret_f32 (f32.div (f32.load offset=8 (global.get $base)) (f32.const 0))))";
    let body = format!("(drop (call $flag_set {} {nan}))", text(5));
    assert_eq!(
        play(vec![overlay("hero", "", &import("flag_set", 2), &body)]).machine.summary().flags["grass"],
        0x7fc0_0000
    );
}

#[test]
fn a_module_for_another_api_version_or_with_other_imports_is_refused_by_name() {
    let older =
        wat::parse_str(r#"(module (@custom "smallkey" "api 0\00") (import "smallkey" "gone" (func)))"#).unwrap();
    let overlays = vec![
        Overlay { module: older, ..overlay("relic", "", "", "") },
        overlay("spy", "", r#"(import "wasi_snapshot_preview1" "fd_write" (func))"#, ""),
    ];
    let mut pack = smallkey_bundle::demo();
    pack.layers.push(Layer { overlays, ..Layer::default() });
    Folder::new().write("g.pack", pack.to_bytes().unwrap()).smallkey("run g.pack --headless --ticks 1").fails_saying(
        &[
            "relic.wat: overlay `relic` is refused: it was built for API version 0, and this is version 1",
            "spy.wat: overlay `spy` is refused: it imports `fd_write` from `wasi_snapshot_preview1`",
        ],
    );
}

#[test]
fn a_function_pointer_into_an_unloaded_overlay_faults() {
    // The bush leaves its function pointer where the hero finds it, and faults, which unloads it.
    let mailbox = "(i32.const 300)";
    let bush =
        overlay("bush", "", "", &format!("(i32.store {mailbox} (global.get $table)) {}", on_update("(unreachable)")));
    let hero = overlay("hero", "", "", &on_update(&format!("(call_indirect (i32.load {mailbox}))")));
    let log = play(vec![bush, hero]).press("1 -").log();
    assert!(log.last().unwrap().ends_with("a null function pointer, or one into an unloaded overlay"), "{log:?}");
}

#[test]
fn the_game_goes_on_unchanged_when_overlays_have_loaded_at_thousands_of_addresses() {
    // Each tick leaks a block and spawns an actor that goes at once, so its overlay loads further up each time.
    let imports = import("memory_allocate", 2) + &import("actor_spawn", 2);
    let spawn = format!(
        "(drop (call $memory_allocate (i64.const 16) (i64.const 1))) (drop (call $actor_spawn {} (i64.const 0)))",
        text(4)
    );
    let hero = overlay("hero", r"spawns gras\00", &imports, &on_update(&spawn));
    let imports = import("actor_remove", 1) + &import("flag_get", 1) + &import("flag_set", 2);
    let count = format!("(drop (call $flag_set {0} (i64.add (call $flag_get {0}) (i64.const 1))))", text(5));
    let leave = "(drop (call $actor_remove (i64.load32_u offset=8 (local.get $batch))))";
    let brief = overlay("gras", "", &imports, &format!("(if (i32.eqz (local.get $callback)) (then {count} {leave}))"));
    let mut game = play(vec![hero, brief]);
    assert_eq!(game.press("11000 -").log(), [""; 0]);
    assert_eq!(game.machine.summary().flags["grass"], 11000);
}

fn argument() -> impl Strategy<Value = String> {
    let extremes =
        [0, 1, 2, 3, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff, 0x7fff_7fff_7fff_7fff, 0x8000_0000_8000_0000, u64::MAX];
    let number = prop_oneof![4 => prop::sample::select(extremes.to_vec()), 2 => 0..40u64, 1 => any::<u64>()];
    let first_handle = (0..16u64).prop_map(|overlay| 1 << 31 | overlay);
    let number = prop_oneof![7 => number, 1 => first_handle];
    prop_oneof![3 => number.prop_map(|number| format!("(i64.const {})", number as i64)), 1 => Just(text(5))]
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Every bush makes one of the calls on each callback, so a fault in one does not keep the others from running.
    #[test]
    fn any_call_with_any_arguments_is_survived(
        calls in prop::collection::vec((prop::sample::select(CALLS), prop::collection::vec(argument(), 6)), 8),
    ) {
        let imports: String = CALLS.iter().map(|&(name, arguments)| import(name, arguments.len())).collect();
        let mine = "(i32.and (i32.load offset=8 (i32.add (local.get $batch) (i32.shl (local.get $callback) (i32.const 4)))) (i32.const 7))";
        let body: String = (0..).zip(&calls).map(|(index, ((name, declared), arguments))| {
            format!("(if (i32.eq {mine} (i32.const {index})) (then (drop (call ${name} {}))))", arguments[..declared.len()].join(" "))
        }).collect();
        let mut game = play(vec![overlay("bush", r"spawns grass\00sprite grass\00", &imports, &body)]);
        game.press("40 right");
        prop_assert!(game.machine.has_exited() || game.machine.ticks() == 40);
        prop_assert_eq!(game.pixel(0, 0)[3], 255);
    }
}
