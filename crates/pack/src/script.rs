//! Cutscenes as they were written. Their words get their meanings when the game is linked.

use serde::{Deserialize, Serialize};

pub const MAX_SCRIPT_DEPTH: u8 = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Script {
    /// Relative to its layer's folder.
    pub source: String,
    /// Each is followed by those within its braces, so that reading them takes no recursion.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// How many braces it is within.
    pub depth: u8,
    pub line: u32,
    /// The node's name, and then its arguments.
    pub words: Vec<String>,
    pub properties: Vec<(String, String)>,
}
