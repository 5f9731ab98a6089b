//! What the engine reports as it runs.

use std::fmt;

use serde::Serialize;

/// Serialises as a line of the trace, less its tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    State {
        name: String,
        phase: Phase,
    },
    Overlay {
        name: String,
        #[serde(rename = "type")]
        overlay_type: String,
        phase: Phase,
    },
    Room {
        scene: String,
        room: String,
    },
    Transition {
        trigger: &'static str,
        mode: &'static str,
    },
    Log {
        overlay: String,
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
    pub overlay: Option<String>,
    pub function: &'static str,
    /// The actor whose callback it was, and where it was placed.
    pub actor: Option<String>,
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.overlay {
            Some(overlay) => write!(formatter, "overlay `{overlay}` faulted in {}", self.function)?,
            None => write!(formatter, "the game faulted in {}", self.function)?,
        }
        if let Some(actor) = &self.actor {
            write!(formatter, " of {actor}")?;
        }
        write!(formatter, ": {}", self.message)
    }
}
