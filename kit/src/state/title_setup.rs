//! Starts `play` as the title screen, on a save that is thrown away.
#![no_std]

use smallkey::prelude::*;

state!(TitleSetup, cutscenes: ["title"]);

struct TitleSetup;

impl State for TitleSetup {
    fn init() -> Self {
        game::reset_save();
        game::set_mode(GameMode::Title);
        cutscene::start("title");
        game::transition("black 30");
        game::switch_to("play");
        TitleSetup
    }
}
