//! The menu's map: the plans of the rooms that the hero has been in, a floor at a time.
#![no_std]

use smallkey::prelude::*;

uses!(sprites: ["map_marks"], sounds: ["menu_move"], messages: ["map-floor"]);

const GROUND: Colour = Colour(0xe0c0_85ff);
const WALL: Colour = Colour(0x7042_35ff);
const WATER: Colour = Colour(0x4a9c_c2ff);
const PIT: Colour = Colour(0x1f1a_2eff);
/// How many of the scene's pixels make one of the map's. A larger scene shows the part round the hero.
const SCALES: core::ops::RangeInclusive<i32> = 4..=32;
const FLOORS_WIDTH: i32 = 44;

/// `None` for the one that the hero is on.
static FLOOR: Variable<Option<i32>> = Variable::new(None);
static TICKS: Variable<u32> = Variable::new(0);

fn visited() -> impl Iterator<Item = u32> {
    (0..room::count()).filter(|&room| room::flag(room, "visited") != 0)
}

fn floor() -> i32 {
    FLOOR.get().unwrap_or(room::floor(room::current()))
}

export! {
    fn page_update() -> bool {
        TICKS.set(TICKS.get() + 1);
        let floors = visited().map(room::floor);
        let next = match () {
            () if game::pressed(Buttons::UP) => floors.filter(|&other| other > floor()).min(),
            () if game::pressed(Buttons::DOWN) => floors.filter(|&other| other < floor()).max(),
            () => None,
        };
        if next.is_some() {
            FLOOR.set(next);
            sound::play("menu_move");
        }
        true
    }

    fn page_draw(mut area: Rect) {
        let mut floors: Vec<_> = visited().map(room::floor).collect();
        floors.sort_unstable_by(|one, other| other.cmp(one));
        floors.dedup();
        if floors != [0] {
            draw_floors(&floors, Rect { width: FLOORS_WIDTH, ..area });
            area = Rect { x: area.x + FLOORS_WIDTH, width: area.width - FLOORS_WIDTH, ..area };
        }
        let rooms: Vec<_> = visited().filter(|&room| room::floor(room) == floor()).map(|room| (room, room::area(room))).collect();
        let whole = rooms.iter().fold(Rect::EMPTY, |all, &(_, room)| all.union(room));
        let fitting = { SCALES }.find(|scale| whole.width <= area.width * scale && whole.height <= area.height * scale);
        let hero = (floor() == room::floor(room::current())).then(|| room::area(room::current()).corner() + Actor::hero().position());
        let (scale, middle) = (fitting.unwrap_or(*SCALES.end()), hero.filter(|_| fitting.is_none()).unwrap_or(whole.centre()));
        let on_map = |point: Point| area.centre() + (point - middle).cell(Point::new(scale, scale));
        for (room, place) in rooms {
            let corner = on_map(place.corner());
            let plan = Rect::at(corner, on_map(place.corner() + place.size()) - corner);
            if area.encloses(plan) {
                draw::filled_box(plan, PIT, Depth::Screen);
                draw::room_plan(room, plan, GROUND, WALL, WATER);
            }
        }
        hero.into_iter().for_each(|hero| draw::sprite("map_marks", "hero", TICKS.get(), on_map(hero), Depth::Screen));
    }
}

fn draw_floors(floors: &[i32], area: Rect) {
    const HEIGHT: i32 = 16;
    for (index, &own) in (0..).zip(floors) {
        let line = Rect::new(
            area.x + 10,
            area.centre().y + HEIGHT * index - HEIGHT * floors.len() as i32 / 2,
            area.width - 10,
            HEIGHT,
        );
        text::set_number("floor", own);
        draw::text("map-floor", line, Align::Left, text::colour("text"), Depth::Screen);
        if own == floor() {
            draw::cursor(Point::new(area.x + 2, line.centre().y), Depth::Screen);
        }
    }
}
