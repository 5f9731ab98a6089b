//! The title. A cutscene fades it in and out, and a button leads on to the files.
#![no_std]

use smallkey::prelude::*;

actor! {
    Title,
    category: interface,
    sprites: ["title"],
    sounds: ["start"],
    messages: ["game-title", "title-prompt"],
}

const FADE_IN_FLAG: u32 = 3;
const FADE_OUT_FLAG: u32 = 4;
const FADE_TICKS: u32 = 60;
/// The press that shows the title at once must not also leave it.
const LOCKOUT_TICKS: u32 = 25;
const SHADE: Colour = Colour(0x1f1a_2e70);

#[derive(PartialEq)]
enum Mode {
    Hidden,
    FadingIn,
    Shown,
    FadingOut,
}

struct Title {
    mode: Mode,
    /// Up to `FADE_TICKS`.
    opacity: u32,
    lockout: u32,
    /// The two cutscene flags, as they were on the last tick.
    raised: [bool; 2],
    ticks: u32,
}

impl Behaviour for Title {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        me.set_visible(false);
        Title { mode: Mode::Hidden, opacity: 0, lockout: 0, raised: [false; 2], ticks: 0 }
    }

    fn update(&mut self, _: Actor) {
        let raised = [FADE_IN_FLAG, FADE_OUT_FLAG].map(cutscene::flag);
        let [fades_in, fades_out] = [0, 1].map(|flag| raised[flag] && !self.raised[flag]);
        let is_pressed = self.lockout == 0 && game::pressed(Buttons::A | Buttons::B | Buttons::START);
        (self.raised, self.lockout, self.ticks) = (raised, self.lockout.saturating_sub(1), self.ticks + 1);

        match self.mode {
            Mode::Shown if is_pressed => {
                sound::play("start");
                game::set_mode(GameMode::FileSelect);
                game::transition("black 30");
            }
            _ if is_pressed => (self.mode, self.opacity, self.lockout) = (Mode::Shown, FADE_TICKS, LOCKOUT_TICKS),
            Mode::Hidden | Mode::FadingOut if fades_in => self.mode = Mode::FadingIn,
            Mode::Shown | Mode::FadingIn if fades_out => self.mode = Mode::FadingOut,
            Mode::FadingIn if self.opacity == FADE_TICKS => self.mode = Mode::Shown,
            Mode::FadingIn => self.opacity += 1,
            Mode::FadingOut if self.opacity == 0 => self.mode = Mode::Hidden,
            Mode::FadingOut => self.opacity -= 1,
            Mode::Hidden | Mode::Shown => {}
        }
    }

    fn draw(&self, _: Actor) {
        if self.mode == Mode::Hidden {
            return;
        }
        let (screen, tint) = (draw::screen(), Colour::WHITE.faded(self.opacity, FADE_TICKS));
        let middle = Point::new(screen.centre().x, screen.height * 2 / 5);
        draw::filled_box(screen, SHADE.faded(self.opacity, FADE_TICKS), Depth::Screen);
        draw::tinted("title", "idle", self.ticks, middle, tint, Depth::Screen);
        outlined("game-title", middle.y - 8, self.opacity);
        if self.mode == Mode::Shown && self.ticks % 60 < 40 {
            outlined("title-prompt", screen.height * 3 / 4, self.opacity);
        }
    }
}

fn outlined(message: &str, bottom: i32, opacity: u32) {
    let width = draw::screen().width - 16;
    let height = text::size(message, width).y;
    let area = Rect::new(8, bottom - height, width, height);
    let outline = Direction::ALL.iter().map(|side| (side.step(), Colour::BLACK));
    for (offset, colour) in outline.chain([(Point::ZERO, Colour::WHITE)]) {
        draw::text(message, area.moved(offset), Align::Centre, colour.faded(opacity, FADE_TICKS), Depth::Screen);
    }
}
