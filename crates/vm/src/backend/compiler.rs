//! wasmtime, with its machine code kept on disk.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use smallkey_core::Trap;
use smallkey_overlay::{FEATURES, OverlayId};
pub use wasmtime::{Trap as TrapCode, *};

use crate::code::Code;

pub const NULL: Ref = Ref::Func(None);
pub const FUNCTIONS: RefType = RefType::FUNCREF;

#[derive(Clone)]
pub struct Translator {
    pub engine: Engine,
    cache: Option<PathBuf>,
}

impl Translator {
    pub fn new(cache: Option<PathBuf>) -> Result<Self, Trap> {
        let mut config = Config::new();
        config.wasm_features(WasmFeatures::all(), false).wasm_features(FEATURES, true);
        config.consume_fuel(true).cranelift_nan_canonicalization(true);
        config.wasm_backtrace_max_frames(NonZeroUsize::new(200));
        let engine = Engine::new(&config).map_err(|error| format!("{error:#}"))?;
        Ok(Self { engine, cache })
    }

    pub fn translate(&self, wasm: &[u8]) -> Result<Module, Trap> {
        let file = self.cache.as_ref().map(|folder| {
            let mut compiler = DefaultHasher::new();
            self.engine.precompile_compatibility_hash().hash(&mut compiler);
            folder.join(format!("{}-{:016x}", blake3::hash(wasm), compiler.finish()))
        });
        if let Some(module) = file.as_deref().and_then(|file| self.read_cached(file)) {
            return Ok(module);
        }
        let module =
            Module::from_binary(&self.engine, wasm).map_err(|error| format!("it does not compile: {error:#}"))?;
        // Without the cache the next start is only slower.
        let _ = file.and_then(|file| write_cached(&file, &module));
        Ok(module)
    }

    #[allow(unsafe_code, reason = "wasmtime cannot verify machine code that it is given")]
    fn read_cached(&self, file: &Path) -> Option<Module> {
        let bytes = std::fs::read(file).ok()?;
        let (checksum, code) = bytes.split_first_chunk()?;
        if blake3::hash(code) != blake3::Hash::from_bytes(*checksum) {
            return None;
        }
        // SAFETY: `write_cached` wrote these bytes into the user's own cache, and the checksum shows them whole.
        unsafe { Module::deserialize(&self.engine, code) }.ok()
    }
}

fn write_cached(file: &Path, module: &Module) -> Option<()> {
    let code = module.serialize().ok()?;
    smallkey_disk::replace(file, &[blake3::hash(&code).as_bytes(), &code[..]].concat()).ok()
}

pub fn instantiate(store: impl AsContextMut, module: &Module, imports: Vec<Extern>) -> Result<Instance, Trap> {
    Instance::new(store, module, &imports).map_err(plain)
}

pub fn global(store: impl AsContextMut, mutability: Mutability, value: u32) -> Result<Global, Trap> {
    Global::new(store, GlobalType::new(ValType::I32, mutability), Val::I32(value as i32)).map_err(plain)
}

pub fn function_in(entry: &Ref) -> Option<Func> {
    entry.as_func().flatten().copied()
}

pub fn refusal(trap: Trap) -> Error {
    Error::new(trap)
}

pub fn refusal_in(error: &Error) -> Option<&Trap> {
    error.downcast_ref()
}

pub fn trap_code(error: &Error) -> Option<TrapCode> {
    error.downcast_ref().copied()
}

pub fn sites(error: &Error, code: &Code) -> Vec<(OverlayId, u32)> {
    let frames = error.downcast_ref().into_iter().flat_map(WasmBacktrace::frames);
    let site = |frame: &FrameInfo| {
        Some((code.overlay_where(|module| Module::same(module, frame.module()))?, frame.module_offset()? as u32))
    };
    frames.filter_map(site).collect()
}

/// For errors that no overlay code was running in.
pub fn plain(error: Error) -> Trap {
    error.root_cause().to_string().into()
}
