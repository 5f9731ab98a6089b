//! wasmi, for where machine code cannot be made. It counts fuel, which a browser's own WebAssembly does not.

use std::fmt;
use std::path::PathBuf;

use smallkey_core::Trap;
use smallkey_overlay::OverlayId;
pub use wasmi::*;

use crate::code::Code;

pub const NULL: Ref = Ref::Func(Nullable::Null);
pub const FUNCTIONS: RefType = RefType::Func;

/// As many of the smallest frames as wasmtime's stack holds, so that what runs on a desktop runs here.
const MAX_DEPTH: usize = 32_768;
const MAX_STACK_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub struct Translator {
    pub engine: Engine,
}

impl Translator {
    pub fn new(_cache: Option<PathBuf>) -> Result<Self, Trap> {
        let mut config = Config::default();
        // Lazy translation would be paid for with the overlay's fuel.
        config.consume_fuel(true).compilation_mode(CompilationMode::Eager).ignore_custom_sections(true);
        config.set_max_recursion_depth(MAX_DEPTH).set_max_stack_height(MAX_STACK_BYTES);
        Ok(Self { engine: Engine::new(&config) })
    }

    pub fn translate(&self, wasm: &[u8]) -> Result<Module, Trap> {
        Module::new(&self.engine, wasm).map_err(|error| format!("it does not compile: {error}").into())
    }
}

#[derive(Debug)]
struct Refusal(Trap);

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl errors::HostError for Refusal {}

pub fn instantiate(store: impl AsContextMut, module: &Module, mut imports: Vec<Extern>) -> Result<Instance, Trap> {
    // wasmi lists a module's imports by kind, and within a kind as the module does.
    imports.sort_by_key(|import| match import {
        Extern::Func(_) => 0,
        Extern::Table(_) => 1,
        Extern::Memory(_) => 2,
        Extern::Global(_) => 3,
    });
    Instance::new(store, module, &imports).map_err(plain)
}

pub fn global(store: impl AsContextMut, mutability: Mutability, value: u32) -> Result<Global, Trap> {
    Ok(Global::new(store, Val::I32(value as i32), mutability))
}

pub fn function_in(entry: &Ref) -> Option<Func> {
    entry.as_func()?.val().map(|&&function| function)
}

pub fn refusal(trap: Trap) -> Error {
    Error::host(Refusal(trap))
}

pub fn refusal_in(error: &Error) -> Option<&Trap> {
    error.downcast_ref().map(|Refusal(trap)| trap)
}

pub fn trap_code(error: &Error) -> Option<TrapCode> {
    error.as_trap_code()
}

/// wasmi gives no backtraces.
pub fn sites(_: &Error, _: &Code) -> Vec<(OverlayId, u32)> {
    Vec::new()
}

/// For errors that no overlay code was running in.
pub fn plain(error: impl ToString) -> Trap {
    error.to_string().into()
}
