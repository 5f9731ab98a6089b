//! Mixes what a game says is to be heard, for speakers or for a file.

mod music;
mod offline;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Panning};
use smallkey_core::{Heard, Machine};
use smallkey_link::{Game, MusicId, SoundId};
use smallkey_pack::Sound;
use smallkey_sound::{MAX_EFFECT_SECONDS, Stream};

use self::music::{Music, Playing};
pub use self::offline::{Offline, RATE};

/// Further effects are left out, so that there is always room for music.
const MAX_EFFECTS: usize = 96;

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    /// Decoded when first heard, and kept while the game needs them.
    effects: HashMap<SoundId, Option<StaticSoundData>>,
    piece: Option<MusicId>,
    playing: Option<Playing>,
    /// The bits of a float.
    music_volume: Arc<AtomicU32>,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub fn new() -> Result<Self, B::Error> {
        // Many effects at once would clip.
        let limiter =
            CompressorBuilder::new().threshold(-1.0).ratio(1000.0).attack_duration(Duration::from_micros(200));
        let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
        let manager =
            AudioManager::new(AudioManagerSettings { main_track_builder, ..AudioManagerSettings::default() })?;
        Ok(Self { manager, effects: HashMap::new(), piece: None, playing: None, music_volume: Arc::default() })
    }

    /// Ids differ between builds. A piece that is the same in both plays on.
    pub fn change_build(&mut self, old: &Game, new: &Game) {
        self.effects.clear();
        self.piece = self.piece.and_then(|piece| new.music.iter().position(|it| it.sound == old.music[piece].sound));
        self.playing.take_if(|_| self.piece.is_none()).into_iter().for_each(|playing| playing.fade_out(0));
    }

    /// After each tick. A file that cannot be decoded is silent; the build has refused any such.
    pub fn follow(&mut self, machine: &Machine) {
        let (game, soundtrack) = (machine.game(), machine.soundtrack());
        if std::mem::replace(&mut self.piece, soundtrack.piece) != soundtrack.piece {
            self.playing.take().into_iter().for_each(|playing| playing.fade_out(soundtrack.fade));
            let music = soundtrack
                .piece
                .and_then(|piece| Music::new(&game.music[piece].sound, soundtrack.fade, self.music_volume.clone()));
            self.playing = music.and_then(|music| self.manager.play(music).ok());
        }
        let per_cent = |option| machine.options().get(option).map_or(1.0, |&it| it.clamp(0, 100) as f32 / 100.0);
        self.music_volume.store(per_cent("music_volume").to_bits(), Ordering::Relaxed);
        for &Heard { sound, pan, volume } in machine.sounds() {
            let source = &game.sounds[sound].sound;
            let Some(effect) = self.effects.entry(sound).or_insert_with(|| decode(source)) else { continue };
            let loudness = Decibels(
                20.0 * (source.volume * per_cent("sound_volume") * volume as f32 / 100.0)
                    .max(f32::MIN_POSITIVE)
                    .log10(),
            );
            if self.manager.main_track().num_sounds() < MAX_EFFECTS {
                let _ = self.manager.play(effect.volume(loudness).panning(Panning(pan as f32 / 100.0)));
            }
        }
        // Those of dialogue and cutscenes belong to no room or overlay, and would otherwise be decoded for each letter.
        if machine.sounds().is_empty() && self.manager.main_track().num_sounds() <= self.playing.iter().count() {
            self.effects.retain(|&sound, _| machine.needs_object(game.sound_object(sound)));
        }
    }
}

fn decode(sound: &Sound) -> Option<StaticSoundData> {
    let stream = Stream::open(&sound.file).ok()?;
    let sample_rate = stream.rate;
    let frames =
        stream.take(MAX_EFFECT_SECONDS as usize * sample_rate as usize).map(|[left, right]| Frame::new(left, right));
    Some(StaticSoundData {
        sample_rate,
        frames: frames.collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    })
}
