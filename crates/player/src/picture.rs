//! Pictures as files.

use std::path::Path;

use anyhow::{Context, Result};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use smallkey_render::Canvas;

pub fn save_png(canvas: Canvas, file: &Path) -> Result<()> {
    let (width, height) = (canvas.size().x as u32, canvas.size().y as u32);
    let mut png = Vec::new();
    // Tiles repeat exactly, which even light compression finds as long as no filter hides it.
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Level(2), FilterType::NoFilter);
    encoder.write_image(&canvas.into_rgba(), width, height, ExtendedColorType::Rgba8)?;
    std::fs::write(file, png).with_context(|| format!("cannot write {}", file.display()))
}
