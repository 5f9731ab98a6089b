//! The kit's parts, each on a tiny map with a few buttons.

mod enemies;
mod entities;
mod grounds;
mod hero;
mod items;
mod menus;
mod pitfalls;

use crate::support::*;

/// The letters of rooms, besides those of [`PLAIN_TILESET`].
pub const TILES: &[(char, &str)] = &[
    ('A', "behaviour=ladder"),
    ('C', "behaviour=conveyor_right"),
    ('D', "behaviour=ledge_down collision=low"),
    ('F', "breaks_by=fire collision=solid"),
    ('G', "behaviour=grass"),
    ('H', "behaviour=shallows"),
    ('I', "behaviour=ice"),
    ('J', "breaks_by=lift collision=solid"),
    ('K', "behaviour=crumbling breaks_by=weight becomes=P"),
    ('L', "behaviour=lava collision=pit"),
    ('P', "collision=pit"),
    ('Q', "collision=solid toggled=V"),
    ('R', "toggled=U"),
    ('S', "behaviour=spikes"),
    ('T', "behaviour=steps"),
    ('U', "collision=solid"),
    ('X', "collision=solid breaks_by=bomb remembered=wall"),
    ('W', "collision=low"),
];
const MANIFEST: &str = "game.start = 'a'\nflags.game = ['on', 'other']\n";

/// The hero starts in the middle of a cell. Each actor is its class, its cell and its properties.
pub fn arena(rows: &str, hero: (i32, i32), actors: &[(&str, (i32, i32), &str)], more: &str) -> Folder {
    let folder = Folder::quest(MANIFEST, TILES);
    let actors = actors.iter().map(|&(class, cell, pairs)| at_cell(class, cell, pairs));
    let objects: Vec<_> = [start(16 * hero.0 + 8, 16 * hero.1 + 8), more.into()].into_iter().chain(actors).collect();
    folder.write("maps/a.tmx", quest_room(rows, &objects));
    folder
}

impl Folder {
    /// With these flags, which have spaces between them, and after a first tick.
    pub fn with(&self, flags: &str) -> Playing {
        let mut game = Playing::at(&self.compiled(), "a", &Vec::from_iter(flags.split_whitespace()));
        game.press("1 -");
        game
    }
}

/// A corridor that the hero starts at the left end of.
fn corridor(cells: &str, actors: &[(&str, i32, &str)], flags: &str) -> Playing {
    let actors: Vec<_> = actors.iter().map(|&(class, column, pairs)| (class, (column, 0), pairs)).collect();
    arena(cells, (0, 0), &actors, "").with(flags)
}

/// A polyline, or a polygon, through the middles of cells.
fn path(name: &str, shape: &str, cells: &[(i32, i32)]) -> String {
    let points =
        Vec::from_iter(cells.iter().map(|(column, row)| format!("{},{}", 16 * column + 8, 16 * row + 8))).join(" ");
    format!(r#"<objectgroup><object name="{name}" x="0" y="0"><{shape} points="{points}"/></object></objectgroup>"#)
}

impl Playing {
    fn x(&self) -> i32 {
        self.hero().0
    }

    fn place_of(&self, class: &str) -> (i32, i32) {
        let position = self.actor(class).position;
        (position.x, position.y)
    }

    /// Turns the pages of any dialogue, and waits until the hero is free.
    fn read_on(&mut self) -> &mut Self {
        self.press("30 -").watch().press("40 -")
    }
}
