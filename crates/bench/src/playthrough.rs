//! Plays the demo's recorded playthrough, as a headless run does.

use std::time::Instant;

use anyhow::{Result, ensure};
use smallkey_abi::Buttons;
use smallkey_core::{Event, Launch};
use smallkey_host::replay::Replay;
use smallkey_vm::Compiled;

use crate::scratch::{self, checkout};
use crate::table::Table;

const RUNS: usize = 5;

pub fn demo() -> Result<(Compiled, Replay)> {
    let replay = smallkey_player::read_replay(&checkout("games/lantern/tests/playthrough.replay"))?;
    Ok((scratch::compile(smallkey_bundle::demo())?, replay))
}

/// Each tick's microseconds, and whether a room was entered in it. Each is the least of several runs from power-on, since
/// the system interrupts some tick of every run.
pub fn ticks(compiled: &Compiled, launch: &Launch, buttons: &[Buttons]) -> Result<Vec<(f64, bool)>> {
    let mut ticks = vec![(f64::MAX, false); buttons.len()];
    for _ in 0..RUNS {
        let mut machine = compiled.power_on(launch.clone())?;
        for (&held, (least, enters)) in buttons.iter().zip(&mut ticks) {
            let started = Instant::now();
            machine.tick(held);
            *least = least.min(started.elapsed().as_secs_f64() * 1e6);
            *enters = machine.events().iter().any(|event| matches!(event, Event::Room { .. }));
            ensure!(!machine.events().iter().any(|event| matches!(event, Event::Fault(_))), "{:?}", machine.events());
        }
    }
    Ok(ticks)
}

/// The median of those that enter a room.
pub fn room_change(ticks: &[(f64, bool)]) -> Result<f64> {
    let mut changes = Vec::from_iter(ticks.iter().filter(|it| it.1).map(|it| it.0));
    ensure!(changes.len() > 10, "only {} rooms were entered", changes.len());
    changes.sort_by(f64::total_cmp);
    Ok(changes[changes.len() / 2])
}

/// Returns the microseconds of its usual change of room.
pub fn tabulate(table: &mut Table) -> Result<f64> {
    let (compiled, replay) = demo()?;
    let ticks = ticks(&compiled, &Launch::default(), &Vec::from_iter(replay.into_buttons()))?;
    let times = || ticks.iter().map(|it| it.0);
    table.note("Playthrough, mean tick", format!("{:.1} µs", times().sum::<f64>() / ticks.len() as f64));
    table.under("Playthrough, worst tick", times().fold(0.0, f64::max), 1000.0, "µs");
    let change = room_change(&ticks)?;
    table.note("Playthrough, median tick that enters a room", format!("{change:.0} µs"));
    Ok(change)
}
