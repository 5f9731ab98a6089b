//! Puts a WebAssembly engine's errors in words for an overlay's author.

use smallkey_core::Trap;
use smallkey_overlay::layout::{NULL_GUARD_END, STACK_TOP};

use crate::backend::{Error, TrapCode, plain, refusal_in, sites, trap_code};
use crate::code::Code;

/// A function that calls nothing may use this much below the stack pointer without moving it.
const RED_ZONE: u32 = 128;

pub(crate) fn describe(error: Error, code: &Code, stack_pointer: u32) -> Trap {
    let sites = sites(&error, code);
    let known = refusal_in(&error).cloned().or_else(|| cause(&error, stack_pointer).map(Trap::from));
    let trap = known.unwrap_or_else(|| plain(error));
    // One that has passed through an API call has its sites already, and more of them.
    if trap.sites.is_empty() { Trap { sites, ..trap } } else { trap }
}

fn cause(error: &Error, stack_pointer: u32) -> Option<&'static str> {
    use TrapCode::*;
    let has_overflowed = !(NULL_GUARD_END + RED_ZONE..=STACK_TOP).contains(&stack_pointer);
    Some(match trap_code(error)? {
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
