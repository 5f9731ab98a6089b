//! Takes actors over from an earlier build of the game, under the same handles.

use smallkey_abi::{ActorId, Job};
use smallkey_link::Game;

use super::{Actors, Look, Placed, Record, VACANT};
use crate::rebuilt::Builds;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    /// With its data.
    Stays,
    Restarts,
    Goes,
}

impl Actors {
    /// Also returns what became of each of the old ones. Those that restart wait for their init.
    pub fn carried_over(&self, builds: &Builds, hero: ActorId, clock: u32) -> Result<(Self, Vec<Fate>), String> {
        let (mut new, mut fates) = (Self::new(builds.new.overlays.len()), Vec::new());
        new.rows = vec![VACANT; self.rows.len()];
        for (row, (old, party)) in self.records.iter().zip(&self.parties).enumerate() {
            let placed = old.placed.map(|placed| builds.placed(placed));
            let own_class = builds.new.actor_names.get(&builds.old.classes[old.class as usize].name);
            // Its parent's init will make it again.
            let is_orphan = self.row(old.parent).is_some_and(|parent| fates[parent] != Fate::Stays);
            let class = if party.id == hero { builds.new.hero } else { own_class };
            let Some(class) = class.filter(|_| !is_orphan && !matches!(placed, Some(None))) else {
                fates.push(Fate::Goes);
                continue;
            };
            let (placed, place) = (placed.flatten(), (self.bodies.position(row), self.bodies.heights[row]));
            new.last_id = party.id.0 - 1;
            let (_, record) = new.spawn(builds.new, class, place, clock)?;
            let Record { visit, parent, facing, health, .. } = *old;
            let look = placed.map_or(record.look, |placed| first_look(builds.new, placed, clock));
            *record = Record { visit, parent, facing, health, placed, look, ..*record };
            let stays = builds.keeps(party.overlay()) && builds.new.classes[class].overlay == party.overlay();
            if stays {
                *record = Record { class: class as u32, placed, look: old.look.and_then(|it| builds.look(it)), ..*old };
                new.resume(self, row);
            }
            if builds.new.classes[class].parameters.len() == builds.old.classes[old.class as usize].parameters.len() {
                let given = self.given.range((party.id, 0)..=(party.id, usize::MAX));
                new.given.extend(given.map(|(&key, value)| (key, value.clone())));
            }
            fates.push(if stays { Fate::Stays } else { Fate::Restarts });
        }
        new.last_id = self.last_id;
        Ok((new, fates))
    }

    /// Has the newest actor go on as one of the old build's, without an init.
    fn resume(&mut self, old: &Self, row: usize) {
        let (own, party) = (self.parties.len() - 1, old.parties[row]);
        let (body, mover) = old.bodies.body(row);
        self.queues.spawned.pop();
        self.parties[own] = party;
        self.bodies.set_body(own, body, mover);
        self.bodies.set_hitbox(own, old.bodies.hitbox(row));
        self.bodies.set_velocity(own, old.bodies.velocity(row));
        self.attached.extend(old.attached.get(&party.id).map(|&leader| (party.id, leader)));
        let job = party.data.map(|data| Job { actor: party.id, data: data.get(), ..Job::default() });
        self.roster(party.overlay()).extend(job);
    }

    pub fn data_of(&self, row: usize) -> Option<u32> {
        self.parties[row].data.map(Into::into)
    }
}

fn first_look(game: &Game, placed: Placed, clock: u32) -> Option<Look> {
    placed.resolve(game).0.sprite.map(|sprite| Look::new(game, sprite, clock))
}
