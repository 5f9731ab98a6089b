//! Writes a replay as it is played, so that a crash loses only its last moments.

use std::io::{self, Write};

use smallkey_abi::{Buttons, TICKS_PER_SECOND};

use super::{Header, quoted_if_awkward};
use crate::edit::Edit;

pub struct Recorder<W> {
    pub(super) output: W,
    held: Buttons,
    ticks: u32,
}

impl<W: Write> Recorder<W> {
    pub fn new(mut output: W, header: &Header) -> io::Result<Self> {
        for (word, name) in [("preset", &header.preset), ("at", &header.at)] {
            name.iter().try_for_each(|name| writeln!(output, "{word} {}", quoted_if_awkward(name)))?;
        }
        if header.skips_menus {
            writeln!(output, "skip-menus")?;
        }
        if let Some(language) = &header.language {
            writeln!(output, "language {}", quoted_if_awkward(language))?;
        }
        for (word, values) in [("set", &header.flags), ("option", &header.options)] {
            for (name, value) in values {
                writeln!(output, "{word} {}", quoted_if_awkward(&format!("{name}={value}")))?;
            }
        }
        if header.has_saves() {
            writeln!(output, "saves {}", serde_json::to_string(&header.files)?)?;
        }
        Ok(Self { output, held: Buttons::NONE, ticks: 0 })
    }

    pub fn tick(&mut self, buttons: Buttons) -> io::Result<()> {
        if buttons != self.held || self.ticks == 60 * TICKS_PER_SECOND {
            self.flush()?;
        }
        (self.held, self.ticks) = (buttons, self.ticks + 1);
        Ok(())
    }

    pub fn edits(&mut self, edits: &[Edit]) -> io::Result<()> {
        edits.iter().try_for_each(|edit| self.flush().and_then(|()| writeln!(self.output, "{edit}")))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let names: Vec<_> =
            Buttons::NAMED.iter().filter(|(_, button)| self.held.any(*button)).map(|&(name, _)| name).collect();
        match std::mem::take(&mut self.ticks) {
            0 => {}
            ticks => writeln!(self.output, "{ticks} {}", if names.is_empty() { "-".into() } else { names.join("+") })?,
        }
        self.output.flush()
    }
}
