//! What a manifest says about carrying players' saves across patches.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SaveSettings {
    /// Of the game. A save remembers the one that it was last written by.
    pub version: u32,
    /// The entrance for a save whose own is gone.
    pub fallback: Option<String>,
    /// The overlay that mends saves from earlier versions.
    pub repair: Option<String>,
    pub renames: Vec<Renames>,
}

/// Each table goes from the old name to the new.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Renames {
    /// The first version with the new names.
    pub version: u32,
    #[serde(default)]
    pub flags: BTreeMap<String, String>,
    #[serde(default)]
    pub scenes: BTreeMap<String, String>,
    /// Rooms, as `scene:room`.
    #[serde(default)]
    pub rooms: BTreeMap<String, String>,
    /// Entrances, as `scene:entrance`.
    #[serde(default)]
    pub entrances: BTreeMap<String, String>,
}
