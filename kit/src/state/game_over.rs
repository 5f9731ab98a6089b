//! After the hero has fainted: go on from the entrance last used, or stop.
#![no_std]

#[path = "menu.inc.rs"]
mod menu;

use menu::{Pointer, Screen};
use smallkey::prelude::*;

state! {
    GameOver,
    sprites: ["cursor"],
    sounds: ["menu_move", "menu_choose"],
    music: ["game_over"],
    messages: ["game-over", "menu-continue", "menu-save-and-continue", "menu-save-and-quit"],
}

/// Each one's message, whether it saves, and the game state that follows.
const CHOICES: [(&str, bool, &str); 3] = [
    ("menu-continue", false, "play"),
    ("menu-save-and-continue", true, "play"),
    ("menu-save-and-quit", true, "title_setup"),
];
const RED: Colour = Colour(0xdc3a_50ff);

#[derive(Default)]
struct GameOver {
    screen: Screen,
    pointer: Pointer,
}

impl State for GameOver {
    fn init() -> Self {
        sound::music("game_over", 0);
        GameOver::default()
    }

    fn update(&mut self) {
        if !self.screen.update() {
            return;
        }
        self.pointer.steer(&[1; CHOICES.len()]);
        if menu::is_chosen() {
            let (_, saves, next) = CHOICES[self.pointer.row];
            if saves {
                save::write();
            }
            sound::play("menu_choose");
            self.screen.leave_for(next);
        }
    }

    fn draw(&self) {
        self.screen.draw(|| {
            draw::text("game-over", menu::centred(-66, 304, 40), Align::Centre, RED, Depth::Screen);
            for (row, (message, ..)) in CHOICES.into_iter().enumerate() {
                let (area, ink) =
                    self.screen.button(menu::centred(26 * row as i32 - 16, 190, 23), row == self.pointer.row);
                draw::text(message, area, Align::Left, ink, Depth::Screen);
            }
        });
    }
}
