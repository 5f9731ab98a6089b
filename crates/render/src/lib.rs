//! Turns a draw list into pixels on the CPU.

mod art;
mod blend;

use fearless_simd::{Level, dispatch};
use smallkey_abi::{Point, Rect};
use smallkey_core::Machine;
use smallkey_core::draw::Draw;
use smallkey_pack::{Blend, Image, Pixel, Style, TRANSPARENT, WHITE, unpremultiply};

pub use self::art::Art;
use self::art::Unpacked;

/// A picture being drawn. It starts transparent.
#[derive(Clone)]
pub struct Canvas {
    surface: Surface,
    unpacked: Unpacked,
}

#[derive(Clone)]
struct Surface {
    size: Point,
    pixels: Vec<Pixel>,
    clip: Rect,
    level: Level,
}

impl Canvas {
    pub fn new(size: Point) -> Self {
        let pixels = vec![TRANSPARENT; size.x as usize * size.y as usize];
        let surface = Surface { size, pixels, clip: Rect::at(Point::ZERO, size), level: Level::new() };
        Self { surface, unpacked: Unpacked::default() }
    }

    /// The machine's latest tick.
    pub fn of(machine: &Machine) -> Self {
        let mut canvas = Self::new(machine.game().screen);
        canvas.show(machine);
        canvas
    }

    /// Replaces the picture with the machine's latest tick.
    pub fn show(&mut self, machine: &Machine) {
        self.unpacked.follow(machine);
        machine.draw(|step| self.draw(Art::of(machine.game()), step));
    }

    /// Lays a message over the picture.
    pub fn show_notice(&mut self, machine: &Machine, message: &str) {
        machine.draw_notice(message, |step| self.draw(Art::of(machine.game()), step));
    }

    /// The bytes of pixels in the objects that it has unpacked.
    pub fn object_bytes(&self) -> usize {
        self.unpacked.object_bytes()
    }

    pub fn size(&self) -> Point {
        self.surface.size
    }

    /// Row by row.
    pub fn pixels(&self) -> &[Pixel] {
        &self.surface.pixels
    }

    /// Red, green, blue and alpha as image files hold them, not premultiplied.
    pub fn into_rgba(mut self) -> Vec<u8> {
        self.surface
            .pixels
            .iter_mut()
            .filter(|pixel| !matches!(pixel[3], 0 | 255))
            .for_each(|pixel| *pixel = unpremultiply(*pixel));
        self.surface.pixels.into_flattened()
    }

    pub fn draw(&mut self, art: Art, step: Draw) {
        let Self { surface, unpacked } = self;
        let (image, at, style) = match step {
            Draw::Clip(area) => return surface.clip = area.intersection(Rect::at(Point::ZERO, surface.size)),
            Draw::Fill { colour: TRANSPARENT, .. } => return,
            Draw::Fill { area, colour } => return dispatch!(surface.level, _ => surface.fill(area, colour)),
            Draw::Image { image, at, style } => (art.images.get(image as usize), at, style),
            Draw::Sprite { sprite, image, at, tint } => {
                (unpacked.object(art, sprite).get(image as usize), at, Style { tint, ..Style::PLAIN })
            }
            Draw::Panel { sprite, image, area } => {
                return unpacked
                    .object(art, sprite)
                    .get(image as usize)
                    .into_iter()
                    .for_each(|it| surface.panel(it, area));
            }
            Draw::Enlarged { image, at, tint, scale } => {
                return art.images.get(image as usize).into_iter().for_each(|it| surface.enlarge(it, at, tint, scale));
            }
            Draw::Altered { image, at, style, attributes } => {
                (Some(unpacked.altered(art, image, attributes)), at, style)
            }
        };
        if let Some(image) = image {
            dispatch!(surface.level, _ => surface.blit(image, at, style));
        }
    }
}

impl Surface {
    /// The rows of `area`, which lies within the clip.
    #[inline(always)]
    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [Pixel]> {
        let rows = self.pixels[area.y as usize * self.size.x as usize..].chunks_exact_mut(self.size.x as usize);
        rows.take(area.height as usize).map(move |row| &mut row[area.x as usize..area.right() as usize])
    }

    #[inline(always)]
    fn fill(&mut self, area: Rect, colour: Pixel) {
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

    fn panel(&mut self, image: &Image, area: Rect) {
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

    fn enlarge(&mut self, image: &Image, at: Point, tint: Pixel, scale: i32) {
        for point in Rect::at(Point::ZERO, image.size()).points() {
            self.fill(Rect::at(at + point * scale, Point::new(scale, scale)), blend::tinted(image.pixel(point), tint));
        }
    }

    #[inline(always)]
    fn blit(&mut self, image: &Image, at: Point, style: Style) {
        let area = Rect::at(at, image.size()).intersection(self.clip);
        if area.is_empty() {
            return;
        }
        let (skipped, stride) = (area.corner() - at, image.width as usize);
        let sources = image.pixels()[skipped.y as usize * stride + skipped.x as usize..].chunks(stride);
        for (row, source) in self.rows(area).zip(sources) {
            let source = &source[..row.len()];
            match style {
                Style::PLAIN if image.opaque => row.copy_from_slice(source),
                Style { tint: WHITE, blend: Blend::Normal } => combine(row, source, blend::over),
                Style { tint, blend: Blend::Normal } => {
                    combine(row, source, |top, below| blend::over(blend::tinted(top, tint), below))
                }
                Style { tint, blend } => {
                    combine(row, source, |top, below| blend::mixed(blend, blend::tinted(top, tint), below))
                }
            }
        }
    }
}

/// Works in runs of a fixed length where it can, since loops over a few pixels do not vectorise.
#[inline(always)]
fn combine(row: &mut [Pixel], source: &[Pixel], rule: impl Fn(Pixel, Pixel) -> Pixel) {
    const RUN: usize = 8;
    let ((runs, rest), (source_runs, source_rest)) = (row.as_chunks_mut::<RUN>(), source.as_chunks::<RUN>());
    for (run, source) in runs.iter_mut().zip(source_runs) {
        for i in 0..RUN {
            run[i] = rule(source[i], run[i]);
        }
    }
    for (pixel, &source) in rest.iter_mut().zip(source_rest) {
        *pixel = rule(source, *pixel);
    }
}
