//! What a running game writes to standard error.

use smallkey_core::{Event, Machine};

/// Prints the latest tick's logs and faults, and returns whether there was a fault.
pub fn report(machine: &Machine) -> bool {
    for event in machine.events() {
        let line = match event {
            Event::Fault(fault) => format!("tick {}: {fault:#}", machine.ticks()),
            Event::Log { overlay, text } => format!("[{overlay}] {text}"),
            _ => continue,
        };
        anstream::eprintln!("{}", printable(&line));
    }
    machine.events().iter().any(|event| matches!(event, Event::Fault(_)))
}

/// An overlay's text must not be able to send commands to the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}
