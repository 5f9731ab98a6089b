//! What the engine reports as it runs.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use smallkey_link::Game;
use smallkey_overlay::OverlayId;

/// Serialises as a line of the trace, less its tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    State {
        name: String,
        phase: Phase,
    },
    Overlay {
        name: Arc<str>,
        #[serde(rename = "type")]
        overlay_type: Arc<str>,
        phase: Phase,
    },
    Room {
        scene: String,
        room: String,
        variant: String,
        music: Option<Arc<str>>,
    },
    Object {
        name: String,
        phase: Phase,
    },
    Transition {
        trigger: &'static str,
        mode: &'static str,
    },
    Cutscene {
        name: Arc<str>,
        state: &'static str,
    },
    Action {
        actor: Arc<str>,
        name: Arc<str>,
        /// The cue that led to it, if it is scripted.
        cue: Option<Arc<str>>,
        progress: &'static str,
    },
    Dialogue {
        message: String,
        text: String,
    },
    Sound {
        name: Arc<str>,
    },
    Music {
        name: Option<Arc<str>>,
    },
    /// The save file with this number has been written or erased.
    Save {
        file: usize,
    },
    /// One of the player's options has changed.
    Options,
    /// Code has chosen a language.
    Language {
        tag: String,
    },
    /// The player wants a new key for this button, or with none the usual ones for all.
    Rebind {
        button: Option<&'static str>,
    },
    Log {
        overlay: Arc<str>,
        text: String,
    },
    Fault(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Load,
    Init,
    Destroy,
    Unload,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fault {
    /// `None` if no one overlay is to blame.
    pub overlay: Option<Arc<str>>,
    /// The callback or the test that the engine had called, or `load` or `unload`.
    pub function: String,
    /// The actor whose callback it was, and where it was placed.
    pub actor: Option<String>,
    pub message: String,
    /// From the innermost call. Functions of the SDK and the standard libraries are left out.
    pub backtrace: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Frame {
    pub overlay: Arc<str>,
    pub function: String,
    /// Relative to the folder of the game, kit or mod.
    pub file: String,
    pub line: Option<u32>,
}

impl Frame {
    /// A function that calls itself is told once.
    pub(crate) fn all_at(game: &Game, sites: &[(OverlayId, u32)]) -> Vec<Self> {
        const MAX_FRAMES: usize = 40;
        let mut frames = Vec::new();
        for (overlay, offset) in sites.iter().map(|&(overlay, offset)| (&game.overlays[overlay], offset)) {
            for (function, file, line) in overlay.source_map.at(offset).take(MAX_FRAMES) {
                // C++ names can run to pages.
                let [function, file] = [function, file].map(|name| format!("{name:.300}"));
                let frame = Self { overlay: overlay.name.clone(), function, file, line };
                if frames.last() != Some(&frame) && frames.len() < MAX_FRAMES {
                    frames.push(frame);
                }
            }
        }
        frames
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { overlay, function, file, line } = self;
        let line = line.map_or(String::new(), |line| format!(":{line}"));
        write!(formatter, "at {function} ({file}{line}) in overlay `{overlay}`")
    }
}

/// One line. `{:#}` adds a line for each frame of the backtrace.
impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.overlay {
            Some(overlay) => write!(formatter, "overlay `{overlay}` faulted in {}", self.function)?,
            None => write!(formatter, "the game faulted in {}", self.function)?,
        }
        if let Some(actor) = &self.actor {
            write!(formatter, " of {actor}")?;
        }
        write!(formatter, ": {}", self.message)?;
        let frames = if formatter.alternate() { &self.backtrace[..] } else { &[] };
        frames.iter().try_for_each(|frame| write!(formatter, "\n    {frame}"))
    }
}
