//! The three save files: play one, begin one, copy one or erase one.
#![no_std]

mod keyboard;
#[path = "../menu.inc.rs"]
mod menu;

use keyboard::{Keyboard, Typing};
use menu::{Pointer, Screen};
use smallkey::prelude::*;

state! {
    FileSelect,
    sprites: ["cursor"],
    sounds: ["menu_move", "menu_choose", "menu_back", "menu_refuse", "letter"],
    music: ["menu"],
    messages: ["files-choose", "keyboard-letters", "player-unnamed"],
}

/// On the backdrop. What is on a panel has the colours of dialogue.
const HEADING: Colour = Colour(0xffdc_6bff);
const FILES: usize = 3;
const TOOLS: [&str; 2] = ["files-copy", "files-erase"];
/// A press in haste gives the first.
const SURE: [&str; 2] = ["menu-no", "menu-yes"];

#[derive(Default)]
enum Mode {
    #[default]
    Choosing,
    Naming {
        file: u32,
        keyboard: Keyboard,
    },
    /// It loads once any notice has been read.
    Loading {
        file: u32,
    },
    CopyingFrom,
    CopyingTo {
        from: u32,
    },
    Erasing,
    ConfirmingErasure {
        file: u32,
    },
}

#[derive(Default)]
struct FileSelect {
    screen: Screen,
    mode: Mode,
    pointer: Pointer,
}

impl State for FileSelect {
    fn init() -> Self {
        sound::music("menu", 30);
        FileSelect::default()
    }

    fn update(&mut self) {
        if !self.screen.update() {
            return;
        }
        match &mut self.mode {
            Mode::Naming { file, keyboard } => match keyboard.update() {
                Typing::Going => {}
                Typing::Cancelled => self.mode = Mode::Choosing,
                Typing::Done(name) if save::begin(*file, &name) => self.screen.leave_for("play"),
                Typing::Done(_) => self.mode = Mode::Choosing,
            },
            Mode::Loading { file } if save::load(*file) => self.screen.leave_for("play"),
            Mode::Loading { .. } => self.mode = Mode::Choosing,
            Mode::ConfirmingErasure { file } => {
                if dialogue::answer().is_some_and(|answer| SURE[answer] == "menu-yes") {
                    save::erase(*file);
                }
                self.mode = Mode::Choosing;
            }
            _ if game::pressed(Buttons::B) => self.go_back(),
            _ if menu::is_chosen() => self.choose(),
            Mode::Choosing => self.pointer.steer(&[1, 1, 1, TOOLS.len()]),
            _ => self.pointer.steer(&[1; FILES]),
        }
    }

    fn draw(&self) {
        self.screen.draw(|| {
            let heading = match &self.mode {
                Mode::Naming { keyboard, .. } => return keyboard.draw(&self.screen),
                Mode::Choosing | Mode::Loading { .. } => "files-choose",
                Mode::CopyingFrom => "files-copy-from",
                Mode::CopyingTo { .. } => "files-copy-to",
                Mode::Erasing | Mode::ConfirmingErasure { .. } => "files-erase-which",
            };
            draw::text(heading, menu::centred(-72, 208, 16), Align::Centre, HEADING, Depth::Screen);
            (0..FILES).for_each(|row| self.draw_file(row));
            let row = menu::centred(44, 208, 23);
            for (column, tool) in TOOLS.into_iter().enumerate() {
                let area = Rect::new(row.x + (row.width / 2 + 2) * column as i32, row.y, row.width / 2 - 2, row.height);
                let (area, ink) = self.screen.button(area, self.pointer == Pointer { row: FILES, column });
                draw::text(tool, area, Align::Left, ink, Depth::Screen);
            }
        });
    }
}

impl FileSelect {
    fn go_back(&mut self) {
        sound::play("menu_back");
        if matches!(core::mem::take(&mut self.mode), Mode::Choosing) {
            self.screen.leave_for("title_setup");
        }
    }

    fn choose(&mut self) {
        let Pointer { row, column } = self.pointer;
        let next = if row < FILES {
            self.after_choosing(row as u32 + 1)
        } else {
            [Some(Mode::CopyingFrom), Some(Mode::Erasing)][column].take()
        };
        sound::play(if next.is_some() { "menu_choose" } else { "menu_refuse" });
        if let Some(next) = next {
            (self.mode, self.pointer) = (next, Pointer { row: row % FILES, column: 0 });
        }
    }

    /// `None` if the file will not do.
    fn after_choosing(&self, file: u32) -> Option<Mode> {
        let tell = |notice| dialogue::say(notice, Actor::NONE);
        match (&self.mode, save::state(file)) {
            (Mode::Choosing, SaveState::Empty) => Some(Mode::Naming { file, keyboard: Keyboard::new() }),
            (Mode::Choosing, SaveState::Used) => Some(Mode::Loading { file }),
            (Mode::Choosing, SaveState::Recovered) => tell("file-recovered-notice").then_some(Mode::Loading { file }),
            (Mode::Choosing, state) => {
                tell(if state == SaveState::Newer { "file-newer-notice" } else { "file-damaged-notice" });
                None
            }
            (Mode::CopyingFrom, SaveState::Used | SaveState::Recovered) => Some(Mode::CopyingTo { from: file }),
            (Mode::CopyingTo { from }, _) => save::copy(*from, file).then_some(Mode::Choosing),
            (Mode::Erasing, state) if state != SaveState::Empty => {
                text::set_number("file", file as i32);
                dialogue::ask("file-erase-sure", &SURE, Actor::NONE).then_some(Mode::ConfirmingErasure { file })
            }
            _ => None,
        }
    }

    fn draw_file(&self, row: usize) {
        let file = row as u32 + 1;
        let (area, ink) = self.screen.button(menu::centred(31 * row as i32 - 52, 208, 28), self.pointer.row == row);
        draw::words(["1", "2", "3"][row], area, Align::Left, ink, Depth::Screen);
        let area = Rect::new(area.x + 16, area.y, area.width - 16, area.height);
        let message = match save::state(file) {
            SaveState::Used | SaveState::Recovered => {
                return draw::words(&save::name(file), area, Align::Left, ink, Depth::Screen);
            }
            SaveState::Empty => "file-empty",
            SaveState::Damaged => "file-damaged",
            SaveState::Newer => "file-newer",
        };
        draw::text(message, area, Align::Left, ink.faded(2, 3), Depth::Screen);
    }
}
