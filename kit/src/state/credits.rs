//! Scrolls the message `credits`, and goes back to the title.
#![no_std]

use smallkey::prelude::*;

state!(Credits, music: ["credits"], messages: ["credits", "the-end"]);

const TICKS_A_PIXEL: i32 = 3;
const HURRY: i32 = 6;
const INK: Colour = Colour(0xfbf8_eeff);
const GOLD: Colour = Colour(0xffdc_6bff);
const BACKDROP: Colour = Colour(0x1f1a_2eff);

struct Credits {
    ticks: i32,
    /// Of the text.
    height: i32,
}

impl State for Credits {
    fn init() -> Self {
        sound::music("credits", 60);
        Credits { ticks: 0, height: text::size("credits", draw::screen().width - 16).y }
    }

    fn update(&mut self) {
        let end = (self.height + draw::screen().height) * TICKS_A_PIXEL;
        if self.ticks == end && game::pressed(Buttons::A | Buttons::START) {
            game::switch_to("title_setup");
        }
        self.ticks = end.min(self.ticks + if game::held(Buttons::A | Buttons::B) { HURRY } else { 1 });
    }

    fn draw(&self) {
        let screen = draw::screen();
        let lines = Rect::new(8, screen.height - self.ticks / TICKS_A_PIXEL, screen.width - 16, self.height);
        draw::filled_box(screen, BACKDROP, Depth::Screen);
        draw::text("credits", lines, Align::Centre, INK, Depth::Screen);
        draw::text("the-end", Rect { y: lines.bottom(), ..screen }, Align::Centre, GOLD, Depth::Screen);
    }
}
