//! Shows the sprite `logo` for a moment.
#![no_std]

use smallkey::prelude::*;

state!(Logo, sprites: ["logo"], sounds: ["logo"]);

const SHOWN_TICKS: u32 = 100;
const FADE_TICKS: u32 = 16;

struct Logo {
    ticks: u32,
}

impl State for Logo {
    fn init() -> Self {
        sound::play("logo");
        Logo { ticks: 0 }
    }

    fn update(&mut self) {
        self.ticks += 1;
        if self.ticks == SHOWN_TICKS || game::pressed(Buttons::A | Buttons::B | Buttons::START) {
            game::switch_to("title_setup");
        }
    }

    fn draw(&self) {
        let tint = Colour::WHITE.faded(self.ticks.min(SHOWN_TICKS - self.ticks), FADE_TICKS);
        draw::tinted("logo", "idle", self.ticks, draw::screen().centre(), tint, Depth::Screen);
    }
}
