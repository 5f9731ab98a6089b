//! Draws a transition over the picture.

use smallkey_abi::{Point, Rect};
use smallkey_link::{Pattern, TransitionType};
use smallkey_pack::{premultiply, scale};

use super::Draw;

#[derive(Clone, Copy)]
pub(crate) struct Cover {
    pub kind: TransitionType,
    /// From 0 for none of the picture to `kind.ticks` for all of it.
    pub ticks: u32,
    pub is_arriving: bool,
}

impl Cover {
    /// The share of `whole` that is covered.
    pub fn of(self, whole: i32) -> i32 {
        (i64::from(whole) * i64::from(self.ticks) / i64::from(self.kind.ticks)) as i32
    }

    /// A circle closes on `focus`, or on the nearest point of the screen.
    pub(super) fn draw(self, screen: Point, focus: Point, sink: &mut impl FnMut(Draw)) {
        let [red, green, blue, alpha] = self.kind.colour;
        let mut fill = |area: Rect, alpha| {
            if !area.is_empty() && alpha != 0 {
                sink(Draw::Fill { area, colour: premultiply([red, green, blue, alpha]) });
            }
        };
        match self.kind.pattern {
            Pattern::Instant if self.kind.is_held && self.ticks > 0 => fill(Rect::at(Point::ZERO, screen), alpha),
            Pattern::Instant => {}
            Pattern::Fade => fill(Rect::at(Point::ZERO, screen), scale(alpha, self.of(255) as u8)),
            Pattern::Wipe => {
                let width = self.of(screen.x);
                fill(Rect::new(if self.is_arriving { screen.x - width } else { 0 }, 0, width, screen.y), alpha);
            }
            Pattern::Circle => {
                let Point { x, y } = Point::new(focus.x.clamp(0, screen.x), focus.y.clamp(0, screen.y));
                let widest = (x.max(screen.x - x).pow(2) + y.max(screen.y - y).pow(2)).isqrt() + 1;
                let radius = widest - self.of(widest);
                for row in 0..screen.y {
                    // In half pixels, to measure to the middle of the row.
                    let half = ((4 * radius.pow(2) - (2 * (row - y) + 1).pow(2)).max(0).isqrt() + 1) / 2;
                    fill(Rect::new(0, row, x - half, 1), alpha);
                    fill(Rect::new(x + half, row, screen.x - x - half, 1), alpha);
                }
            }
        }
    }
}
