//! Decodes image files, and collects the pieces that a layer uses.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use image::{ImageError, ImageFormat, ImageReader, Limits};
use indexmap::IndexSet;
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Frame, Image, ImageId, MAX_IMAGE_SIDE, Pixel, TRANSPARENT, premultiply};

use crate::aseprite::{Document, is_aseprite};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::read_bytes;

/// The most pixel data that one layer of a pack can hold.
const MAX_POOL_BYTES: usize = 1 << 30;

/// Reads a lone image, outside any game.
pub fn read_image(file: &Path) -> Result<Image> {
    decode(file, &read_bytes(file)?, None)
}

/// Pixels of the colour `see_through` become transparent. An Aseprite file gives its first frame.
pub(crate) fn decode(file: &Path, bytes: &[u8], see_through: Option<[u8; 3]>) -> Result<Image> {
    let key = see_through.map(|[red, green, blue]| [red, green, blue, 255]);
    if is_aseprite(file, bytes) {
        let picture = Document::read(file, bytes)?.pictures(1)?.remove(0);
        let pixels = picture.pixels().iter().map(|&pixel| if Some(pixel) == key { TRANSPARENT } else { pixel });
        return Ok(Image::new(picture.size(), pixels.collect()));
    }
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_IMAGE_SIDE as u32), Some(MAX_IMAGE_SIDE as u32));
    // Only a TGA file has nothing in it that tells its format.
    let mut reader = ImageReader::new(Cursor::new(bytes));
    ImageFormat::from_path(file).into_iter().filter(|&it| it == ImageFormat::Tga).for_each(|it| reader.set_format(it));
    let decoded = reader.with_guessed_format().map_err(ImageError::from).and_then(|mut reader| {
        reader.limits(limits);
        reader.decode()
    });
    let decoded = decoded.map_err(|error| {
        let diagnostic = Diagnostic::error(file, format!("cannot read this image: {error}"));
        match error {
            ImageError::Limits(_) => {
                diagnostic.help(format!("the limits are {MAX_IMAGE_SIDE} pixels a side and 512 MiB"))
            }
            _ => diagnostic.help("PNG, JPEG, GIF, BMP, TGA, WebP and Aseprite files are understood"),
        }
    })?;
    let size = Point::new(decoded.width() as i32, decoded.height() as i32);
    let pixels = decoded.into_rgba8();
    let pixels =
        pixels.as_chunks().0.iter().map(|&pixel| if Some(pixel) == key { TRANSPARENT } else { premultiply(pixel) });
    Ok(Image::new(size, pixels.collect()))
}

/// Holds each distinct image once.
#[derive(Default)]
pub(crate) struct ImagePool {
    images: IndexSet<Image>,
    /// With those of its siblings.
    bytes: Arc<AtomicUsize>,
}

impl ImagePool {
    /// An empty one that counts towards the same limit.
    pub fn sibling(&self) -> Self {
        Self { images: IndexSet::new(), bytes: self.bytes.clone() }
    }

    pub fn add(&mut self, image: Image) -> Result<ImageId, String> {
        let bytes = size_of_val(image.pixels());
        let (id, is_new) = self.images.insert_full(image);
        if is_new && self.bytes.fetch_add(bytes, Ordering::Relaxed) + bytes > MAX_POOL_BYTES {
            return Err(format!(
                "the game's tiles and sprites pass the limit of {} MiB of pixels",
                MAX_POOL_BYTES >> 20
            ));
        }
        Ok(id as ImageId)
    }

    /// Adds the image without its transparent margins, which would only cost time to draw.
    pub fn frame(&mut self, image: Image, offset: Point, until: u64) -> Result<Frame, String> {
        let whole = Rect::at(Point::ZERO, image.size());
        let shown = |(y, row): (i32, &[Pixel])| {
            let (first, last) =
                (row.iter().position(|&it| it != TRANSPARENT)?, row.iter().rposition(|&it| it != TRANSPARENT)?);
            Some(Rect::new(first as i32, y, (last - first) as i32 + 1, 1))
        };
        let rows = (0..).zip(image.pixels().chunks(image.width.max(1) as usize));
        let kept = if image.opaque { whole } else { rows.filter_map(shown).fold(Rect::EMPTY, Rect::union) };
        let image =
            if kept == whole { image } else { Image::from_fn(kept.size(), |at| image.pixel(at + kept.corner())) };
        Ok(Frame { image: self.add(image)?, offset: offset + kept.corner(), until })
    }

    /// They still count towards the limit.
    pub fn take_images(&mut self) -> Vec<Image> {
        std::mem::take(&mut self.images).into_iter().collect()
    }
}
