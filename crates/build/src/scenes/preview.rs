//! Imports a lone map, world or level to be drawn, outside any game.

use std::path::Path;

use smallkey_abi::{Point, Rect};
use smallkey_pack::{Image, MAX_IMAGE_SIDE, Scene};

use super::rooms::SceneBuilder;
use super::tiles::MadeTiles;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, canonical, extension};
use crate::images::ImagePool;
use crate::ldtk;
use crate::tiled::{Map, Reader, read_world};

pub struct Preview {
    pub images: Vec<Image>,
    /// Has a room for each map that shows in the region.
    pub scene: Scene,
    /// In the scene's pixels.
    pub region: Rect,
}

/// Without a region, it takes in the whole map, world or level. `level` is an LDtk project's, by default its first.
pub fn preview(file: &Path, mut region: Option<Rect>, level: Option<&str>) -> Result<Preview> {
    let (files, file) = (Files::anywhere(), &canonical(file)?);
    let read = |members: &[_]| Reader::new(&files).placed_maps(members).into_iter().collect::<Result<Vec<_>>>();
    let maps = match &*extension(file) {
        "world" => read(&read_world(&files, file)?)?,
        "tmx" | "tmj" | "json" | "xml" => read(&[(file.clone(), Point::ZERO)])?,
        "ldtk" => {
            let (map, size) = ldtk::read_level(&files, file, level)?;
            region.get_or_insert(Rect::at(Point::ZERO, size));
            vec![(map, Point::ZERO)]
        }
        "ldtkl" => {
            return Err(Diagnostic::error(file, "an LDtk level cannot be drawn without its project")
                .help("name the .ldtk file, and pick the level with --level"));
        }
        _ => {
            return Err(Diagnostic::error(
                file,
                "this is not a Tiled map or world, an LDtk project or an Aseprite file",
            )
            .help("those end in .tmx, .tmj, .json, .world, .ldtk or .aseprite"));
        }
    };

    let region = region
        .unwrap_or_else(|| maps.iter().fold(Rect::EMPTY, |all, (map, origin)| all.union(whole(map).moved(*origin))));
    if region.width.max(region.height) > MAX_IMAGE_SIDE {
        let size = format!(
            "the picture would be {} by {} pixels, and the limit is {MAX_IMAGE_SIDE} a side",
            region.width, region.height
        );
        return Err(Diagnostic::error(file, size).help("pick a part with --region=X,Y,W,H"));
    }
    let (mut pool, mut made) = (ImagePool::default(), MadeTiles::default());
    let mut builder = SceneBuilder::new("", &mut pool, &mut made);
    for (map, origin) in &maps {
        let wanted = region.moved(-*origin);
        let wanted = if maps.len() > 1 { wanted.intersection(whole(map)) } else { wanted };
        if !wanted.is_empty() {
            builder.add_preview(map, *origin, wanted.cells(map.tile_size))?;
        }
    }
    let scene = builder.finish();
    Ok(Preview { images: pool.take_images(), scene, region })
}

/// What Tiled's own picture of a map covers: an infinite map's whole chunks, and margins for offset layers.
fn whole(map: &Map) -> Rect {
    const CHUNK: i32 = 16;
    let mut cells = map.bounds();
    if map.size.is_none() {
        let chunks = cells.cells(Point::new(CHUNK, CHUNK));
        cells = if chunks.is_empty() {
            Rect::new(0, 0, 1, 1)
        } else {
            Rect::at(chunks.corner() * CHUNK, chunks.size() * CHUNK)
        };
    }
    let area = map.pixels(cells);
    map.layers
        .iter()
        .map(|layer| layer.look.offset.expand())
        .fold(area, |all, by| all.union(area.moved(Point::new(by.x as i32, by.y as i32))))
}
