//! The actors that exist, and the handles that name them.

pub(crate) mod callbacks;
pub(crate) mod rebuilt;

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use smallkey_abi::{ActorId, Callback, Depth, Direction, Groups, Job, Point, Progress};
use smallkey_link::{AnimationId, ClassId, Game, PlacedActor, SpriteId};
use smallkey_overlay::{OverlayId, Value};
use smallkey_pack::{Clip, Pixel, Placement, WHITE};

use crate::physics::{Bodies, delete_rows};

pub(crate) const MAX_ACTORS: usize = 1 << 17;

/// Actors are rows of dense arrays, from the oldest: `bodies` for what every tick sweeps over, `parties` for what
/// contacts need, and `records` for the rest.
#[derive(Clone)]
pub(crate) struct Actors {
    pub bodies: Bodies,
    pub parties: Vec<Party>,
    pub records: Vec<Record>,
    /// Each actor's id and row, at its id modulo this table's length. Ids count up and skip those whose place is
    /// taken, so a lookup is one load and a stale id never names a newer actor.
    rows: Vec<(ActorId, u32)>,
    last_id: u32,
    /// The actors of each type whose init has run, in the order spawned, ready to be sent as a batch. Sorted.
    rosters: Vec<(OverlayId, Vec<Job>)>,
    /// How many actors of each type there are, those waiting for init or destroy included.
    population: Vec<u32>,
    queues: Queues,
    /// Whether any actor's pace may be other than `Free`.
    pub is_any_held: bool,
    /// The parameters that code has set, by their places in the declaration.
    pub given: BTreeMap<(ActorId, usize), Value>,
    /// Each actor that goes with a leader, and where it is from that one.
    pub attached: BTreeMap<ActorId, (ActorId, Point)>,
}

/// Who decides what an actor does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    Free,
    /// An action, a cutscene or a dialogue does, so it gets no update.
    Directed,
    /// It gets no update or contact, and neither it nor its animation moves.
    Halted,
}

/// Callbacks wait here so that none runs inside another.
#[derive(Clone, Default)]
struct Queues {
    spawned: Vec<ActorId>,
    damaged: Vec<Job>,
    cued: Vec<Job>,
    talked_to: Vec<Job>,
    removed: Vec<ActorId>,
    /// How many times running queued callbacks has queued more.
    depth: u32,
}

impl Queues {
    fn is_empty(&self) -> bool {
        self.spawned.len() + self.damaged.len() + self.cued.len() + self.talked_to.len() + self.removed.len() == 0
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Party {
    pub id: ActorId,
    overlay: u32,
    /// The address of its own data, from its init on.
    data: Option<NonZeroU32>,
    pub member_of: Groups,
    pub senses: Groups,
}

impl Party {
    pub fn overlay(&self) -> OverlayId {
        self.overlay as OverlayId
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Record {
    removed: bool,
    pub class: u32,
    /// The visit to a room that it belongs to, or `None` if it belongs to no room.
    pub visit: Option<u32>,
    pub placed: Option<Placed>,
    /// The actor whose code spawned it.
    pub parent: ActorId,
    pub health: i32,
    pub facing: Direction,
    pub look: Option<Look>,
    pub visible: bool,
    pub tint: Pixel,
    /// How far above its position it is drawn.
    pub lift: i16,
    pub pace: Pace,
    /// Of its latest action.
    pub progress: Progress,
    pub depth: Depth,
}

impl Record {
    /// As the editor or its class has them.
    pub fn parameters<'a>(&self, game: &'a Game) -> &'a [Value] {
        self.placed.map_or(&game.classes[self.class as usize].parameters, |placed| &placed.resolve(game).0.parameters)
    }
}

/// Which of the scene's placed actors an actor is.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub scene: u32,
    pub room: u32,
    pub index: u32,
}

impl Placed {
    pub fn resolve(self, game: &Game) -> (&PlacedActor, &Placement) {
        let scene = &game.scenes[self.scene as usize];
        let actor = &scene.rooms[self.room as usize].actors[self.index as usize];
        (actor, &scene.content.rooms[self.room as usize].placements[actor.placement])
    }
}

/// A playing animation. Its frame is worked out from the clock when someone asks, so it costs nothing per tick.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub sprite: SpriteId,
    pub animation: AnimationId,
    pub started: u32,
}

impl Look {
    pub fn new(game: &Game, sprite: SpriteId, clock: u32) -> Self {
        Self { sprite, animation: game.sprites[sprite].default_animation(), started: clock }
    }

    /// Starts an animation, unless it is the one playing.
    pub fn play(&mut self, animation: AnimationId, clock: u32) {
        if animation != self.animation {
            (self.animation, self.started) = (animation, clock);
        }
    }

    /// The clip, and how many ticks into it the clock is.
    pub fn clip(self, game: &Game, facing: Direction, clock: u32) -> (&Clip, u32) {
        (game.animations[self.animation].facing(facing), clock.wrapping_sub(self.started))
    }
}

const VACANT: (ActorId, u32) = (ActorId::NONE, u32::MAX);

impl Actors {
    pub fn new(overlays: usize) -> Self {
        Self {
            bodies: Bodies::default(),
            parties: Vec::new(),
            records: Vec::new(),
            rows: vec![VACANT; 64],
            last_id: 0,
            rosters: Vec::new(),
            population: vec![0; overlays],
            queues: Queues::default(),
            is_any_held: false,
            given: BTreeMap::new(),
            attached: BTreeMap::new(),
        }
    }

    #[inline]
    fn place_of(&self, id: ActorId) -> usize {
        id.0 as usize & (self.rows.len() - 1)
    }

    /// An actor keeps its row until its destroy has run.
    #[inline]
    pub fn row(&self, id: ActorId) -> Option<usize> {
        let entry = self.rows[self.place_of(id)];
        (entry.0 == id && entry != VACANT).then_some(entry.1 as usize)
    }

    #[inline]
    pub fn record(&self, id: ActorId) -> Option<&Record> {
        self.row(id).map(|row| &self.records[row])
    }

    pub fn party(&self, id: ActorId) -> Option<Party> {
        self.row(id).map(|row| self.parties[row])
    }

    pub fn exists(&self, id: ActorId) -> bool {
        self.record(id).is_some_and(|record| !record.removed)
    }

    pub fn position(&self, id: ActorId) -> Option<Point> {
        self.row(id).map(|row| self.bodies.position(row))
    }

    /// The oldest that is not about to be removed.
    pub fn find(&self, is_it: impl Fn(&Record) -> bool) -> Option<ActorId> {
        self.records.iter().position(|record| !record.removed && is_it(record)).map(|row| self.parties[row].id)
    }

    /// From the oldest, so a chain of them keeps together.
    pub fn follow_leaders(&mut self) {
        for (&actor, &(leader, offset)) in &self.attached {
            if let Some((row, leader)) = self.row(actor).zip(self.row(leader)) {
                self.bodies.set_position(row, self.bodies.position(leader) + offset);
                self.bodies.heights[row] = self.bodies.heights[leader];
            }
        }
    }

    pub fn has_pace(&self, id: ActorId, pace: Pace) -> bool {
        self.record(id).is_some_and(|record| record.pace == pace)
    }

    /// Those that wait for their init or destroy count.
    pub fn has_any_of(&self, overlay: OverlayId) -> bool {
        self.population[overlay] > 0
    }

    pub fn has_removals(&self) -> bool {
        !self.queues.removed.is_empty()
    }

    /// Adds an actor and queues its init.
    pub fn spawn(
        &mut self,
        game: &Game,
        class: ClassId,
        (position, height): (Point, u8),
        clock: u32,
    ) -> Result<(ActorId, &mut Record), String> {
        self.check_depth()?;
        let (row, overlay) = (self.records.len(), game.classes[class].overlay);
        if row == MAX_ACTORS {
            return Err(format!("there are {MAX_ACTORS} actors already, which is the limit"));
        }
        if 2 * row >= self.rows.len() {
            self.rows = vec![VACANT; 2 * self.rows.len()];
            (0..row).for_each(|row| self.index(row));
        }
        let id = loop {
            self.last_id = self.last_id.checked_add(1).ok_or("the game has used up all actor handles")?;
            if self.rows[self.place_of(ActorId(self.last_id))] == VACANT {
                break ActorId(self.last_id);
            }
        };
        self.bodies.push(position);
        self.bodies.heights[row] = height;
        self.parties.push(Party {
            id,
            overlay: overlay as u32,
            data: None,
            member_of: Groups::NONE,
            senses: Groups::NONE,
        });
        self.records.push(Record {
            removed: false,
            class: class as u32,
            visit: None,
            placed: None,
            parent: ActorId::NONE,
            health: 0,
            facing: Direction::Down,
            look: game.classes[class].sprite.map(|sprite| Look::new(game, sprite, clock)),
            visible: true,
            tint: WHITE,
            lift: 0,
            pace: Pace::Free,
            progress: Progress::Done,
            depth: Depth::Sorted,
        });
        self.index(row);
        self.population[overlay] += 1;
        self.queues.spawned.push(id);
        Ok((id, &mut self.records[row]))
    }

    /// Queues an actor's destroy, which is the only callback that it gets from now on. Returns whether it was there.
    pub fn remove(&mut self, id: ActorId) -> bool {
        let Some(row) = self.row(id).filter(|&row| !self.records[row].removed) else { return false };
        self.records[row].removed = true;
        self.queues.removed.push(id);
        true
    }

    pub fn remove_where(&mut self, goes: impl Fn(&Record) -> bool) {
        for row in 0..self.records.len() {
            if goes(&self.records[row]) {
                self.remove(self.parties[row].id);
            }
        }
    }

    /// Queues a damage, cue or talk callback.
    pub fn queue(&mut self, callback: Callback, job: Job) -> Result<(), String> {
        const MAX_QUEUED: usize = 10 * MAX_ACTORS;
        self.check_depth()?;
        let queue = match callback {
            Callback::Cue => &mut self.queues.cued,
            Callback::Talk => &mut self.queues.talked_to,
            _ => &mut self.queues.damaged,
        };
        if queue.len() == MAX_QUEUED {
            return Err(format!("{MAX_QUEUED} {} callbacks are waiting already, which is the limit", callback.name()));
        }
        queue.push(job);
        Ok(())
    }

    fn roster(&mut self, overlay: OverlayId) -> &mut Vec<Job> {
        let place = self.rosters.binary_search_by_key(&overlay, |roster| roster.0);
        let place = place.inspect_err(|&place| self.rosters.insert(place, (overlay, Vec::new())));
        &mut self.rosters[place.unwrap_or_else(|place| place)].1
    }

    fn check_depth(&self) -> Result<(), String> {
        const MAX_DEPTH: u32 = 1000;
        if self.queues.depth < MAX_DEPTH {
            return Ok(());
        }
        Err(format!(
            "spawning and damage have set each other off {MAX_DEPTH} times in one tick; is it an endless loop?"
        ))
    }

    fn index(&mut self, row: usize) {
        let id = self.parties[row].id;
        let place = self.place_of(id);
        self.rows[place] = (id, row as u32);
    }

    /// Takes out the actors' rows, and returns what they were. Only younger rows have to move.
    fn delete(&mut self, ids: &[ActorId]) -> Vec<Party> {
        let mut rows: Vec<_> = ids.iter().filter_map(|&id| self.row(id)).collect();
        rows.sort_unstable();
        let deleted: Vec<_> = rows.iter().map(|&row| self.parties[row]).collect();
        for party in &deleted {
            let place = self.place_of(party.id);
            self.rows[place] = VACANT;
            self.population[party.overlay()] -= 1;
            self.attached.remove(&party.id);
            self.given.extract_if((party.id, 0)..=(party.id, usize::MAX), |_, _| true).for_each(drop);
        }
        self.bodies.delete(&rows);
        delete_rows(&mut self.parties, &rows);
        delete_rows(&mut self.records, &rows);
        (rows.first().copied().unwrap_or(usize::MAX)..self.parties.len()).for_each(|row| self.index(row));
        deleted
    }
}
