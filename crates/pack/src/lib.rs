//! The pack: everything a player needs to run a game.
//!
//! A pack keeps its layers apart and refers to things by name, so that a mod can be laid over it without its
//! sources. Changing any type here changes the format: raise [`FORMAT_VERSION`] and migrate released versions.

mod action;
mod check;
mod data;
mod file;
mod mods;
mod overlay;
mod picture;
mod saves;
mod scene;
mod script;
mod sound;
mod text;

use std::collections::BTreeMap;

pub use action::*;
pub use check::check_header_path;
pub use data::*;
pub use file::{FORMAT_VERSION, MAX_PACK_BYTES, PackError};
pub use mods::*;
pub use overlay::*;
pub use picture::*;
pub use saves::*;
pub use scene::*;
pub use script::*;
use serde::{Deserialize, Serialize};
use smallkey_abi::Point;
pub use sound::*;
pub use text::*;

/// The longest side of the screen, in pixels.
pub const MAX_SCREEN_SIDE: i32 = 4096;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pack {
    /// From the bottom up: the kit, the game, then mods. A same-named thing in a higher layer wins.
    pub layers: Vec<Layer>,
}

impl Pack {
    pub fn settings(&self) -> Settings {
        Settings::stacked(self.layers.iter().map(|layer| &layer.settings))
    }
}

/// What one folder of sources was built into.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    pub settings: Settings,
    /// What this layer's [`ImageId`]s count in.
    pub images: Vec<Image>,
    pub sprites: Vec<Sprite>,
    pub palettes: BTreeMap<String, Palette>,
    pub scenes: Vec<Scene>,
    pub overlays: Vec<Overlay>,
    pub sounds: BTreeMap<String, Sound>,
    pub music: BTreeMap<String, Sound>,
    pub fonts: BTreeMap<String, Font>,
    pub texts: Vec<TextFile>,
    pub cutscenes: BTreeMap<String, Script>,
    pub tables: BTreeMap<String, Table>,
    pub presets: BTreeMap<String, Preset>,
    /// The files in its `include` folder, by their paths there, for the C code of higher layers.
    pub headers: BTreeMap<String, serde_bytes::ByteBuf>,
    /// The overlay types, in the order of the numbers that its code was compiled with.
    pub numbered_types: Vec<String>,
    pub icon: Option<Image>,
    /// Its licences and credits, by their files' names.
    pub notices: BTreeMap<String, String>,
}

/// A layer's manifest. What it leaves out comes from the layers below.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// What players' saves belong to.
    pub id: Option<String>,
    pub saves: Option<SaveSettings>,
    pub title: Option<String>,
    pub version: Option<String>,
    /// Only this layer's: it is not stacked.
    pub as_mod: Option<ModSettings>,
    pub screen: Option<Point>,
    /// The first entrance: `scene` or `scene:entrance`.
    pub start: Option<String>,
    /// The condition that holds once the game is won.
    pub goal: Option<String>,
    /// The actor that `play` spawns and follows, or empty for none.
    pub hero: Option<String>,
    pub first_state: Option<String>,
    /// How many overlays can be live at once.
    pub max_overlays: Option<u32>,
    /// Each game state's overlay.
    pub states: BTreeMap<String, String>,
    pub flags: BTreeMap<String, Scope>,
    /// What a new game begins with.
    pub starting_flags: BTreeMap<String, i32>,
    pub scenes: BTreeMap<String, SceneSettings>,
    pub text: TextSettings,
    pub actions: BTreeMap<String, ActionSettings>,
    pub cues: BTreeMap<String, CueSettings>,
    pub overlay_types: Vec<OverlayType>,
    pub map_patterns: MapPatterns,
}

/// Somewhere to start a run or a test from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preset {
    pub at: Option<String>,
    /// Items too, as seen from that place.
    pub flags: BTreeMap<String, i32>,
}

/// Each opaque colour, and the one that is drawn in its place.
pub type Palette = BTreeMap<[u8; 3], [u8; 3]>;

/// Who has a flag, and for how long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Game,
    Scene,
    Room,
    SceneVisit,
    RoomVisit,
}

impl Scope {
    pub const NAMED: [(&str, Self); 5] = [
        ("game", Self::Game),
        ("scene", Self::Scene),
        ("room", Self::Room),
        ("scene_visit", Self::SceneVisit),
        ("room_visit", Self::RoomVisit),
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SceneSettings {
    pub music: Option<String>,
    /// Its map overlay, if that has another name than the scene.
    pub overlay: Option<String>,
    pub variants: Vec<Variant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    pub name: String,
    #[serde(rename = "if")]
    pub condition: String,
    pub music: Option<String>,
}

/// What names in maps mean. Only the build reads these; they are kept so that a mod's maps read as the game's do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapPatterns {
    pub overhead_layers: Option<Vec<String>>,
    pub solid_layers: Option<Vec<String>>,
    pub solid_classes: Option<Vec<String>>,
    pub ignored_classes: Option<Vec<String>>,
    pub ignored_files: Option<Vec<String>>,
}

impl MapPatterns {
    fn over(self, lower: Self) -> Self {
        Self {
            overhead_layers: self.overhead_layers.or(lower.overhead_layers),
            solid_layers: self.solid_layers.or(lower.solid_layers),
            solid_classes: self.solid_classes.or(lower.solid_classes),
            ignored_classes: self.ignored_classes.or(lower.ignored_classes),
            ignored_files: self.ignored_files.or(lower.ignored_files),
        }
    }
}

impl Settings {
    /// The settings that result from stacking these layers.
    pub fn stacked<'a>(layers: impl IntoIterator<Item = &'a Settings>) -> Self {
        let mut all = Self::default();
        for upper in layers.into_iter().cloned() {
            // The game's, whatever a mod says.
            (all.id, all.saves) = (all.id.or(upper.id), all.saves.or(upper.saves));
            all.title = upper.title.or(all.title);
            all.version = all.version.or(upper.version);
            all.screen = upper.screen.or(all.screen);
            all.start = upper.start.or(all.start);
            all.goal = upper.goal.or(all.goal);
            all.hero = upper.hero.or(all.hero);
            all.first_state = upper.first_state.or(all.first_state);
            all.max_overlays = upper.max_overlays.or(all.max_overlays);
            all.states.extend(upper.states);
            all.flags.extend(upper.flags);
            all.starting_flags.extend(upper.starting_flags);
            all.scenes.extend(upper.scenes);
            all.text = upper.text.over(all.text);
            all.actions.extend(upper.actions);
            all.cues.extend(upper.cues);
            all.map_patterns = upper.map_patterns.over(all.map_patterns);
            for kind in upper.overlay_types {
                match all.overlay_types.iter_mut().find(|lower| lower.name == kind.name) {
                    Some(lower) => *lower = kind.over(lower.clone()),
                    None => all.overlay_types.push(kind),
                }
            }
        }
        all
    }
}
