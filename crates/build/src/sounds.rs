//! Sounds and music: WAV and Ogg Vorbis files in `sounds/` and `music/`, and perhaps `NAME.toml` to describe one.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use smallkey_pack::{Sound, SoundFile};
use smallkey_sound::{LoopPoints, MAX_EFFECT_SECONDS, Stream};

use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, read_bytes, read_text};
use crate::manifest::parse_toml;

const MAX_VOLUME: f32 = 16.0;
/// Each turn of a loop costs a seek.
const SHORTEST_LOOP_SECONDS: f64 = 0.1;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    volume: Option<f32>,
    #[serde(rename = "loop")]
    loops: Option<bool>,
    /// In seconds.
    loop_start: Option<f64>,
    loop_end: Option<f64>,
}

type Sounds = BTreeMap<String, Sound>;

/// The effects, and the music.
pub(crate) fn build(files: &Files, report: &mut Report) -> (Sounds, Sounds) {
    (in_folder(files, "sounds", false, report), in_folder(files, "music", true, report))
}

fn in_folder(files: &Files, folder: &str, is_music: bool, report: &mut Report) -> Sounds {
    let sounds = files.by_name(folder, &["wav", "ogg", "oga"], report);
    let descriptions = files.by_name(folder, &["toml"], report);
    for (_, file) in descriptions.iter().filter(|(name, _)| !sounds.contains_key(*name)) {
        report.add(Diagnostic::error(file, "there is no WAV or Ogg file of this name"));
    }
    let others = files.by_name(folder, &["mp3", "flac", "opus", "m4a", "aiff", "mid"], &mut Report::default());
    for (_, file) in others.iter().filter(|(name, _)| !sounds.contains_key(*name)) {
        report.add(Diagnostic::warning(file, "this is left out").help("export it as WAV or Ogg Vorbis"));
    }
    let read = |(name, file): (String, std::path::PathBuf)| {
        let sound = read(&file, descriptions.get(&name).map(|it| &**it), is_music);
        Some((name, report.keep(sound)?))
    };
    sounds.into_iter().filter_map(read).collect()
}

fn read(path: &Path, described_by: Option<&Path>, is_music: bool) -> Result<Sound> {
    let description = described_by.map(|file| parse_toml::<Description>(file, &read_text(file)?));
    let Description { volume, loops, loop_start, loop_end } = description.transpose()?.unwrap_or_default();
    let misdescribed = |cause: String| Diagnostic::error(described_by.unwrap_or(path), cause);
    let unplayable = |cause: String| Diagnostic::error(path, format!("cannot play this: {cause}"));
    let volume = Some(volume.unwrap_or(1.0)).filter(|volume| (0.0..=MAX_VOLUME).contains(volume));
    let volume =
        volume.ok_or_else(|| misdescribed(format!("`volume` is from 0 to {MAX_VOLUME}, where 1 is as recorded")))?;

    let file = SoundFile::from(read_bytes(path)?);
    let mut stream = Stream::open(&file).map_err(unplayable)?;
    let (rate, length) = (f64::from(stream.rate), stream.length);
    if stream.next().is_none() {
        return Err(unplayable("it has no sound in it".into()));
    }
    if !is_music && length > MAX_EFFECT_SECONDS * u64::from(stream.rate) {
        return Err(
            unplayable(format!("an effect lasts {MAX_EFFECT_SECONDS} seconds at most")).help("move it to `music`")
        );
    }
    if !is_music && (loops == Some(true) || loop_start.or(loop_end).is_some()) {
        return Err(misdescribed("only music loops".into()));
    }
    if !loops.unwrap_or(is_music) {
        return Ok(Sound { file, volume, looped: None });
    }
    let own = LoopPoints::of(&file, &mut stream).map_err(unplayable)?;
    let frames = |seconds: f64| (seconds * rate).round() as u64;
    let start = loop_start.map(frames).or(own.start).unwrap_or(0);
    let end = loop_end.map(frames).or(own.end).unwrap_or(length).min(length);
    if start.saturating_add(frames(SHORTEST_LOOP_SECONDS).min(length)) > end {
        let [start, end] = [start, end].map(|frame| frame as f64 / rate);
        return Err(misdescribed(format!(
            "the loop goes from {start:.3} to {end:.3} seconds, and should last at least {SHORTEST_LOOP_SECONDS}"
        )));
    }
    Ok(Sound { file, volume, looped: Some(start..end) })
}
