//! Numbers in the sprite `digits`.

use smallkey::prelude::*;

pub const WIDTH: i32 = 6;

pub fn count(number: i32) -> i32 {
    number.max(1).ilog10() as i32 + 1
}

pub fn draw(number: i32, corner: Point, depth: Depth) {
    let mut left = number.max(0) as usize;
    for place in (0..count(number)).rev() {
        draw::sprite("digits", &"0123456789"[left % 10..][..1], 0, corner + Point::new(WIDTH * place, 0), depth);
        left /= 10;
    }
}
