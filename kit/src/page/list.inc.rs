//! A page that is a list of lines, one of which the pointer is on.

use smallkey::prelude::*;

static POINTER: Variable<usize> = Variable::new(0);

/// Follows Up and Down, and returns which line the pointer is on.
pub fn steer(lines: usize) -> usize {
    let line = (POINTER.get() + lines + usize::from(game::pressed(Buttons::DOWN))
        - usize::from(game::pressed(Buttons::UP)))
        % lines;
    if POINTER.replace(line) != line {
        sound::play("menu_move");
    }
    line
}

/// Draws a line's message, and returns the line's box and its colour.
pub fn draw_line(line: usize, area: Rect, message: &str) -> (Rect, Colour) {
    let (text, ink) = (
        Rect { x: area.x + 12, width: area.width - 12, ..area },
        text::colour(if POINTER.get() == line { "label" } else { "text" }),
    );
    if POINTER.get() == line {
        draw::cursor(Point::new(area.x + 3, area.centre().y), Depth::Screen);
    }
    draw::text(message, text, Align::Left, ink, Depth::Screen);
    (text, ink)
}
