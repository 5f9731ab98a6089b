//! `smallkey render`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use smallkey_abi::{Point, Rect};
use smallkey_build::{Preview, has_aseprite_extension, preview, read_image};
use smallkey_core::draw::{Draw, flat_room};
use smallkey_core::room::{self, LiveRoom};
use smallkey_link::{LinkedScene, MANIFEST};
use smallkey_pack::{Image, MAX_COORDINATE, MAX_IMAGE_SIDE, Style};
use smallkey_player::{report, save_png};
use smallkey_render::{Art, Canvas};

use crate::games::Source;
use crate::inspection::{Flags, Inspection};
use crate::mods::Mods;

#[derive(clap::Args)]
pub struct Options {
    /// A Tiled map or world, an LDtk project, an Aseprite file, or a game's folder or pack
    file: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// The map's pixels to draw; X and Y may be negative [default: all]
    #[arg(long, value_name = "X,Y,W,H", value_parser = parse_region, allow_hyphen_values = true)]
    region: Option<Rect>,
    /// Draw on the map's background colour instead of on transparency
    #[arg(long)]
    background: bool,
    /// Which of an LDtk project's levels to draw [default: the first]
    #[arg(long, value_name = "ID")]
    level: Option<String>,
    /// Which of a game's scenes to draw [default: the one that it begins in]
    #[arg(long, value_name = "SCENE")]
    at: Option<String>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    mods: Mods,
}

fn parse_region(text: &str) -> Result<Rect, String> {
    let numbers: Result<Vec<i32>, _> = text.split(',').map(|number| number.trim().parse()).collect();
    let Ok(&[x, y, width, height]) = numbers.as_deref() else {
        return Err("expected four whole numbers, such as 0,0,320,180".into());
    };
    if ![width, height].iter().all(|side| (1..=MAX_IMAGE_SIDE).contains(side)) {
        return Err(format!("W and H are from 1 to {MAX_IMAGE_SIDE}"));
    }
    if x.unsigned_abs().max(y.unsigned_abs()) > MAX_COORDINATE as u32 {
        return Err(format!("X and Y are within {MAX_COORDINATE} of 0"));
    }
    Ok(Rect::new(x, y, width, height))
}

/// Returns whether every hook ran without a fault.
pub fn run(options: Options) -> Result<bool> {
    let Options { file, region, .. } = &options;
    let is_game = file.is_dir() || file.ends_with(MANIFEST) || file.extension() == Some("pack".as_ref());
    ensure!(
        is_game || options.at.is_none() && options.flags.flags.is_empty() && options.mods.mods.is_empty(),
        "--at, --set and --mod are for a game, and {} is one file; name the game's folder",
        file.display()
    );
    if is_game {
        return draw_scene(options);
    }
    let canvas = if has_aseprite_extension(file) {
        let image = read_image(file)?;
        let region = region.unwrap_or(Rect::at(Point::ZERO, image.size()));
        let mut canvas = Canvas::new(region.size());
        canvas.draw(Art::plain(&[image]), Draw::Image { image: 0, at: -region.corner(), style: Style::PLAIN });
        canvas
    } else {
        let Preview { images, scene, region } = preview(file, *region, options.level.as_deref())?;
        let (scene, mut canvas) = (LinkedScene::plain(scene), Canvas::new(region.size()));
        for (index, room) in scene.content.rooms.iter().enumerate() {
            let (source, live) = (room::Source { scene: &scene, index }, LiveRoom::plain(&scene, index));
            let view = region.moved(-room.origin);
            draw_room(&images, source, &live, view, options.background, |step| canvas.draw(Art::plain(&images), step));
        }
        canvas
    };
    save_png(canvas, &options.output).map(|()| true)
}

/// Every room but those that are another's alternate, each as it would load with these flags.
fn draw_scene(options: Options) -> Result<bool> {
    let game = Source::choose(Some(options.file))?.load(&options.mods.mods)?;
    let Inspection { mut machine, place } = Inspection::new(game, options.at, options.flags)?;
    let game = machine.game().clone();
    let scene = &game.scenes[place.scene];
    let is_shown = |&(index, _): &(usize, _)| index == place.room || !scene.rooms[index].is_an_alternate;
    let rooms = scene.content.rooms.iter().enumerate().filter(is_shown);
    let region =
        options.region.unwrap_or_else(|| rooms.clone().fold(Rect::EMPTY, |all, (_, room)| all.union(room.area())));
    ensure!(
        region.width.max(region.height) <= MAX_IMAGE_SIDE,
        "the picture would be {} by {} pixels, and the limit is {MAX_IMAGE_SIDE} a side; pick a part with --region=X,Y,W,H",
        region.width,
        region.height
    );
    let (mut canvas, mut has_faulted) = (Canvas::new(region.size()), false);
    for (index, room) in rooms.filter(|(_, room)| room.area().overlaps(region)) {
        let (live, view) = (machine.load_room(place.scene, index, None), region.moved(-room.origin));
        has_faulted |= report(&machine);
        draw_room(&game.images, live.source_in(&game), &live, view, options.background, |step| {
            canvas.draw(Art::of(&game), step)
        });
    }
    save_png(canvas, &options.output).map(|()| !has_faulted)
}

fn draw_room(
    images: &[Image],
    source: room::Source,
    live: &LiveRoom,
    view: Rect,
    background: bool,
    mut sink: impl FnMut(Draw),
) {
    if background {
        sink(Draw::Clip(Rect::at(Point::ZERO, view.size())));
        sink(Draw::Fill { area: Rect::at(-view.corner(), source.room().size()), colour: source.room().background });
    }
    flat_room(images, source, live, view, sink);
}
