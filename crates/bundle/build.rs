//! Builds the kit and the demo with the same code that builds users' games.

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use smallkey_build::{Builder, Built, Report};
use smallkey_pack::Pack;

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let (kit, demo) = (root.join("kit"), root.join("games/lantern"));
    // Not the demo's whole folder, since playing it writes a pack there.
    let demo_sources = fs::read_dir(&demo)
        .expect("the demo is in the checkout")
        .flatten()
        .filter(|entry| entry.file_name() != "build");
    for source in demo_sources.map(|entry| entry.path()).chain([kit.clone(), root.join("templates")]) {
        println!("cargo::rerun-if-changed={}", source.display());
    }

    let builder = Builder { cache: out.join("cache") };
    let kit = write(builder.layer(&kit, Pack::default()), &out.join("kit.pack"));
    write(builder.game(&demo, kit), &out.join("demo.pack"));
}

fn write(built: Result<Built, Report>, file: &Path) -> Pack {
    let Built { pack, warnings } = built.unwrap_or_else(|report| {
        anstream::eprintln!("{report}");
        process::exit(1)
    });
    anstream::adapter::strip_str(&warnings.to_string())
        .to_string()
        .lines()
        .for_each(|line| println!("cargo::warning={line}"));
    fs::write(file, pack.to_bytes().expect("the kit and demo are small")).expect("OUT_DIR is writable");
    pack
}
