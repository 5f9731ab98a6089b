//! The menu's page for changing keys and pad buttons.
#![no_std]

#[path = "list.inc.rs"]
mod list;

use smallkey::prelude::*;

uses!(sounds: ["menu_move", "menu_choose"], messages: ["controls-usual"]);

const LINES: usize = Buttons::NAMED.len() + 1;
const IN_A_COLUMN: usize = 6;

export! {
    fn page_update() -> bool {
        let line = list::steer(LINES);
        if game::pressed(Buttons::A) {
            sound::play("menu_choose");
            option::rebind(Buttons::NAMED.get(line).map_or(Buttons::NONE, |&(_, button)| button));
        }
        true
    }

    fn page_draw(area: Rect) {
        let size = Point::new(area.width / 2, area.height / (IN_A_COLUMN as i32 + 1));
        for (line, &(name, button)) in Buttons::NAMED.iter().enumerate() {
            let place = Point::new((line / IN_A_COLUMN) as i32, (line % IN_A_COLUMN) as i32);
            let cell = Rect::at(area.corner() + place.scaled(size), size - Point::new(6, 0));
            let (cell, ink) = list::draw_line(line, cell, &format!("button-{name}"));
            draw::binding(button, cell, Align::Right, ink.faded(3, 4), Depth::Screen);
        }
        list::draw_line(LINES - 1, Rect { y: area.bottom() - size.y, height: size.y, ..area }, "controls-usual");
    }
}
