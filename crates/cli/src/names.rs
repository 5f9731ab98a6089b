//! `smallkey names`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use smallkey_link::Game;
use smallkey_player::{link, printable};

use crate::games::Source;
use crate::mods::{Mods, with_mods};

#[derive(clap::Args)]
pub struct Options {
    /// A game folder, a pack or an exported game [default: this folder, or else the demo]
    game: Option<PathBuf>,
    #[command(flatten)]
    mods: Mods,
}

pub fn run(Options { game, mods }: Options) -> Result<()> {
    let source = Source::choose(game)?;
    let pack = with_mods(source.pack()?, &mods.mods)?;
    let (settings, mut lines) = (pack.settings(), Vec::new());
    lines.extend(settings.id.iter().map(|id| format!("game {id}")));
    lines.extend(settings.flags.keys().map(|name| format!("flag {name}")));
    for layer in &pack.layers {
        let messages = layer.texts.iter().flat_map(|file| smallkey_text::message_names(&file.content));
        lines.extend(messages.map(|name| format!("message {name}")));
        lines.extend(layer.fonts.keys().map(|name| format!("font {name}")));
        lines.extend(layer.headers.keys().map(|name| format!("header {name}")));
    }
    lines.extend(linked(&link(pack, source.name())?));
    lines.sort();
    lines.dedup();
    let mut output = std::io::stdout().lock();
    Ok(lines.iter().try_for_each(|line| writeln!(output, "{}", printable(line)))?)
}

fn linked(game: &Game) -> Vec<String> {
    let mut lines = Vec::new();
    for (kind, names) in [
        ("actor", &game.actor_names),
        ("action", &game.action_names),
        ("cue", &game.cue_names),
        ("cutscene", &game.cutscene_names),
        ("music", &game.music_names),
        ("palette", &game.palette_names),
        ("sound", &game.sound_names),
        ("state", &game.state_names),
    ] {
        lines.extend(names.all().map(|name| format!("{kind} {name}")));
    }
    for sprite in &game.sprites {
        lines.push(format!("sprite {} ({})", sprite.name, Vec::from_iter(sprite.animation_names.all()).join(", ")));
    }
    for table in &game.data.tables {
        lines.extend(table.row_names.all().map(|row| format!("row {}.{row}", table.name)));
    }
    for scene in game.scenes.iter().map(|scene| &scene.content) {
        let name = &scene.name;
        lines.extend(scene.rooms.iter().map(|room| {
            let (cells, tile) = (room.cells, room.tile_size);
            format!("room {name}:{} ({} by {} cells of {} by {})", room.name, cells.x, cells.y, tile.x, tile.y)
        }));
        lines.extend(scene.entrances.iter().map(|it| format!("entrance {name}:{}", it.name)));
        lines.extend(scene.families.iter().flat_map(|family| family.keys()).map(|tile| format!("tile {name}:{tile}")));
    }
    for overlay in &game.overlays {
        let name = format!("{} {}", game.overlay_types[overlay.overlay_type].name, overlay.name);
        lines.extend(overlay.module.declaration.exports.keys().map(|export| format!("export {name} {export}")));
        lines.push(format!("overlay {name}"));
    }
    lines
}
