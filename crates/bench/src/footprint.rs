//! How much memory a command takes. Linux tells this in `/proc`.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Result, ensure};

/// Megabytes.
pub struct Footprint {
    pub peak: f64,
    /// What was resident, every few milliseconds.
    pub samples: Vec<f64>,
}

pub fn watch(command: &mut Command) -> Result<Footprint> {
    let mut child = command.stdout(Stdio::null()).spawn()?;
    let mut footprint = Footprint { peak: 0.0, samples: Vec::new() };
    while child.try_wait()?.is_none() {
        thread::sleep(Duration::from_millis(2));
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let megabytes = |key| {
            let kibibytes = status.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?;
            Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
        };
        footprint.peak = megabytes("VmHWM:").unwrap_or(footprint.peak);
        footprint.samples.extend(megabytes("VmRSS:"));
    }
    ensure!(child.wait()?.success(), "{command:?} failed");
    ensure!(footprint.peak > 0.0, "this system does not tell how much memory a program takes");
    Ok(footprint)
}
