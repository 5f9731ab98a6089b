//! Aseprite's blend modes: those of the W3C's compositing standard, and three arithmetical ones.

use std::array::from_fn;

use smallkey_pack::scale;

use super::Colour;

/// Each from 0 to 1.
type Rgb = [f64; 3];

#[derive(Clone, Copy)]
pub(super) enum Mode {
    Normal,
    /// Of what is below and what is on top.
    EachChannel(fn(f64, f64) -> f64),
    WholeColour(fn(Rgb, Rgb) -> Rgb),
}

impl Mode {
    pub fn numbered(number: u16) -> Option<Self> {
        Some(match number {
            0 => Self::Normal,
            1 => Self::EachChannel(|below, top| below * top),
            2 => Self::EachChannel(screen),
            3 => Self::EachChannel(|below, top| hard_light(top, below)),
            4 => Self::EachChannel(f64::min),
            5 => Self::EachChannel(f64::max),
            6 => Self::EachChannel(|below, top| divide(below, 1.0 - top)),
            7 => Self::EachChannel(|below, top| 1.0 - divide(1.0 - below, top)),
            8 => Self::EachChannel(hard_light),
            9 => Self::EachChannel(soft_light),
            10 => Self::EachChannel(|below, top| (below - top).abs()),
            11 => Self::EachChannel(|below, top| below + top - 2.0 * below * top),
            12 => Self::WholeColour(|below, top| with_luminosity(with_saturation(top, below), below)),
            13 => Self::WholeColour(|below, top| with_luminosity(with_saturation(below, top), below)),
            14 => Self::WholeColour(|below, top| with_luminosity(top, below)),
            15 => Self::WholeColour(with_luminosity),
            16 => Self::EachChannel(|below, top| (below + top).min(1.0)),
            17 => Self::EachChannel(|below, top| (below - top).max(0.0)),
            18 => Self::EachChannel(divide),
            _ => return None,
        })
    }

    /// Rounds where Aseprite does, so that many see-through layers do not drift from its picture.
    pub fn apply(self, below: Colour, top: Colour, opacity: u8) -> Colour {
        let [red, green, blue, alpha] = top;
        let alpha = scale(alpha, opacity);
        let plain = over(below, [red, green, blue, alpha]);
        let unit = |colour: Colour| -> Rgb { from_fn(|channel| f64::from(colour[channel]) / 255.0) };
        let [red, green, blue] = match self {
            Self::Normal => return plain,
            Self::EachChannel(blend) => {
                from_fn(|channel| (blend(unit(below)[channel], unit(top)[channel]) * 255.0 + 0.5) as u8)
            }
            Self::WholeColour(blend) => blend(unit(below), unit(top)).map(|value| (value * 255.0) as u8),
        };
        let blended = over(below, [red, green, blue, alpha]);
        // Over a see-through pixel the standard mixes in the blend once, by that pixel's alpha. Aseprite does it twice.
        mix(mix(plain, blended, below[3]), blended, scale(below[3], alpha))
    }
}

fn over(below: Colour, top: Colour) -> Colour {
    match top[3] {
        0 => return below,
        255 => return top,
        _ => {}
    }
    let alpha = top[3] + (below[3] - scale(below[3], top[3]));
    let channel = |index: usize| {
        let (below, change) = (i32::from(below[index]), i32::from(top[index]) - i32::from(below[index]));
        (below + change * i32::from(top[3]) / i32::from(alpha)) as u8
    };
    [channel(0), channel(1), channel(2), alpha]
}

fn mix(from: Colour, to: Colour, share: u8) -> Colour {
    from_fn(|channel| {
        let (from, to) = (from[channel], to[channel]);
        if from < to { from + scale(to - from, share) } else { from - scale(from - to, share) }
    })
}

fn screen(below: f64, top: f64) -> f64 {
    below + top - below * top
}

fn divide(value: f64, by: f64) -> f64 {
    if value == 0.0 { 0.0 } else { (value / by).min(1.0) }
}

fn hard_light(below: f64, top: f64) -> f64 {
    if top <= 0.5 { below * 2.0 * top } else { screen(below, 2.0 * top - 1.0) }
}

fn soft_light(below: f64, top: f64) -> f64 {
    let lightest = if below <= 0.25 { ((16.0 * below - 12.0) * below + 4.0) * below } else { below.sqrt() };
    below + (2.0 * top - 1.0) * if top <= 0.5 { below * (1.0 - below) } else { lightest - below }
}

fn extremes([red, green, blue]: Rgb) -> (f64, f64) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn luminosity([red, green, blue]: Rgb) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn with_luminosity(colour: Rgb, model: Rgb) -> Rgb {
    let wanted = luminosity(model);
    let shifted = colour.map(|value| value + wanted - luminosity(colour));
    // A channel that left the range is brought back by fading the whole colour towards grey.
    let kept = match extremes(shifted) {
        (least, _) if least < 0.0 => wanted / (wanted - least),
        (_, most) if most > 1.0 => (1.0 - wanted) / (most - wanted),
        _ => 1.0,
    };
    shifted.map(|value| wanted + (value - wanted) * kept)
}

fn with_saturation(colour: Rgb, model: Rgb) -> Rgb {
    let ((least, most), (model_least, model_most)) = (extremes(colour), extremes(model));
    let mut stretched = colour.map(|value| divide(value - least, most - least) * (model_most - model_least));
    // Where two neighbouring channels tie for least, Aseprite has long left the first as it was, unlike the standard.
    if let Some(tied) = colour.windows(2).position(|pair| pair == [least; 2] && least < most) {
        stretched[tied] = least;
    }
    stretched
}
