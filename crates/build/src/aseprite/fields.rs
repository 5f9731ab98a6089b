//! The little-endian values that an Aseprite file is made of.

use smallkey_abi::Point;

const CUT_SHORT: &str = "it is cut short or damaged";

/// The bytes that are still to be read.
pub(super) struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], String> {
        Ok(self.0.split_off(..count).ok_or(CUT_SHORT)?)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], String> {
        Ok(*self.take(N)?.first_chunk().ok_or(CUT_SHORT)?)
    }

    pub fn byte(&mut self) -> Result<u8, String> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn word(&mut self) -> Result<u16, String> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn short(&mut self) -> Result<i16, String> {
        self.array().map(i16::from_le_bytes)
    }

    pub fn dword(&mut self) -> Result<u32, String> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn size(&mut self) -> Result<Point, String> {
        Ok(Point::new(self.word()?.into(), self.word()?.into()))
    }

    /// Two 32-bit numbers, held to 16 bits so that no sum of them overflows.
    pub fn point(&mut self) -> Result<Point, String> {
        let held = |value: u32| value.cast_signed().clamp(i16::MIN.into(), i16::MAX.into());
        Ok(Point::new(held(self.dword()?), held(self.dword()?)))
    }

    pub fn text(&mut self) -> Result<String, String> {
        let length = self.word()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?).into())
    }

    /// A frame or a chunk, which starts with a length that counts itself.
    pub fn block(&mut self) -> Result<Self, String> {
        let length = self.dword()?.checked_sub(4).ok_or(CUT_SHORT)?;
        self.take(length as usize).map(Self)
    }
}
