//! Calls about sprites and drawing.

use smallkey_abi::{ActorId, Colour, Depth, Direction, Point, Rect, Span};
use smallkey_pack::{Clip, premultiply};

use super::{Call, Outcome, User, text};
use crate::actors::Look;
use crate::draw::{CURSOR, Drawing, Shape};
use crate::{Engine, Vm};

const MAX_DRAWINGS_PER_TICK: usize = 200_000;

impl<V: Vm> Call<V> {
    pub fn actor_facing(&mut self, actor: ActorId) -> Outcome<Direction> {
        self.record(actor, |record| record.facing)
    }

    pub fn actor_set_facing(&mut self, actor: ActorId, facing: Direction) -> Outcome {
        self.record(actor, |record| record.facing = facing)
    }

    pub fn actor_set_sprite(&mut self, actor: ActorId, sprite: Span) -> Outcome {
        let user = self.user();
        let (engine, sprite) = self.with_text(sprite)?;
        let look = declared_look(engine, user, sprite, engine.world.clock())?;
        self.record(actor, |record| record.look = Some(look))
    }

    pub fn actor_play(&mut self, actor: ActorId, animation: Span) -> Outcome {
        let (engine, name) = self.with_text(animation)?;
        let (clock, actors) = (engine.world.clock(), &mut engine.world.actors);
        let Some(row) = actors.row(actor) else { return Ok(()) };
        let look = actors.records[row]
            .look
            .as_mut()
            .ok_or("the actor has no sprite; list one under `sprites`, or with `SK_SPRITE`")?;
        look.play(engine.game.sprites[look.sprite].animation(name)?, clock);
        Ok(())
    }

    pub fn actor_play_any(&mut self, actor: ActorId, animations: Span) -> Outcome {
        let (engine, names) = self.with_text(animations)?;
        let (clock, actors) = (engine.world.clock(), &mut engine.world.actors);
        if let Some(look) = actors.row(actor).and_then(|row| actors.records[row].look.as_mut()) {
            let sprite = &engine.game.sprites[look.sprite];
            let first = names.split(',').find_map(|name| sprite.own_animation(name.trim_ascii()));
            look.play(first.unwrap_or_else(|| sprite.default_animation()), clock);
        }
        Ok(())
    }

    pub fn actor_has_animation(&mut self, actor: ActorId, animation: Span) -> Outcome<bool> {
        let (engine, name) = self.with_text(animation)?;
        let look = engine.world.actors.record(actor).and_then(|record| record.look);
        Ok(look.is_some_and(|look| engine.game.sprites[look.sprite].own_animation(name).is_some()))
    }

    pub fn actor_seek(&mut self, actor: ActorId, ticks: u32) -> Outcome {
        let started = self.vm.engine().world.clock().wrapping_sub(ticks);
        self.record(actor, |record| record.look.iter_mut().for_each(|look| look.started = started))
    }

    pub fn actor_frame(&mut self, actor: ActorId) -> Outcome<u32> {
        Ok(self.clip(actor).map_or(0, |(clip, ticks)| clip.index_at(ticks) as u32))
    }

    pub fn actor_slice(&mut self, actor: ActorId, name: Span) -> Outcome<Rect> {
        let (engine, name) = self.with_text(name)?;
        let Some(record) = engine.world.actors.record(actor) else { return Ok(Rect::EMPTY) };
        let Some(look) = record.look else { return Ok(Rect::EMPTY) };
        let (_, ticks) = look.clip(&engine.game, record.facing, engine.world.clock());
        Ok(engine.game.animations[look.animation].slice(name, record.facing, ticks))
    }

    pub fn actor_animation_ended(&mut self, actor: ActorId) -> Outcome<bool> {
        Ok(self.clip(actor).is_some_and(|(clip, ticks)| clip.has_ended(ticks)))
    }

    pub fn actor_set_visible(&mut self, actor: ActorId, visible: bool) -> Outcome {
        self.record(actor, |record| record.visible = visible)
    }

    pub fn actor_set_depth(&mut self, actor: ActorId, depth: Depth) -> Outcome {
        self.record(actor, |record| record.depth = depth)
    }

    pub fn actor_set_lift(&mut self, actor: ActorId, pixels: i32) -> Outcome {
        self.record(actor, |record| record.lift = pixels.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }

    pub fn actor_set_tint(&mut self, actor: ActorId, tint: Colour) -> Outcome {
        self.record(actor, |record| record.tint = premultiply(tint.0.to_be_bytes()))
    }

    pub fn screen_size(&mut self) -> Outcome<Point> {
        Ok(self.vm.engine().game.screen)
    }

    pub fn draw_sprite(&mut self, sprite: Span, animation: Span, ticks: u32, position: Point, depth: Depth) -> Outcome {
        self.draw_sprite_tinted(sprite, animation, ticks, position, Colour::WHITE, depth)
    }

    pub fn draw_sprite_tinted(
        &mut self,
        sprite: Span,
        animation: Span,
        ticks: u32,
        position: Point,
        tint: Colour,
        depth: Depth,
    ) -> Outcome {
        self.charge(0);
        let user = self.user();
        let (engine, memory) = self.vm.engine_and_memory();
        let started = engine.world.clock().wrapping_sub(ticks);
        let mut look = declared_look(engine, user, text(memory, sprite)?, started)?;
        look.animation = engine.game.sprites[look.sprite].animation(text(memory, animation)?)?;
        self.add_drawing(
            position,
            depth,
            Shape::Sprite { look, facing: Direction::Down, tint: premultiply(tint.0.to_be_bytes()), lift: 0 },
        )
    }

    pub fn draw_panel(&mut self, area: Rect, depth: Depth) -> Outcome {
        self.add_drawing(area.corner(), depth, Shape::Panel(area.size()))
    }

    pub fn draw_box(&mut self, area: Rect, colour: Colour, depth: Depth) -> Outcome {
        let shape = Shape::Box { size: area.size(), colour: premultiply(colour.0.to_be_bytes()) };
        self.add_drawing(area.corner(), depth, shape)
    }

    pub fn draw_cursor(&mut self, position: Point, depth: Depth) -> Outcome {
        let Engine { game, world, .. } = self.vm.engine();
        // It goes on moving while the game is paused.
        let look = game.sprite_names.get(CURSOR).map(|sprite| Look::new(game, sprite, world.skipped));
        look.map_or(Ok(()), |look| self.add_drawing(position, depth, Shape::plain(look)))
    }

    pub fn draw_room_plan(&mut self, room: u32, area: Rect, ground: Colour, wall: Colour, water: Colour) -> Outcome {
        const PER_PLAN: u64 = 20_000;
        self.charge(PER_PLAN);
        let colours = [ground, wall, water].map(|colour| premultiply(colour.0.to_be_bytes()));
        let shape = Shape::Plan { room: self.room_index(room)? as u32, size: area.size(), colours };
        self.add_drawing(area.corner(), Depth::Screen, shape)
    }

    pub fn draw_darkness(&mut self, area: Rect, colour: Colour) -> Outcome {
        const PER_DARKNESS: u64 = 200_000;
        self.charge(PER_DARKNESS);
        let shape = Shape::Darkness { size: area.size(), colour: premultiply(colour.0.to_be_bytes()) };
        self.add_drawing(area.corner(), Depth::Sky, shape)
    }

    pub fn draw_light(&mut self, position: Point, radius: u32) -> Outcome {
        const MAX_RADIUS: u32 = 1024;
        self.charge(100 * u64::from(radius.min(MAX_RADIUS)));
        self.add_drawing(position, Depth::Sky, Shape::Light(radius.min(MAX_RADIUS) as i32))
    }

    fn clip(&mut self, actor: ActorId) -> Option<(&Clip, u32)> {
        let engine = self.vm.engine();
        let record = engine.world.actors.record(actor)?;
        Some(record.look?.clip(&engine.game, record.facing, engine.world.clock()))
    }

    pub(super) fn add_drawing(&mut self, at: Point, depth: Depth, shape: Shape) -> Outcome {
        let drawer = self.actor_in_turn().map(|(engine, row)| (&engine.world.actors, row));
        let (visit, height) =
            drawer.map_or((None, 0), |(actors, row)| (actors.records[row].visit, actors.bodies.heights[row]));
        let drawing = Drawing { at, depth, shape, visit, height };
        let drawings = &mut self.vm.engine().world.drawings;
        if drawings.len() == MAX_DRAWINGS_PER_TICK {
            return Err(format!("the limit is {MAX_DRAWINGS_PER_TICK} drawings in a tick"));
        }
        drawings.push(drawing);
        Ok(())
    }
}

fn declared_look(engine: &Engine, user: User, name: &str, started: u32) -> Outcome<Look> {
    let sprite = engine.game.sprite_names.find(name)?;
    user.require(engine, |it| &it.sprites, name, "`sprites`, or with `SK_SPRITE`")?;
    Ok(Look::new(&engine.game, sprite, started))
}
