//! The replay that brings a fault about again.

use std::path::Path;

use anyhow::Result;
use smallkey_build::write_atomically;
use smallkey_core::{Event, Fault, Machine};
use smallkey_host::Edit;
use smallkey_host::replay::{Header, Replay};
use smallkey_vm::Compiled;

use crate::presets;

pub(crate) fn first_fault(machine: &Machine) -> Option<&Fault> {
    machine.events().iter().find_map(|event| if let Event::Fault(fault) = event { Some(fault) } else { None })
}

/// Where a new build took over. Buttons from power-on may no longer lead there.
pub(crate) struct Handover {
    tick: u64,
    /// One with no buttons that starts as near to there as a replay can.
    start: Replay,
}

impl Handover {
    pub fn of(machine: &Machine, header: &Header) -> Self {
        let preset = presets::of(machine);
        let mut start = Replay {
            header: Header { preset: None, at: preset.at, flags: preset.flags, ..header.clone() },
            ..Replay::default()
        };
        machine.hero().into_iter().for_each(|hero| start.add_edit(Edit::Stand(hero.position)));
        Self { tick: machine.ticks(), start }
    }

    fn rest_of(&self, log: &Replay) -> Replay {
        let mut replay = self.start.clone();
        for (tick, buttons) in (self.tick + 1..).zip(log.buttons_after(self.tick)) {
            replay.push(buttons);
            log.edits_after(tick).iter().for_each(|edit| replay.add_edit(edit.clone()));
        }
        replay
    }
}

/// Returns whether it is known to fault in the same way.
pub(crate) fn write_replay(
    file: &Path,
    (compiled, fault): (&Compiled, &Fault),
    log: Replay,
    handover: Option<&Handover>,
) -> Result<bool> {
    let (replay, is_sure) = match handover.map(|handover| handover.rest_of(&log)) {
        None => (log, true),
        Some(rest) => [&rest, &log]
            .into_iter()
            .find(|it| faults_so(compiled, it, fault))
            .map_or((rest.clone(), false), |it| (it.clone(), true)),
    };
    save(&replay, &fault.to_string(), file).map(|()| is_sure)
}

pub(crate) fn save(replay: &Replay, remark: &str, file: &Path) -> Result<()> {
    let mut text = format!("# {}\n", remark.replace(char::is_control, " ")).into_bytes();
    replay.write(&mut text)?;
    Ok(write_atomically(file, &text)?)
}

pub(crate) fn is_alike(one: &Fault, other: &Fault) -> bool {
    let words = |fault: &Fault| fault.message.replace(|letter: char| letter.is_ascii_digit(), "");
    (&one.overlay, &one.function, one.backtrace.first(), words(one))
        == (&other.overlay, &other.function, other.backtrace.first(), words(other))
}

fn faults_so(compiled: &Compiled, replay: &Replay, fault: &Fault) -> bool {
    let Ok(Ok(mut machine)) = replay.header.launch(compiled.game()).map(|launch| compiled.power_on(launch)) else {
        return false;
    };
    let has_it = |machine: &Machine| first_fault(machine).is_some_and(|own| is_alike(own, fault));
    has_it(&machine)
        || replay.buttons_after(0).any(|buttons| {
            let is_playable = replay.edit(&mut machine).is_ok();
            machine.tick(buttons);
            is_playable && has_it(&machine)
        })
}
