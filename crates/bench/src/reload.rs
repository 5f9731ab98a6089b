//! From saving a source of the running demo to the first picture of the new build.

use std::fmt::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, bail};
use smallkey_abi::{Buttons, TICKS_PER_SECOND};
use smallkey_build::Builder;
use smallkey_player::{Options, Session, Tools, link};
use smallkey_render::Canvas;
use smallkey_vm::Compiled;
use smallkey_workbench::{Project, Workbench};

use crate::scratch::{checkout, copy};

const ROUNDS: u32 = 9;
const C: &str = "src/actor/enemy_0.c";
const RUST: &str = "src/actor/enemy_1.rs";

/// What each is called, its file, and what is added to that. `@` is the round.
const CHANGES: [(&str, &str, &str, &str); 7] = [
    ("map", "maps/overworld/home.tmx", "</objectgroup>", r#"<object id="90@" type="pot" x="16" y="1@0"/>"#),
    ("sprite", "sprites/pot.toml", "", "\n[animations.added_@]\nframes = [0]\n"),
    ("text", "text/en.ftl", "", "\nadded-@ = Words\n"),
    ("cutscene", "cutscenes/keeper.kdl", "", "\nwait @\n"),
    ("data", "data/enemies.toml", "", "\n[added_@]\n"),
    ("c", C, "", "\nexport int added_@ = 1;\n"),
    ("rust", RUST, "", "\nexport! { fn added_@() {} }\n"),
];

pub fn run() -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let (folder, builder) = (scratch.path().join("game"), Builder { cache: scratch.path().join("cache") });
    copy(&checkout("games/lantern"), &folder)?;
    fs::create_dir_all(folder.join("src/actor"))?;
    for (layer, file) in
        [("bench/overlays", C), ("bench/overlays", RUST), ("kit", "sprites/pot.png"), ("kit", "sprites/pot.toml")]
    {
        fs::copy(checkout(layer).join(file), folder.join(file))?;
    }
    let pack = builder.game(&folder, smallkey_bundle::kit())?.pack;
    let compiled = Compiled::new(Arc::new(link(pack.clone(), &folder)?), Some(builder.cache.join("code")))?;
    compiled.finish();
    let options =
        Options { headless: true, skip_menus: true, flags: vec![("seen:opening".into(), 1)], ..Options::default() };
    let mut session = Session::start(compiled, &options)?;
    let mut bench =
        Workbench::live(Some(Project { builder, below: smallkey_bundle::kit(), folders: vec![folder.clone()], pack }));
    bench.start(&mut session)?;

    let mut lines = String::new();
    for (name, file, before, addition) in CHANGES {
        let mut times = Vec::new();
        for round in 1..=ROUNDS {
            thread::sleep(Duration::from_millis(400));
            let mut text = fs::read_to_string(folder.join(file))?;
            text.insert_str(text.rfind(before).unwrap_or(text.len()), &addition.replace('@', &round.to_string()));
            let (builds, saved) = (bench.builds, Instant::now());
            fs::write(folder.join(file), text)?;
            while bench.builds == builds {
                thread::sleep(Duration::from_secs(1) / TICKS_PER_SECOND);
                bench.tick(&mut session, Buttons::NONE)?;
                if let Some(error) = &bench.build_error {
                    bail!("{error}");
                }
            }
            std::hint::black_box(Canvas::of(&session.machine));
            times.push(saved.elapsed().as_millis());
        }
        times.sort_unstable();
        writeln!(lines, "reload {name} median_ms={} worst_ms={}", times[times.len() / 2], times[times.len() - 1])?;
    }
    Ok(lines.trim_end().into())
}
