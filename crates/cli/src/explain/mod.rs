//! `smallkey explain`.

mod picture;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;
use smallkey_abi::{Point, Rect};
use smallkey_player::{printable, report, save_png};
use smallkey_workbench::explanation::Explanation;

use crate::games::Source;
use crate::inspection::{Flags, Inspection};
use crate::mods::Mods;

#[derive(clap::Args)]
pub struct Options {
    /// A game folder or a pack [default: this folder, or else the demo]
    game: Option<PathBuf>,
    /// The room. An entrance's name works in place of a room's
    #[arg(long, value_name = "SCENE:ROOM")]
    at: String,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    mods: Mods,
    /// Tell only of this column and row of the room, but all that there is to tell
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    cell: Option<Point>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Draw the room after each stage, side by side
    #[arg(short, long, value_name = "FILE.png")]
    output: Option<PathBuf>,
}

fn parse_cell(text: &str) -> Result<Point, &'static str> {
    let cell = text.split_once(',').and_then(|(x, y)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
    cell.ok_or("expected a column and a row, such as 3,7")
}

/// Returns whether every hook ran without a fault.
pub fn run(options: Options) -> Result<bool> {
    let game = Source::choose(options.game)?.load(&options.mods.mods)?;
    let Inspection { mut machine, place } = Inspection::new(game, Some(options.at), options.flags)?;
    let (game, mut history) = (machine.game().clone(), Vec::new());
    let scene = &game.scenes[place.scene].content;
    let (room, Point { x: columns, y: rows }) = (&scene.rooms[place.room], scene.rooms[place.room].cells);
    ensure!(
        options.cell.is_none_or(|cell| Rect::at(Point::ZERO, room.cells).contains(cell)),
        "room `{}` has cells 0,0 to {},{}",
        room.name,
        columns - 1,
        rows - 1
    );
    machine.load_room(place.scene, place.room, Some(&mut history));
    let has_faulted = report(&machine);

    if let Some(file) = &options.output {
        save_png(picture::draw(&game, &history, options.cell)?, file)?;
    }
    let explanation = Explanation { game: &game, own: room, cell: options.cell };
    let stages = history.iter().map(|record| (record.stage.name(), explanation.of(record)));
    let mut output = io::BufWriter::new(io::stdout().lock());
    if options.json {
        let stages: Vec<_> = stages.map(|(name, changes)| json!({"name": name, "changes": changes})).collect();
        writeln!(output, "{}", json!({"scene": scene.name, "room": room.name, "stages": stages}))?;
    } else {
        for (name, changes) in stages {
            writeln!(output, "{name}")?;
            changes.iter().try_for_each(|change| writeln!(output, "    {}", printable(&change.to_string())))?;
        }
    }
    output.flush()?;
    Ok(!has_faulted)
}
