//! Decodes WAV and Ogg Vorbis, for the build to check and the player to mix.

mod loop_points;

use std::io::Cursor;
use std::ops::Range;

use smallkey_pack::SoundFile;
use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::{Decoder, DecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatOptions, FormatReader, SeekMode, SeekTo};
use symphonia::core::io::{MediaSourceStream, MediaSourceStreamOptions};
use symphonia::core::meta::MetadataOptions;
use symphonia::core::probe::Hint;

pub use self::loop_points::LoopPoints;

/// An effect is decoded whole, so it has a limit. Music is decoded as it plays.
pub const MAX_EFFECT_SECONDS: u64 = 60;
const RATES: Range<u32> = 1000..384_001;
/// A Vorbis packet can be decoded only after the one before it, and each is shorter than half of this.
const RUN_UP: u64 = 16_384;

/// Left and right.
pub type Frame = [f32; 2];

/// A file's frames, decoded a packet at a time.
pub struct Stream {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn Decoder>,
    track: u32,
    samples: Option<SampleBuffer<f32>>,
    channels: usize,
    /// How many of the packet's samples have been given out.
    used: usize,
    /// The number of the next frame.
    position: u64,
    /// Frames a second.
    pub rate: u32,
    /// In frames.
    pub length: u64,
}

impl Stream {
    /// The error is the cause.
    pub fn open(file: &SoundFile) -> Result<Self, String> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(file.clone())), MediaSourceStreamOptions::default());
        let options = FormatOptions { enable_gapless: true, ..FormatOptions::default() };
        let probed =
            symphonia::default::get_probe().format(&Hint::new(), source, &options, &MetadataOptions::default());
        let reader = probed.map_err(explain)?.format;
        let track = reader.default_track().ok_or("it has no sound in it")?;
        let about = &track.codec_params;
        let decoder = symphonia::default::get_codecs().make(about, &DecoderOptions::default()).map_err(explain)?;
        let rate = about.sample_rate.filter(|rate| RATES.contains(rate));
        let rate = rate.ok_or(format!("its rate is not from {} to {} samples a second", RATES.start, RATES.end - 1))?;
        let channels = about.channels.map_or(0, |channels| channels.count());
        if !(1..=2).contains(&channels) {
            return Err(format!("it has {channels} channels, and should be mono or stereo"));
        }
        // A WAV file that was written to a pipe claims to be endless.
        let most = about.bits_per_coded_sample.map(|bits| 8 * file.as_ref().len() as u64 / u64::from(bits.max(1)));
        let length = about.n_frames.ok_or("it is cut short")?.min(most.unwrap_or(u64::MAX));
        Ok(Self { track: track.id, reader, decoder, samples: None, channels, used: 0, position: 0, rate, length })
    }

    pub fn position(&self) -> u64 {
        self.position
    }

    /// To the very frame. Returns whether it is there.
    pub fn seek(&mut self, frame: u64) -> bool {
        let to = SeekTo::TimeStamp { ts: frame.saturating_sub(RUN_UP), track_id: self.track };
        if self.reader.seek(SeekMode::Accurate, to).is_err() {
            return false;
        }
        self.decoder.reset();
        while let Some(packet) = self.decode_packet() {
            if packet.end > frame {
                (self.used, self.position) = (frame.saturating_sub(packet.start) as usize * self.channels, frame);
                return true;
            }
        }
        false
    }

    /// Returns which frames it holds.
    fn decode_packet(&mut self) -> Option<Range<u64>> {
        loop {
            let packet = self.reader.next_packet().ok()?;
            match self.decoder.decode(&packet) {
                Ok(audio) if audio.frames() > 0 && audio.spec().channels.count() == self.channels => {
                    let samples =
                        self.samples.get_or_insert_with(|| SampleBuffer::new(audio.capacity() as u64, *audio.spec()));
                    let frames = packet.ts()..packet.ts() + audio.frames() as u64;
                    samples.copy_interleaved_ref(audio);
                    self.used = 0;
                    return Some(frames);
                }
                Ok(_) | Err(Error::DecodeError(_)) => {}
                Err(_) => return None,
            }
        }
    }
}

impl Iterator for Stream {
    type Item = Frame;

    #[inline]
    fn next(&mut self) -> Option<Frame> {
        if self.samples.as_ref().is_none_or(|samples| self.used >= samples.len()) {
            self.decode_packet()?;
        }
        let frame = self.samples.as_ref()?.samples().get(self.used..self.used + self.channels)?;
        (self.used, self.position) = (self.used + self.channels, self.position + 1);
        Some([frame[0], frame[self.channels - 1]].map(|sample| if sample.is_finite() { sample } else { 0.0 }))
    }
}

fn explain(error: Error) -> String {
    match error {
        Error::IoError(_) => "it is cut short, or neither WAV nor Ogg Vorbis".into(),
        Error::Unsupported(_) => "it is neither WAV nor Ogg Vorbis".into(),
        other => other.to_string(),
    }
}
