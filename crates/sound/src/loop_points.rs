//! The loop points that editors write into sound files.

use smallkey_pack::SoundFile;

use crate::Stream;

/// In frames. The end is the first frame past the loop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LoopPoints {
    pub start: Option<u64>,
    pub end: Option<u64>,
}

impl LoopPoints {
    /// From a WAV file's `smpl` chunk, or from the comments `LOOPSTART`, and `LOOPEND` or `LOOPLENGTH`.
    pub fn of(file: &SoundFile, stream: &mut Stream) -> Result<Self, String> {
        if let Some(points) = sampler_loop(file.as_ref()) {
            return Ok(points);
        }
        let (rate, metadata) = (stream.rate, stream.reader.metadata());
        let tags = metadata.current().map_or(&[][..], |revision| revision.tags());
        let comment = |name: &str| {
            let tag = tags.iter().find(|tag| tag.key.replace(['_', '-'], "").eq_ignore_ascii_case(name));
            let read = |text: String| frames(&text, rate).ok_or(format!("its {name}, `{text:.40}`, is not a time"));
            tag.map(|tag| read(tag.value.to_string())).transpose()
        };
        let (start, length) = (comment("LOOPSTART")?, comment("LOOPLENGTH")?.filter(|&length| length > 0));
        let end = length.map(|length| start.unwrap_or(0).saturating_add(length));
        Ok(Self { start, end: end.or(comment("LOOPEND")?.filter(|&end| end > 0)) })
    }
}

/// A whole number is frames. Anything else is like `12.5` or `1:02.5`.
fn frames(text: &str, rate: u32) -> Option<u64> {
    text.trim().parse().ok().or_else(|| {
        let add = |minutes: f64, part: &str| Some(60.0 * minutes + part.trim().parse::<f64>().ok()?);
        let seconds = text.split(':').try_fold(0.0, add).filter(|&seconds| seconds >= 0.0)?;
        Some((seconds * f64::from(rate)).round() as u64)
    })
}

/// The first loop of a `smpl` chunk, which names its last frame. The decoder passes over such chunks.
fn sampler_loop(file: &[u8]) -> Option<LoopPoints> {
    const LOOP_COUNT: usize = 28;
    const FIRST_START: usize = 44;
    const FIRST_END: usize = 48;
    let number = |bytes: &[u8], at: usize| Some(u64::from(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?)));
    let mut chunks = file.strip_prefix(b"RIFF")?.get(8..)?;
    while !chunks.starts_with(b"smpl") {
        chunks = chunks.get(usize::try_from(8 + number(chunks, 4)?.next_multiple_of(2)).ok()?..)?;
    }
    let body = chunks.get(8..).filter(|body| number(body, LOOP_COUNT) > Some(0))?;
    Some(LoopPoints { start: number(body, FIRST_START), end: number(body, FIRST_END).map(|last| last + 1) })
}
