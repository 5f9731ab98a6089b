//! A picture with boxes and labels, for commands that explain something.

use smallkey_abi::{Point, Rect};
use smallkey_core::draw::Draw;
use smallkey_link::Game;
use smallkey_pack::{Pixel, WHITE, premultiply};
use smallkey_render::{Art, Canvas};

const BACKDROP: Pixel = [32, 32, 40, 255];
/// A to Z, three dots wide: an octal digit for each of five rows.
const LETTERS: [u16; 26] = [
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655, 0o44447,
    0o57755, 0o65555, 0o25552, 0o65644, 0o25573, 0o65655, 0o34216, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255,
    0o55222, 0o71247,
];
/// Likewise 0 to 9.
const DIGITS: [u16; 10] = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];
const DOT: i32 = 2;

pub struct Sheet<'a> {
    pub canvas: Canvas,
    pub game: &'a Game,
}

pub fn label_size(text: &str) -> Point {
    Point::new(4 * text.len() as i32 - 1, 5) * DOT
}

impl<'a> Sheet<'a> {
    pub fn new(game: &'a Game, size: Point) -> Self {
        let mut sheet = Self { canvas: Canvas::new(size), game };
        sheet.fill(Rect::at(Point::ZERO, size), BACKDROP);
        sheet
    }

    pub fn step(&mut self, step: Draw) {
        self.canvas.draw(Art::of(self.game), step);
    }

    pub fn fill(&mut self, area: Rect, colour: Pixel) {
        self.step(Draw::Fill { area, colour: premultiply(colour) });
    }

    pub fn outline(&mut self, area: Rect, colour: Pixel) {
        let Rect { x, y, width, height } = area;
        let sides =
            [(x, y, width, 1), (x, area.bottom() - 1, width, 1), (x, y, 1, height), (area.right() - 1, y, 1, height)];
        sides.into_iter().for_each(|(x, y, width, height)| self.fill(Rect::new(x, y, width, height), colour));
    }

    pub fn label(&mut self, text: &str, corner: Point) {
        for (column, letter) in (0..).step_by(4).zip(text.bytes()) {
            let dots = char::from(letter)
                .to_digit(36)
                .and_then(|index| DIGITS.iter().chain(&LETTERS).nth(index as usize))
                .copied()
                .unwrap_or(0);
            for dot in Rect::new(0, 0, 3, 5).points().filter(|dot| dots >> (14 - 3 * dot.y - dot.x) & 1 != 0) {
                self.fill(Rect::at(corner + (dot + Point::new(column, 0)) * DOT, Point::new(DOT, DOT)), WHITE);
            }
        }
    }
}
