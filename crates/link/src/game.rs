//! A linked game: read-only data, shared by the machine, its snapshots and the renderer.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use smallkey_abi::Point;
use smallkey_overlay::OverlayId;
use smallkey_pack::{Animation, Bank, Image, Palette, Preset, Sound};
use smallkey_text::Texts;

use crate::cutscenes::Cutscene;
use crate::text::Wording;
use crate::{
    Class, Condition, Flag, FlagNames, LinkedAction, LinkedCue, LinkedOverlay, LinkedScene, LinkedType, Names,
    SaveRules, Tables, TextBox,
};

/// The name of the built-in game state.
pub const PLAY: &str = "play";

pub type SpriteId = usize;
pub type AnimationId = usize;
pub type StateId = usize;
pub type SoundId = usize;
pub type MusicId = usize;
/// A sprite's id or, after those, a sound's.
pub type ObjectId = usize;

#[derive(Debug)]
pub struct Game {
    pub title: String,
    pub icon: Option<Image>,
    pub screen: Point,
    pub images: Vec<Image>,
    pub sprites: Vec<LinkedSprite>,
    pub sprite_names: Names,
    pub animations: Vec<Animation>,
    /// The first is for no palette, and has no name.
    pub palettes: Vec<Palette>,
    pub palette_names: Names,
    pub sounds: Vec<LinkedSound>,
    pub sound_names: Names,
    pub music: Vec<LinkedSound>,
    pub music_names: Names,
    pub texts: Texts,
    pub text_box: TextBox,
    pub(crate) wordings: Vec<Wording>,
    pub actions: Vec<LinkedAction>,
    pub action_names: Names,
    pub cues: Vec<LinkedCue>,
    pub cue_names: Names,
    pub cutscenes: Vec<Cutscene>,
    pub cutscene_names: Names,
    pub flags: FlagNames,
    pub starting_flags: Vec<(Flag, i32)>,
    pub scenes: Vec<LinkedScene>,
    pub scene_names: Names,
    /// Sorted by category and then by name, which is the order in which actors update.
    pub overlays: Vec<LinkedOverlay>,
    /// In the order of their numbers.
    pub overlay_types: Vec<LinkedType>,
    /// How many overlays of the counted types can be live at once.
    pub max_overlays: u32,
    /// Where the slots and fixed regions end.
    pub heap_start: u32,
    pub classes: Vec<Class>,
    /// Of the classes.
    pub actor_names: Names,
    pub data: Tables,
    pub states: Vec<GameState>,
    pub state_names: Names,
    pub first_state: StateId,
    pub hero: Option<OverlayId>,
    /// Where a fresh save starts.
    pub start: Place,
    pub saves: SaveRules,
    /// What holds once the game is won.
    pub goal: Option<Condition>,
    pub presets: BTreeMap<String, Preset>,
}

#[derive(Debug)]
pub struct LinkedSprite {
    pub name: String,
    pub source: String,
    pub bank: Bank,
    /// Counted from `first_animation`.
    pub animation_names: Names,
    pub first_animation: AnimationId,
    /// The animations that it has only because the sprite that it replaces did.
    pub stand_ins: BTreeSet<String>,
}

impl LinkedSprite {
    pub fn animation(&self, name: &str) -> Result<AnimationId, String> {
        let index = self.animation_names.find(name).map_err(|error| format!("in sprite `{}`, {error}", self.name))?;
        Ok(self.first_animation + index)
    }

    /// `None` for a stand-in too.
    pub fn own_animation(&self, name: &str) -> Option<AnimationId> {
        Some(self.first_animation + self.animation_names.get(name).filter(|_| !self.stand_ins.contains(name))?)
    }

    pub fn animation_name(&self, animation: AnimationId) -> &str {
        self.animation_names.all().nth(animation - self.first_animation).unwrap_or_default()
    }

    pub fn default_animation(&self) -> AnimationId {
        self.first_animation + self.animation_names.get("idle").unwrap_or(0)
    }
}

#[derive(Debug)]
pub struct LinkedSound {
    pub name: Arc<str>,
    pub sound: Sound,
}

#[derive(Debug)]
pub struct GameState {
    pub name: String,
    /// `None` for `play`.
    pub overlay: Option<OverlayId>,
}

/// Somewhere that the hero can arrive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub scene: usize,
    pub room: usize,
    /// Without one, he arrives on open ground near the middle of the room.
    pub entrance: Option<usize>,
}

impl Game {
    /// Resolves `scene`, `scene:entrance` or `scene:room`. A scene alone means its entrance `start`, or else its
    /// first entrance, or else its first room.
    pub fn place(&self, text: &str) -> Result<Place, String> {
        // A scene is named after a file, and on some systems that may hold a colon.
        let (scene_name, spot) = match text.rsplit_once(':') {
            Some((scene, spot)) if self.scene_names.get(text).is_none() => (scene, Some(spot)),
            _ => (text, None),
        };
        let scene = self.scene_names.find(scene_name).map_err(|missing| {
            let within = self.scenes.iter().find_map(|scene| {
                let as_entrance = scene.entrance_names.get(scene_name).map(|_| "an entrance");
                Some((as_entrance.or(scene.room_names.get(scene_name).map(|_| "a room"))?, &scene.content.name))
            });
            match within {
                Some((kind, scene)) => format!("`{scene_name}` is {kind}, not a scene; write `{scene}:{scene_name}`"),
                None if scene_name.parse::<u32>().is_ok() => {
                    format!("`{scene_name}` is an object's number; make the property text, such as `scene:entrance`")
                }
                None => missing,
            }
        })?;
        let LinkedScene { content, room_names, entrance_names, rooms, .. } = &self.scenes[scene];
        let at_entrance = |index| self.at_entrance(scene, index);
        let in_room = |room: usize| {
            let entrance = content.entrances.iter().position(|entrance| entrance.room as usize == room);
            Place { scene, room, entrance }
        };
        let Some(spot) = spot else {
            let first = entrance_names.get("start").or((!content.entrances.is_empty()).then_some(0));
            return Ok(first.map_or(in_room(rooms.iter().position(|it| !it.is_an_alternate).unwrap_or(0)), at_entrance));
        };
        entrance_names.get(spot).map(at_entrance).or(room_names.get(spot).map(in_room)).ok_or_else(|| {
            let spots = Names::new("entrance or room", entrance_names.all().chain(room_names.all()));
            format!("in scene `{scene_name}`, {}", spots.missing(spot))
        })
    }

    pub fn at_entrance(&self, scene: usize, index: usize) -> Place {
        Place { scene, room: self.scenes[scene].content.entrances[index].room as usize, entrance: Some(index) }
    }

    /// The scene and the room that `scene:room` or `scene` means or, seen from within a scene, `room`.
    pub fn room(&self, text: &str, within: Option<usize>) -> Result<(usize, usize), String> {
        if let Some(found) = within.and_then(|scene| Some((scene, self.scenes[scene].room_names.get(text)?))) {
            return Ok(found);
        }
        match (self.scene_names.get(text), text.rsplit_once(':'), within) {
            (Some(scene), ..) if self.scenes[scene].rooms.len() == 1 => Ok((scene, 0)),
            (Some(_), ..) => Err(format!("scene `{text}` has several rooms; write `{text}:ROOM`")),
            (None, Some((scene, room)), _) => {
                let scene = self.scene_names.find(scene)?;
                Ok((scene, self.scenes[scene].room_names.find(room)?))
            }
            (None, None, within) => {
                let rooms = within.into_iter().flat_map(|scene| self.scenes[scene].room_names.all());
                Err(Names::new("room", rooms.chain(self.scene_names.all())).missing(text))
            }
        }
    }

    /// An empty name is silence.
    pub fn find_music(&self, name: &str) -> Result<Option<MusicId>, String> {
        (!name.is_empty()).then(|| self.music_names.find(name)).transpose()
    }

    pub fn sound_object(&self, sound: SoundId) -> ObjectId {
        self.sprites.len() + sound
    }

    pub fn object_name(&self, object: ObjectId) -> String {
        match object.checked_sub(self.sprites.len()) {
            Some(sound) => format!("sounds/{}", self.sounds[sound].name),
            None => self.sprites[object].name.clone(),
        }
    }

    /// The size of the function table that all overlays share.
    pub fn table_size(&self) -> u32 {
        self.overlays
            .iter()
            .map(|overlay| overlay.table.end)
            .fold(smallkey_overlay::layout::FIRST_TABLE_ENTRY, u32::max)
    }
}
