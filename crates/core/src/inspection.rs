//! What tools can see of a machine.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use smallkey_abi::{ActorId, Direction, GameMode, Groups, Point, Rect};
use smallkey_link::cutscenes::CutsceneId;
use smallkey_overlay::{OverlayId, Value};

use crate::actors::Pace;
use crate::room::{LiveRoom, StageRecord, loading};
use crate::{Engine, Machine, Trap};

pub struct CutsceneView {
    pub id: CutsceneId,
    pub state: &'static str,
    pub frame: u32,
    /// By text.
    pub is_held: bool,
    /// Where each of its tracks has got to.
    pub lines: Vec<u32>,
}

/// Its position and its boxes are in the current room.
#[derive(Clone, Debug)]
pub struct ActorView {
    pub id: ActorId,
    pub class: Arc<str>,
    /// Which of the room's placements it is.
    pub placement: Option<usize>,
    pub action: Option<Arc<str>>,
    pub cue: Option<Arc<str>>,
    pub is_hero: bool,
    pub position: Point,
    pub height: u8,
    pub facing: Direction,
    pub body: Rect,
    pub hitbox: Rect,
    pub groups: Groups,
    pub health: i32,
    pub animation: String,
    /// Whether its body is clear of what stops it.
    pub fits: bool,
}

impl Machine {
    pub fn state(&self) -> Option<&str> {
        let Engine { game, world, .. } = self.engine();
        world.states.current.map(|state| &*game.states[state].name)
    }

    pub fn room(&self) -> Option<&LiveRoom> {
        self.engine().world.play.as_ref().map(|play| &play.room)
    }

    /// The behaviour at a pixel of the current room.
    pub fn ground(&self, position: Point, height: u8) -> &str {
        self.room().map_or("", |room| room.behaviour(room.source_in(self.game()), position, height))
    }

    /// From the oldest.
    pub fn actors(&self) -> impl Iterator<Item = ActorView> {
        let Engine { game, world, .. } = self.engine();
        let (actors, bodies) = (&world.actors, &world.actors.bodies);
        world.play.iter().flat_map(move |play| {
            actors.records.iter().zip(&actors.parties).enumerate().map(move |(row, (record, party))| {
                let position = bodies.position(row);
                let performance = play.stage.performance_of(party.id);
                ActorView {
                    id: party.id,
                    placement: record
                        .placed
                        .filter(|_| record.visit == Some(play.room.at.visit))
                        .map(|it| it.resolve(game).0.placement),
                    action: performance.and_then(|it| it.action).map(|action| game.actions[action].name.clone()),
                    cue: performance.and_then(|it| it.cue.clone()),
                    class: game.classes[record.class as usize].name.clone(),
                    is_hero: party.id == play.hero,
                    position,
                    height: bodies.heights[row],
                    facing: record.facing,
                    body: bodies.body(row).0.moved(position),
                    hitbox: bodies.hitbox(row).moved(position),
                    groups: party.member_of,
                    health: record.health,
                    animation: record.look.map_or("", |it| game.sprites[it.sprite].animation_name(it.animation)).into(),
                    fits: bodies.fits(row, position, &play.room.collision),
                }
            })
        })
    }

    /// Whether no cutscene, dialogue, action or change of room has the hero.
    pub fn is_hero_free(&self) -> bool {
        let world = &self.engine().world;
        world.play.as_ref().is_some_and(|play| {
            play.change.is_none() && play.destination.is_none() && world.actors.has_pace(play.hero, Pace::Free)
        })
    }

    /// Which of the dialogue's answers the pointer is on, and how many there are.
    pub fn answers(&self) -> Option<(usize, usize)> {
        self.engine().world.dialogue.as_ref().map(|dialogue| (dialogue.selected, dialogue.answers.len()))
    }

    pub fn hero(&self) -> Option<ActorView> {
        self.actors().find(|actor| actor.is_hero)
    }

    /// Whether the save context is one that is being played, and not the title's.
    pub fn is_in_a_game(&self) -> bool {
        self.engine().world.save.mode == GameMode::Normal
    }

    /// Whether a screen has stopped play.
    pub fn is_paused(&self) -> bool {
        self.engine().world.play.as_ref().is_some_and(|play| !play.stage.pausers.is_empty())
    }

    pub fn cutscene_id(&self) -> Option<CutsceneId> {
        Some(self.engine().world.play.as_ref()?.stage.cutscene.as_ref()?.id)
    }

    pub fn is_talking(&self) -> bool {
        self.engine().world.dialogue.is_some()
    }

    /// The trigger and the mode of the transition machine.
    pub fn transition(&self) -> Option<[&'static str; 2]> {
        self.engine().world.play.as_ref().map(|play| play.transition.names())
    }

    pub fn variant(&self) -> Option<&str> {
        let play = self.engine().world.play.as_ref()?;
        Some(&self.game().scenes[play.room.at.scene].variants[play.variant].name)
    }

    /// The pixel of the current room that is at the screen's top left corner.
    pub fn camera(&self) -> Option<Point> {
        self.engine().world.play.as_ref().map(|play| play.camera)
    }

    pub fn cutscene(&self) -> Option<CutsceneView> {
        let running = self.engine().world.play.as_ref()?.stage.cutscene.as_ref()?;
        let (id, frame, is_held) = (running.id, running.frame, running.is_held);
        Some(CutsceneView { id, state: running.state_name(), frame, is_held, lines: running.lines(self.game()) })
    }

    /// Spelt as conditions spell them. Those that are 0 are left out.
    pub fn flags(&self) -> BTreeMap<String, i32> {
        self.engine().world.save.flags.by_name(self.game())
    }

    /// A number that changes whenever a flag does.
    pub fn flags_revision(&self) -> u32 {
        self.engine().world.save.flags.revision
    }

    /// Each of an actor's parameters, as it is now.
    pub fn parameters(&self, actor: ActorId) -> Vec<(&str, &Value)> {
        let Engine { game, world, .. } = self.engine();
        let Some(record) = world.actors.record(actor) else { return Vec::new() };
        let declared = &game.overlays[game.classes[record.class as usize].overlay].module.declaration.parameters;
        let all = declared.iter().zip(record.parameters(game)).enumerate();
        all.map(|(index, (it, own))| (&*it.name, world.actors.given.get(&(actor, index)).unwrap_or(own))).collect()
    }

    /// What the live overlays have in memory: their variables, their actors' data and what they have allocated.
    pub fn memory_map(&self) -> Vec<(OverlayId, Range<u32>)> {
        let Engine { game, world, .. } = self.engine();
        let in_slots = game.overlays.iter().enumerate().filter_map(|(id, overlay)| {
            let base = world.loader.base(id).filter(|&base| base < game.heap_start)?;
            Some((id, base..base + overlay.module.declaration.memory_size))
        });
        in_slots
            .chain(world.loader.heap.blocks().map(|(start, block)| (block.owner, start..start + block.size)))
            .collect()
    }

    /// For each overlay, how long its calls have taken while [timed](Machine::time_overlays).
    pub fn overlay_nanoseconds(&self) -> &[u64] {
        &self.engine().spent.nanoseconds
    }

    /// What each stage does to the current room, with the flags as they are now.
    pub fn room_history(&mut self) -> Result<Vec<StageRecord>, Trap> {
        let (before, mut history) = (self.snapshot(), Vec::new());
        if let Some(at) = self.room().map(|room| room.at) {
            loading::load(self.vm(), at, None, Some(&mut history));
        }
        // Hooks can change their own variables.
        self.restore(&before).map(|()| history)
    }
}
