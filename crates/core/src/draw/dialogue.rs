//! Draws the dialogue box, its label and its answers, and notices from the player's program.

use smallkey_abi::{Align, Point, Rect};
use smallkey_link::TextBox;
use smallkey_text::Layout;

use super::{CURSOR, Draw, Shape, text};
use crate::Engine;
use crate::actors::Look;
use crate::dialogue::{Dialogue, Opener};

const PADDING: Point = TextBox::PADDING;
const SHADOW: [u8; 4] = [0, 0, 0, 255];

pub(super) fn draw(engine: &Engine, dialogue: &Dialogue, sink: &mut impl FnMut(Draw)) {
    let (screen, measures) = (engine.game.screen, engine.game.text_box);
    let (ink, is_caption) = (engine.game.texts.colour("text"), dialogue.opener == Opener::Caption);
    let lines_height: i32 = dialogue.page_lines().iter().map(|line| line.size.y).sum();
    let inside = if is_caption { lines_height } else { engine.page_height().max(lines_height) };
    let height = inside.max(dialogue.portrait.map_or(0, |_| measures.portrait_size)) + 2 * PADDING.y;
    let top = if dialogue.is_at_top { TextBox::MARGIN } else { screen.y - TextBox::MARGIN - height };
    // A caption stands clear of the letterbox.
    let area = Rect::new(
        (screen.x - measures.width) / 2,
        top - if is_caption { screen.y / 12 } else { 0 },
        measures.width,
        height,
    );
    if !is_caption {
        shape(engine, Shape::Panel(area.size()), area.corner(), sink);
    }
    if let Some(look) = dialogue.portrait {
        shape(
            engine,
            Shape::plain(look),
            area.corner() + Point::new(PADDING.x - 2, (height - measures.portrait_size) / 2),
            sink,
        );
    }
    let width = measures.text_width(dialogue.portrait.is_some());
    let (mut corner, mut left) = (Point::new(area.right() - PADDING.x - width, area.y + PADDING.y), dialogue.shown);
    for line in dialogue.page_lines() {
        let letters = &line.letters[..left.min(line.letters.len())];
        let at = corner + Point::new(line.indent(if is_caption { Align::Centre } else { Align::Left }, width), 0);
        for offset in Rect::new(-1, -1, 3, 3).points().filter(|_| is_caption) {
            let outline: Vec<_> = letters.iter().map(|letter| letter.uncoloured()).collect();
            text::letters(&outline, at + offset, SHADOW, sink);
        }
        text::letters(letters, at, ink, sink);
        (corner.y, left) = (corner.y + line.size.y, left - letters.len());
    }
    if let Some(label) = &dialogue.label {
        let size = label.size() + Point::new(2 * PADDING.x - 4, PADDING.y);
        let y = if dialogue.is_at_top { area.bottom() - 4 } else { area.y + 4 - size.y };
        plate(engine, label, Rect::at(Point::new(area.x + PADDING.x - 4, y), size), "label", sink);
    }
    if dialogue.is_asking() {
        answers(engine, dialogue, area, sink);
    } else if dialogue.is_page_shown() && !is_caption {
        cursor(engine, "more", Point::new(area.right() - PADDING.x - 2, area.bottom() - 4), sink);
    }
}

/// Beside the box. If they do not all fit, they scroll.
fn answers(engine: &Engine, dialogue: &Dialogue, beside: Rect, sink: &mut impl FnMut(Draw)) {
    let row = dialogue
        .answers
        .iter()
        .fold(Point::new(1, 1), |most, answer| Point::new(most.x.max(answer.size().x), most.y.max(answer.size().y)));
    let room = engine.game.screen.y - beside.height - TextBox::MARGIN - 2 * PADDING.y;
    let count = dialogue.answers.len().min((room / row.y).max(1) as usize);
    let first = dialogue.selected.saturating_sub(count / 2).min(dialogue.answers.len() - count);
    let size = Point::new(row.x + TextBox::POINTER, row.y * count as i32) + PADDING * 2;
    let corner = Point::new(
        beside.right() - size.x,
        if dialogue.is_at_top { beside.bottom() + 1 } else { beside.y - 1 - size.y },
    );
    shape(engine, Shape::Panel(size), corner, sink);
    for (place, index) in (0..).zip(first..first + count) {
        let area = Rect::at(corner + PADDING + Point::new(TextBox::POINTER, place * row.y), row);
        text::block(&dialogue.answers[index], area, Align::Left, engine.game.texts.colour("text"), sink);
        if index == dialogue.selected {
            cursor(engine, "idle", Point::new(area.x - TextBox::POINTER + 3, area.centre().y), sink);
        }
    }
}

pub(crate) fn notice(engine: &Engine, message: &str, sink: &mut impl FnMut(Draw)) {
    let Ok(words) = engine.message(message) else { return };
    let layout = engine.lay_out(&words, engine.game.text_box.text_width(false));
    let size = layout.size() + PADDING * 2;
    let corner = Point::new((engine.game.screen.x - size.x) / 2, TextBox::MARGIN);
    plate(engine, &layout, Rect::at(corner, size), "text", sink);
}

fn plate(engine: &Engine, layout: &Layout, area: Rect, colour: &str, sink: &mut impl FnMut(Draw)) {
    shape(engine, Shape::Panel(area.size()), area.corner(), sink);
    text::block(layout, area, Align::Centre, engine.game.texts.colour(colour), sink);
}

fn cursor(engine: &Engine, animation: &str, at: Point, sink: &mut impl FnMut(Draw)) {
    let Some(sprite) = engine.game.sprite_names.get(CURSOR) else { return };
    let usual = Look::new(&engine.game, sprite, 0);
    let animation = engine.game.sprites[sprite].animation(animation).unwrap_or(usual.animation);
    shape(engine, Shape::plain(Look { animation, ..usual }), at, sink);
}

fn shape(engine: &Engine, shape: Shape, at: Point, sink: &mut impl FnMut(Draw)) {
    shape.draw(engine, at, &mut |_, step| sink(step));
}
