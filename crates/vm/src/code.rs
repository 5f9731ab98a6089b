//! A game's overlays, each made ready to run once.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use smallkey_core::Trap;
use smallkey_link::{Game, LinkedOverlay};
use smallkey_overlay::OverlayId;

use crate::backend::{Module, Translator};

pub(crate) struct Code {
    pub game: Arc<Game>,
    pub translator: Translator,
    modules: Vec<OnceLock<Result<Module, Trap>>>,
}

impl Code {
    pub fn new(game: Arc<Game>, cache: Option<PathBuf>) -> Result<Self, Trap> {
        let modules = game.overlays.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { game, translator: Translator::new(cache)?, modules })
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
        Self { translator: self.translator.clone(), modules: game.overlays.iter().map(known).collect(), game }
    }

    /// Compiles an overlay ahead of need. Returns whether there is one with this id.
    pub fn prepare(&self, overlay: OverlayId) -> bool {
        (overlay < self.modules.len()).then(|| self.module(overlay)).is_some()
    }

    pub fn module(&self, overlay: OverlayId) -> Result<&Module, Trap> {
        self.modules[overlay]
            .get_or_init(|| self.translator.translate(&self.game.overlays[overlay].module.bytes))
            .as_ref()
            .map_err(Trap::clone)
    }

    pub fn is_finished(&self) -> bool {
        self.modules.iter().all(|module| module.get().is_some())
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn overlay_where(&self, is_it: impl Fn(&Module) -> bool) -> Option<OverlayId> {
        self.modules.iter().position(|known| matches!(known.get(), Some(Ok(known)) if is_it(known)))
    }
}
