//! A generated game: an overworld of 10 by 10 rooms, and eight mazes of 10 by 5 that each hold an item and a seal.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use fastrand::Rng;

const DUNGEONS: usize = 8;
const COLUMNS: usize = 10;
/// Of a room, in cells.
const ROOM: (usize, usize) = (20, 12);
const ITEMS: [&str; DUNGEONS] =
    ["bomb_bag", "flippers", "bow", "feather", "gloves", "boomerang", "hookshot", "lantern"];
/// Of a dungeon.
const LOCKS: usize = 8;

const TILES: [&str; 6] = [
    "name=floor",
    "collision=solid",
    "collision=water",
    "collision=low toggled=floor",
    "name=raised collision=low",
    "toggled=raised",
];
const FLOOR: u8 = 1;
const WALL: u8 = 2;
const WATER: u8 = 3;
const RAISED: u8 = 4;

#[derive(Clone, Copy)]
pub struct Plan {
    /// Whether each dungeon needs the seal of the one before.
    pub is_in_order: bool,
    /// Whether keys and locks lie anywhere, so that keys can be wasted.
    pub is_careless: bool,
    pub seed: u64,
}

struct Map {
    rows: usize,
    tiles: Vec<u8>,
    objects: String,
    count: usize,
}

fn properties(pairs: &str) -> String {
    let each = pairs
        .split(';')
        .filter_map(|pair| pair.split_once('='))
        .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!("<properties>{}</properties>", String::from_iter(each))
}

impl Map {
    fn new(rows: usize) -> Self {
        let (width, is_wall) =
            (COLUMNS * ROOM.0, |at: usize, side: usize| at.is_multiple_of(side) || at % side == side - 1);
        let tiles = (0..width * rows * ROOM.1)
            .map(|at| if is_wall(at % width, ROOM.0) || is_wall(at / width, ROOM.1) { WALL } else { FLOOR });
        Self { rows, tiles: tiles.collect(), objects: String::new(), count: 0 }
    }

    fn cell(room: usize, (x, y): (usize, usize)) -> (usize, usize) {
        (room % COLUMNS * ROOM.0 + x, room / COLUMNS * ROOM.1 + y)
    }

    fn place(&mut self, class: &str, name: &str, (x, y): (usize, usize), pairs: &str) {
        self.count += 1;
        let (id, x, y) = (self.count, 16 * x + 8, 16 * y + 8);
        let _ = writeln!(
            self.objects,
            r#"<object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}">{}</object>"#,
            properties(pairs)
        );
    }

    fn put(&mut self, class: &str, room: usize, cell: (usize, usize), pairs: &str) {
        self.place(class, "", Self::cell(room, cell), pairs);
    }

    /// With a door on each side, if `door` has its properties.
    fn join(&mut self, (one, other): (usize, usize), tile: u8, door: &str) {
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

    /// A maze from the first room: each room with the one that it is entered from, in the order in which they are found.
    fn maze(&self, random: &mut Rng) -> Vec<(usize, usize)> {
        let mut found = vec![(0, 0)];
        while found.len() < self.rows * COLUMNS {
            let (from, _) = found[found.len() - 1 - random.usize(..found.len()).min(random.usize(..found.len()))];
            let sides = [
                (from % COLUMNS > 0, from.wrapping_sub(1)),
                (from % COLUMNS < COLUMNS - 1, from + 1),
                (true, from.wrapping_sub(COLUMNS)),
                (true, from + COLUMNS),
            ];
            let (is_there, room) = sides[random.usize(..4)];
            found.extend(
                (is_there && room < self.rows * COLUMNS && found.iter().all(|it| it.0 != room)).then_some((room, from)),
            );
        }
        found
    }

    fn furnish(&mut self, room: usize, random: &mut Rng) {
        for (class, cell, pairs, one_in) in [
            ("slime", (6, 8), "", 1),
            ("beetle", (14, 4), "", 2),
            ("pot", (1, 1), "", 1),
            ("chest", (17, 2), "item=heart_piece", 3),
        ] {
            if random.u8(..one_in) == 0 {
                self.put(class, room, cell, pairs);
            }
        }
    }

    fn xml(&self) -> String {
        let tile =
            |(id, pairs): (usize, &str)| format!(r#"<tile id="{id}">{}</tile>"#, properties(&pairs.replace(' ', ";")));
        format!(
            r#"<map width="{}" height="{}" tilewidth="16" tileheight="16">{}
            <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>{}</tileset>
            <layer name="ground"><data encoding="csv">{}</data></layer><objectgroup>{}</objectgroup></map>"#,
            COLUMNS * ROOM.0,
            self.rows * ROOM.1,
            properties(&format!("room_width={};room_height={}", ROOM.0, ROOM.1)),
            String::from_iter(TILES.into_iter().enumerate().map(tile)),
            Vec::from_iter(self.tiles.iter().map(u8::to_string)).join(","),
            self.objects
        )
    }
}

fn dungeon(number: usize, plan: Plan, random: &mut Rng) -> Map {
    let mut map = Map::new(5);
    let maze = map.maze(random);
    map.place("entrance", "in", Map::cell(0, (5, 5)), "");
    map.put("stairs", 0, (2, 9), &format!("to=overworld:from_{number}"));
    let last = maze.len() - 1;
    // With care, the locks are on the one way to the last room, and each has its key before it.
    let path = Vec::from_iter(std::iter::successors(Some(last), |&at| {
        (at > 0).then(|| maze.iter().position(|it| it.0 == maze[at].1)).flatten()
    }));
    let locks = random.choose_multiple((3..last).filter(|at| plan.is_careless || path.contains(at)), LOCKS);
    for (at, &(room, from)) in maze.iter().enumerate().skip(1) {
        map.furnish(room, random);
        match random.u8(..12) {
            _ if at == last => map.join((room, from), FLOOR, "kind=boss_key"),
            _ if locks.contains(&at) => {
                map.join((room, from), FLOOR, "kind=key");
                map.put("chest", maze[random.usize(..at)].0, (2 + at % 16, 3 + at / 16 * 2), "item=keys");
            }
            0 => {
                map.join((room, from), RAISED, "");
                [room, from].into_iter().for_each(|room| map.put("crystal", room, (8, 2), ""));
            }
            1 => {
                map.join(
                    (room, from),
                    FLOOR,
                    &format!("kind=shutter;when=pulled@{}_{}", from % COLUMNS, from / COLUMNS),
                );
                map.put("lever", from, (12, 9), "flag=pulled;once=true");
            }
            _ => map.join((room, from), FLOOR, ""),
        }
    }
    map.put("chest", maze[last / 2].0, (16, 10), &format!("item={}", ITEMS[number]));
    map.put("chest", maze[last - 1].0, (14, 10), "item=boss_key");
    map.put("guard", maze[last].0, (10, 6), &format!("sets=seal_{number}"));
    map
}

/// Returns how many rooms it has.
pub fn write(folder: &Path, plan: Plan) -> Result<usize> {
    let (mut random, mut world) = (Rng::with_seed(plan.seed), Map::new(10));
    fs::create_dir_all(folder.join("maps"))?;
    fs::copy(crate::checkout("games/lantern/tiles/dungeon.png"), folder.join("maps/tiles.png"))?;
    let maze = world.maze(&mut random);
    world.place("entrance", "start", Map::cell(0, (5, 5)), "");
    for (at, &(room, from)) in maze.iter().enumerate().skip(1) {
        world.furnish(room, &mut random);
        // The dungeons are in the first 80, and the rest is for their items to open.
        match random.u8(..3) {
            0 if at > 80 => world.join((room, from), WATER, ""),
            1 if at > 80 => world.join((room, from), FLOOR, "kind=cracked"),
            _ => world.join((room, from), FLOOR, ""),
        }
    }
    let mut rooms = maze.len();
    for number in 0..DUNGEONS {
        let (room, map) = (maze[10 * (number + 1)].0, dungeon(number, plan, &mut random));
        let needs = if plan.is_in_order && number > 0 { format!("seal_{}", number - 1) } else { "true".into() };
        world.put("stairs", room, (3, 3), &format!("to=dungeon_{number}:in;if={needs}"));
        world.place("entrance", &format!("from_{number}"), Map::cell(room, (5, 3)), "");
        fs::write(folder.join(format!("maps/dungeon_{number}.tmx")), map.xml())?;
        rooms += map.rows * COLUMNS;
    }
    let seals = Vec::from_iter((0..DUNGEONS).map(|number| format!("seal_{number}")));
    world.put("sensor", 0, (15, 9), &format!("flag=won;if={}", seals.join(" and ")));
    fs::write(folder.join("maps/overworld.tmx"), world.xml())?;
    let manifest = format!(
        "game.start = 'overworld'\ngame.goal = 'won'\nflags.room = ['pulled']\nflags.game = ['won', '{}']",
        seals.join("', '")
    );
    fs::write(folder.join("game.toml"), manifest)?;
    Ok(rooms)
}
