//! Generated maps: walled rooms, ten to a row.

use std::fmt::Write;

use crate::crowd::mix::mix;

pub const COLUMNS: usize = 10;
/// Of a room, in cells.
const ROOM: (usize, usize) = (20, 12);

const TILES: [&str; 6] = [
    "name=floor",
    "collision=solid",
    "collision=water",
    "collision=low toggled=floor",
    "name=raised collision=low",
    "toggled=raised",
];
pub const FLOOR: u8 = 1;
const WALL: u8 = 2;
pub const WATER: u8 = 3;
pub const RAISED: u8 = 4;

pub struct Map {
    pub rows: usize,
    tiles: Vec<u8>,
    objects: String,
    count: usize,
}

/// From `name=value;name=value`.
pub fn properties(pairs: &str) -> String {
    let each = pairs
        .split(';')
        .filter_map(|pair| pair.split_once('='))
        .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!("<properties>{}</properties>", String::from_iter(each))
}

impl Map {
    pub fn new(rows: usize) -> Self {
        let (width, is_wall) =
            (COLUMNS * ROOM.0, |at: usize, side: usize| at.is_multiple_of(side) || at % side == side - 1);
        let tiles = (0..width * rows * ROOM.1)
            .map(|at| if is_wall(at % width, ROOM.0) || is_wall(at / width, ROOM.1) { WALL } else { FLOOR });
        Self { rows, tiles: tiles.collect(), objects: String::new(), count: 0 }
    }

    pub fn cell(room: usize, (x, y): (usize, usize)) -> (usize, usize) {
        (room % COLUMNS * ROOM.0 + x, room / COLUMNS * ROOM.1 + y)
    }

    pub fn place(&mut self, class: &str, name: &str, (x, y): (usize, usize), pairs: &str) {
        self.count += 1;
        let (id, x, y) = (self.count, 16 * x + 8, 16 * y + 8);
        let _ = writeln!(
            self.objects,
            r#"<object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}">{}</object>"#,
            properties(pairs)
        );
    }

    pub fn put(&mut self, class: &str, room: usize, cell: (usize, usize), pairs: &str) {
        self.place(class, "", Self::cell(room, cell), pairs);
    }

    /// With a door on each side, if `door` has its properties.
    pub fn join(&mut self, (one, other): (usize, usize), tile: u8, door: &str) {
        let (one, other) = (one.min(other), one.max(other));
        let sides = if other == one + 1 {
            [(one, (19, 6), "left"), (other, (0, 6), "right")]
        } else {
            [(one, (10, 11), "up"), (other, (10, 0), "down")]
        };
        for (room, cell, facing) in sides {
            let (x, y) = Self::cell(room, cell);
            self.tiles[y * COLUMNS * ROOM.0 + x] = tile;
            if !door.is_empty() {
                self.put("door", room, cell, &format!("{door};width=16;facing={facing}"));
            }
        }
    }

    /// `decorations` is how many more layers it has.
    pub fn xml(&self, decorations: u32) -> String {
        let layer = |cells: Vec<String>| {
            format!(r#"<layer name="ground"><data encoding="csv">{}</data></layer>"#, cells.join(","))
        };
        let scattered = |seed: u32| {
            let cells = (0..self.tiles.len() as u32).map(|cell| mix(cell ^ seed << 28));
            layer(cells.map(|roll| if roll % 4 == 0 { 7 + roll / 4 % 40 } else { 0 }.to_string()).collect())
        };
        let tile =
            |(id, pairs): (usize, &str)| format!(r#"<tile id="{id}">{}</tile>"#, properties(&pairs.replace(' ', ";")));
        format!(
            r#"<map width="{}" height="{}" tilewidth="16" tileheight="16">{}
            <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>{}</tileset>
            {}<objectgroup>{}</objectgroup></map>"#,
            COLUMNS * ROOM.0,
            self.rows * ROOM.1,
            properties(&format!("room_width={};room_height={}", ROOM.0, ROOM.1)),
            String::from_iter(TILES.into_iter().enumerate().map(tile)),
            layer(self.tiles.iter().map(u8::to_string).collect()) + &String::from_iter((0..decorations).map(scattered)),
            self.objects
        )
    }
}
