//! Times the ten stages, and a whole change of room, for two rooms of 20 by 15 with three layers and ten enemies each.

use std::fmt::Write;
use std::fs;
use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use smallkey_abi::Buttons;
use smallkey_core::{Event, Launch};
use smallkey_vm::Compiled;

use crate::crowd::mix::mix;
use crate::maps::properties;
use crate::scratch::{self, checkout};

const COLUMNS: u32 = 20;
const ROWS: u32 = 15;
const LOADS: u32 = 100_000;
const CHANGES: u32 = 10_000;

/// Each stage has something to do.
const TILES: [&str; 9] = [
    "name=floor",
    "name=wall;collision=solid",
    "name=water;collision=water;when=tide;becomes=floor",
    "name=plank;collision=none",
    "name=chest;collision=solid;opened=open_chest",
    "name=open_chest;collision=solid",
    "name=raised;collision=solid;toggled=lowered",
    "name=lowered",
    "name=leaves;overhead=true",
];
const RULES: [(u32, &str); 3] =
    [(2, "if=bridge;tile=plank"), (4, "if=vine;stamp=plank/plank/plank"), (6, "look=floor")];

pub fn run() -> Result<String> {
    let compiled = build()?;
    let flags = ["bridge", "vine", "tide", "toggled", "object:99"].map(|flag| (flag.into(), 1));
    let launch = Launch { flags: flags.into(), ..Launch::default() };

    let (mut machine, mut history) = (compiled.idle(launch.clone())?, Vec::new());
    machine.load_room(0, 0, Some(&mut history));
    let busy_stages = history.iter().filter(|record| !record.changes.is_empty()).count();
    ensure!(busy_stages == 6, "only {busy_stages} of the six stages that have rules wrote anything");
    let started = Instant::now();
    (0..LOADS).for_each(|_| drop(black_box(machine.load_room(0, 0, None))));
    let load = started.elapsed().as_secs_f64() * 1e6 / f64::from(LOADS);

    let (mut machine, mut changes, started) = (compiled.power_on(launch)?, 0, Instant::now());
    while changes < CHANGES {
        machine.tick(Buttons::NONE);
        for event in machine.events() {
            ensure!(!matches!(event, Event::Fault(_)), "{event:?}");
            changes += u32::from(matches!(event, Event::Room { .. }));
        }
    }
    let change = started.elapsed().as_secs_f64() * 1e6 / f64::from(CHANGES);
    let ticks = machine.ticks().div_ceil(CHANGES.into());
    Ok(format!("rooms us_per_load={load:.2} us_per_swap={change:.2} ticks_per_swap={ticks}"))
}

fn build() -> Result<Compiled> {
    let folder = tempfile::tempdir()?;
    scratch::write(folder.path(), "maps/pair.tmx", map())?;
    scratch::write(folder.path(), "game.toml", "")?;
    fs::copy(checkout("games/lantern/tiles/dungeon.png"), folder.path().join("maps/tiles.png"))?;
    scratch::build(&["bench/crowd", "bench/rooms"], folder.path())
}

/// Numbers are one more than places in [`TILES`].
fn tile(layer: u32, column: u32, row: u32) -> u32 {
    let roll = mix(row * COLUMNS + column);
    match (layer, column, row) {
        (0, 12..16, 2..5) => 3,
        (0, ..) => 1,
        (1, 9, 7) => 5,
        (1, 3..7, 10) => 7,
        (1, ..) if column.is_multiple_of(COLUMNS - 1) || row.is_multiple_of(ROWS - 1) || roll.is_multiple_of(10) => 2,
        (2, ..) if roll.is_multiple_of(7) => 9,
        _ => 0,
    }
}

fn map() -> String {
    let mut body = properties(&format!("room_width={COLUMNS};room_height={ROWS}"));
    body += r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>"#;
    body.extend(TILES.iter().enumerate().map(|(id, pairs)| format!(r#"<tile id="{id}">{}</tile>"#, properties(pairs))));
    body += "</tileset>";
    for layer in 0..3 {
        let cells = (0..ROWS).flat_map(|row| (0..2 * COLUMNS).map(move |column| tile(layer, column % COLUMNS, row)));
        let cells: Vec<_> = cells.map(|tile| tile.to_string()).collect();
        let _ = write!(body, r#"<layer name="{layer}"><data encoding="csv">{}</data></layer>"#, cells.join(","));
    }
    body += "<objectgroup>";
    for room in 0..2 {
        let mut object = |attributes: &str, (column, row): (u32, u32), pairs: &str| {
            let (x, y) = ((room * COLUMNS + column) * 16 + 8, row * 16 + 8);
            let _ = write!(body, r#"<object {attributes} x="{x}" y="{y}">{}</object>"#, properties(pairs));
        };
        object(&format!(r#"type="entrance" name="door_{room}""#), (13, 12), "");
        RULES.iter().for_each(|&(column, pairs)| object(r#"type="rule""#, (column, 3), pairs));
        object(r#"type="chest" id="99""#, (9, 7), "");
        (0..10)
            .for_each(|enemy| object(r#"type="wanderer""#, (1, 1), &format!("huddle=12;index={}", room * 10 + enemy)));
    }
    format!(r#"<map width="{}" height="{ROWS}" tilewidth="16" tileheight="16">{body}</objectgroup></map>"#, 2 * COLUMNS)
}
