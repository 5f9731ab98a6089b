//! Describes the picture as a list of things to draw. Nothing here touches a pixel, and a headless run never
//! calls it.

mod cover;
mod room;

pub(crate) use cover::Cover;
pub use room::flat_room;
use smallkey_abi::{Depth, Direction, Point, Rect};
use smallkey_link::{Attributes, Game, SpriteId};
use smallkey_pack::{ImageId, Pixel, Style};

use self::room::{Pass, RoomView};
use crate::Engine;
use crate::actors::Look;

/// One step of a picture, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draw {
    /// Confines the steps that follow to this box.
    Clip(Rect),
    Fill {
        area: Rect,
        colour: Pixel,
    },
    Image {
        image: ImageId,
        at: Point,
        style: Style,
    },
    /// An image of a sprite's own bank.
    Sprite {
        sprite: SpriteId,
        image: ImageId,
        at: Point,
    },
    /// An image that is recoloured or flipped where it stands.
    Altered {
        image: ImageId,
        at: Point,
        style: Style,
        attributes: Attributes,
    },
}

/// Something that an overlay drew.
#[derive(Clone, Copy)]
pub(crate) struct Drawing {
    pub at: Point,
    pub depth: Depth,
    pub shape: Shape,
    /// Those of the actor that drew it.
    pub visit: Option<u32>,
    pub height: u8,
}

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Sprite(Look, Direction),
    Box { size: Point, colour: Pixel },
}

/// Ties go to what was added first.
struct Layered {
    depth: Depth,
    height: u8,
    foot: i32,
    draw: Draw,
}

impl Drawing {
    fn on_screen(self, game: &Game, camera: Point, clock: u32) -> Option<Layered> {
        let at = if self.depth == Depth::Screen { self.at } else { self.at - camera };
        let (foot, draw) = match self.shape {
            Shape::Sprite(look, facing) => {
                let (clip, ticks) = look.clip(game, facing, clock);
                let frame = clip.frame_at(ticks)?;
                (at.y, Draw::Sprite { sprite: look.sprite, image: frame.image, at: at + frame.offset })
            }
            Shape::Box { size, colour } => ((at + size).y, Draw::Fill { area: Rect::at(at, size), colour }),
        };
        Some(Layered {
            depth: self.depth,
            height: self.height,
            foot: if self.depth == Depth::Sorted { foot } else { 0 },
            draw,
        })
    }
}

pub(crate) fn screen(engine: &Engine, sink: &mut impl FnMut(Draw)) {
    let (game, world, clock) = (&*engine.game, &engine.world, engine.world.clock());
    let whole = Rect::at(Point::ZERO, game.screen);
    let camera = world.play.as_ref().map_or(Point::ZERO, |play| play.camera);
    let window = world.play.as_ref().map_or(whole, |play| play.window(game));

    let play = world.play.as_ref();
    let mut rooms = Vec::new();
    if let Some(play) = play {
        let corners = play.change.iter().map(|change| change.old_corner).chain([Point::ZERO]);
        for (live, corner) in play.rooms().zip(corners).filter(|(live, _)| play.shows(Some(live.at.visit))) {
            let (source, view) = (live.source_in(game), whole.moved(camera - corner));
            rooms.push(RoomView { images: &game.images, source, live, view, window, clock });
        }
    }

    let mut sprites = Vec::new();
    for room in &rooms {
        room.sorted_scenery(|height, foot, draw| sprites.push(Layered { depth: Depth::Sorted, height, foot, draw }));
    }
    let actors = world.actors.records.iter().enumerate().filter_map(|(row, actor)| {
        let (shape, bodies) =
            (Shape::Sprite(actor.look.filter(|_| actor.visible)?, actor.facing), &world.actors.bodies);
        Some(Drawing {
            at: bodies.position(row),
            depth: actor.depth,
            shape,
            visit: actor.visit,
            height: bodies.heights[row],
        })
    });
    let shown = actors.chain(world.drawings.iter().copied()).filter(|it| play.is_none_or(|play| play.shows(it.visit)));
    sprites.extend(shown.filter_map(|it| it.on_screen(game, camera, clock)));
    sprites.sort_by_key(|sprite| sprite.foot);
    let at_depth = |depth| sprites.iter().filter(move |sprite| sprite.depth == depth);

    sink(Draw::Clip(whole));
    sink(Draw::Fill { area: whole, colour: [0, 0, 0, 255] });
    let top = rooms.iter().map(|room| room.live.collision.heights() - 1).max().unwrap_or(0);
    for height in 0..=top {
        rooms.iter().for_each(|room| room.draw(Pass::UnderSprites(height), sink));
        sink(Draw::Clip(window));
        let standing = at_depth(Depth::Ground).chain(at_depth(Depth::Sorted));
        standing.filter(|sprite| sprite.height.min(top) == height).for_each(|sprite| sink(sprite.draw));
    }
    rooms.iter().for_each(|room| room.draw(Pass::OverSprites, sink));
    sink(Draw::Clip(window));
    at_depth(Depth::Sky).for_each(|sprite| sink(sprite.draw));
    sink(Draw::Clip(whole));
    let hero = play.and_then(|play| world.actors.position(play.hero)).map_or(whole.centre(), |at| at - camera);
    if let Some(cover) = play.and_then(|play| play.change.as_ref()?.cover()) {
        cover.draw(game.screen, hero, sink);
    }
    at_depth(Depth::Screen).for_each(|sprite| sink(sprite.draw));
    if let Some(cover) = play.and_then(|play| play.transition.cover()) {
        cover.draw(game.screen, hero, sink);
    }
}
