//! Times each command as a whole, on a small game, the demo and a large game.

use std::fs;

use anyhow::Result;

use crate::large;
use crate::scratch::{checkout, copy, median, smallkey, time};
use crate::table::Table;

const COMMANDS: [&str; 7] = [
    "build",
    "run --headless --ticks 1",
    "render . --at SCENE -o build/scene.png",
    "explain --at SCENE",
    "test",
    "export --for desktop -o build/desktop",
    "export --for web -o build/web",
];

pub fn tabulate(table: &mut Table) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let [small, demo, large] = ["small", "demo", "large"].map(|name| folder.path().join(name));
    let new = median(5, || {
        let _ = fs::remove_dir_all(&small);
        time(&mut smallkey(folder.path(), "new small")?)
    })?;
    table.note("`new`", format!("{new:.0} ms"));
    copy(&checkout("games/lantern"), &demo)?;
    large::write(&large, large::ROOMS)?;
    for command in COMMANDS {
        let mut figures = Vec::new();
        for (game, scene) in [(&small, "dungeon"), (&demo, "cave"), (&large, "cave_0")] {
            let took = median(3, || {
                if command == "build" {
                    let _ = fs::remove_file(game.join("build/game.pack"));
                }
                time(&mut smallkey(game, &command.replace("SCENE", scene))?)
            })?;
            figures.push(format!("{took:.0}"));
        }
        let words = command.split(' ').take(if command.starts_with("export") { 3 } else { 1 });
        let work = format!("`{}`: template, demo, 2,000 rooms", Vec::from_iter(words).join(" "));
        table.note(work, format!("{} ms", figures.join(", ")));
    }
    let checks = [&small, &demo, &large].map(|game| match time(&mut smallkey(game, "check --seconds 20")?) {
        Ok(took) => anyhow::Ok(format!("{took:.0} ms")),
        Err(_) => Ok("not clean in 20 s".into()),
    });
    table.note("`check`: template, demo, 2,000 rooms", checks.into_iter().collect::<Result<Vec<_>>>()?.join(", "));
    Ok(())
}
