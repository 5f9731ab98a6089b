//! Keeps ten minutes of the demo, and seeks in them.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use smallkey_abi::TICKS_PER_SECOND;
use smallkey_core::Launch;
use smallkey_host::replay::Replay;
use smallkey_workbench::History;
use smallkey_workbench::explore::RandomButtons;

const TICKS: u64 = 600 * TICKS_PER_SECOND as u64;
/// Of the playthrough, so that it stops short of the ending. Random buttons follow.
const SHARE_PLAYED: f64 = 0.8;
const SEEKS: u32 = 2000;

fn resident() -> Result<usize> {
    Ok(memory_stats::memory_stats().context("this system does not tell of memory")?.physical_mem)
}

pub fn run() -> Result<String> {
    let (compiled, playthrough) = crate::playthrough::demo()?;
    let mut known = playthrough.buttons_after(0).take((playthrough.ticks as f64 * SHARE_PLAYED) as usize);
    let (mut machine, mut log, mut random) =
        (compiled.power_on(Launch::default())?, Replay::default(), RandomButtons::new(1));
    let (before, mut history, mut keeping) = (resident()?, History::new(&machine), Duration::ZERO);
    for _ in 0..TICKS {
        let (buttons, began) = (known.next().unwrap_or_else(|| random.next_for(&machine)), Instant::now());
        machine.tick(buttons);
        let ticked = Instant::now();
        log.push(buttons);
        history.note_tick(&machine, ticked - began);
        keeping += ticked.elapsed();
    }
    let megabytes = (resident()? - before) as f64 / 1e6;
    let (mut random, mut seeks) = (fastrand::Rng::with_seed(1), Vec::new());
    for _ in 0..SEEKS {
        let began = Instant::now();
        history.seek(&mut machine, &log, random.u64(0..=TICKS))?;
        seeks.push(began.elapsed().as_secs_f64() * 1e3);
    }
    seeks.sort_by(f64::total_cmp);
    Ok(format!(
        "rewind ticks={TICKS} megabytes={megabytes:.1} us_per_tick={:.2} median_seek_ms={:.2} worst_seek_ms={:.2}",
        keeping.as_secs_f64() * 1e6 / TICKS as f64,
        seeks[seeks.len() / 2],
        seeks[seeks.len() - 1]
    ))
}
