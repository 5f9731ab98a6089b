//! A manifest's `[actions]` and `[cues]`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ActionSettings {
    pub needs: Vec<Need>,
    pub setup: EntrySettings,
    pub update: EntrySettings,
    /// The `action` overlay that has its functions, if that has another name.
    pub overlay: Option<String>,
    pub ticks: Option<u32>,
    /// Of a walk, in pixels a second.
    pub speed: Option<u32>,
    /// The action that follows, outside a cutscene.
    pub then: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Target,
    Cue,
    Place,
    Item,
    Animation,
}

impl Need {
    pub const ALL: [Self; 5] = [Self::Target, Self::Cue, Self::Place, Self::Item, Self::Animation];

    /// Its name, and what meets it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Target => ("target", "a target"),
            Self::Cue => ("cue", "a cue"),
            Self::Place => ("place", "a place: a target or a point"),
            Self::Item => ("item", "an item: a target, or a cue that names one"),
            Self::Animation => ("animation", "a cue that names an animation"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EntrySettings {
    pub once: Option<String>,
    #[serde(rename = "loop")]
    pub looped: Option<String>,
    pub hold: Option<String>,
    /// Which frame `hold` shows. The last, if none is given.
    pub frame: Option<u32>,
    /// By frame.
    pub sounds: BTreeMap<String, String>,
    /// Cues for the target, by frame.
    pub tells: BTreeMap<String, String>,
    pub stock: Option<Stock>,
    /// A function that the action's overlay exports.
    pub call: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stock {
    Walk,
    Face,
    /// Shows the item over the actor's head.
    Raise,
    Show,
    Hide,
    End,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CueSettings {
    pub action: String,
    #[serde(default)]
    pub anchored: bool,
}
