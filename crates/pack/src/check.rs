//! The bounds that every layer keeps, so that the engine can index and add without checking again.

use smallkey_abi::{Point, Rect};

use crate::*;

type Checked = Result<(), String>;

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(complaint()) }
}

fn within(point: Point, least: i32, most: i32) -> bool {
    (least..=most).contains(&point.x) && (least..=most).contains(&point.y)
}

/// Room-relative values are differences of two scene coordinates, with an image's size to spare.
fn near(point: Point) -> bool {
    within(point, -4 * MAX_COORDINATE, 4 * MAX_COORDINATE)
}

/// A build writes headers out as files, on any system.
pub fn check_header_path(path: &str) -> Checked {
    let is_plain = |part: &str| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':']);
    require(path.split('/').all(is_plain), || format!("a header cannot be named `{path}`"))
}

impl Layer {
    pub(crate) fn check(&self) -> Checked {
        let screen_fits = self.settings.screen.is_none_or(|screen| within(screen, 1, MAX_SCREEN_SIDE));
        require(screen_fits, || "the screen size is out of range".into())?;
        require(self.images.iter().chain(&self.icon).all(Image::is_whole), || {
            "an image does not match its size".into()
        })?;
        for sprite in &self.sprites {
            let mut clips = sprite.animations.values().flat_map(|animation| &animation.0);
            let sound = !sprite.animations.is_empty() && clips.all(|clip| clip.frames.iter().all(|it| near(it.offset)));
            require(sound, || format!("sprite `{}` has a bad animation", sprite.name))?;
        }
        for (name, font) in &self.fonts {
            require(font.is_sound(self.images.len()), || format!("font `{name}` has a bad glyph or size"))?;
        }
        for (name, script) in &self.cutscenes {
            let is_shallow = script.nodes.iter().all(|node| node.depth <= MAX_SCRIPT_DEPTH);
            require(is_shallow, || format!("cutscene `{name}` is nested too deeply"))?;
        }
        self.settings.text.check()?;
        self.settings.as_mod.iter().try_for_each(ModSettings::check)?;
        self.headers.keys().try_for_each(|path| check_header_path(path))?;
        self.settings.overlay_types.iter().try_for_each(OverlayType::check)?;
        self.scenes.iter().try_for_each(|scene| self.check_scene(scene))
    }

    fn holds_clip(&self, clip: &Clip) -> bool {
        clip.frames.iter().all(|frame| (frame.image as usize) < self.images.len() && near(frame.offset))
    }

    fn check_scene(&self, scene: &Scene) -> Checked {
        let sound = !scene.rooms.is_empty()
            && scene.metatiles.first() == Some(&Metatile::default())
            && scene.metatiles.iter().all(|tile| self.holds_clip(&tile.look))
            && scene.metatiles.iter().all(|tile| (tile.family as usize) < scene.families.len())
            && scene
                .metatiles
                .iter()
                .flat_map(|tile| tile.origin)
                .all(|(set, _)| (set as usize) < scene.tilesets.len())
            && scene
                .families
                .iter()
                .flat_map(|it| it.values().flatten())
                .all(|&it| (it as usize) < scene.metatiles.len())
            && scene.entrances.iter().all(|it| (it.room as usize) < scene.rooms.len() && it.height < MAX_HEIGHTS);
        require(sound, || format!("scene `{}` has a bad tile or entrance", scene.name))?;
        for room in &scene.rooms {
            let sound = near(room.origin)
                && within(room.tile_size, 1, MAX_TILE_SIDE)
                && within(room.size(), 1, MAX_ROOM_SIDE)
                && i64::from(room.cells.x) * i64::from(room.cells.y) <= MAX_ROOM_CELLS
                && room.placements.iter().all(|placement| placement.height < MAX_HEIGHTS)
                && room.marks.iter().all(|it| !it.points.is_empty() && it.points.iter().all(|&point| near(point)))
                && room.rules.iter().all(|rule| near(rule.cells.corner()) && near(rule.cells.size()))
                && room.layers.iter().all(|layer| self.holds_layer(layer, scene, room));
            require(sound, || format!("room `{}` of scene `{}` has a bad size or layer", room.name, scene.name))?;
        }
        Ok(())
    }

    fn holds_layer(&self, layer: &RoomLayer, scene: &Scene, room: &Room) -> bool {
        let is_tile = |tile: MetatileId| (tile as usize) < scene.metatiles.len();
        let content_is_sound = match &layer.content {
            LayerContent::Tiles(grid) => {
                let room_cells = Rect::at(Point::ZERO, room.cells);
                near(grid.cells.corner())
                    && within(grid.cells.size(), 0, MAX_COORDINATE)
                    && near(grid.reach.corner())
                    && near(grid.reach.size())
                    && grid.tiles.len() as i64 == i64::from(grid.cells.width) * i64::from(grid.cells.height)
                    && grid.tiles.iter().all(|&tile| is_tile(tile))
                    && (grid.family as usize) < scene.families.len()
                    && (!grid.on_grid || grid.cells.encloses(room_cells))
            }
            LayerContent::Image { image, .. } => (*image as usize) < self.images.len(),
            LayerContent::Scenery { pieces, .. } => {
                pieces.iter().all(|piece| is_tile(piece.tile) && near(piece.position))
            }
        };
        content_is_sound && layer.height < MAX_HEIGHTS && near(layer.offset) && near(layer.parallax_origin)
    }
}
