//! What a mod says of itself.

use std::collections::BTreeMap;

use semver::{Version, VersionReq};
use serde::{Deserialize, Serialize};

/// Of a packed mod, which is a pack of that one layer.
pub const MOD_EXTENSION: &str = "mod";

/// A manifest's `[mod]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModSettings {
    pub id: String,
    pub version: Version,
    /// The id of the game that it is for.
    pub game: Option<String>,
    /// The mods that it cannot do without. It is loaded after them.
    #[serde(default)]
    pub needs: BTreeMap<String, VersionReq>,
    /// The mods that it is loaded after, if they are there.
    #[serde(default)]
    pub after: Vec<String>,
}

impl ModSettings {
    pub fn follows(&self) -> impl Iterator<Item = &String> {
        self.needs.keys().chain(&self.after)
    }

    pub fn check(&self) -> Result<(), String> {
        // It goes into the name of a file.
        let is_plain = |letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
        match [&self.id]
            .into_iter()
            .chain(self.follows())
            .find(|id| !(1..=64).contains(&id.len()) || !id.bytes().all(is_plain))
        {
            Some(id) => Err(format!("`{id}` cannot be a mod's id; use up to 64 small letters, digits, - and _")),
            None => Ok(()),
        }
    }
}
