//! A generated game: an overworld of 10 by 10 rooms, and eight mazes of 10 by 5 that each hold an item and a seal.

use std::fs;
use std::path::Path;

use anyhow::Result;
use fastrand::Rng;

use crate::maps::{COLUMNS, FLOOR, Map, RAISED, WATER};

const DUNGEONS: usize = 8;
const ITEMS: [&str; DUNGEONS] =
    ["bomb_bag", "flippers", "bow", "feather", "gloves", "boomerang", "hookshot", "lantern"];
/// Of a dungeon.
const LOCKS: usize = 8;

#[derive(Clone, Copy)]
pub struct Plan {
    /// Whether each dungeon needs the seal of the one before.
    pub is_in_order: bool,
    /// Whether keys and locks lie anywhere, so that keys can be wasted.
    pub is_careless: bool,
    pub seed: u64,
}

impl Map {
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
        fs::write(folder.join(format!("maps/dungeon_{number}.tmx")), map.xml(0))?;
        rooms += map.rows * COLUMNS;
    }
    let seals = Vec::from_iter((0..DUNGEONS).map(|number| format!("seal_{number}")));
    world.put("sensor", 0, (15, 9), &format!("flag=won;if={}", seals.join(" and ")));
    fs::write(folder.join("maps/overworld.tmx"), world.xml(0))?;
    let manifest = format!(
        "game.start = 'overworld'\ngame.goal = 'won'\nflags.room = ['pulled']\nflags.game = ['won', '{}']",
        seals.join("', '")
    );
    fs::write(folder.join("game.toml"), manifest)?;
    Ok(rooms)
}
