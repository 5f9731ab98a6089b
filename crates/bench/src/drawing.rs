//! Draws three layers and 200 sprites at 320 by 180, and has SDL's software blitter draw the same.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use smallkey_abi::Buttons;
use smallkey_core::draw::Draw;
use smallkey_core::{Launch, Machine};
use smallkey_pack::{Style, WHITE, unpremultiply};
use smallkey_render::Canvas;

use crate::crowd::mix::mix;
use crate::maps::properties;
use crate::scratch::{self, checkout};
use crate::table::Table;

const SPRITES: usize = 200;
const FRAMES: usize = 300;
const RUNS: usize = 9;
/// SDL rounds otherwise where it blends.
const TOLERANCE: u8 = 3;

pub fn tabulate(table: &mut Table) -> Result<()> {
    let folder = tempfile::tempdir()?;
    write_game(folder.path())?;
    let compiled = scratch::build(&["bench/crowd"], folder.path())?;
    let (mut canvas, mut ours) = (Canvas::new(compiled.game().screen), f64::MAX);
    for _ in 0..RUNS {
        let (mut machine, mut seconds) = (compiled.power_on(Launch::default())?, 0.0);
        for _ in 0..FRAMES {
            machine.tick(Buttons::NONE);
            let started = Instant::now();
            canvas.show(&machine);
            seconds += started.elapsed().as_secs_f64();
        }
        ours = ours.min(seconds * 1e6 / FRAMES as f64);
    }
    let theirs = sdl(folder.path(), &blits(compiled.power_on(Launch::default())?)?, &canvas)?;
    table.race("Drawing three layers and 200 sprites", ours, ("SDL2", theirs));
    Ok(())
}

/// The demo's dungeon tiles: a floor, and two layers of any of them that are each a third full.
fn write_game(folder: &Path) -> Result<()> {
    let tiles = smallkey_build::read_image(&checkout("games/lantern/tiles/dungeon.png"))?;
    let count = (tiles.width / 16 * (tiles.height / 16)) as u32;
    let layer = |number: u32| {
        let tile = |roll: u32| {
            if number == 0 { 1 + roll % 4 } else { u32::from(roll.is_multiple_of(3)) * (1 + roll / 3 % count) }
        };
        let cells = Vec::from_iter((0..240).map(|cell| tile(mix(cell + 240 * number)).to_string()));
        format!(r#"<layer name="{number}"><data encoding="csv">{}</data></layer>"#, cells.join(","))
    };
    let actor = |index| format!(r#"<object type="wanderer">{}</object>"#, properties(&format!("index={index}")));
    let map = format!(
        r#"<map width="20" height="12" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
        {}<objectgroup>{}</objectgroup></map>"#,
        String::from_iter((0..3).map(layer)),
        String::from_iter((0..SPRITES).map(actor))
    );
    scratch::write(folder, "maps/room.tmx", map)?;
    scratch::write(folder, "game.toml", "")?;
    [
        ("games/lantern/tiles/dungeon.png", "maps/tiles.png"),
        ("kit/sprites/guard.png", "sprites/wanderer.png"),
        ("kit/sprites/guard.toml", "sprites/wanderer.toml"),
    ]
    .into_iter()
    .try_for_each(|(file, copy)| scratch::write(folder, copy, fs::read(checkout(file))?))
}

/// All the frames, as `bench/sdl/blit.c` takes them. So SDL is not timed for finding or sorting what to draw.
fn blits(mut machine: Machine) -> Result<Vec<u8>> {
    let (game, mut places, mut images, mut blits) = (machine.game().clone(), BTreeMap::new(), Vec::new(), Vec::new());
    for _ in 0..FRAMES {
        let mut steps = Vec::new();
        machine.tick(Buttons::NONE);
        machine.draw(|step| steps.push(step));
        for step in steps {
            let (sprite, id, at) = match step {
                Draw::Image { image, at, style: Style::PLAIN } => (None, image as usize, at),
                Draw::Sprite { sprite, image, at, tint: WHITE } => (Some(sprite), image as usize, at),
                // The floor hides the background, and the room fills the screen.
                Draw::Clip(_) | Draw::Fill { .. } => continue,
                other => bail!("SDL is not told how to draw {other:?}"),
            };
            let next = places.len() as i32;
            let place = *places.entry((sprite, id)).or_insert(next);
            if place == next {
                let bank = sprite.and_then(|sprite| game.sprites[sprite].bank.unpack());
                let image = &bank.as_deref().unwrap_or(&game.images)[id];
                images.extend([image.width, image.height]);
                images.extend(image.pixels().iter().map(|&pixel| i32::from_ne_bytes(unpremultiply(pixel))));
            }
            blits.extend([place, at.x, at.y]);
        }
    }
    let head = vec![game.screen.x, game.screen.y, places.len() as i32];
    let numbers = [head, images, vec![FRAMES as i32, blits.len() as i32 / 3], blits].concat();
    Ok(numbers.into_iter().flat_map(i32::to_ne_bytes).collect())
}

/// Its microseconds a frame, if it is installed.
fn sdl(folder: &Path, blits: &[u8], ours: &Canvas) -> Result<Option<f64>> {
    let flags = Command::new("pkg-config").args(["--cflags", "--libs", "sdl2"]).output();
    let Some(flags) = flags.ok().filter(|it| it.status.success()) else { return Ok(None) };
    let (program, input) = (folder.join("blit"), folder.join("blits"));
    let mut compiler = Command::new("cc");
    compiler.arg("-O2").arg(checkout("bench/sdl/blit.c")).arg("-o").arg(&program);
    scratch::time(compiler.args(String::from_utf8(flags.stdout)?.split_whitespace()))?;
    fs::write(&input, blits)?;
    let output = Command::new(program).stdin(File::open(input)?).output()?.stdout;
    let Some((&nanoseconds, picture)) = output.split_first_chunk() else { bail!("SDL drew nothing") };
    let worst = ours.pixels().as_flattened().iter().zip(picture).map(|(&one, &other)| one.abs_diff(other)).max();
    ensure!(worst.is_some_and(|worst| worst <= TOLERANCE), "SDL's picture differs by {worst:?} of 255");
    Ok(Some(f64::from(i32::from_ne_bytes(nanoseconds)) / 1e3))
}
