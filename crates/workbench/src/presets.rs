//! Between a running game and a preset.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use smallkey_build::write_atomically;
use smallkey_core::Machine;
use smallkey_host::Edit;
use smallkey_link::PRESET_FOLDER;
use smallkey_pack::{Preset, Scope};

/// The room and the flags.
pub(crate) fn of(machine: &Machine) -> Preset {
    let (game, mut flags) = (machine.game(), machine.flags());
    // A new game would have these, so it has to say that they are gone.
    let starting = game.starting_flags.iter().map(|(flag, _)| &flag.name).filter(|name| machine.flag(name) == Ok(0));
    flags.extend(starting.map(|name| (name.clone(), 0)));
    let at = machine.room().map(|room| (&game.scenes[room.scene()].content, room.index()));
    Preset { at: at.map(|(scene, room)| format!("{}:{}", scene.name, scene.rooms[room].name)), flags }
}

pub(crate) fn file(folder: &Path, name: &str) -> PathBuf {
    folder.join(PRESET_FOLDER).join(format!("{name}.toml"))
}

pub(crate) fn save(preset: &Preset, folder: &Path, name: &str) -> Result<PathBuf> {
    let is_plain = !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || "-_ ".contains(letter));
    ensure!(is_plain, "a preset's name has letters, digits, spaces, - and _");
    ensure!(
        !folder.join(PRESET_FOLDER).is_symlink(),
        "{PRESET_FOLDER} is a link, and presets stay inside the game's folder"
    );
    write_atomically(&file(folder, name), toml::to_string(preset)?.as_bytes())?;
    Ok(file(folder, name))
}

/// What takes a running game to a preset.
pub(crate) fn edits(machine: &Machine, preset: &Preset) -> Vec<Edit> {
    let game = machine.game();
    let cleared = machine.flags().into_keys().map(|name| (name, 0));
    let starting = game.starting_flags.iter().map(|(flag, value)| (flag.name.clone(), *value));
    let place = preset.at.as_ref().and_then(|at| game.place(at).ok()).unwrap_or(game.start);
    let scene = &game.scenes[place.scene].content;
    // They are set before he is there.
    let placed = |(name, value): (String, i32)| match game.flags.scope(&name) {
        Some(Scope::Scene) => (format!("{name}@{}", scene.name), value),
        Some(Scope::Room) => (format!("{name}@{}:{}", scene.name, scene.rooms[place.room].name), value),
        _ => (name, value),
    };
    let pokes =
        cleared.chain(starting.chain(preset.flags.clone()).map(placed)).map(|(name, value)| Edit::Poke(name, value));
    let spot = place.entrance.map_or(&scene.rooms[place.room].name, |entrance| &scene.entrances[entrance].name);
    pokes.chain([Edit::Warp(format!("{}:{spot}", scene.name))]).collect()
}
