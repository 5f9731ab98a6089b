//! Pixels, and the loops that put fills and images on them.

use fearless_simd::Level;
use smallkey_abi::{Point, Rect};
use smallkey_pack::{Blend, Image, Pixel, Style};

use crate::blend;

#[derive(Clone)]
pub(crate) struct Surface {
    pub size: Point,
    pub pixels: Vec<Pixel>,
    pub clip: Rect,
    pub level: Level,
}

impl Surface {
    /// The rows of `area`, which lies within the clip.
    #[inline(always)]
    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [Pixel]> {
        let rows = self.pixels[area.y as usize * self.size.x as usize..].chunks_exact_mut(self.size.x as usize);
        rows.take(area.height as usize).map(move |row| &mut row[area.x as usize..area.right() as usize])
    }

    #[inline(always)]
    pub fn fill(&mut self, area: Rect, colour: Pixel) {
        let area = area.intersection(self.clip);
        if area.is_empty() {
            return;
        }
        for row in self.rows(area) {
            match colour {
                [.., 255] => row.fill(colour),
                _ => row.iter_mut().for_each(|pixel| *pixel = blend::over(colour, *pixel)),
            }
        }
    }

    pub fn panel(&mut self, image: &Image, area: Rect) {
        let source = |at: i32, whole: i32, side: i32| match (side / 3).min(whole / 2) {
            edge if at < edge => at,
            edge if at >= whole - edge => side - (whole - at),
            _ => side / 3 + (at - side / 3).rem_euclid((side - 2 * (side / 3)).max(1)),
        };
        let shown = area.intersection(self.clip);
        if shown.is_empty() {
            return;
        }
        let columns: Vec<_> = (shown.x..shown.right()).map(|x| source(x - area.x, area.width, image.width)).collect();
        for (y, row) in (shown.y..).zip(self.rows(shown)) {
            let y = source(y - area.y, area.height, image.height);
            row.iter_mut()
                .zip(&columns)
                .for_each(|(pixel, &x)| *pixel = blend::over(image.pixel(Point::new(x, y)), *pixel));
        }
    }

    pub fn enlarge(&mut self, image: &Image, at: Point, tint: Pixel, scale: i32) {
        for point in Rect::at(Point::ZERO, image.size()).points() {
            self.fill(Rect::at(at + point * scale, Point::new(scale, scale)), blend::tinted(image.pixel(point), tint));
        }
    }

    #[inline(always)]
    pub fn blit(&mut self, image: &Image, at: Point, style: Style) {
        let area = Rect::at(at, image.size()).intersection(self.clip);
        if area.is_empty() {
            return;
        }
        let (skipped, width) = (area.corner() - at, self.size.x as usize);
        let rows = Rows {
            source: &image.pixels()[(skipped.y * image.width + skipped.x) as usize..],
            source_stride: image.width as usize,
            target: &mut self.pixels[area.y as usize * width + area.x as usize..],
            target_stride: width,
            width: area.width as usize,
            height: area.height as usize,
        };
        match style {
            Style::PLAIN if image.opaque => rows.combine(|top, _| top),
            Style::PLAIN => rows.combine(blend::over),
            Style { tint, blend: Blend::Normal } => {
                rows.combine(|top, below| blend::over(blend::tinted(top, tint), below))
            }
            Style { tint, blend } => {
                rows.in_runs::<1>(|top, below| blend::mixed(blend, blend::tinted(top, tint), below))
            }
        }
    }
}

/// A box of an image, and the box of the surface that it goes on.
struct Rows<'a> {
    source: &'a [Pixel],
    source_stride: usize,
    target: &'a mut [Pixel],
    target_stride: usize,
    width: usize,
    height: usize,
}

impl Rows<'_> {
    /// Loops over a few pixels do not vectorise, but runs of a fixed length do.
    #[inline(always)]
    fn combine(self, rule: impl Fn(Pixel, Pixel) -> Pixel) {
        match self.width {
            16.. => self.in_runs::<16>(rule),
            8.. => self.in_runs::<8>(rule),
            4.. => self.in_runs::<4>(rule),
            _ => self.in_runs::<1>(rule),
        }
    }

    /// A row's last run may overlap the one before it. It is worked out first, so both see the row as it was.
    #[inline(always)]
    fn in_runs<const RUN: usize>(self, rule: impl Fn(Pixel, Pixel) -> Pixel) {
        let Self { source, source_stride, target, target_stride, width, height } = self;
        for row in 0..height {
            let (source, target) =
                (&source[row * source_stride..][..width], &mut target[row * target_stride..][..width]);
            let (Some(top), Some(below)) = (source.last_chunk::<RUN>(), target.last_chunk()) else { return };
            let last = combined(*top, *below, &rule);
            for (top, below) in source[..width - 1].as_chunks::<RUN>().0.iter().zip(target.as_chunks_mut().0) {
                *below = combined(*top, *below, &rule);
            }
            target[width - RUN..].copy_from_slice(&last);
        }
    }
}

#[inline(always)]
fn combined<const RUN: usize>(
    top: [Pixel; RUN],
    mut below: [Pixel; RUN],
    rule: &impl Fn(Pixel, Pixel) -> Pixel,
) -> [Pixel; RUN] {
    for i in 0..RUN {
        below[i] = rule(top[i], below[i]);
    }
    below
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_width_and_clip_blends_each_pixel_once() {
        let (size, below) = (Point::new(40, 3), [10, 200, 90, 255]);
        for (width, x) in (1..45).flat_map(|width| [-3, 0, 7].map(|x| (width, x))) {
            let image = Image::from_fn(Point::new(width, 2), |at| [at.x as u8, at.y as u8, 0, 50 + at.x as u8]);
            let (clip, at) = (Rect::at(Point::ZERO, size), Point::new(x, 2));
            let mut surface = Surface { size, pixels: vec![below; 120], clip, level: Level::new() };
            surface.blit(&image, at, Style::PLAIN);
            assert!(clip.points().map(|point| blend::over(image.pixel(point - at), below)).eq(surface.pixels));
        }
    }
}
