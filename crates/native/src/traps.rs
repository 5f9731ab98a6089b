//! Puts wasmtime's errors in words for an overlay's author.

use smallkey_core::Trap;
use smallkey_overlay::layout::{NULL_GUARD_END, STACK_TOP};
use wasmtime::{Error, WasmBacktrace};

use crate::code::Code;

/// A function that calls nothing may use this much below the stack pointer without moving it.
const RED_ZONE: u32 = 128;

pub(crate) fn describe(error: &Error, code: &Code, stack_pointer: u32) -> Trap {
    let mut trap = match error.downcast_ref::<Trap>() {
        Some(refusal) => refusal.clone(),
        None => cause(error, stack_pointer).map_or_else(|| error.root_cause().to_string().into(), Trap::from),
    };
    // One that has passed through an API call has its sites already, and more of them.
    if let Some(backtrace) = error.downcast_ref::<WasmBacktrace>().filter(|_| trap.sites.is_empty()) {
        let frames = backtrace.frames().iter();
        trap.sites = frames
            .filter_map(|frame| Some((code.overlay_of(frame.module())?, frame.module_offset()? as u32)))
            .collect();
    }
    trap
}

fn cause(error: &Error, stack_pointer: u32) -> Option<&'static str> {
    use wasmtime::Trap::*;
    let has_overflowed = !(NULL_GUARD_END + RED_ZONE..=STACK_TOP).contains(&stack_pointer);
    Some(match error.downcast_ref()? {
        OutOfFuel => "it ran for too long; is it an endless loop?",
        StackOverflow => "it overflowed the stack",
        MemoryOutOfBounds if has_overflowed => "it overflowed the stack",
        MemoryOutOfBounds => "it used a null pointer, or an address outside memory",
        IndirectCallToNull => "it called a null function pointer, or one into an unloaded overlay",
        TableOutOfBounds => "it called something that is not a function",
        BadSignature => "it called a function through a pointer of another type",
        IntegerDivisionByZero => "it divided by zero",
        IntegerOverflow => "it divided the lowest integer by -1",
        UnreachableCodeReached => "it hit a trap, or code that the compiler took to be unreachable",
        _ => return None,
    })
}
