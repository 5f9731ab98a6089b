//! Times the whole `smallkey check` command, on games that are built already.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result};

use crate::dungeons::{self, Plan};

const SEEDS: u64 = 2;

pub fn run(keep: Option<PathBuf>) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let mut lines = format!("check demo {}\n", check(&crate::checkout("games/lantern"), scratch.path())?);
    let folder = keep.unwrap_or(scratch.path().join("game"));
    for (is_careless, is_in_order, seed) in
        [true, false].into_iter().flat_map(|careless| (0..2 * SEEDS).map(move |it| (careless, it < SEEDS, it)))
    {
        let rooms = dungeons::write(&folder, Plan { is_in_order, is_careless, seed })?;
        let kind =
            [if is_in_order { "in_order" } else { "any_order" }, if is_careless { "careless" } else { "careful" }];
        writeln!(lines, "check {} rooms={rooms} {}", kind.join(" "), check(&folder, scratch.path())?)?;
    }
    Ok(lines.trim_end().into())
}

fn check(game: &Path, scratch: &Path) -> Result<String> {
    let smallkey = env::current_exe()?.with_file_name("smallkey");
    // A build does not trust the time of a file that was saved a moment ago.
    thread::sleep(Duration::from_millis(50));
    Command::new(&smallkey).arg("build").arg(game).output()?;
    let started = Instant::now();
    let output = Command::new(&smallkey)
        .arg("check")
        .arg(game)
        .args(["--seconds", "40", "-o"])
        .arg(scratch.join("pictures"))
        .output()?;
    let (seconds, text) = (started.elapsed().as_secs_f64(), String::from_utf8(output.stdout)?);
    let verdict = text.lines().find_map(|line| line.strip_prefix("Softlock search: "));
    Ok(format!(
        "seconds={seconds:.2} ({})",
        verdict.with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?
    ))
}
