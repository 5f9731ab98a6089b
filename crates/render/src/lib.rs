//! Turns a draw list into pixels on the CPU.

mod art;
mod blend;
mod surface;

use fearless_simd::{Level, dispatch};
use smallkey_abi::{Point, Rect};
use smallkey_core::Machine;
use smallkey_core::draw::Draw;
use smallkey_pack::{Pixel, Style, TRANSPARENT, unpremultiply};

pub use self::art::Art;
use self::art::Unpacked;
use self::surface::Surface;

/// A picture being drawn. It starts transparent.
#[derive(Clone)]
pub struct Canvas {
    surface: Surface,
    unpacked: Unpacked,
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
        let art = Art::of(machine.game());
        machine.draw(|step| self.draw(art, step));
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

    #[inline]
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
