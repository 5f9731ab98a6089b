//! Plays the demo's recorded playthrough, as a headless run does.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use smallkey_core::Launch;
use smallkey_link::Game;
use smallkey_native::Compiled;
use smallkey_player::replay::Replay;

pub fn demo() -> Result<(Compiled, Replay)> {
    let game = Game::link(smallkey_bundle::demo()).0.context("the demo does not link")?;
    let compiled = Compiled::new(Arc::new(game), None)?;
    compiled.finish();
    Ok((compiled, Replay::read(&crate::checkout("games/lantern/tests/playthrough.replay"))?))
}

pub fn run() -> Result<String> {
    let (compiled, replay) = demo()?;
    let buttons: Vec<_> = replay.into_buttons().collect();
    let (mut machine, mut total, mut worst) = (compiled.power_on(Launch::default())?, Duration::ZERO, Duration::ZERO);
    for &held in &buttons {
        let started = Instant::now();
        machine.tick(held);
        let took = started.elapsed();
        (total, worst) = (total + took, worst.max(took));
    }
    ensure!(machine.state() == Some("credits"), "the playthrough does not reach the credits");
    let (ticks, worst) = (buttons.len(), worst.as_micros());
    Ok(format!(
        "playthrough ticks={ticks} ticks_per_second={:.0} worst_tick_us={worst}",
        ticks as f64 / total.as_secs_f64()
    ))
}
