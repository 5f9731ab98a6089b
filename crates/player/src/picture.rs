//! Pictures as files.

use std::path::Path;

use anyhow::{Context, Result};
use image::{ColorType, ImageFormat};
use smallkey_render::Canvas;

pub fn save_png(canvas: Canvas, file: &Path) -> Result<()> {
    let (width, height) = (canvas.size().x as u32, canvas.size().y as u32);
    let mut png = std::io::Cursor::new(Vec::new());
    image::write_buffer_with_format(&mut png, &canvas.into_rgba(), width, height, ColorType::Rgba8, ImageFormat::Png)?;
    std::fs::write(file, png.into_inner()).with_context(|| format!("cannot write {}", file.display()))
}
