//! Calls about an actor's life, place and contacts.

use smallkey_abi::{ActorId, Callback, Groups, Job, Mover, Point, Rect, RowHandle, Span};
use smallkey_link::DAMAGE_TABLE;

use super::{Call, Outcome};
use crate::actors::{Pace, Record};
use crate::engine::World;
use crate::physics::{Bodies, waypoint};
use crate::{Engine, Vm, batch, play};

impl<V: Vm> Call<V> {
    /// For a stale handle this does nothing, and gives the default.
    #[inline]
    pub(super) fn record<T: Default>(&mut self, actor: ActorId, access: impl FnOnce(&mut Record) -> T) -> Outcome<T> {
        let actors = &mut self.vm.engine().world.actors;
        Ok(actors.row(actor).map(|row| access(&mut actors.records[row])).unwrap_or_default())
    }

    #[inline]
    fn body<T: Default>(&mut self, actor: ActorId, access: impl FnOnce(&mut Bodies, usize) -> T) -> Outcome<T> {
        let actors = &mut self.vm.engine().world.actors;
        Ok(actors.row(actor).map(|row| access(&mut actors.bodies, row)).unwrap_or_default())
    }

    fn charge_for_body(&mut self, actor: ActorId) -> Outcome {
        let size = self.body(actor, |bodies, row| bodies.body(row).0.size())?;
        self.charge(size.x as u64 * size.y as u64 / 16);
        Ok(())
    }

    pub fn actor_spawn(&mut self, name: Span, position: Point) -> Outcome<ActorId> {
        self.outside_hooks()?;
        let (user, at) = (self.user(), self.whereabouts());
        let height = self.actor_in_turn().map_or(0, |(engine, row)| engine.world.actors.bodies.heights[row]);
        let (engine, name) = self.with_text(name)?;
        let (game, clock) = (&engine.game, engine.world.clock());
        let class = game.actor_names.find(name)?;
        match &engine.world.play {
            Some(play) if !play.is_ending => {}
            // The scene is ending, and a destroy callback cannot know that.
            _ if engine.world.states.current.is_some_and(|state| game.states[state].overlay.is_none()) => {
                return Ok(ActorId::NONE);
            }
            _ => return Err("actors exist only in the game state `play`".into()),
        }
        user.require(engine, |it| &it.spawns, name, "`spawns`, or with `SK_SPAWNS`")?;
        // What an old room's actor leaves behind as it goes must not outlast the change.
        if engine
            .world
            .play
            .as_ref()
            .is_some_and(|play| play.change.as_ref().is_some_and(|it| it.is_over() && it.old_room.at == at))
        {
            return Ok(ActorId::NONE);
        }
        let (id, record) = engine.world.actors.spawn(game, class, (position, height), clock)?;
        (record.visit, record.parent) = (Some(at.visit), user.actor);
        Ok(id)
    }

    pub fn actor_remove(&mut self, actor: ActorId) -> Outcome {
        let (engine, memory) = self.vm.engine_and_memory();
        let Some(row) = engine.world.actors.row(actor).filter(|_| engine.world.actors.remove(actor)) else {
            return Ok(());
        };
        batch::cancel_jobs_of(memory, actor);
        play::on_removal(engine, row)
    }

    pub fn actor_exists(&mut self, actor: ActorId) -> Outcome<bool> {
        Ok(self.vm.engine().world.actors.exists(actor))
    }

    pub fn actor_named(&mut self, name: Span) -> Outcome<ActorId> {
        self.charge_for_actors();
        let visit = self.whereabouts().visit;
        let (Engine { game, world, .. }, name) = self.with_text(name)?;
        let is_it = |it: &Record| {
            it.visit.is_none_or(|own| own == visit) && it.placed.is_some_and(|it| it.resolve(game).1.name == name)
        };
        Ok(world.actors.find(is_it).filter(|_| !name.is_empty()).unwrap_or(ActorId::NONE))
    }

    pub fn actor_detach(&mut self, actor: ActorId) -> Outcome {
        self.record(actor, |record| record.visit = None)
    }

    pub fn actor_height(&mut self, actor: ActorId) -> Outcome<u32> {
        self.body(actor, |bodies, row| bodies.heights[row].into())
    }

    pub fn actor_set_height(&mut self, actor: ActorId, to: u32) -> Outcome {
        let height = super::height(to)?;
        self.body(actor, |bodies, row| bodies.heights[row] = height)
    }

    pub fn actor_position(&mut self, actor: ActorId) -> Outcome<Point> {
        self.body(actor, |bodies, row| bodies.position(row))
    }

    pub fn actor_set_position(&mut self, actor: ActorId, position: Point) -> Outcome {
        self.body(actor, |bodies, row| bodies.set_position(row, position))
    }

    pub fn actor_shift(&mut self, actor: ActorId, by: Point) -> Outcome<bool> {
        let to = self.actor_position(actor)? + by;
        let fits = self.actor_fits(actor, to)?;
        self.body(actor, |bodies, row| fits.then(|| bodies.put(row, to)).is_some())
    }

    pub fn actor_attach(&mut self, actor: ActorId, leader: ActorId) -> Outcome {
        let actors = &mut self.vm.engine().world.actors;
        let offset = actors.position(actor).zip(actors.position(leader)).map(|(own, leaders)| own - leaders);
        actors.attached.remove(&actor);
        actors.attached.extend(offset.map(|offset| (actor, (leader, offset))));
        Ok(())
    }

    pub fn actor_waypoint(&mut self, actor: ActorId, goal: Point) -> Outcome<Point> {
        let Some((point, tried)) = play::without_own_ground(self.vm.engine(), actor, |bodies, row, collision| {
            waypoint(collision, bodies.body(row), bodies.heights[row], bodies.position(row), goal)
        }) else {
            return Ok(Point::ZERO);
        };
        let size = self.actor_body(actor)?.size();
        self.charge((20 + tried as u64) * (20 + size.x as u64 * size.y as u64 / 16));
        Ok(point)
    }

    pub fn actor_body(&mut self, actor: ActorId) -> Outcome<Rect> {
        self.body(actor, |bodies, row| bodies.body(row).0)
    }

    pub fn actor_hitbox(&mut self, actor: ActorId) -> Outcome<Rect> {
        self.body(actor, |bodies, row| bodies.hitbox(row))
    }

    pub fn actor_find(&mut self, area: Rect, height: u32, groups: Groups, after: ActorId) -> Outcome<ActorId> {
        let (height, actors) = (super::height(height)?, &self.vm.engine().world.actors);
        let (first, bodies) = (actors.parties.partition_point(|party| party.id <= after), &actors.bodies);
        let found = (first..actors.parties.len()).find(|&row| {
            actors.parties[row].member_of.any(groups)
                && bodies.heights[row] == height
                && bodies.hitbox(row).moved(bodies.position(row)).overlaps(area)
                && actors.exists(actors.parties[row].id)
        });
        let (actor, passed) = (found.map(|row| actors.parties[row].id), found.unwrap_or(actors.parties.len()) - first);
        self.charge(2 * passed as u64);
        Ok(actor.unwrap_or_default())
    }

    pub fn actor_velocity(&mut self, actor: ActorId) -> Outcome<Point> {
        self.body(actor, |bodies, row| bodies.velocity(row))
    }

    pub fn actor_set_velocity(&mut self, actor: ActorId, velocity: Point) -> Outcome {
        self.body(actor, |bodies, row| bodies.set_velocity(row, velocity))
    }

    pub fn actor_set_body(&mut self, actor: ActorId, body: Rect, mover: Mover) -> Outcome {
        self.body(actor, |bodies, row| bodies.set_body(row, body, mover))
    }

    pub fn actor_fits(&mut self, actor: ActorId, position: Point) -> Outcome<bool> {
        self.charge_for_body(actor)?;
        Ok(play::fits(self.vm.engine(), actor, position))
    }

    pub fn actor_set_solid(&mut self, actor: ActorId, solid: bool) -> Outcome {
        self.charge_for_body(actor)?;
        let world = &mut self.vm.engine().world;
        if let Some(play) = world.play.as_mut().filter(|_| world.actors.exists(actor)) {
            play.solids.set(actor, solid, &mut play.room.collision);
        }
        Ok(())
    }

    pub fn actor_set_hitbox(&mut self, actor: ActorId, hitbox: Rect) -> Outcome {
        self.body(actor, |bodies, row| bodies.set_hitbox(row, hitbox))
    }

    pub fn actor_set_groups(&mut self, actor: ActorId, member_of: Groups, senses: Groups) -> Outcome {
        let actors = &mut self.vm.engine().world.actors;
        if let Some(row) = actors.row(actor) {
            (actors.parties[row].member_of, actors.parties[row].senses) = (member_of, senses);
        }
        Ok(())
    }

    pub fn actor_groups(&mut self, actor: ActorId) -> Outcome<Groups> {
        Ok(self.vm.engine().world.actors.party(actor).map_or(Groups::NONE, |party| party.member_of))
    }

    pub fn actor_damage(&mut self, actor: ActorId, amount: i32, source: ActorId) -> Outcome {
        let kind = self.vm.engine().game.data.table(DAMAGE_TABLE).ok().and_then(|table| table.rows.first().copied());
        self.queue_damage(actor, amount, kind.unwrap_or(0), source)
    }

    pub fn actor_strike(&mut self, actor: ActorId, amount: i32, kind: Span, source: ActorId) -> Outcome {
        let (engine, kind) = self.with_text(kind)?;
        let kind = engine.game.data.row(DAMAGE_TABLE, kind)?;
        self.queue_damage(actor, amount, kind, source)
    }

    pub fn damage_type(&mut self) -> Outcome<RowHandle> {
        Ok(RowHandle(batch::job_in_turn(self.vm.engine_and_memory().1).map_or(0, |job| job.kind.into())))
    }

    fn queue_damage(&mut self, actor: ActorId, amount: i32, kind: usize, source: ActorId) -> Outcome {
        let World { actors, play, .. } = &mut self.vm.engine().world;
        // He could do nothing about it.
        if actors.is_any_held
            && amount > 0
            && play.as_ref().is_some_and(|it| it.hero == actor)
            && actors.has_pace(actor, Pace::Directed)
        {
            return Ok(());
        }
        let amount = amount.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        actors.queue(Callback::Damage, Job { actor, data: 0, other: source, amount, kind: kind as u16 })
    }

    pub fn actor_health(&mut self, actor: ActorId) -> Outcome<i32> {
        self.record(actor, |record| record.health)
    }

    pub fn actor_set_health(&mut self, actor: ActorId, health: i32) -> Outcome {
        self.record(actor, |record| record.health = health)
    }
}
