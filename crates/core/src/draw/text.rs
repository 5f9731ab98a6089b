//! Draws text.

use smallkey_abi::{Align, Point, Rect};
use smallkey_pack::{Style, premultiply, scale};
use smallkey_text::{Layout, Letter, Styled};

use super::Draw;
use crate::Engine;

/// Text that an overlay drew. It is laid out only if the picture is wanted.
#[derive(Clone)]
pub(crate) struct DrawnText {
    pub words: Words,
    pub size: Point,
    pub align: Align,
    /// With straight alpha.
    pub colour: [u8; 4],
}

#[derive(Clone)]
pub(crate) enum Words {
    Tagged(String),
    Literal(String),
    /// The keys for this one of the buttons.
    Binding(usize),
}

impl DrawnText {
    pub(super) fn draw(&self, engine: &Engine, at: Point, sink: &mut impl FnMut(Draw)) {
        let texts = &engine.game.texts;
        let styled = match &self.words {
            Words::Tagged(words) => texts.styled(words),
            Words::Literal(words) => Styled::literal(words),
            Words::Binding(button) => Styled::literal(engine.bindings.get(*button).map_or("", |keys| keys)),
        };
        let layout = texts.lay_out(engine.world.wording.language, &styled, self.size.x);
        block(&layout, Rect::at(at, self.size), self.align, self.colour, sink);
    }
}

/// Centred in the box's height.
pub(super) fn block(layout: &Layout, area: Rect, align: Align, colour: [u8; 4], sink: &mut impl FnMut(Draw)) {
    let first = area.corner() + Point::new(0, (area.height - layout.size().y) / 2);
    for (top, line) in layout.tops() {
        letters(&line.letters, first + Point::new(line.indent(align, area.width), top), colour, sink);
    }
}

/// A letter with a colour of its own still takes the text's alpha.
pub(super) fn letters(letters: &[Letter], corner: Point, colour: [u8; 4], sink: &mut impl FnMut(Draw)) {
    for letter in letters {
        let Some(image) = letter.image else { continue };
        let own = |[red, green, blue, alpha]: [u8; 4]| [red, green, blue, scale(alpha, colour[3])];
        let (at, tint) = (corner + letter.at, premultiply(letter.style.colour.map_or(colour, own)));
        sink(match letter.style.scale {
            1 => Draw::Image { image, at, style: Style { tint, ..Style::PLAIN } },
            scale => Draw::Enlarged { image, at, tint, scale },
        });
    }
}
