//! What tools can see of a machine.

use std::sync::Arc;

use smallkey_abi::{Direction, Groups, Point, Rect};
use smallkey_link::Place;

use crate::actors::Pace;
use crate::flags::Whereabouts;
use crate::room::{LiveRoom, StageRecord, loading};
use crate::saves::SaveContext;
use crate::{Engine, Machine, play};

/// Its position and its boxes are in the current room.
#[derive(Clone, Debug)]
pub struct ActorView {
    pub class: Arc<str>,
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
                ActorView {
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

    pub fn is_talking(&self) -> bool {
        self.engine().world.dialogue.is_some()
    }

    /// Loads a room of an [idle](Machine::idle) machine, with the flags that it was launched with as seen from there.
    /// `history` gets a record of each stage. The events tell of faults in hooks.
    pub fn load_room(&mut self, scene: usize, room: usize, history: Option<&mut Vec<StageRecord>>) -> LiveRoom {
        let vm = self.vm();
        let engine = vm.engine();
        engine.events.clear();
        engine.spent.forget();
        let place = Some(Place { scene, room, entrance: None });
        if std::mem::replace(&mut Arc::make_mut(&mut engine.launch).at, place) != place {
            engine.world.save = SaveContext::fresh(&engine.game, &engine.launch);
        }
        play::load_map_overlay(vm, scene);
        loading::load(vm, Whereabouts { scene, room, visit: 0 }, None, history)
    }
}
