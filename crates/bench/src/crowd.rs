//! Plays `bench/crowd` in a room made for the number of actors, and times the engine's whole ordinary tick.

use std::fmt::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use smallkey_abi::Buttons;
use smallkey_build::Builder;
use smallkey_core::{Event, Launch};
use smallkey_link::Game;
use smallkey_native::Compiled;

#[path = "../../../bench/crowd/src/mix.rs"]
pub mod mix;

const TICKS: u32 = 600;

pub struct Outcome {
    actors: u32,
    time: Duration,
    checksum: u32,
    contacts: u32,
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { actors, time, checksum, contacts } = self;
        let per_tick = time.as_secs_f64() * 1e6 / f64::from(TICKS);
        write!(formatter, "crowd n={actors} us_per_tick={per_tick:.2} checksum={checksum:08x} contacts={contacts}")
    }
}

pub fn run(actors: u32) -> Result<Outcome> {
    let scratch = tempfile::tempdir()?;
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../bench/crowd");
    std::fs::create_dir(scratch.path().join("maps"))?;
    std::fs::write(scratch.path().join("maps/room.tmx"), room(actors))?;
    std::fs::write(scratch.path().join("game.toml"), "")?;
    let builder = Builder { cache: smallkey_player::cache_folder().unwrap_or(scratch.path().join("cache")) };
    let code = builder.layer(&sources, smallkey_bundle::kit())?.pack;
    let game = Game::link(builder.game(scratch.path(), code)?.pack).0.context("the game does not link")?;
    let compiled = Compiled::new(Arc::new(game), None)?;
    compiled.finish();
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
fn room(actors: u32) -> String {
    let side = (8 * actors - 1).isqrt() + 1;
    let mut objects = String::new();
    for tile in 0..side * side {
        let (column, row) = (tile % side, tile / side);
        if column % (side - 1) == 0 || row % (side - 1) == 0 || mix::mix(tile).is_multiple_of(10) {
            let _ = write!(
                objects,
                r#"<object type="solid" x="{}" y="{}" width="16" height="16"/>"#,
                column * 16,
                row * 16
            );
        }
    }
    for index in 0..actors {
        let _ = write!(
            objects,
            r#"<object type="wanderer"><properties><property name="index" value="{index}"/></properties></object>"#
        );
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
            let outcome = super::run(actors).unwrap();
            assert_eq!((outcome.checksum, outcome.contacts), (checksum, contacts), "{actors} actors");
        }
    }
}
