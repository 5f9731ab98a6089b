//! Calls about sounds and music.

use smallkey_abi::{Point, Span};
use smallkey_link::MAX_FRAMES;

use super::{Call, Outcome};
use crate::{Vm, sound};

impl<V: Vm> Call<V> {
    pub fn sound_play(&mut self, sound: Span) -> Outcome {
        self.play_from(sound, None)
    }

    pub fn sound_play_at(&mut self, sound: Span, position: Point) -> Outcome {
        self.play_from(sound, Some(position))
    }

    fn play_from(&mut self, name: Span, source: Option<Point>) -> Outcome {
        self.outside_hooks()?;
        let user = self.user();
        let (engine, name) = self.with_text(name)?;
        let sound = engine.game.sound_names.find(name)?;
        user.require(engine, |it| &it.sounds, name, "`sounds`, or with `SK_SOUND`")?;
        sound::play(engine, sound, source);
        Ok(())
    }

    pub fn music_play(&mut self, music: Span, fade_ticks: u32) -> Outcome {
        self.outside_hooks()?;
        let (engine, name) = self.with_text(music)?;
        sound::play_music(engine, engine.game.find_music(name)?, fade_ticks.min(MAX_FRAMES));
        Ok(())
    }
}
