//! A page that lists the rows of data/quests.toml, with those that are done in green.
#![no_std]

use smallkey::prelude::*;

const DONE: Colour = Colour(0x00ff_00ff);

static POINTER: Variable<i32> = Variable::new(0);

export! {
    fn page_update() -> bool {
        let step = i32::from(game::pressed(Buttons::DOWN)) - i32::from(game::pressed(Buttons::UP));
        POINTER.set((POINTER.get() + step).rem_euclid(Row::all("quests").count() as i32));
        true
    }

    fn page_draw(area: Rect) {
        for (index, quest) in (0..).zip(Row::all("quests")) {
            let line = Rect::new(area.x + 12, area.y + 16 * index, area.width - 12, 16);
            let ink = if game::holds(&quest.text("done_if")) { DONE } else { Colour::WHITE };
            draw::text(&quest.text("title"), line, Align::Left, ink, Depth::Screen);
        }
        draw::cursor(area.corner() + Point::new(4, 8 + 16 * POINTER.get()), Depth::Screen);
    }
}
