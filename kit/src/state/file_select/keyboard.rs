//! Giving a name, with keys on the screen.

use smallkey::prelude::*;

use crate::menu::{self, Pointer, Screen};

const LONGEST_NAME: usize = 8;
const KEY: Point = Point::new(16, 14);
/// With more rows than this, they scroll.
const ROWS_SHOWN: usize = 5;
const COMMANDS: [&str; 3] = ["keyboard-space", "keyboard-delete", "keyboard-done"];
const DONE: usize = 2;
const HIGHLIGHT: Colour = Colour(0x9c68_43ff);

pub enum Typing {
    Going,
    Cancelled,
    Done(String),
}

pub struct Keyboard {
    rows: Vec<Vec<char>>,
    pointer: Pointer,
    name: String,
}

impl Keyboard {
    pub fn new() -> Self {
        let keys = |row: &str| row.chars().filter(|letter| *letter != ' ').collect::<Vec<_>>();
        let rows = text::message("keyboard-letters").split('\n').map(keys).filter(|row| !row.is_empty()).collect();
        Keyboard { rows, pointer: Pointer::default(), name: String::new() }
    }

    pub fn update(&mut self) -> Typing {
        let lengths: Vec<_> = self.rows.iter().map(Vec::len).chain([COMMANDS.len()]).collect();
        self.pointer.steer(&lengths);
        let Pointer { row, column } = self.pointer;
        match self.rows.get(row).map(|row| row[column]) {
            _ if game::pressed(Buttons::START) => self.finish(),
            _ if game::pressed(Buttons::B) => self.delete(),
            _ if !game::pressed(Buttons::A) => Typing::Going,
            Some(letter) => self.add(letter),
            None => [|it: &mut Self| it.add(' '), Self::delete, Self::finish][column](self),
        }
    }

    fn add(&mut self, letter: char) -> Typing {
        let room = LONGEST_NAME - self.name.chars().count();
        sound::play(if room > 0 { "letter" } else { "menu_refuse" });
        self.name.extend((room > 0).then_some(letter));
        if room <= 1 {
            self.pointer = Pointer { row: self.rows.len(), column: DONE };
        }
        Typing::Going
    }

    fn delete(&mut self) -> Typing {
        sound::play("menu_back");
        self.name.pop().map_or(Typing::Cancelled, |_| Typing::Going)
    }

    fn finish(&mut self) -> Typing {
        sound::play("menu_choose");
        let name = self.name.trim_matches(' ');
        Typing::Done(if name.is_empty() { text::message("player-unnamed") } else { name.into() })
    }

    pub fn draw(&self, screen: &Screen) {
        draw::text("keyboard-heading", menu::centred(-72, 208, 16), Align::Centre, crate::HEADING, Depth::Screen);
        let field = menu::centred(-54, 110, 23);
        let caret = if screen.ticks % 40 < 24 && self.name.chars().count() < LONGEST_NAME { "_" } else { "" };
        draw::words(
            &(self.name.clone() + caret),
            screen.button(field, false).0,
            Align::Left,
            text::colour("text"),
            Depth::Screen,
        );

        let widest = self.rows.iter().map(Vec::len).max().unwrap_or(0).max(13) as i32;
        let board = menu::centred(-28, KEY.x * widest + 16, KEY.y * (ROWS_SHOWN as i32 + 1) + 14);
        draw::panel(board, Depth::Screen);
        let first = (self.pointer.row + 2).min(self.rows.len()).saturating_sub(ROWS_SHOWN);
        for (row, letters) in self.rows.iter().enumerate().skip(first).take(ROWS_SHOWN) {
            for (column, letter) in letters.iter().enumerate() {
                let area = self.key(board, (row, row - first), column, widest);
                draw::words(letter.encode_utf8(&mut [0; 4]), area, Align::Centre, text::colour("text"), Depth::Screen);
            }
        }
        for (column, command) in COMMANDS.into_iter().enumerate() {
            let area = self.key(board, (self.rows.len(), ROWS_SHOWN), column, COMMANDS.len() as i32);
            draw::text(command, area, Align::Centre, text::colour("label"), Depth::Screen);
        }
    }

    /// Where a key is, in a row that has room for `count`. It is lit if the pointer is on it.
    fn key(&self, board: Rect, (row, place): (usize, usize), column: usize, count: i32) -> Rect {
        let size = Point::new((board.width - 16) / count, KEY.y);
        let area =
            Rect::at(board.corner() + Point::new(8, 7) + size.scaled(Point::new(column as i32, place as i32)), size);
        if self.pointer == (Pointer { row, column }) {
            draw::filled_box(area, HIGHLIGHT, Depth::Screen);
        }
        area
    }
}
