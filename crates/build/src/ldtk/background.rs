//! A level's background colour and image.

use std::sync::Arc;

use kurbo::Vec2;
use smallkey_abi::Point;
use smallkey_pack::{Image, MAX_IMAGE_SIDE};

use super::schema::{BackgroundPlacing, Level};
use super::tilesets::Numbering;
use crate::tiled::{Layer, LayerKind, Look};

pub(super) fn colour(text: &str) -> Result<[u8; 4], String> {
    smallkey_pack::parse_colour(text).ok_or_else(|| format!("its background is `{text}`, which is not a colour"))
}

pub(super) fn layer(level: &Level, image: Arc<Image>, numbering: &mut Numbering) -> Result<Layer, String> {
    let repeats = level.bg_pos.as_deref() == Some("Repeat");
    let (image, offset) = match &level.background_placing {
        _ if repeats => {
            let spare = level.size() - image.size();
            let along = |spare: i32, pivot: f64| (f64::from(spare) * pivot.clamp(0.0, 1.0)).trunc();
            (image, Vec2::new(along(spare.x, level.bg_pivot_x), along(spare.y, level.bg_pivot_y)))
        }
        Some(placing) => placed(&image, placing, level.size(), numbering)?,
        None => (image, Vec2::ZERO),
    };
    let look = Look { names: vec!["background image".into()], offset, ..Look::default() };
    Ok(Layer { line: None, look, kind: LayerKind::Image { image, repeat_x: repeats, repeat_y: repeats } })
}

/// The part that shows in the level, cropped and scaled without smoothing, and where that goes.
fn placed(
    image: &Image,
    placing: &BackgroundPlacing,
    level: Point,
    numbering: &mut Numbering,
) -> Result<(Arc<Image>, Vec2), String> {
    let BackgroundPlacing { top_left_px: [left, top], scale: [scale_x, scale_y], crop_rect: [x, y, width, height] } =
        *placing;
    let span = |start: f64, length: f64, limit: i32| {
        let (first, past) = ((start.round() as i32).clamp(0, limit), ((start + length).round() as i32).clamp(0, limit));
        (first, (past - first).max(0))
    };
    let (across, down) = (span(left, width * scale_x, level.x), span(top, height * scale_y, level.y));
    let (corner, size) = (Point::new(across.0, down.0), Point::new(across.1, down.1));
    if size.x.max(size.y) > MAX_IMAGE_SIDE {
        return Err(format!("its background is stretched past the limit of {MAX_IMAGE_SIDE} pixels a side"));
    }
    numbering.spend(size.x, size.y)?;
    let source = |pixel: i32, start: f64, scale: f64| (f64::from(pixel) + 0.5 - start) / scale;
    let pixel = |at: Point| {
        let at = at + corner;
        image.pixel(Point::new((x + source(at.x, left, scale_x)) as i32, (y + source(at.y, top, scale_y)) as i32))
    };
    Ok((Arc::new(Image::from_fn(size, pixel)), Vec2::new(corner.x.into(), corner.y.into())))
}
