//! The menu's page of options: the rows of data/options.toml, and the language.
#![no_std]

#[path = "list.inc.rs"]
mod list;

use smallkey::prelude::*;

uses!(sounds: ["menu_move"], messages: ["option-language", "language-name"]);

const LINE_HEIGHT: i32 = 18;

export! {
    fn page_update() -> bool {
        let line = list::steer(Row::all("options").count() + 1);
        let turn = i32::from(game::pressed(Buttons::RIGHT | Buttons::A)) - i32::from(game::pressed(Buttons::LEFT));
        let next = |now: Option<usize>, count: usize| (now.unwrap_or(0) as i32 + turn).rem_euclid(count.max(1) as i32);
        match Row::all("options").nth(line) {
            _ if turn == 0 => return true,
            Some(row) => option::set(&row.name(), row.number_at("values", next(chosen(row), row.count("values") as usize) as u32)),
            None => {
                let tags: Vec<_> = text::languages().collect();
                text::set_language(&tags[next(tags.iter().position(|tag| *tag == text::language()), tags.len()) as usize]);
            }
        }
        sound::play("menu_move");
        true
    }

    fn page_draw(area: Rect) {
        let count = Row::all("options").count();
        let height = LINE_HEIGHT.min(area.height / (count as i32 + 1));
        let line = |index: usize, title: &str, value: &str| {
            let (area, ink) = list::draw_line(index, Rect { y: area.y + height * index as i32, height, ..area }, title);
            draw::text(value, area, Align::Right, ink, Depth::Screen);
        };
        for (index, row) in Row::all("options").enumerate() {
            text::set_number("value", value(row));
            line(index, &row.text("title"), &row.text("shows"));
        }
        text::set_words("tag", &text::language());
        line(count, "option-language", "language-name");
    }
}

fn value(row: Row) -> i32 {
    option::get(&row.name(), row.number("usual"))
}

fn chosen(row: Row) -> Option<usize> {
    (0..row.count("values")).position(|index| row.number_at("values", index) == value(row))
}
