//! A save as text: a line with the format and a checksum, then JSON.

use std::io;
use std::sync::Arc;

use smallkey_core::saves::Saved;

use super::MAX_BYTES;

const MAGIC: &str = "smallkey-save";
const FORMAT: u32 = 1;

/// Why a file cannot be used.
#[derive(Debug)]
pub enum Unusable {
    Missing,
    Damaged(String),
    Newer,
}

pub fn encode(saved: &Saved) -> io::Result<String> {
    let body = serde_json::to_string(saved)?;
    let text = format!("{MAGIC} {FORMAT} {}\n{body}\n", blake3::hash(body.as_bytes()));
    if text.len() as u64 > MAX_BYTES {
        return Err(io::Error::other(format!("the limit on a save is {} MiB", MAX_BYTES >> 20)));
    }
    Ok(text)
}

/// For the game with this id and version of saves.
pub fn decode(bytes: &[u8], id: &str, version: u32) -> Result<Arc<Saved>, Unusable> {
    let damaged = |cause: &str| Unusable::Damaged(cause.into());
    let text = str::from_utf8(bytes).map_err(|_| damaged("it is not text"))?;
    let (head, body) = text.trim_start_matches('\u{feff}').split_once('\n').unwrap_or_default();
    let words: Vec<_> = head.split_whitespace().collect();
    match words[..] {
        [MAGIC, format, ..] if format.parse().is_ok_and(|format: u32| format > FORMAT) => Err(Unusable::Newer),
        [MAGIC, _, checksum] if checksum == blake3::hash(body.trim().as_bytes()).to_hex().as_str() => Ok(()),
        [MAGIC, ..] => Err(damaged("its checksum is wrong")),
        _ => Err(damaged("it is not a save")),
    }?;
    match serde_json::from_str::<Saved>(body).map_err(|error| damaged(&error.to_string()))? {
        // One from before the game had an id is its own.
        saved if saved.game != id && !saved.game.is_empty() => Err(damaged("it belongs to another game")),
        saved if saved.version > version => Err(Unusable::Newer),
        saved => Ok(Arc::new(saved)),
    }
}
