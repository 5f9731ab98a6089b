//! Sounds and music.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    pub file: SoundFile,
    /// 1 is as it was recorded.
    pub volume: f32,
    /// The sample frames that repeat.
    pub looped: Option<Range<u64>>,
}

/// The bytes of a WAV or Ogg Vorbis file. The mixer's thread shares them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SoundFile(Arc<ByteBuf>);

impl From<Vec<u8>> for SoundFile {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Arc::new(bytes.into()))
    }
}

impl AsRef<[u8]> for SoundFile {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}
