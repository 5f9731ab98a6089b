//! The menu's page of items. X and Y put the one under the pointer on that button.
#![no_std]

#[path = "../actor/digits.inc.rs"]
mod digits;

use smallkey::prelude::*;

uses!(sprites: ["slot", "digits"], sounds: ["menu_move", "menu_refuse", "equip"], messages: ["inventory-empty"]);

const CELL: i32 = 28;
const COLUMNS: usize = 9;
const ROWS_SHOWN: usize = 3;

static POINTER: Variable<usize> = Variable::new(0);
static TICKS: Variable<u32> = Variable::new(0);

/// Those that can be put on a button come first.
fn owned() -> Vec<Item> {
    let owned = Item::all().filter(|item| item.0.is("listed") && item.count() > 0);
    let (mut usable, others): (Vec<_>, Vec<_>) = owned.partition(|&item| is_usable(item));
    usable.extend(others);
    usable
}

fn is_usable(item: Item) -> bool {
    item.0.text("button") == "any"
}

export! {
    fn page_update() -> bool {
        TICKS.set(TICKS.get() + 1);
        let items = owned();
        let steps = [(Buttons::LEFT, -1), (Buttons::RIGHT, 1), (Buttons::UP, -(COLUMNS as isize)), (Buttons::DOWN, COLUMNS as isize)];
        let step = steps.into_iter().find(|&(button, _)| game::pressed(button));
        if let Some(next) = step.and_then(|(_, step)| POINTER.get().checked_add_signed(step)).filter(|&it| it < items.len()) {
            POINTER.set(next);
            sound::play("menu_move");
        }
        let button = [Buttons::X, Buttons::Y, Buttons::A].into_iter().find(|&button| game::pressed(button));
        match (button, items.get(POINTER.get())) {
            (Some(button), Some(&item)) if is_usable(item) => {
                item.put_on(if button == Buttons::A { Buttons::X } else { button });
                sound::play("equip");
            }
            (Some(_), _) => sound::play("menu_refuse"),
            (None, _) => {}
        }
        true
    }

    fn page_draw(area: Rect) {
        let (items, first) = (owned(), (POINTER.get() / COLUMNS).saturating_sub(ROWS_SHOWN - 1) * COLUMNS);
        let corner = Point::new(area.centre().x - CELL * (COLUMNS as i32 - 1) / 2, area.y + CELL / 2 - 2);
        for place in 0..COLUMNS * ROWS_SHOWN {
            let middle = corner + Point::new((place % COLUMNS) as i32, (place / COLUMNS) as i32) * CELL;
            draw_slot(items.get(first + place).copied(), middle, first + place == POINTER.get());
        }
        let name = Rect { y: area.y + CELL * ROWS_SHOWN as i32, height: 13, ..area };
        let about = Rect { y: name.bottom(), height: area.bottom() + 3 - name.bottom(), ..area };
        let Some(item) = items.get(POINTER.get()) else {
            return draw::text("inventory-empty", about, Align::Centre, text::colour("text"), Depth::Screen);
        };
        for (message, area, ink) in [(item.text("name"), name, text::colour("label")), (item.text("about"), about, text::colour("text"))] {
            if !message.is_empty() {
                draw::text(&message, area, Align::Centre, ink, Depth::Screen);
            }
        }
    }
}

fn draw_slot(item: Option<Item>, middle: Point, is_pointed_at: bool) {
    let badge = match item.and_then(Item::place) {
        Some(Buttons::X) => "x",
        Some(Buttons::Y) => "y",
        _ => "idle",
    };
    draw::tinted("slot", badge, 0, middle, Colour::WHITE.faded(if item.is_some() { 3 } else { 1 }, 3), Depth::Screen);
    if is_pointed_at && item.is_some() {
        draw::sprite("slot", "selected", TICKS.get(), middle, Depth::Screen);
    }
    let Some((item, icon)) = item.map(|item| (item, item.text("icon"))).filter(|(_, icon)| !icon.is_empty()) else {
        return;
    };
    draw::sprite(&icon, "idle", 0, middle, Depth::Screen);
    if let Some(count) = item.ammo().or((item.limit() > 3).then_some(item)).map(Item::count) {
        digits::draw(count, middle + Point::new(11 - digits::WIDTH * digits::count(count), 4), Depth::Screen);
    }
}
