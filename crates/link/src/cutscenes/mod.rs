//! Turns cutscenes as they were written into tracks of commands.

mod blocks;
mod cast;
mod commands;
mod cues;
mod heading;
mod line;

use std::collections::BTreeMap;
use std::sync::Arc;

use smallkey_abi::{Direction, Point};
use smallkey_pack::{Mark, Script};

use self::blocks::Compiler;
use self::cast::Cast;
use crate::text::Wording;
use crate::{
    AnimationId, ClassId, Condition, Flag, Game, MusicId, Origin, Place, Problem, SoundId, Speaker, SpriteId, StateId,
    TransitionType,
};

pub type CutsceneId = usize;
/// An index into a cutscene's tracks.
pub type TrackId = usize;

pub const CUTSCENE_FLAGS: u32 = 32;

#[derive(Debug, Default)]
pub struct Cutscene {
    pub name: Arc<str>,
    pub source: String,
    /// Where the hero is taken if it is started from elsewhere. `None` for one that can play anywhere.
    pub place: Option<Place>,
    /// Whether it can play only in that place's room.
    pub needs_room: bool,
    pub variant: Option<usize>,
    /// The flag that says that it has played, if it plays once.
    pub seen: Option<String>,
    pub is_skippable: bool,
    pub tracks: Vec<Vec<Step>>,
    pub main: TrackId,
}

#[derive(Clone, Debug)]
pub struct Trigger {
    pub cutscene: CutsceneId,
    pub occasion: Occasion,
    pub condition: Option<Condition>,
}

#[derive(Clone, Debug)]
pub enum Occasion {
    /// Of the room, or the scene, whose trigger it is. Perhaps only by one entrance.
    Enter(Option<usize>),
    /// The condition comes to hold.
    Change,
    Touch(Spot),
    Talk(Spot),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Who {
    /// As the cutscene has it.
    pub name: String,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Hero,
    /// The first of these placed actors of the room that is there.
    Placed(Vec<u32>),
    Spawned,
}

/// In the cutscene's room.
#[derive(Clone, Debug)]
pub enum Spot {
    Actor(Who),
    Mark(Mark),
}

#[derive(Debug)]
pub struct Step {
    pub line: u32,
    pub command: Command,
}

#[derive(Debug)]
pub enum Command {
    Wait(u32),
    /// Runs the tracks side by side, until the last has ended.
    Together(Vec<TrackId>),
    If(Condition, TrackId, Option<TrackId>),
    /// With no count, for ever.
    Repeat(TrackId, Option<u32>),
    Cue(Box<Cue>),
    /// Opens the dialogue box, once it is free.
    Say(Speech),
    /// Holds the timeline while the dialogue box is open.
    AwaitText,
    Ask(Speech, Vec<Answer>),
    Caption(String, u32),
    /// Takes the camera there in so many frames. It then follows an actor.
    Camera(Spot, u32),
    Shake(u32),
    Letterbox(bool),
    FadeOut(TransitionType),
    FadeIn(u32),
    Reveal,
    Music(Music, u32),
    Sound(SoundId, Option<Spot>),
    Signal(u32, bool),
    Set(Flag, i32),
    Add(Flag, i32),
    Halt(Halt),
    Spawn(ClassId, Spot, String),
    Remove(Who),
    Then(CutsceneId),
    Save,
    Go(Place, TransitionType),
    Switch(StateId),
    Stop,
}

#[derive(Clone, Copy, Debug)]
pub enum Music {
    Piece(MusicId),
    Silence,
    Scenes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Halt {
    #[default]
    Nobody,
    Enemies,
    /// But for the interface, and those who follow a cue.
    Everyone,
}

#[derive(Debug)]
pub struct Speech {
    pub message: String,
    pub speaker: Speaker,
    /// Of the portrait.
    pub mood: Option<AnimationId>,
}

#[derive(Debug)]
pub struct Answer {
    pub message: String,
    pub condition: Option<Condition>,
    pub track: TrackId,
}

#[derive(Debug)]
pub struct Cue {
    pub who: Who,
    pub name: Arc<str>,
    /// Its row of the cue table, or `None` if the actor follows it by itself.
    pub row: Option<usize>,
    pub to: Option<Spot>,
    pub from: Option<Point>,
    pub facing: Option<Direction>,
    pub item: Option<SpriteId>,
    pub animation: Option<Arc<str>>,
    pub frames: Option<u32>,
}

/// The word at fault, and the cause.
struct Flaw(String, String);

type Parsed<T> = Result<T, Flaw>;

fn at(word: &str) -> impl Fn(String) -> Flaw {
    move |cause| Flaw(word.into(), cause)
}

/// Each script comes with its layer.
pub(crate) fn link(
    game: &mut Game,
    scripts: BTreeMap<String, (usize, Script)>,
    problems: &mut Vec<Problem>,
    wordings: &mut Vec<Wording>,
) {
    let (mut cutscenes, mut triggers) = (Vec::new(), Vec::new());
    for (id, (name, (layer, Script { source, nodes }))) in scripts.into_iter().enumerate() {
        let origin = Origin { layer, file: source.clone() };
        let cutscene = Cutscene { name: name.into(), source, is_skippable: true, ..Cutscene::default() };
        let compiler = Compiler { game, cutscene, cast: Cast::new(game), origin, problems, wordings };
        let (cutscene, own) = compiler.whole(id, &nodes);
        triggers.extend(own);
        cutscenes.push(cutscene);
    }
    // Where several could start, those that say when come before those that always can.
    triggers.sort_by_key(|it| (cutscenes[it.cutscene].seen.is_none(), it.condition.is_none()));
    for trigger in triggers {
        let Cutscene { place, needs_room, .. } = cutscenes[trigger.cutscene];
        match place {
            Some(place) if needs_room => game.scenes[place.scene].rooms[place.room].triggers.push(trigger),
            Some(place) => game.scenes[place.scene].triggers.push(trigger),
            None => game.scenes.iter_mut().for_each(|scene| scene.triggers.push(trigger.clone())),
        }
    }
    game.cutscenes = cutscenes;
}
