//! Compiles overlays to machine code, once each, and keeps the result on disk.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use smallkey_core::Trap;
use smallkey_link::{Game, LinkedOverlay};
use smallkey_overlay::{FEATURES, OverlayId};
use wasmtime::{Config, Engine, Module, WasmFeatures};

pub(crate) struct Code {
    pub game: Arc<Game>,
    pub engine: Engine,
    cache: Option<PathBuf>,
    modules: Vec<OnceLock<Result<Module, Trap>>>,
}

impl Code {
    pub fn new(game: Arc<Game>, cache: Option<PathBuf>) -> Result<Self, Trap> {
        let mut config = Config::new();
        config.wasm_features(WasmFeatures::all(), false).wasm_features(FEATURES, true);
        config.consume_fuel(true).cranelift_nan_canonicalization(true);
        config.wasm_backtrace_max_frames(NonZeroUsize::new(200));
        let engine = Engine::new(&config).map_err(|error| format!("{error:#}"))?;
        let modules = game.overlays.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { game, engine, cache, modules })
    }

    /// For a later build. It has the machine code of the overlays that are the same.
    pub fn succeeded_by(&self, game: Arc<Game>) -> Self {
        let known = |overlay: &LinkedOverlay| {
            let same = self
                .game
                .overlays
                .iter()
                .position(|it| it.name == overlay.name && it.module.bytes == overlay.module.bytes);
            same.map(|index| self.modules[index].clone()).unwrap_or_default()
        };
        Self {
            engine: self.engine.clone(),
            cache: self.cache.clone(),
            modules: game.overlays.iter().map(known).collect(),
            game,
        }
    }

    /// Compiles an overlay ahead of need. Returns whether there is one with this id.
    pub fn prepare(&self, overlay: OverlayId) -> bool {
        (overlay < self.modules.len()).then(|| self.module(overlay)).is_some()
    }

    pub fn module(&self, overlay: OverlayId) -> Result<&Module, Trap> {
        self.modules[overlay]
            .get_or_init(|| self.compile(&self.game.overlays[overlay].module.bytes))
            .as_ref()
            .map_err(Trap::clone)
    }

    pub fn is_finished(&self) -> bool {
        self.modules.iter().all(|module| module.get().is_some())
    }

    pub fn overlay_of(&self, module: &Module) -> Option<OverlayId> {
        self.modules.iter().position(|known| matches!(known.get(), Some(Ok(known)) if Module::same(known, module)))
    }

    fn compile(&self, wasm: &[u8]) -> Result<Module, Trap> {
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
    let (folder, code) = (file.parent()?, module.serialize().ok()?);
    std::fs::create_dir_all(folder).ok()?;
    let mut aside = tempfile::NamedTempFile::new_in(folder).ok()?;
    aside.write_all(&[blake3::hash(&code).as_bytes(), &code[..]].concat()).ok()?;
    aside.persist(file).ok().map(drop)
}
