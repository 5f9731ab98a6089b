//! What a running game writes to standard error.

use smallkey_core::{Event, Machine};

/// Prints the latest tick's logs and faults, and returns whether there was a fault.
pub fn report(machine: &Machine) -> bool {
    smallkey_host::lines(machine).for_each(|line| tell(&line));
    machine.events().iter().any(|event| matches!(event, Event::Fault(_)))
}

pub(crate) fn tell(line: &str) {
    anstream::eprintln!("{}", printable(line));
}

/// An overlay's text must not be able to send commands to the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}
