//! The room after each stage, side by side, with what the stage wrote boxed and with collision once there is any.

use anyhow::{Result, ensure};
use smallkey_abi::{Mover, Point, Rect};
use smallkey_core::draw::{Draw, flat_room};
use smallkey_core::room::{LiveRoom, StageRecord};
use smallkey_link::{Game, Stage};
use smallkey_pack::{MAX_IMAGE_SIDE, Pixel};
use smallkey_render::Canvas;

use crate::sheet::{Sheet, label_size};

const COLUMNS: i32 = 5;
const GAP: i32 = 6;
const WRITTEN: Pixel = [255, 224, 0, 255];
const ASKED_FOR: Pixel = [0, 255, 255, 255];
/// Not premultiplied.
const STOPS_ALL: Pixel = [255, 0, 0, 120];
const STOPS_WALKERS: Pixel = [255, 0, 255, 100];

pub fn draw(game: &Game, history: &[StageRecord], cell: Option<Point>) -> Result<Canvas> {
    let room = history[0].room.source_in(game).room();
    let widest_label = history.iter().map(|record| label_size(record.stage.name()).x + 2).max().unwrap_or(0);
    let heading = label_size("").y + GAP / 2;
    let pitch = Point::new(room.size().x.max(widest_label) + GAP, room.size().y + heading + GAP);
    let size = pitch.scaled(Point::new(COLUMNS, (history.len() as i32 + COLUMNS - 1) / COLUMNS)) + Point::new(GAP, GAP);
    ensure!(
        size.x.max(size.y) <= MAX_IMAGE_SIDE,
        "the picture would be {} by {} pixels, and the limit is {MAX_IMAGE_SIDE} a side",
        size.x,
        size.y
    );

    let (mut sheet, whole) = (Sheet::new(game, size), Rect::at(Point::ZERO, size));
    for (index, record) in (0..).zip(history) {
        let top = Point::new(index % COLUMNS, index / COLUMNS).scaled(pitch) + Point::new(GAP, GAP);
        let corner = top + Point::new(0, heading);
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
