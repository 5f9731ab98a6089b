//! `smallkey build --sizes`.

use std::io::{self, Write};

use smallkey_link::{Game, LinkedOverlay, Region};
use smallkey_pack::Storage;
use smallkey_player::printable;

pub fn print(game: &Game) -> io::Result<()> {
    let mut overlays: Vec<_> = game.overlays.iter().collect();
    overlays.sort_by_key(|overlay| (overlay.overlay_type, &overlay.name));
    let heading = ["overlay", "type", "layer", "code", "memory", "storage"].map(String::from);
    let rows: Vec<_> = [heading].into_iter().chain(overlays.iter().map(|overlay| row(game, overlay))).collect();
    let widths: [_; 5] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let mut output = io::stdout().lock();
    for [name, kind, layer, code, memory, storage] in rows {
        let [a, b, c, d, e] = widths;
        writeln!(output, "{name:a$}  {kind:b$}  {layer:c$}  {code:>d$}  {memory:>e$}  {storage}")?;
    }
    Ok(())
}

fn row(game: &Game, overlay: &LinkedOverlay) -> [String; 6] {
    let kind = &game.overlay_types[overlay.overlay_type];
    let Region { start, slot_size, slots } = kind.region;
    let storage = match kind.storage {
        Storage::Dynamic => "dynamic".into(),
        Storage::Slots => format!("slots: {slots} of {slot_size} bytes at {start:#x}"),
        Storage::Fixed => format!("fixed: {slot_size} bytes at {start:#x}"),
    };
    [
        printable(&overlay.name),
        kind.name.to_string(),
        ["kit", "game"].get(overlay.layer).unwrap_or(&"mod").to_string(),
        overlay.module.bytes.len().to_string(),
        overlay.module.declaration.memory_size.to_string(),
        storage,
    ]
}
