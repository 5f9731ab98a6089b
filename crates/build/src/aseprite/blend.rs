//! Aseprite's blend modes: those of the W3C's compositing standard, and three arithmetical ones.

use std::array::from_fn;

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

    pub fn apply(self, below: Colour, top: Colour, opacity: u8) -> Colour {
        match (self, top[3], opacity) {
            (_, 0, _) | (_, _, 0) => return below,
            (Self::Normal, 255, 255) => return top,
            _ => {}
        }
        let unit = |value: u8| f64::from(value) / 255.0;
        let (below_alpha, top_alpha) = (unit(below[3]), unit(top[3]) * unit(opacity));
        let [below, top]: [Rgb; 2] = [below, top].map(|colour| from_fn(|channel| unit(colour[channel])));
        let blended = match self {
            Self::Normal => top,
            Self::EachChannel(blend) => from_fn(|channel| blend(below[channel], top[channel])),
            Self::WholeColour(blend) => blend(below, top),
        };
        // Over a see-through pixel the standard mixes in the blend once, by that pixel's alpha. Aseprite does it twice.
        let top = mix(mix(top, blended, below_alpha), blended, below_alpha * top_alpha);
        let alpha = screen(below_alpha, top_alpha);
        let [red, green, blue] = mix(below, top, top_alpha / alpha);
        [red, green, blue, alpha].map(|value| (value * 255.0 + 0.5) as u8)
    }
}

fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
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
    mix([wanted; 3], shifted, kept)
}

fn with_saturation(colour: Rgb, model: Rgb) -> Rgb {
    let ((least, most), (model_least, model_most)) = (extremes(colour), extremes(model));
    colour.map(|value| divide(value - least, most - least) * (model_most - model_least))
}
