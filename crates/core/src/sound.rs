//! What is to be heard, as data. Players do the mixing.

use smallkey_abi::{Point, Rect};
use smallkey_link::{MusicId, SoundId};

use crate::{Engine, Event};

pub(crate) const USUAL_FADE: u32 = 30;
const MAX_SOUNDS_PER_TICK: usize = 32;
/// How far to one side a sound at the screen's edge is. All the way would be harsh in headphones.
const PAN_AT_EDGE: i32 = 60;

/// An effect that begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heard {
    pub sound: SoundId,
    /// From -100 for left to 100 for right.
    pub pan: i32,
    /// Up to 100.
    pub volume: i32,
}

/// The music that should be playing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Soundtrack {
    pub piece: Option<MusicId>,
    /// How long the change to it takes, in ticks.
    pub fade: u32,
}

/// A sound begins once in a tick, from its loudest source: ten at once would only be ten times as loud.
pub(crate) fn play(engine: &mut Engine, sound: SoundId, source: Option<Point>) {
    let view = engine.world.play.as_ref().map(|play| Rect::at(play.camera, engine.game.screen));
    let (pan, volume) = source.zip(view).map_or((0, 100), |(source, view)| placed(source, view));
    if volume == 0 || engine.world.is_skipping() {
        return;
    }
    let heard = Heard { sound, pan, volume };
    if let Some(other) = engine.sounds.iter_mut().find(|other| other.sound == sound) {
        *other = if volume > other.volume { heard } else { *other };
    } else if engine.sounds.len() < MAX_SOUNDS_PER_TICK {
        engine.sounds.push(heard);
        engine.announce(|game| Event::Sound { name: game.sounds[sound].name.clone() });
    }
}

/// Full on the screen, and fading to nothing a screen's width from it.
fn placed(source: Point, view: Rect) -> (i32, i32) {
    const FAR: i32 = 1 << 20;
    let source = Point::new(source.x.clamp(-FAR, FAR), source.y.clamp(-FAR, FAR));
    let nearest = Point::new(source.x.clamp(view.x, view.right()), source.y.clamp(view.y, view.bottom()));
    let pan = 2 * PAN_AT_EDGE * (source.x - view.centre().x) / view.width;
    (pan.clamp(-100, 100), (100 - 100 * (source - nearest).length() / view.width).max(0))
}

/// For the dialogue box's own sounds, which a game need not have.
pub(crate) fn play_named(engine: &mut Engine, name: &str) {
    engine.game.sound_names.get(name).into_iter().for_each(|sound| play(engine, sound, None));
}

pub(crate) fn play_music(engine: &mut Engine, piece: Option<MusicId>, fade: u32) {
    if engine.world.soundtrack.piece != piece {
        engine.world.soundtrack = Soundtrack { piece, fade };
        engine.announce(|game| Event::Music { name: piece.map(|piece| game.music[piece].name.clone()) });
    }
}

pub(crate) fn play_scenes_music(engine: &mut Engine, fade: u32) {
    let Some(play) = &engine.world.play else { return };
    play_music(engine, engine.game.scenes[play.room.at.scene].variants[play.variant].music, fade);
}
