//! Keeps the ground under solid actors marked in the room's collision.

use std::collections::BTreeMap;
use std::sync::Arc;

use smallkey_abi::{ActorId, Rect};

use crate::actors::Actors;
use crate::room::Collision;

/// Each solid actor, and the ground that is marked for it, with its height.
#[derive(Clone, Default)]
pub(crate) struct Solids(BTreeMap<ActorId, (Rect, u8)>);

impl Solids {
    pub fn set(&mut self, actor: ActorId, solid: bool, collision: &mut Arc<Collision>) {
        if solid {
            self.0.entry(actor).or_default();
        } else if let Some((ground, height)) = self.0.remove(&actor) {
            Arc::make_mut(collision).set_blocked(ground, height, false);
        }
    }

    pub fn ground_of(&self, actor: ActorId) -> Option<(Rect, u8)> {
        self.0.get(&actor).copied()
    }

    /// Moves the marks to where the actors of this visit are now, and drops those of actors that have gone.
    pub fn follow(&mut self, actors: &Actors, visit: u32, collision: &mut Arc<Collision>) {
        self.0.retain(|&actor, marked| {
            let (row, bodies) = (actors.row(actor), &actors.bodies);
            let here = row.filter(|&row| actors.records[row].visit.is_none_or(|own| own == visit));
            let ground = here.map(|row| (bodies.body(row).0.moved(bodies.position(row)), bodies.heights[row]));
            let ground = ground.unwrap_or_default();
            if ground != *marked {
                let collision = Arc::make_mut(collision);
                collision.set_blocked(marked.0, marked.1, false);
                collision.set_blocked(ground.0, ground.1, true);
                *marked = ground;
            }
            row.is_some()
        });
    }

    /// For when the collision is another room's, which has no marks.
    pub fn forget_marks(&mut self) {
        self.0.values_mut().for_each(|marked| *marked = Default::default());
    }
}
