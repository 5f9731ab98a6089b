//! The room after each stage, side by side, with what the stage wrote boxed and with collision once there is any.

use anyhow::{Result, ensure};
use smallkey_abi::{Mover, Point, Rect};
use smallkey_core::draw::{Draw, flat_room};
use smallkey_core::room::{LiveRoom, StageRecord};
use smallkey_link::{Game, Stage};
use smallkey_pack::{MAX_IMAGE_SIDE, Pixel, WHITE, premultiply};
use smallkey_render::{Art, Canvas};

const COLUMNS: i32 = 5;
const GAP: i32 = 6;
const BACKDROP: Pixel = [32, 32, 40, 255];
const WRITTEN: Pixel = [255, 224, 0, 255];
const ASKED_FOR: Pixel = [0, 255, 255, 255];
/// Not premultiplied.
const STOPS_ALL: Pixel = [255, 0, 0, 120];
const STOPS_WALKERS: Pixel = [255, 0, 255, 100];

/// A to Z, three dots wide: an octal digit for each of five rows.
const LETTERS: [u16; 26] = [
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655, 0o44447,
    0o57755, 0o65555, 0o25552, 0o65644, 0o25573, 0o65655, 0o34216, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255,
    0o55222, 0o71247,
];
const DOT: i32 = 2;
const LABEL_HEIGHT: i32 = 5 * DOT + GAP / 2;

struct Sheet<'a> {
    canvas: Canvas,
    game: &'a Game,
}

pub fn draw(game: &Game, history: &[StageRecord], cell: Option<Point>) -> Result<Canvas> {
    let room = history[0].room.source_in(game).room();
    let widest_label = history.iter().map(|record| record.stage.name().len() as i32 * 4 * DOT).max().unwrap_or(0);
    let pitch = Point::new(room.size().x.max(widest_label) + GAP, room.size().y + LABEL_HEIGHT + GAP);
    let size = pitch.scaled(Point::new(COLUMNS, (history.len() as i32 + COLUMNS - 1) / COLUMNS)) + Point::new(GAP, GAP);
    ensure!(
        size.x.max(size.y) <= MAX_IMAGE_SIDE,
        "the picture would be {} by {} pixels, and the limit is {MAX_IMAGE_SIDE} a side",
        size.x,
        size.y
    );

    let (mut sheet, whole) = (Sheet { canvas: Canvas::new(size), game }, Rect::at(Point::ZERO, size));
    sheet.fill(whole, BACKDROP);
    for (index, record) in (0..).zip(history) {
        let top = Point::new(index % COLUMNS, index / COLUMNS).scaled(pitch) + Point::new(GAP, GAP);
        let corner = top + Point::new(0, LABEL_HEIGHT);
        sheet.step(Draw::Clip(whole));
        sheet.label(record.stage.name(), top);
        flat_room(&game.images, record.room.source_in(game), &record.room, whole.moved(-corner), |step| {
            sheet.step(step)
        });
        if record.stage >= Stage::Collisions && record.stage != Stage::Graphics {
            sheet.collision(&record.room, corner);
        }
        let boxes =
            record.changes.iter().map(|change| (change.cell, WRITTEN)).chain(cell.map(|cell| (cell, ASKED_FOR)));
        for (cell, colour) in boxes {
            sheet.outline(Rect::at(corner + cell.scaled(room.tile_size), room.tile_size), colour);
        }
    }
    Ok(sheet.canvas)
}

impl Sheet<'_> {
    fn step(&mut self, step: Draw) {
        self.canvas.draw(Art::of(self.game), step);
    }

    fn fill(&mut self, area: Rect, colour: Pixel) {
        self.step(Draw::Fill { area, colour: premultiply(colour) });
    }

    fn outline(&mut self, area: Rect, colour: Pixel) {
        let Rect { x, y, width, height } = area;
        let sides =
            [(x, y, width, 1), (x, area.bottom() - 1, width, 1), (x, y, 1, height), (area.right() - 1, y, 1, height)];
        sides.into_iter().for_each(|(x, y, width, height)| self.fill(Rect::new(x, y, width, height), colour));
    }

    fn label(&mut self, text: &str, corner: Point) {
        for (column, letter) in (0..).step_by(4).zip(text.bytes()) {
            let dots = LETTERS.get(usize::from(letter.wrapping_sub(b'a'))).copied().unwrap_or(0);
            for dot in Rect::new(0, 0, 3, 5).points().filter(|dot| dots >> (14 - 3 * dot.y - dot.x) & 1 != 0) {
                self.fill(Rect::at(corner + (dot + Point::new(column, 0)) * DOT, Point::new(DOT, DOT)), WHITE);
            }
        }
    }

    /// At the lowest height.
    fn collision(&mut self, live: &LiveRoom, corner: Point) {
        for pixel in Rect::at(Point::ZERO, live.source_in(self.game).room().size()).points() {
            let dot = Rect::at(pixel, Point::new(1, 1));
            let stops = |&(mover, _): &(Mover, Pixel)| !live.collision.is_clear(dot, mover, 0);
            if let Some((_, colour)) =
                [(Mover::Flyer, STOPS_ALL), (Mover::Walker, STOPS_WALKERS)].into_iter().find(stops)
            {
                self.fill(dot.moved(corner), colour);
            }
        }
    }
}
