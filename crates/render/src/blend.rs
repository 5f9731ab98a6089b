//! How one premultiplied pixel goes on another.

use smallkey_pack::{Blend, Pixel, scale};

#[inline(always)]
pub fn tinted(pixel: Pixel, tint: Pixel) -> Pixel {
    [scale(pixel[0], tint[0]), scale(pixel[1], tint[1]), scale(pixel[2], tint[2]), scale(pixel[3], tint[3])]
}

/// Scales two channels in each multiplication, with the same rounding as [`scale`].
#[inline(always)]
pub fn over(top: Pixel, below: Pixel) -> Pixel {
    const ALTERNATE: u32 = 0x00ff_00ff;
    let (top, below) = (u32::from_le_bytes(top), u32::from_le_bytes(below));
    let showing = 255 - (top >> 24);
    let scaled = |channels: u32| {
        let product = (channels & ALTERNATE) * showing + 0x0080_0080;
        (product + (product >> 8 & ALTERNATE)) >> 8 & ALTERNATE
    };
    top.wrapping_add(scaled(below) | scaled(below >> 8) << 8).to_le_bytes()
}

/// The separable blend modes of the W3C's Compositing and Blending, and plain addition.
pub fn mixed(blend: Blend, top: Pixel, below: Pixel) -> Pixel {
    if blend == Blend::Add {
        return std::array::from_fn(|channel| top[channel].saturating_add(below[channel]));
    }
    let mut result = over(top, below);
    if top[3] == 0 || below[3] == 0 {
        return result;
    }
    let (top, below) = (top.map(|value| f32::from(value) / 255.0), below.map(|value| f32::from(value) / 255.0));
    for channel in 0..3 {
        let both = top[3] * below[3] * mix(blend, top[channel] / top[3], below[channel] / below[3]);
        let alone = top[channel] * (1.0 - below[3]) + below[channel] * (1.0 - top[3]);
        result[channel] = (((both + alone) * 255.0).round() as u8).min(result[3]);
    }
    result
}

fn mix(blend: Blend, top: f32, below: f32) -> f32 {
    match blend {
        Blend::Normal | Blend::Add => top,
        Blend::Multiply => top * below,
        Blend::Screen => top + below - top * below,
        Blend::Overlay => mix(Blend::HardLight, below, top),
        Blend::Darken => top.min(below),
        Blend::Lighten => top.max(below),
        Blend::ColorDodge if below == 0.0 => 0.0,
        Blend::ColorDodge => (below / (1.0 - top)).min(1.0),
        Blend::ColorBurn if below == 1.0 => 1.0,
        Blend::ColorBurn => 1.0 - ((1.0 - below) / top).min(1.0),
        Blend::HardLight if top <= 0.5 => mix(Blend::Multiply, 2.0 * top, below),
        Blend::HardLight => mix(Blend::Screen, 2.0 * top - 1.0, below),
        Blend::SoftLight if top <= 0.5 => below - (1.0 - 2.0 * top) * below * (1.0 - below),
        Blend::SoftLight => {
            let lifted = if below <= 0.25 { ((16.0 * below - 12.0) * below + 4.0) * below } else { below.sqrt() };
            below + (2.0 * top - 1.0) * (lifted - below)
        }
        Blend::Difference => (top - below).abs(),
        Blend::Exclusion => top + below - 2.0 * top * below,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn over_rounds_every_channel_to_the_nearest() {
        for (alpha, value) in (0..=255u8).flat_map(|alpha| (0..=255u8).map(move |value| (alpha, value))) {
            let shown = (f64::from(value) * f64::from(255 - alpha) / 255.0).round() as u8;
            assert_eq!(over([0, alpha, 0, alpha], [value; 4]), [shown, alpha + shown, shown, alpha + shown]);
        }
    }

    #[test]
    fn blend_modes_mix_opaque_colours_and_leave_lone_ones() {
        let (top, below) = ([255, 128, 0, 255], [100, 100, 100, 255]);
        assert_eq!(mixed(Blend::Multiply, top, below), [100, 50, 0, 255]);
        assert_eq!(mixed(Blend::Screen, top, below), [255, 178, 100, 255]);
        assert_eq!(mixed(Blend::Add, top, below), [255, 228, 100, 255]);
        assert_eq!(mixed(Blend::Difference, top, below), [155, 28, 100, 255]);
        assert_eq!(mixed(Blend::Multiply, top, [0; 4]), top);
        assert_eq!(mixed(Blend::Multiply, [0; 4], below), below);
    }
}
