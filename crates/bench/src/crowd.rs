//! Plays `bench/crowd` in a room made for the number of actors, and times the engine's whole ordinary tick.

use std::fmt::{self, Write};
use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use smallkey_abi::Buttons;
use smallkey_core::{Event, Launch};
use smallkey_vm::Compiled;

use self::mix::mix;
use crate::scratch::{self, checkout};
use crate::table::Table;

#[path = "../../../bench/crowd/src/mix.rs"]
pub mod mix;

const TICKS: u32 = 600;
const RUNS: usize = 9;
const TYPES: u32 = 20;
const HUDDLES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Kind {
    Plain,
    /// Hitboxes from 4 to 32 pixels, and one in fifty of 96
    Mixed,
    /// Twenty overlays
    Types,
    /// Four huddles, which start at eight times the usual density
    Clustered,
    /// The overlay is in C
    C,
}

pub struct Outcome {
    actors: u32,
    time: Duration,
    checksum: u32,
    contacts: u32,
}

impl Outcome {
    fn microseconds(&self) -> f64 {
        self.time.as_secs_f64() * 1e6 / f64::from(TICKS)
    }

    fn nanoseconds_per_actor_and_contact(&self) -> f64 {
        self.time.as_secs_f64() * 1e9 / f64::from(TICKS * self.actors + self.contacts)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Self { actors, checksum, contacts, .. }, per_tick) = (self, self.microseconds());
        write!(formatter, "crowd n={actors} us_per_tick={per_tick:.2} checksum={checksum:08x} contacts={contacts}")
    }
}

pub fn run(actors: u32, kind: Kind) -> Result<Outcome> {
    play(&build(actors, kind)?, actors)
}

/// Each figure is the least of several runs, which take turns with the peer's.
pub fn tabulate(table: &mut Table) -> Result<()> {
    for actors in [100, 300, 1000, 3000, 10_000] {
        let (compiled, mut ours, mut theirs) = (build(actors, Kind::Plain)?, f64::MAX, None::<f64>);
        for _ in 0..RUNS {
            let outcome = play(&compiled, actors)?;
            ours = ours.min(outcome.microseconds());
            theirs = theirs.into_iter().chain(love(&outcome)?).reduce(f64::min);
        }
        table.race(format!("Crowd of {actors}"), ours, ("love-ffi", theirs));
    }
    for actors in [100, 1000, 10_000] {
        let cost = |kind| {
            let compiled = build(actors, kind)?;
            let mut costs = (0..RUNS).map(|_| Ok(play(&compiled, actors)?.nanoseconds_per_actor_and_contact()));
            costs.try_fold(f64::MAX, |least, cost: Result<_>| anyhow::Ok(least.min(cost?)))
        };
        let plain = cost(Kind::Plain)?;
        for &kind in &Kind::value_variants()[1..] {
            let work = format!("Crowd of {actors}, {kind:?}, per actor and contact");
            table.under(work, cost(kind)? / plain, 2.0, "x plain");
        }
    }
    Ok(())
}

/// Its microseconds a tick, if it and its sources are here.
fn love(ours: &Outcome) -> Result<Option<f64>> {
    let mut love = Command::new("love");
    love.args(["love", "ffi", &ours.actors.to_string()]).current_dir(checkout("../shared/bench/crowd"));
    let Ok(output) = love.output() else { return Ok(None) };
    let line = String::from_utf8(output.stdout)?;
    ensure!(line.contains(&format!("checksum={:08x}", ours.checksum)), "love-ffi ends differently: {line}");
    Ok(line.split_whitespace().find_map(|word| word.strip_prefix("us_per_tick=")?.parse().ok()))
}

fn build(actors: u32, kind: Kind) -> Result<Compiled> {
    let folder = tempfile::tempdir()?;
    scratch::write(folder.path(), "maps/room.tmx", room(actors, kind))?;
    scratch::write(folder.path(), "game.toml", "")?;
    let copies = (0..TYPES).map(|number| ("src/actor/wanderer.rs", format!("src/actor/wanderer_{number}.rs")));
    for (file, copy) in copies.chain([("src/mix.rs", "src/mix.rs".into())]).filter(|_| kind == Kind::Types) {
        scratch::write(folder.path(), &copy, fs::read(checkout("bench/crowd").join(file))?)?;
    }
    scratch::build(&["bench/crowd"], folder.path())
}

fn play(compiled: &Compiled, actors: u32) -> Result<Outcome> {
    let mut machine = compiled.power_on(Launch::default())?;

    let started = Instant::now();
    for _ in 1..TICKS {
        machine.tick(Buttons::NONE);
    }
    let before_last = started.elapsed();
    // The last tick is timed as an ordinary one, and then played again to end the game and collect the results.
    let (snapshot, started) = (machine.snapshot(), Instant::now());
    machine.tick(Buttons::NONE);
    let time = before_last + started.elapsed();
    machine.restore(&snapshot)?;
    machine.tick(Buttons::START);
    ensure!(!machine.events().iter().any(|event| matches!(event, Event::Fault(_))), "{:?}", machine.events());
    let flags = machine.summary().flags;
    let flag = |name| flags.get(name).map_or(0, |&value| value as u32);
    ensure!(flag("reported") == actors, "only {} actors are left", flag("reported"));
    Ok(Outcome { actors, time, checksum: flag("checksum"), contacts: flag("contacts") })
}

/// A square of at least eight tiles for each actor, walled, with a tenth of the rest solid.
fn room(actors: u32, kind: Kind) -> String {
    let side = (8 * actors - 1).isqrt() + 1;
    let mut objects = String::new();
    for tile in 0..side * side {
        let (column, row) = (tile % side, tile / side);
        if column % (side - 1) == 0 || row % (side - 1) == 0 || mix(tile).is_multiple_of(10) {
            let _ = write!(
                objects,
                r#"<object type="solid" x="{}" y="{}" width="16" height="16"/>"#,
                column * 16,
                row * 16
            );
        }
    }
    for index in 0..actors {
        let (class, x, y) = match kind {
            Kind::Types => (format!("wanderer_{}", index % TYPES), 0, 0),
            Kind::C => ("c_wanderer".into(), 0, 0),
            Kind::Clustered => {
                ("wanderer".into(), side * (3 + 8 * (index % 2)), side * (3 + 8 * (index % HUDDLES / 2)))
            }
            _ => ("wanderer".into(), 0, 0),
        };
        let extra = match kind {
            Kind::Mixed => Some(("size", if index % 50 == 0 { 96 } else { 4 + mix(index) % 29 })),
            Kind::Clustered => Some(("huddle", (actors / HUDDLES).isqrt() + 2)),
            _ => None,
        };
        let _ = write!(objects, r#"<object type="{class}" x="{x}" y="{y}"><properties>"#);
        for (name, value) in [("index", index)].into_iter().chain(extra) {
            let _ = write!(objects, r#"<property name="{name}" value="{value}"/>"#);
        }
        objects += "</properties></object>";
    }
    format!(
        r#"<map width="{side}" height="{side}" tilewidth="16" tileheight="16"><objectgroup>{objects}</objectgroup></map>"#
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_crowd_ends_where_its_specification_says() {
        for (actors, checksum, contacts) in
            [(100, 0xad3f451f, 27572), (1000, 0x79916c0c, 178678), (10000, 0xe4213564, 1721836)]
        {
            for kind in [super::Kind::Plain, super::Kind::C] {
                let outcome = super::run(actors, kind).unwrap();
                assert_eq!((outcome.checksum, outcome.contacts), (checksum, contacts), "{actors} actors, {kind:?}");
            }
        }
    }
}
