//! A game of one wide room, with people, things and points for cutscenes to name.

use smallkey_abi::{Buttons, Point, Rect};
use smallkey_render::Canvas;

use super::*;

pub const THEATRE_FLAGS: &str = "flags.game = ['coins', 'gem', 'flour']\ngame.start = 'village'\n";

/// Gives the objects in this XML a name in the editor.
pub fn named(name: &str, xml: &str) -> String {
    xml.replace("<object ", &format!(r#"<object name="{name}" "#))
}

pub fn point(name: &str, x: i32, y: i32) -> String {
    format!(r#"<objectgroup><object name="{name}" x="{x}" y="{y}"><point/></object></objectgroup>"#)
}

impl Folder {
    /// The hero starts at 40, 96, with the miller to his right. A wall runs down from 240, 0.
    pub fn theatre(more: &str) -> Self {
        let folder = Self::game();
        let objects = [
            start(40, 96),
            named("miller", &object("person", 120, 96, "")),
            object("chest", 72, 40, "flag=coins amount=5"),
            object("pedestal", 136, 40, "flag=gem"),
            point("well", 100, 140),
            point("mill", 500, 96),
            named("ford", &object("", 41, 150, "")),
            r#"<objectgroup><object name="lane" x="40" y="96"><polyline points="0,0 0,30 60,30"/></object></objectgroup>"#.into(),
        ];
        let rows = vec![format!("{}#{}", ".".repeat(15), ".".repeat(24)); 12].join("/");
        folder.write("game.toml", THEATRE_FLAGS).write("maps/village.tmx", room(&rows, &(objects.concat() + more)));
        folder
    }

    /// Writes `cutscenes/play.kdl`, which starts on entering the village. Its own lines count from 3.
    pub fn script(&self, lines: &str) -> &Self {
        self.write("cutscenes/play.kdl", format!("scene village\nstart on-enter\n{lines}\n"))
    }
}

pub fn play_script(lines: &str) -> Playing {
    Folder::theatre("").script(lines).play()
}

impl Playing {
    pub fn cutscene(&self) -> Option<String> {
        self.machine.summary().cutscene
    }

    pub fn is_talking(&self) -> bool {
        self.machine.is_talking()
    }

    /// Presses A on every other tick while there is text, until the cutscene has ended.
    #[track_caller]
    pub fn watch(&mut self) -> &mut Self {
        for tick in 0..5000 {
            self.tick(if tick % 2 == 1 && self.is_talking() { Buttons::A } else { Buttons::NONE });
            if self.cutscene().is_none() && !self.is_talking() {
                return self;
            }
        }
        panic!("the cutscene does not end")
    }

    /// Whether the direction buttons move the hero.
    pub fn has_control(&mut self) -> bool {
        ["4 left", "4 right", "4 up"].into_iter().any(|buttons| self.hero() != self.press(buttons).hero())
    }

    /// Plays so many ticks, and gives the events of these kinds with the frame of each, from 0.
    pub fn timed(&mut self, ticks: u32, kinds: &[&str]) -> Vec<String> {
        self.forget();
        let lines = |frame| self.press("1 -").take(kinds).into_iter().map(move |line| format!("{frame} {line}"));
        (0..ticks).flat_map(lines).collect()
    }
}

/// The same for each seed, and each held for a few ticks.
pub fn random_buttons(seed: u64) -> impl Iterator<Item = Buttons> {
    let next =
        |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407));
    let hold =
        |state: u64| std::iter::repeat_n(Buttons((state >> 52 & state >> 40) as u32), 1 + (state >> 36) as usize % 6);
    std::iter::successors(Some(seed), next).skip(2).flat_map(hold)
}

/// A colour that nothing of the kit has.
pub const PINK: [u8; 4] = [255, 0, 128, 255];

impl Playing {
    /// The box round the pixels of this colour, and how many they are.
    pub fn ink(&self, colour: [u8; 4]) -> (Rect, usize) {
        let canvas = Canvas::of(&self.machine);
        let pixels = Rect::at(Point::ZERO, canvas.size()).points().zip(canvas.pixels());
        let inked = pixels.filter(|(_, pixel)| **pixel == colour).map(|(at, _)| Rect::at(at, Point::new(1, 1)));
        inked.fold((Rect::EMPTY, 0), |(all, count), pixel| (all.union(pixel), count + 1))
    }
}
