//! The pack as bytes: a header, then the layers in Postcard, compressed with LZ4.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Layer, Pack};

pub const FORMAT_VERSION: u32 = 1;
/// Packed or unpacked.
pub const MAX_PACK_BYTES: u64 = 1 << 31;

const MAGIC: &[u8; 8] = b"SMALLKEY";
/// The magic, the format version, the body's length and the body's BLAKE3 hash.
const HEADER_BYTES: usize = 8 + 4 + 8 + 32;
const MAX_UNPACKED_BYTES: usize = MAX_PACK_BYTES as usize;
/// LZ4 cannot shrink anything further than this.
const BEST_RATIO: usize = 256;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PackError {
    #[error("this is not a Smallkey pack")]
    NotAPack,
    #[error("this is a game's pack, and no mod")]
    NotAMod,
    #[error("the pack has format version {0}, and this Smallkey reads version {FORMAT_VERSION}")]
    Version(u32),
    #[error("the pack is truncated: it has {found} bytes and should have at least {expected}")]
    Truncated { found: u64, expected: u64 },
    #[error("the pack is damaged: {0}")]
    Damaged(String),
    #[error("the game is larger than the {} MiB that a pack can hold", MAX_UNPACKED_BYTES >> 20)]
    TooLarge,
}

impl Pack {
    pub fn to_bytes(&self) -> Result<Vec<u8>, PackError> {
        let body = squeeze(self)?;
        if (HEADER_BYTES + body.len()) as u64 > MAX_PACK_BYTES {
            return Err(PackError::TooLarge);
        }
        let (version, length) = (FORMAT_VERSION.to_le_bytes(), (body.len() as u64).to_le_bytes());
        Ok([&MAGIC[..], &version, &length, blake3::hash(&body).as_bytes(), &body].concat())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, PackError> {
        if !bytes.starts_with(&MAGIC[..bytes.len().min(MAGIC.len())]) {
            return Err(PackError::NotAPack);
        }
        let truncated = |expected| PackError::Truncated { found: bytes.len() as u64, expected };
        let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(truncated(HEADER_BYTES as u64))?;
        let version = u32::from_le(bytemuck::pod_read_unaligned(&header[8..12]));
        let length = u64::from_le(bytemuck::pod_read_unaligned(&header[12..20]));
        if version != FORMAT_VERSION {
            return Err(PackError::Version(version));
        }
        if (body.len() as u64) < length {
            return Err(truncated(length.saturating_add(HEADER_BYTES as u64)));
        }
        if blake3::hash(body) != header[20..] {
            return Err(damaged("its checksum does not match"));
        }

        let pack: Pack = expand(body)?;
        pack.layers.iter().try_for_each(|layer| layer.check()).map_err(damaged)?;
        Ok(pack)
    }
}

impl Layer {
    pub fn from_mod_bytes(bytes: &[u8]) -> Result<Self, PackError> {
        match <[Self; 1]>::try_from(Pack::from_bytes(bytes)?.layers) {
            Ok([layer]) if layer.settings.as_mod.is_some() => Ok(layer),
            _ => Err(PackError::NotAMod),
        }
    }
}

pub(crate) fn squeeze(value: &impl Serialize) -> Result<Vec<u8>, PackError> {
    let plain = postcard::to_stdvec(value).map_err(damaged)?;
    if plain.len() > MAX_UNPACKED_BYTES {
        return Err(PackError::TooLarge);
    }
    Ok(lz4_flex::block::compress_prepend_size(&plain))
}

pub(crate) fn expand<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, PackError> {
    let (size, compressed) = lz4_flex::block::uncompressed_size(bytes).map_err(damaged)?;
    if size > MAX_UNPACKED_BYTES.min(compressed.len().saturating_mul(BEST_RATIO)) {
        return Err(damaged("it claims an impossible size"));
    }
    postcard::from_bytes(&lz4_flex::block::decompress(compressed, size).map_err(damaged)?).map_err(damaged)
}

fn damaged(cause: impl ToString) -> PackError {
    PackError::Damaged(cause.to_string())
}

#[cfg(test)]
mod tests {
    use smallkey_abi::Point;

    use super::*;
    use crate::*;

    fn sample() -> Pack {
        let settings = Settings { title: Some("Café".into()), ..Settings::default() };
        let images = vec![Image::from_fn(Point::new(3, 2), |at| [at.x as u8, at.y as u8, 0, 255])];
        Pack { layers: vec![Layer { settings, images, ..Layer::default() }] }
    }

    #[test]
    fn a_pack_survives_the_round_trip() {
        assert_eq!(Pack::from_bytes(&sample().to_bytes().unwrap()), Ok(sample()));
    }

    #[test]
    fn every_truncation_is_called_one() {
        let bytes = sample().to_bytes().unwrap();
        for length in 0..bytes.len() {
            assert!(matches!(Pack::from_bytes(&bytes[..length]), Err(PackError::Truncated { .. })), "at {length}");
        }
    }

    #[test]
    fn a_flipped_bit_in_the_body_is_noticed() {
        let mut bytes = sample().to_bytes().unwrap();
        bytes[HEADER_BYTES + 9] ^= 4;
        assert_eq!(Pack::from_bytes(&bytes), Err(damaged("its checksum does not match")));
    }

    #[test]
    fn a_newer_format_is_refused_by_its_number() {
        let mut bytes = sample().to_bytes().unwrap();
        bytes[8] = 200;
        assert_eq!(Pack::from_bytes(&bytes), Err(PackError::Version(200)));
    }

    #[test]
    fn a_pack_with_a_good_checksum_is_still_checked() {
        let mut pack = sample();
        pack.layers[0].images[0].width = 4;
        assert_eq!(Pack::from_bytes(&pack.to_bytes().unwrap()), Err(damaged("an image does not match its size")));
    }
}
