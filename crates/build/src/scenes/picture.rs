//! Draws a tile flipped, stretched, turned and tinted, once, so that the game only ever copies upright images.

use kurbo::{Affine, Size, Vec2};
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Image, MAX_IMAGE_SIDE, Pixel, scale};

use crate::tiled::TileRef;

pub(super) fn size_of(point: Point) -> Size {
    Size::new(point.x.into(), point.y.into())
}

pub(super) fn vector(point: Point) -> Vec2 {
    size_of(point).to_vec2()
}

/// Halves go up, as in Tiled.
pub(super) fn rounded(vector: Vec2) -> Point {
    Point::new((vector.x + 0.5).floor() as i32, (vector.y + 0.5).floor() as i32)
}

/// From a tile's own pixels to a box of size `target` whose top left corner is 0, 0.
pub(super) fn fit(tile: &TileRef, own: Size, target: Size) -> Affine {
    let mut stretch = Vec2::new(target.width / own.width, target.height / own.height);
    if tile.tileset.keeps_aspect {
        stretch = Vec2::splat(stretch.x.min(stretch.y));
    }
    let offset = Vec2::new(tile.tileset.offset.x * stretch.x, tile.tileset.offset.y * stretch.y);
    let mut centre = target.to_vec2() / 2.0 + offset;
    let mut turn = Affine::IDENTITY;
    if tile.flipped_diagonally {
        // The turned tile keeps its bottom left corner.
        centre += Vec2::splat((target.height - target.width) / 2.0);
        turn = Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]);
    }
    let sign = |flipped| if flipped { -1.0 } else { 1.0 };
    Affine::translate(centre)
        * Affine::scale_non_uniform(sign(tile.flipped_horizontally), sign(tile.flipped_vertically))
        * turn
        * Affine::scale_non_uniform(stretch.x, stretch.y)
        * Affine::translate(-own.to_vec2() / 2.0)
}

/// A part of an image after a transform, without smoothing, and where its top left corner is.
pub(super) fn transformed(
    image: &Image,
    part: Rect,
    transform: Affine,
    tint: [u8; 3],
) -> Result<(Image, Point), String> {
    let bounds = transform.transform_rect_bbox(size_of(part.size()).to_rect());
    let corner = rounded(bounds.origin().to_vec2());
    let size = rounded(Vec2::new(bounds.x1, bounds.y1)) - corner;
    if size.x.max(size.y) > MAX_IMAGE_SIDE || size.x * size.y > 1 << 26 {
        return Err(format!("the tile is stretched to {} by {} pixels, which is too large", size.x, size.y));
    }
    // A pixel's centre that falls exactly between two source pixels takes the earlier.
    let back = transform.inverse() * Affine::translate(vector(corner) + Vec2::splat(0.5 - 1e-6));
    let own = Rect::at(Point::ZERO, part.size());
    let pixel = |at: Point| {
        let source = (back * vector(at).to_point()).floor();
        let source = Point::new(source.x as i32, source.y as i32);
        if own.contains(source) { tinted(image.pixel(part.corner() + source), tint) } else { Pixel::default() }
    };
    Ok((Image::from_fn(size, pixel), corner))
}

/// Tiled multiplies the tint onto the image and then puts the alpha back, which draws see-through pixels towards
/// the tint. This does the same, so that the game looks as the editor does.
fn tinted(pixel: Pixel, tint: [u8; 3]) -> Pixel {
    if tint == [255; 3] {
        return pixel;
    }
    let alpha = pixel[3];
    let channel = |index: usize| scale(scale(pixel[index] + (255 - alpha), tint[index]), alpha);
    [channel(0), channel(1), channel(2), alpha]
}
