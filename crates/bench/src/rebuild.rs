//! Times the whole `smallkey build` command after a change to one overlay among many.

use std::fmt::Write;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Result, ensure};

use crate::many::{LANGUAGES, Many};

const ROUNDS: u32 = 9;

pub fn run(enemies: u32) -> Result<String> {
    let many = Many::new(enemies)?;
    let mut lines = format!("build cold overlays={enemies} seconds={:.2}\n", build(&many)?);
    for (enemy, language) in (0..).zip(LANGUAGES) {
        let mut times = Vec::new();
        for round in 0..ROUNDS {
            let export = [format!("export int v{round} = 1;"), format!("export! {{ fn f{round}() {{}} }}")];
            fs::write(many.source(enemy), fs::read_to_string(many.source(enemy))? + &export[enemy as usize] + "\n")?;
            times.push(build(&many)?);
        }
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        writeln!(lines, "rebuild {language} median_seconds={median:.3} worst_seconds={worst:.3}")?;
    }
    write!(lines, "rebuild nothing seconds={:.3}", build(&many)?)?;
    Ok(lines)
}

fn build(many: &Many) -> Result<f64> {
    // A build does not trust the time of a file that was saved a moment ago.
    thread::sleep(Duration::from_millis(50));
    let mut command = Command::new(env::current_exe()?.with_file_name("smallkey"));
    command.arg("build").arg(many.folder()).env("SMALLKEY_CACHE", many.cache());
    let started = Instant::now();
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(started.elapsed().as_secs_f64())
}
