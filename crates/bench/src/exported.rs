//! The exported demo: how soon it shows its first frame, and how much memory ten hours take.

use std::fs::{self, File};
use std::io::BufWriter;
use std::process::Command;

use anyhow::Result;
use smallkey_abi::{Buttons, TICKS_PER_SECOND};
use smallkey_host::replay::Replay;

use crate::footprint;
use crate::scratch::{checkout, median, smallkey, time};
use crate::table::Table;

const TEN_HOURS: u64 = 10 * 3600 * TICKS_PER_SECOND as u64;

pub fn tabulate(table: &mut Table) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (folder, cache) = (folder.path(), folder.path().join("cache"));
    time(&mut smallkey(folder, "export --for desktop -o .")?)?;
    let demo = |arguments: &str| {
        let mut command = Command::new(folder.join("Lantern"));
        command.arg("--headless").args(arguments.split(' ')).current_dir(folder).env("SMALLKEY_CACHE", &cache);
        command
    };
    let first_frame = || time(&mut demo("--ticks 1 --screenshot first.png"));
    let cold = median(9, || first_frame().and_then(|took| Ok(fs::remove_dir_all(&cache).map(|()| took)?)))?;
    table.under("Export, first frame of the very first launch", cold, 300.0, "ms");

    long_play()?.write(BufWriter::new(File::create(folder.join("long.replay"))?))?.flush()?;
    let compiling = footprint::watch(&mut demo("--replay long.replay --ticks 300000"))?;
    table.under("Export, first frame with a warm cache", median(21, first_frame)?, 50.0, "ms");
    table.under("Export, peak memory of the very first launch", compiling.peak, 40.0, "MB");
    let long = footprint::watch(&mut demo("--replay long.replay"))?;
    table.under("Export, peak memory in ten hours", long.peak, 40.0, "MB");
    let [early, late] = [1, 19].map(|twentieths| long.samples[long.samples.len() * twentieths / 20]);
    table.judge(
        "Export, memory early and late in them",
        format!("{early:.1} and {late:.1} MB"),
        "flat",
        late < 1.05 * early,
    );
    Ok(())
}

/// The first half of the playthrough, and then random buttons.
fn long_play() -> Result<Replay> {
    let mut replay = smallkey_player::read_replay(&checkout("games/lantern/tests/playthrough.replay"))?;
    replay.truncate(replay.ticks / 2);
    let mut random = fastrand::Rng::with_seed(1);
    while replay.ticks < TEN_HOURS {
        let [way, other] = [4, 8].map(|choices| Buttons::NAMED[random.usize(..choices)].1);
        (0..random.u32(1..40)).for_each(|_| replay.push(way | other));
    }
    Ok(replay)
}
