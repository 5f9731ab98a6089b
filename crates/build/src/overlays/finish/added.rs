//! The code that finishing adds: the hooks that the engine calls, and a gate for each function pointer.

use smallkey_overlay::Hook;
use smallkey_overlay::layout::RUNNING;
use wasm_encoder::reencode::Reencode;
use wasm_encoder::{BlockType, Function, MemArg};
use wasmparser::{DataKind, Operator};

use super::code::Renumbering;
use super::{Linked, Reading};

/// The linked module's import, which becomes a global that [`Hook::Place`] sets.
pub(super) const MEMORY_BASE: (&str, &str) = ("env", "__memory_base");

/// The finished module's first globals. All but the last are imported.
pub(super) enum Global {
    StackPointer,
    TableBase,
    OwnId,
    MemoryBase,
}

/// The finished module's first functions, which it imports.
pub(super) const GATE_CALLS: [&str; 2] = ["gate_enter", "gate_leave"];

/// The linked module's functions that each hook calls.
pub(super) fn hook_functions(linked: &Linked) -> [(Hook, Vec<u32>); 3] {
    let exported = |names: &[&str]| names.iter().filter_map(|name| linked.exported_function(name)).collect::<Vec<_>>();
    [
        (Hook::Place, linked.start.into_iter().chain(exported(&["__wasm_apply_data_relocs"])).collect()),
        (Hook::Construct, exported(&["__wasm_call_ctors", "sk_on_load"])),
        (Hook::Destruct, exported(&["sk_on_unload"])),
    ]
}

/// The engine zeroes memory before it places an overlay.
pub(super) fn without_trailing_zeros(data: &[u8]) -> &[u8] {
    &data[..data.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
}

pub(super) fn hook(linked: &Linked, hook: Hook, calls: &[u32], renumbering: &mut Renumbering) -> Reading<Function> {
    let mut function = Function::new([]);
    if hook == Hook::Place {
        function.instructions().local_get(0).global_set(Global::MemoryBase as u32);
        for (index, segment) in (0..).zip(&linked.data) {
            let DataKind::Active { offset_expr, .. } = &segment.kind else { return Err("it uses threads".into()) };
            for operator in offset_expr.get_operators_reader() {
                match operator? {
                    Operator::End => {}
                    operator => {
                        function.instruction(&renumbering.instruction(operator).map_err(|error| error.to_string())?);
                    }
                }
            }
            let length = without_trailing_zeros(segment.data).len() as i32;
            function.instructions().i32_const(0).i32_const(length).memory_init(0, index);
        }
    }
    for callee in calls {
        function.instructions().call(renumbering.functions[callee]);
    }
    function.instructions().end();
    Ok(function)
}

/// Calls `target`, and tells the engine if the call comes from another overlay. One from within costs a comparison.
pub(super) fn gate(target: u32, parameters: usize) -> Function {
    let [enter, leave] = [0, 1];
    let mut function = Function::new([]);
    let call = |function: &mut Function| {
        for parameter in 0..parameters as u32 {
            function.instructions().local_get(parameter);
        }
        function.instructions().call(target);
    };
    let (running, own_id) = (MemArg { offset: RUNNING.into(), align: 2, memory_index: 0 }, Global::OwnId as u32);
    function.instructions().i32_const(0).i32_load(running).global_get(own_id).i32_eq().if_(BlockType::Empty);
    call(&mut function);
    function.instructions().return_().end().global_get(own_id).i64_extend_i32_u().call(enter).drop();
    call(&mut function);
    function.instructions().call(leave).drop().end();
    function
}
