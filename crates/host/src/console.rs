//! What a game has to say outside its picture.

use smallkey_core::{Event, Machine};
use smallkey_pack::Pack;

/// The latest tick's logs and faults.
pub fn lines(machine: &Machine) -> impl Iterator<Item = String> {
    machine.events().iter().filter_map(|event| match event {
        Event::Fault(fault) => Some(format!("tick {}: {fault:#}", machine.ticks())),
        Event::Log { overlay, text } => Some(format!("[{overlay}] {text}")),
        _ => None,
    })
}

/// The licences and credits of every layer, from the top.
pub fn notices(pack: &Pack) -> String {
    let all = pack.layers.iter().rev().flat_map(|layer| &layer.notices);
    all.map(|(name, text)| format!("== {name} ==\n\n{}\n\n", Vec::from_iter(text.lines()).join("\n"))).collect()
}
