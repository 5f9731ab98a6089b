//! `smallkey render`.

use std::path::PathBuf;

use anyhow::Result;
use smallkey_abi::{Point, Rect};
use smallkey_build::{Preview, has_aseprite_extension, preview, read_image};
use smallkey_core::draw::{Draw, flat_room};
use smallkey_core::room::LiveRoom;
use smallkey_pack::{MAX_COORDINATE, MAX_IMAGE_SIDE, Style};
use smallkey_render::Canvas;

#[derive(clap::Args)]
pub struct Options {
    /// A Tiled map or world, an LDtk project or an Aseprite file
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

pub fn run(options: &Options) -> Result<()> {
    if has_aseprite_extension(&options.file) {
        let image = read_image(&options.file)?;
        let region = options.region.unwrap_or(Rect::at(Point::ZERO, image.size()));
        let mut canvas = Canvas::new(region.size());
        canvas.draw(&[image], Draw::Image { image: 0, at: -region.corner(), style: Style::PLAIN });
        return smallkey_player::save_png(canvas, &options.output);
    }
    let Preview { images, scene, region } = preview(&options.file, options.region, options.level.as_deref())?;
    let mut canvas = Canvas::new(region.size());
    for (index, room) in scene.rooms.iter().enumerate() {
        if options.background {
            canvas.draw(&images, Draw::Clip(Rect::at(Point::ZERO, region.size())));
            canvas.draw(&images, Draw::Fill { area: room.area().moved(-region.corner()), colour: room.background });
        }
        flat_room(&images, &scene, &LiveRoom::load(&scene, index), region.moved(-room.origin), |step| {
            canvas.draw(&images, step)
        });
    }
    smallkey_player::save_png(canvas, &options.output)
}
