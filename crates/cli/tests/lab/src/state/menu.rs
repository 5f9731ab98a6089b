//! A state that paints the screen and leaves when told: A to play, B to exit, X with a fault.
#![no_std]

use smallkey::prelude::*;

state!(Menu, sprites: ["hud"]);

struct Menu {
    ticks: i32,
}

impl State for Menu {
    fn init() -> Self {
        Menu { ticks: 0 }
    }

    fn update(&mut self) {
        self.ticks += 1;
        assert!(!game::pressed(Buttons::X), "told to");
        if game::pressed(Buttons::A) {
            game::switch_to("play");
        } else if game::pressed(Buttons::B) {
            game::exit();
        }
    }

    fn draw(&self) {
        draw::filled_box(Rect::new(0, 0, 8, 8), Colour(0x1020_30ff), Depth::Screen);
        draw::sprite("hud", "full", 0, Point::new(20, 0), Depth::Screen);
    }

    fn destroy(self) {
        game::set_flag("menu_ticks", self.ticks);
    }
}
