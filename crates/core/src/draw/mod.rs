//! Describes the picture as a list of things to draw. Nothing here touches a pixel, and a headless run never
//! calls it.

mod cover;
mod darkness;
mod dialogue;
mod plan;
mod room;
mod text;

pub(crate) use cover::Cover;
pub use room::flat_room;
use smallkey_abi::{Depth, Direction, Point, Rect};
use smallkey_link::{Attributes, SpriteId};
use smallkey_pack::{ImageId, Pixel, Style, TRANSPARENT, WHITE};

pub(crate) use self::dialogue::notice;
use self::room::{Pass, RoomView};
pub(crate) use self::text::{DrawnText, Words};
use crate::Engine;
use crate::actors::Look;

const PANEL: &str = "panel";
pub(crate) const CURSOR: &str = "cursor";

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
        tint: Pixel,
    },
    /// Such an image, cut in thirds each way. Its edges and its middle repeat to fill the box.
    Panel {
        sprite: SpriteId,
        image: ImageId,
        area: Rect,
    },
    /// An image whose pixels are each a square.
    Enlarged {
        image: ImageId,
        at: Point,
        tint: Pixel,
        scale: i32,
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
    Sprite {
        look: Look,
        facing: Direction,
        tint: Pixel,
        lift: i16,
    },
    Box {
        size: Point,
        colour: Pixel,
    },
    Panel(Point),
    /// Which of the tick's texts.
    Text(usize),
    /// Of one of the scene's rooms.
    Plan {
        room: u32,
        size: Point,
        colours: [Pixel; 3],
    },
    Darkness {
        size: Point,
        colour: Pixel,
    },
    /// With its radius.
    Light(i32),
}

impl Shape {
    pub fn plain(look: Look) -> Self {
        Self::Sprite { look, facing: Direction::Down, tint: WHITE, lift: 0 }
    }

    /// Each step comes with the Y of its foot.
    fn draw(self, engine: &Engine, at: Point, sink: &mut impl FnMut(i32, Draw)) {
        let (game, clock) = (&*engine.game, engine.world.clock());
        let frame_of = |look: Look, facing| {
            let (clip, ticks) = look.clip(game, facing, clock);
            clip.frame_at(ticks)
        };
        match self {
            Self::Sprite { look, facing, tint, lift } => {
                if let Some(frame) = frame_of(look, facing) {
                    let corner = at + frame.offset - Point::new(0, lift.into());
                    sink(at.y, Draw::Sprite { sprite: look.sprite, image: frame.image, at: corner, tint });
                }
            }
            Self::Box { size, colour } => sink((at + size).y, Draw::Fill { area: Rect::at(at, size), colour }),
            Self::Panel(size) => {
                let look = game.sprite_names.get(PANEL).map(|sprite| Look::new(game, sprite, 0));
                if let Some((look, frame)) = look.and_then(|look| Some((look, frame_of(look, Direction::Down)?))) {
                    sink(
                        (at + size).y,
                        Draw::Panel { sprite: look.sprite, image: frame.image, area: Rect::at(at, size) },
                    );
                }
            }
            Self::Plan { room, size, colours } => {
                let room = (&game.scenes[engine.world.whereabouts().scene], room as usize);
                plan::draw(room, (Rect::at(at, size), Rect::at(Point::ZERO, game.screen)), colours, &mut |step| {
                    sink(0, step)
                });
            }
            // These need all the lights, so they are drawn apart.
            Self::Darkness { .. } | Self::Light(_) => {}
            Self::Text(index) => {
                let text = &engine.world.texts[index];
                text.draw(engine, at, &mut |step| sink((at + text.size).y, step));
            }
        }
    }
}

/// Draws a row of pixels as a fill for each run of them.
fn runs<T: Copy + PartialEq>(row: &[T], mut at: Point, colour: impl Fn(T) -> Pixel, sink: &mut impl FnMut(Draw)) {
    for run in row.chunk_by(|one, next| one == next) {
        let (area, colour) = (Rect::at(at, Point::new(run.len() as i32, 1)), colour(run[0]));
        if colour != TRANSPARENT {
            sink(Draw::Fill { area, colour });
        }
        at.x = area.right();
    }
}

/// Ties go to what was added first.
struct Layered {
    depth: Depth,
    height: u8,
    foot: i32,
    draw: Draw,
}

pub(crate) fn screen(engine: &Engine, sink: &mut impl FnMut(Draw)) {
    let (game, world, clock) = (&*engine.game, &engine.world, engine.world.clock());
    let whole = Rect::at(Point::ZERO, game.screen);
    let camera = world.play.as_ref().map_or(Point::ZERO, |play| play.camera + play.stage.effects.tremor());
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
        let (look, bodies) = (actor.look.filter(|_| actor.visible)?, &world.actors.bodies);
        let shape = Shape::Sprite { look, facing: actor.facing, tint: actor.tint, lift: actor.lift };
        Some(Drawing {
            at: bodies.position(row),
            depth: actor.depth,
            shape,
            visit: actor.visit,
            height: bodies.heights[row],
        })
    });
    let shown = actors.chain(world.drawings.iter().copied()).filter(|it| play.is_none_or(|play| play.shows(it.visit)));
    for Drawing { at, depth, shape, height, .. } in shown {
        shape.draw(engine, if depth == Depth::Screen { at } else { at - camera }, &mut |foot, draw| {
            sprites.push(Layered { depth, height, foot: if depth == Depth::Sorted { foot } else { 0 }, draw });
        });
    }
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
    let drawn = || world.drawings.iter().filter(|it| play.is_none_or(|play| play.shows(it.visit)));
    for (at, shape) in drawn().map(|it| (it.at - camera, it.shape)) {
        let Shape::Darkness { size, colour } = shape else { continue };
        let light =
            |it: &Drawing| if let Shape::Light(radius) = it.shape { Some((it.at - camera, radius)) } else { None };
        darkness::draw(
            Rect::at(at, size).intersection(window),
            colour,
            &Vec::from_iter(drawn().filter_map(light)),
            sink,
        );
    }
    sink(Draw::Clip(whole));
    let hero = play.and_then(|play| world.actors.position(play.hero)).map_or(whole.centre(), |at| at - camera);
    if let Some(cover) = play.and_then(|play| play.change.as_ref()?.cover()) {
        cover.draw(game.screen, hero, sink);
    }
    at_depth(Depth::Screen).for_each(|sprite| sink(sprite.draw));
    if let Some(play) = play {
        for area in play.stage.effects.letterbox(game.screen) {
            sink(Draw::Fill { area, colour: [0, 0, 0, 255] });
        }
        for cover in
            [play.stage.effects.fade.cover()].into_iter().filter(|it| it.ticks > 0).chain(play.transition.cover())
        {
            cover.draw(game.screen, hero, sink);
        }
    }
    if let Some(open) = &world.dialogue {
        dialogue::draw(engine, open, sink);
    }
}
