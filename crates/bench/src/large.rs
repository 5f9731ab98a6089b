//! Generated games of thousands of rooms and flags. Half of the rooms are in one map, and the rest in maps of fifty.

use std::fs;
use std::path::Path;

use anyhow::Result;
use smallkey_abi::Buttons;
use smallkey_core::Launch;

use crate::maps::{COLUMNS, FLOOR, Map};
use crate::scratch::{self, checkout, median, smallkey, time};
use crate::table::Table;
use crate::{footprint, playthrough};

pub const ROOMS: usize = 2000;
const SMALL_MAP: usize = 50;

fn flags(rooms: usize) -> usize {
    rooms * 5 / 2
}

/// Each room has three layers, six actors, a rule, and ways to its neighbours.
fn map(first: usize, count: usize, all: usize) -> Map {
    let mut map = Map::new(count / COLUMNS);
    for room in 0..count {
        let flag = |offset: usize| format!("flag_{}", ((first + room) * 5 / 2 + offset) % flags(all));
        let neighbours = [(room % COLUMNS > 0).then(|| room - 1), room.checked_sub(COLUMNS)];
        neighbours.into_iter().flatten().for_each(|other| map.join((room, other), FLOOR, ""));
        map.put("lever", room, (3, 2), &format!("once=true;flag={}", flag(0)));
        map.put("plate", room, (6, 2), &format!("flag={}", flag(1)));
        map.put("chest", room, (17, 2), &format!("item=coins;if={} and not {}", flag(0), flag(2)));
        map.put("sign", room, (12, 2), &format!("says=This is room {}.", first + room));
        map.put("pot", room, (1, 1), "");
        map.put("beetle", room, (14, 9), &format!("sets={}", flag(2)));
        map.put("rule", room, (8, 3), &format!("if={};tile=raised", flag(1)));
    }
    map
}

pub fn write(folder: &Path, rooms: usize) -> Result<()> {
    let (half, mut world) = (rooms / 2, map(0, rooms / 2, rooms));
    world.place("entrance", "start", Map::cell(half - 1, (2, 6)), "");
    for number in 0..half / SMALL_MAP {
        let (mut cave, room) = (map(half + number * SMALL_MAP, SMALL_MAP, rooms), number * SMALL_MAP);
        cave.place("entrance", "in", Map::cell(0, (5, 5)), "");
        cave.put("stairs", 0, (2, 9), &format!("to=world:from_{number}"));
        world.place("entrance", &format!("from_{number}"), Map::cell(room, (5, 5)), "");
        world.put("stairs", room, (2, 9), &format!("to=cave_{number}:in"));
        scratch::write(folder, &format!("maps/cave_{number}.tmx"), cave.xml(2))?;
    }
    scratch::write(folder, "maps/world.tmx", world.xml(2))?;
    scratch::write(folder, "tests/walk.replay", "skip-menus\n100 left\nexpect scene=world")?;
    fs::copy(checkout("games/lantern/tiles/dungeon.png"), folder.join("maps/tiles.png"))?;
    let names = Vec::from_iter((0..flags(rooms)).map(|flag| format!("flag_{flag}")));
    scratch::write(
        folder,
        "game.toml",
        format!("game = {{ id = 'large-game', goal = 'flag_0' }}\nflags.game = {names:?}"),
    )
}

/// `demos_change` is the microseconds of the demo's usual change of room.
pub fn tabulate(table: &mut Table, demos_change: f64) -> Result<()> {
    let (usual, tenfold) = (measure(ROOMS)?, measure(10 * ROOMS)?);
    let [build, _, rebuild, _, change] = usual;
    table.under("2,000 rooms, build", build, 5000.0, "ms");
    table.under("2,000 rooms, rebuild with no change", rebuild, 100.0, "ms");
    table.judge("2,000 rooms, change of room", format!("{change:.0} µs"), "as in the demo", change <= demos_change);
    let works =
        [("build", "ms"), ("build's memory", "MB"), ("rebuild", "ms"), ("launch", "ms"), ("change of room", "µs")];
    for ((work, unit), (usual, tenfold)) in works.into_iter().zip(usual.into_iter().zip(tenfold)) {
        let figure = format!("{usual:.0} to {tenfold:.0} {unit}; {:.1}x", tenfold / usual);
        table.judge(format!("From 2,000 rooms to 20,000, {work}"), figure, "about 10x", tenfold < 12.0 * usual);
    }
    Ok(())
}

fn measure(rooms: usize) -> Result<[f64; 5]> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    write(folder, rooms)?;
    let memory = footprint::watch(&mut smallkey(folder, "build")?)?.peak;
    let run = |arguments| time(&mut smallkey(folder, arguments)?);
    let build = median(3, || fs::remove_file(folder.join("build/game.pack")).map_or(Ok(f64::NAN), |()| run("build")))?;
    let (rebuild, launch) = (median(5, || run("build"))?, median(5, || run("run --headless --ticks 1"))?);

    let compiled = scratch::compile(smallkey_player::read_pack(&folder.join("build/game.pack"))?)?;
    let to_and_fro = [[Buttons::LEFT; 70], [Buttons::RIGHT; 70]].concat().repeat(20);
    let start = Launch { at: Some(compiled.game().start), ..Launch::default() };
    let change = playthrough::room_change(&playthrough::ticks(&compiled, &start, &to_and_fro)?)?;
    Ok([build, memory, rebuild, launch, change])
}
