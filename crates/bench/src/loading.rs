//! Times whole ticks in which an overlay calls `ovl_load`, and watches memory over a million loads.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use smallkey_abi::Buttons;
use smallkey_build::Builder;
use smallkey_core::{Event, Launch, Machine};
use smallkey_link::Game;
use smallkey_vm::Compiled;

use crate::many::{LANGUAGES, Many};

const CYCLES_PER_TICK: u32 = 1000;

pub fn run(enemies: u32) -> Result<String> {
    let many = Many::new(enemies)?;
    let pack = Builder { cache: many.cache() }.game(&many.folder(), smallkey_bundle::kit())?.pack;
    let compiled = Compiled::new(Arc::new(Game::link(pack).0.context("the game does not link")?), None)?;
    // As a run in a window does before its first frame.
    compiled.finish();
    let mut lines = String::new();
    for (first, language) in (0..).zip(LANGUAGES) {
        let mut machine = compiled.power_on(Launch::default())?;
        let ones = (first..enemies).step_by(LANGUAGES.len()).map(|enemy| tick(&mut machine, enemy, 0));
        let mut times = ones.collect::<Result<Vec<_>>>()?;
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        writeln!(lines, "first_load {language} median_us={median:.1} worst_us={worst:.1}")?;

        let mut machine = compiled.power_on(Launch::default())?;
        let mut total = tick(&mut machine, first, CYCLES_PER_TICK)?;
        let before = memory(&machine)?;
        for _ in 1..1_000_000 / CYCLES_PER_TICK {
            total += tick(&mut machine, first, CYCLES_PER_TICK)?;
        }
        write!(lines, "million_cycles {language} us_per_cycle={:.2}", total / 1e6)?;
        for ((name, before), (_, after)) in before.into_iter().zip(memory(&machine)?) {
            write!(lines, " {name}={before}->{after}")?;
        }
        lines += "\n";
    }
    Ok(lines.trim_end().into())
}

/// In microseconds.
fn tick(machine: &mut Machine, enemy: u32, cycles: u32) -> Result<f64> {
    let started = Instant::now();
    machine.tick(Buttons(enemy | cycles << 8));
    let time = started.elapsed();
    let events = machine.events();
    ensure!(
        !events.is_empty() && events.iter().all(|event| matches!(event, Event::Overlay { .. } | Event::Object { .. })),
        "{events:?}"
    );
    Ok(time.as_secs_f64() * 1e6)
}

fn memory(machine: &Machine) -> Result<[(&'static str, usize); 3]> {
    let process = memory_stats::memory_stats().context("this system does not tell a process's memory")?;
    Ok([
        ("process_bytes", process.physical_mem),
        ("overlay_memory_bytes", machine.memory_size()),
        ("heap_bytes", machine.heap_in_use() as usize),
    ])
}
