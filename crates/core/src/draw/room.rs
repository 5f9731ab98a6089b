//! The part of the picture that a room's layers make.

use smallkey_abi::{Point, Rect};
use smallkey_link::Attributes;
use smallkey_pack::{
    EMPTY_TILE, Frame, Image, ImageId, LayerContent, Metatile, Room, RoomLayer, Scenery, Style, TileGrid,
};

use super::Draw;
use crate::room::{LiveRoom, Source};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pass {
    /// The layers of one height.
    UnderSprites(u8),
    OverSprites,
    /// Every layer whole, in the editor's order, with no background.
    Flat,
}

pub(super) struct RoomView<'a> {
    pub images: &'a [Image],
    pub source: Source<'a>,
    pub live: &'a LiveRoom,
    /// What the screen shows, in the room's pixels.
    pub view: Rect,
    /// The part of the screen to draw in.
    pub window: Rect,
    pub clock: u32,
}

/// Draws a part of a room's layers in the map editor's order, with nothing between them.
pub fn flat_room(images: &[Image], source: Source, live: &LiveRoom, view: Rect, mut sink: impl FnMut(Draw)) {
    RoomView { images, source, live, view, window: Rect::at(Point::ZERO, view.size()), clock: 0 }
        .draw(Pass::Flat, &mut sink);
}

impl RoomView<'_> {
    fn room(&self) -> &Room {
        self.source.room()
    }

    pub fn draw(&self, pass: Pass, sink: &mut impl FnMut(Draw)) {
        let room = self.room();
        let shown = Rect::at(-self.view.corner(), room.size()).intersection(self.window);
        sink(Draw::Clip(shown));
        if pass == Pass::UnderSprites(0) {
            sink(Draw::Fill { area: shown, colour: room.background });
        }
        for (index, layer) in room.layers.iter().enumerate() {
            let origin = self.origin_of(layer);
            let in_pass = |over_sprites: bool| match pass {
                Pass::UnderSprites(height) => !(over_sprites || layer.overhead) && layer.height == height,
                Pass::OverSprites => over_sprites || layer.overhead,
                Pass::Flat => true,
            };
            match &layer.content {
                LayerContent::Tiles(grid) if in_pass(false) || in_pass(true) => {
                    self.draw_tiles(index, grid, origin, shown, in_pass, sink);
                }
                _ if !self.live.has_layer(index) => {}
                &LayerContent::Image { image, repeat_x, repeat_y } if in_pass(false) => {
                    self.draw_image(layer, image, [repeat_x, repeat_y], origin, shown, sink);
                }
                LayerContent::Scenery { pieces, sorted } => {
                    let is_drawn = |overhead| in_pass(overhead) && (overhead || !sorted || pass == Pass::Flat);
                    let pieces = pieces.iter().filter(|piece| is_drawn(self.tile_of(piece).overhead));
                    pieces.filter_map(|piece| self.scenery(layer, piece, origin)).for_each(&mut *sink);
                }
                _ => {}
            }
        }
    }

    /// Gives out the scenery that stands among the sprites, each piece with its height and its foot on the screen.
    pub fn sorted_scenery(&self, mut sink: impl FnMut(u8, i32, Draw)) {
        for (_, layer) in self.room().layers.iter().enumerate().filter(|&(index, _)| self.live.has_layer(index)) {
            let LayerContent::Scenery { pieces, sorted: true } = &layer.content else { continue };
            let origin = self.origin_of(layer);
            for piece in pieces.iter().filter(|piece| !self.tile_of(piece).overhead) {
                if let Some(draw) = self.scenery(layer, piece, origin) {
                    sink(layer.height, origin.y.saturating_add(piece.foot), draw);
                }
            }
        }
    }

    fn tile_of(&self, piece: &Scenery) -> &Metatile {
        &self.source.scene.content.metatiles[piece.tile as usize]
    }

    fn scenery(&self, layer: &RoomLayer, piece: &Scenery, origin: Point) -> Option<Draw> {
        let frame = self.tile_of(piece).look.frame_at(self.clock)?;
        Some(Draw::Image { image: frame.image, at: origin + piece.position + frame.offset, style: layer.style })
    }

    /// Where on the screen the layer's 0, 0 is.
    fn origin_of(&self, layer: &RoomLayer) -> Point {
        layer.offset + layer.parallax_shift(self.view.centre() - layer.parallax_origin) - self.view.corner()
    }

    fn draw_tiles(
        &self,
        layer: usize,
        grid: &TileGrid,
        origin: Point,
        shown: Rect,
        in_pass: impl Fn(bool) -> bool,
        sink: &mut impl FnMut(Draw),
    ) {
        let room = self.room();
        let (tile_size, style) = (room.tile_size, room.layers[layer].style);
        let (tiles, attributes) = self.live.graphics(layer);
        let cells = TileGrid::cells_reaching(shown.moved(-origin), grid.reach, tile_size).intersection(grid.cells);
        for row in 0..cells.height {
            let y = if grid.bottom_to_top { cells.bottom() - 1 - row } else { cells.y + row };
            for column in 0..cells.width {
                let x = if grid.right_to_left { cells.right() - 1 - column } else { cells.x + column };
                let index = grid.cells.index_of(Point::new(x, y));
                let attributes = attributes.map(|all| all[index]).unwrap_or_default();
                if tiles[index] != EMPTY_TILE
                    && in_pass(attributes.over_sprites)
                    && let Some(frame) =
                        self.source.scene.content.metatiles[tiles[index] as usize].look.frame_at(self.clock)
                {
                    sink(self.tile(frame, origin + Point::new(x, y).scaled(tile_size), style, attributes));
                }
            }
        }
    }

    #[inline]
    fn tile(&self, &Frame { image, offset, .. }: &Frame, corner: Point, style: Style, attributes: Attributes) -> Draw {
        if attributes.is_plain() {
            return Draw::Image { image, at: corner + offset, style };
        }
        let (mirrored, [flip_x, flip_y]) =
            (self.room().tile_size - offset - self.images[image as usize].size(), attributes.flips());
        let offset = Point::new(if flip_x { mirrored.x } else { offset.x }, if flip_y { mirrored.y } else { offset.y });
        Draw::Altered { image, at: corner + offset, style, attributes }
    }

    fn draw_image(
        &self,
        layer: &RoomLayer,
        image: ImageId,
        repeat: [bool; 2],
        origin: Point,
        shown: Rect,
        sink: &mut impl FnMut(Draw),
    ) {
        let size = self.images[image as usize].size();
        if size.x == 0 || size.y == 0 {
            return;
        }
        let mut copies = shown.moved(-origin).cells(size);
        if !repeat[0] {
            (copies.x, copies.width) = (0, 1);
        }
        if !repeat[1] {
            (copies.y, copies.height) = (0, 1);
        }
        for copy in copies.points() {
            sink(Draw::Image { image, at: origin + copy.scaled(size), style: layer.style });
        }
    }
}
