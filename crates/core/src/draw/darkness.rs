//! Darkness, with a pool round each light.

use smallkey_abi::{Point, Rect};
use smallkey_pack::{Pixel, scale};

use super::Draw;

/// From the outside in: each ring's radius in sixteenths of the light's, and how much darkness it leaves, of 255.
const RINGS: [(i32, u8); 3] = [(16, 180), (13, 95), (10, 0)];

/// The area and each light's centre are on the screen.
pub(super) fn draw(area: Rect, colour: Pixel, lights: &[(Point, i32)], sink: &mut impl FnMut(Draw)) {
    let mut row = vec![0; area.width as usize];
    for y in area.y..area.bottom() {
        row.fill(255);
        for ((centre, radius), (share, left)) in lights.iter().flat_map(|&light| RINGS.map(|ring| (light, ring))) {
            let (radius, above) = (radius * share / 16, y.saturating_sub(centre.y));
            if above.unsigned_abs() < radius as u32 {
                let half = (radius * radius - above * above).isqrt();
                let lit = Rect::new(centre.x.saturating_sub(half), y, 2 * half, 1).intersection(area);
                let pixels = row.iter_mut().skip((lit.x - area.x) as usize).take(lit.width as usize);
                pixels.for_each(|darkness| *darkness = left.min(*darkness));
            }
        }
        super::runs(&row, Point::new(area.x, y), |darkness| colour.map(|channel| scale(channel, darkness)), sink);
    }
}
