//! Music, decoded as the mixer asks for it.
//!
//! The library's own streams decode on a thread that a headless run outpaces, and its static sounds would hold
//! minutes of samples in memory.

use std::convert::Infallible;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use kira::info::Info;
use kira::sound::{self, SoundData};
use kira::{Frame, interpolate_frame};
use smallkey_abi::TICKS_PER_SECOND;
use smallkey_pack::Sound;
use smallkey_sound::Stream;

/// Anything quicker would click.
const SHORTEST_FADE_SECONDS: f64 = 0.005;

pub(super) struct Music {
    stream: Stream,
    looped: Option<Range<u64>>,
    /// The frames around the moment that is heard, and how far that is from the second to the third.
    window: [Frame; 4],
    fraction: f64,
    volume: f32,
    players_volume: Arc<AtomicU32>,
    /// Of the fade, from 0 to 1.
    level: f64,
    fade_in: f64,
    fade_out: Arc<OnceLock<f64>>,
    has_ended: bool,
}

pub(super) struct Playing(Arc<OnceLock<f64>>);

/// The change of level in a second.
fn steepness(ticks: u32) -> f64 {
    1.0 / (f64::from(ticks) / f64::from(TICKS_PER_SECOND)).max(SHORTEST_FADE_SECONDS)
}

impl Playing {
    pub fn fade_out(self, ticks: u32) {
        self.0.get_or_init(|| steepness(ticks));
    }
}

impl Music {
    pub fn new(sound: &Sound, fade_ticks: u32, players_volume: Arc<AtomicU32>) -> Option<Self> {
        Some(Self {
            stream: Stream::open(&sound.file).ok()?,
            looped: sound.looped.clone(),
            window: [Frame::ZERO; 4],
            fraction: 3.0,
            volume: sound.volume,
            players_volume,
            level: if fade_ticks == 0 { 1.0 } else { 0.0 },
            fade_in: steepness(fade_ticks),
            fade_out: Arc::default(),
            has_ended: false,
        })
    }

    fn next_frame(&mut self) -> Option<Frame> {
        let is_in_loop = self.looped.as_ref().is_none_or(|looped| self.stream.position() < looped.end);
        let again = |music: &mut Self| music.stream.seek(music.looped.as_ref()?.start).then(|| music.stream.next())?;
        is_in_loop
            .then(|| self.stream.next())
            .flatten()
            .or_else(|| again(self))
            .map(|[left, right]| Frame::new(left, right))
    }
}

impl SoundData for Music {
    type Error = Infallible;
    type Handle = Playing;

    fn into_sound(self) -> Result<(Box<dyn sound::Sound>, Playing), Infallible> {
        let playing = Playing(self.fade_out.clone());
        Ok((Box::new(self), playing))
    }
}

impl sound::Sound for Music {
    fn process(&mut self, out: &mut [Frame], seconds_per_frame: f64, _: &Info) {
        let slope = self.fade_out.get().map_or(self.fade_in, |steepness| -steepness) * seconds_per_frame;
        let volume = self.volume * f32::from_bits(self.players_volume.load(Ordering::Relaxed));
        for frame in out {
            while self.fraction >= 1.0 {
                let next = if self.has_ended { None } else { self.next_frame() };
                self.has_ended = next.is_none();
                self.window = [self.window[1], self.window[2], self.window[3], next.unwrap_or(Frame::ZERO)];
                self.fraction -= 1.0;
            }
            self.level = (self.level + slope).clamp(0.0, 1.0);
            let [before, now, next, later] = self.window;
            *frame = interpolate_frame(before, now, next, later, self.fraction as f32) * (volume * self.level as f32);
            self.fraction += f64::from(self.stream.rate) * seconds_per_frame;
        }
        self.has_ended |= slope < 0.0 && self.level == 0.0;
    }

    fn finished(&self) -> bool {
        self.has_ended
    }
}
