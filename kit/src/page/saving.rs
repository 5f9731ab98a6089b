//! The menu's page for saving and quitting.
#![no_std]

#[path = "list.inc.rs"]
mod list;

use smallkey::prelude::*;

uses!(sounds: ["menu_move", "menu_choose"], messages: ["menu-continue", "menu-save", "menu-save-and-quit"]);

const LINES: [&str; 3] = ["menu-continue", "menu-save", "menu-save-and-quit"];

export! {
    fn page_update() -> bool {
        let line = list::steer(LINES.len());
        if !game::pressed(Buttons::A) {
            return true;
        }
        sound::play("menu_choose");
        if line > 0 {
            save::write();
        }
        if LINES[line] == "menu-save-and-quit" {
            game::switch_to("title_setup");
        }
        false
    }

    fn page_draw(area: Rect) {
        for (line, message) in LINES.into_iter().enumerate() {
            list::draw_line(line, Rect::new(area.centre().x - 70, area.centre().y - 33 + 22 * line as i32, 178, 22), message);
        }
    }
}
