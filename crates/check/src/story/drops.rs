//! What is dropped again and again, so that the hero can gather all that he can carry.

use std::collections::{BTreeMap, BTreeSet};

use smallkey_link::Condition;

use super::tables::Row;
use super::{Act, Deed, Occasion, Story, Test, Var};
use crate::{RoomId, Site};

/// An item that is given or taken in more places is not counted. Their sums would swamp the search.
const MAX_CHANGES: usize = 32;

impl Story<'_> {
    /// What gathering does, for a class that is an item or a table of them.
    pub(super) fn harvest(&mut self, class: &str, from: RoomId) -> Vec<Act> {
        let table = Row::named(self.game, "drops", class).filter(|_| !class.is_empty());
        let drawn = table.into_iter().flat_map(|table| table.entries("items")).filter(|&(_, weight)| weight > 0);
        let items = Vec::from_iter(drawn.map(|(name, _)| name).chain([class]).filter_map(|name| self.item(name)));
        let mut acts = Vec::new();
        for item in items.into_iter().filter(|item| !item.is("precious")) {
            let condition = Condition::parse(item.text("drops_if"), self.game, from.0);
            let when = condition.map_or(Test::TRUE, |it| self.vars.test(&it.root, from));
            for name in item.entries("counts_as").map(|(name, _)| name).chain([item.name()]) {
                let most = self.limit(name).filter(|_| self.is_counted(name));
                let Some((var, most)) = self.flag(name, from).ok().zip(most) else { continue };
                self.dropped.insert(var);
                acts.push(Act::when(when.clone(), vec![Act::Set(var, most)]));
            }
        }
        acts
    }

    /// He is taken to get at a room's tiles from anywhere in it.
    pub(super) fn tile_harvests(&mut self, id: RoomId) -> Vec<Deed> {
        let (game, scene) = (self.game, &self.game.scenes[id.0]);
        let drawn = scene.content.rooms[id.1].layers.iter().filter_map(|layer| layer.grid()).flat_map(|it| &it.tiles);
        let dropping = drawn.filter(|&&tile| scene.tiles.traits(tile).is_some_and(|it| !it.drops.is_empty()));
        let deed = |traits: &smallkey_link::Traits| {
            let mut acts = vec![Act::Need(self.can_strike(&traits.breaks_by))];
            traits.drops.iter().for_each(|drop| acts.extend(self.harvest(&game.classes[drop.actor].name, id)));
            let site = Site::of_room(game, id, "the tiles that drop things");
            Deed { site, occasion: Occasion::Fight { from_anywhere: true }, stand: self.middle(id), acts }
        };
        BTreeSet::from_iter(dropping).into_iter().filter_map(|&tile| scene.tiles.traits(tile)).map(deed).collect()
    }

    pub(super) fn find_plentiful(&mut self) {
        let mut changes = BTreeMap::from_iter(self.dropped.iter().map(|&var| (var, 0)));
        for acts in self.all_acts() {
            Act::visit(acts, &mut |act| {
                if let Act::Add(var, _) = act {
                    changes.entry(*var).and_modify(|count| *count += 1);
                }
            });
        }
        self.plentiful = changes.into_iter().filter(|&(_, count)| count > MAX_CHANGES).map(|(var, _)| var).collect();
    }

    /// He is taken to have as many as he can carry.
    pub fn is_plentiful(&self, var: Var) -> bool {
        self.plentiful.contains(&var)
    }
}
