//! Runs the mixer in step with the ticks, into a WAV file.

use std::io::{Seek, Write};

use anyhow::{Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};
use smallkey_abi::TICKS_PER_SECOND;
use smallkey_core::Machine;
use smallkey_host::audio::{Mixer, Offline, RATE};

const SAMPLES_PER_TICK: u32 = 2 * RATE / TICKS_PER_SECOND;
/// A WAV file counts its bytes in 32 bits.
const MAX_HOURS: u32 = 6;

pub(crate) struct Recording<W: Write + Seek> {
    pub mixer: Mixer<Offline>,
    file: WavWriter<W>,
}

impl<W: Write + Seek> Recording<W> {
    pub fn new(output: W) -> Result<Self> {
        let format = WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
        Ok(Self { mixer: Mixer::new()?, file: WavWriter::new(output, format)? })
    }

    pub fn follow(&mut self, machine: &Machine) {
        self.mixer.follow(machine);
    }

    pub fn write_tick(&mut self) -> Result<()> {
        ensure!(self.file.duration() < MAX_HOURS * 3600 * RATE, "a WAV file holds {MAX_HOURS} hours at most");
        let mut samples = [0.0; SAMPLES_PER_TICK as usize];
        self.mixer.render(&mut samples);
        let mut writer = self.file.get_i16_writer(SAMPLES_PER_TICK);
        samples.iter().for_each(|sample| writer.write_sample((sample * 32_768.0).round() as i16));
        Ok(writer.flush()?)
    }

    pub fn finish(self) -> Result<()> {
        Ok(self.file.finalize()?)
    }
}
