//! Runs the core's overlays: as machine code on wasmtime or, in a browser, on wasmi.

#[cfg_attr(target_family = "wasm", path = "backend/interpreter.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "backend/compiler.rs")]
mod backend;
mod code;
mod glue;
mod runtime;
mod traps;

use std::path::PathBuf;
use std::sync::Arc;

use smallkey_core::{Engine, Launch, Machine, Runtime, Trap};
use smallkey_link::Game;

use crate::code::Code;
use crate::runtime::Sandbox;

/// A game with its overlays' machine code, from which any number of machines can start.
#[derive(Clone)]
pub struct Compiled {
    code: Arc<Code>,
}

impl Compiled {
    /// Starts to compile every overlay on another thread, so that none has to wait when it is first needed.
    ///
    /// `cache` keeps machine code between runs. It must be a folder that only this user writes to, never one that
    /// comes with a game, because what is in it runs outside the sandbox.
    pub fn new(game: Arc<Game>, cache: Option<PathBuf>) -> Result<Self, Trap> {
        let code = Arc::new(Code::new(game, cache)?);
        let ahead = Arc::downgrade(&code);
        let prepare = move || (0..).find(|&overlay| !ahead.upgrade().is_some_and(|code| code.prepare(overlay)));
        // A browser has no threads, and there each is prepared when it is asked for.
        let _ = std::thread::Builder::new().spawn(prepare);
        Ok(Self { code })
    }

    /// For a later build of the game. It compiles only the overlays that have changed, and waits for those.
    pub fn rebuilt(&self, game: Game) -> Self {
        let compiled = Self { code: Arc::new(self.code.succeeded_by(Arc::new(game))) };
        compiled.finish();
        compiled
    }

    /// Waits until every overlay is compiled, and helps meanwhile.
    pub fn finish(&self) {
        for overlay in (0..self.code.game.overlays.len()).rev() {
            self.code.prepare(overlay);
        }
    }

    pub fn power_on(&self, launch: Launch) -> Result<Machine, Trap> {
        Machine::new(self.runtime(launch)?)
    }

    /// A fresh machine with no game state and no scene, for tests and tools.
    pub fn idle(&self, launch: Launch) -> Result<Machine, Trap> {
        Machine::idle(self.runtime(launch)?)
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.code.game
    }

    fn runtime(&self, launch: Launch) -> Result<Box<dyn Runtime>, Trap> {
        Ok(Box::new(Sandbox::new(self.code.clone(), Engine::new(self.code.game.clone(), launch))?))
    }
}
