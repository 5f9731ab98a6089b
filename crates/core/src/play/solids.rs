//! Keeps the ground under solid actors marked in the room's collision.

use std::collections::BTreeMap;
use std::sync::Arc;

use smallkey_abi::{ActorId, Rect};

use crate::actors::Actors;
use crate::room::Collision;

/// Each solid actor, and the ground that is marked for it.
#[derive(Clone, Default)]
pub(crate) struct Solids(BTreeMap<ActorId, Rect>);

impl Solids {
    pub fn set(&mut self, actor: ActorId, solid: bool, collision: &mut Arc<Collision>) {
        if solid {
            self.0.entry(actor).or_default();
        } else if let Some(ground) = self.0.remove(&actor) {
            Arc::make_mut(collision).set_blocked(ground, false);
        }
    }

    pub fn ground_of(&self, actor: ActorId) -> Option<Rect> {
        self.0.get(&actor).copied()
    }

    /// Moves the marks to where the actors are now, and drops those of actors that have gone.
    pub fn follow(&mut self, actors: &Actors, collision: &mut Arc<Collision>) {
        self.0.retain(|&actor, marked| {
            let row = actors.row(actor);
            let ground = row.map_or(Rect::EMPTY, |row| actors.bodies.body(row).0.moved(actors.bodies.position(row)));
            if ground != *marked {
                let collision = Arc::make_mut(collision);
                collision.set_blocked(*marked, false);
                collision.set_blocked(ground, true);
                *marked = ground;
            }
            row.is_some()
        });
    }

    /// For when the collision is another room's, which has no marks.
    pub fn forget_marks(&mut self) {
        self.0.values_mut().for_each(|marked| *marked = Rect::EMPTY);
    }
}
