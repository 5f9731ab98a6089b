//! What the kit's menus share: rows of places, a pointer that moves among them, and the fade on the way in and out.

use smallkey::prelude::*;

const BACKDROP: Colour = Colour(0x1f1a_2eff);
const FADE_TICKS: u32 = 16;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pointer {
    pub row: usize,
    pub column: usize,
}

impl Pointer {
    /// Follows the direction buttons, round and round. `rows` has the length of each.
    pub fn steer(&mut self, rows: &[usize]) {
        let turn = |at: usize, count: usize, back, on| {
            (at + count + usize::from(game::pressed(on)) - usize::from(game::pressed(back))) % count
        };
        let row = turn(self.row, rows.len(), Buttons::UP, Buttons::DOWN);
        let column = turn(self.column * rows[row] / rows[self.row], rows[row], Buttons::LEFT, Buttons::RIGHT);
        if core::mem::replace(self, Pointer { row, column }) != *self {
            sound::play("menu_move");
        }
    }
}

pub fn is_chosen() -> bool {
    game::pressed(Buttons::A | Buttons::START)
}

/// A box in the middle of the screen, as wide as fits, whose top is this far below the middle.
pub fn centred(top: i32, width: i32, height: i32) -> Rect {
    let screen = draw::screen();
    let width = width.min(screen.width);
    Rect::new((screen.width - width) / 2, screen.height / 2 + top, width, height)
}

/// Fades in, and fades out on the way to another game state.
#[derive(Default)]
pub struct Screen {
    pub ticks: u32,
    brightness: u32,
    next: Option<&'static str>,
}

impl Screen {
    /// Returns whether the menu should heed the buttons.
    pub fn update(&mut self) -> bool {
        self.ticks += 1;
        match self.next {
            None => self.brightness = FADE_TICKS.min(self.brightness + 1),
            Some(next) if self.brightness == 0 => {
                game::transition("black");
                game::switch_to(next);
            }
            Some(_) => self.brightness -= 1,
        }
        self.next.is_none() && self.brightness == FADE_TICKS && !dialogue::is_open()
    }

    pub fn leave_for(&mut self, state: &'static str) {
        sound::music("", FADE_TICKS);
        self.next = Some(state);
    }

    pub fn draw(&self, contents: impl FnOnce()) {
        draw::filled_box(draw::screen(), BACKDROP, Depth::Screen);
        contents();
        draw::filled_box(draw::screen(), Colour::BLACK.faded(FADE_TICKS - self.brightness, FADE_TICKS), Depth::Screen);
    }

    /// Draws a panel, perhaps with the pointer in it. Returns the room that is left, and the colour for its text.
    pub fn button(&self, area: Rect, is_pointed_at: bool) -> (Rect, Colour) {
        draw::panel(area, Depth::Screen);
        if is_pointed_at {
            draw::sprite("cursor", "idle", self.ticks, Point::new(area.x + 10, area.centre().y), Depth::Screen);
        }
        (
            Rect::new(area.x + 18, area.y + 1, area.width - 24, area.height - 1),
            text::colour(if is_pointed_at { "label" } else { "text" }),
        )
    }
}
