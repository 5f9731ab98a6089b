//! Spreads sets of states along the graph's ways, forwards or backwards, until they grow no more.
//!
//! A scene changes only some of the flags. So what comes into it is split into the part that it can change and the
//! rest. The first is small, and is played out once however much happens elsewhere. The rest is then put back.

mod scene;

use std::collections::{BTreeMap, BTreeSet};

use self::scene::{Scene, Seeds};
use crate::graph::{Graph, NodeId, Way, WayKind};
use crate::logic::Set;
use crate::{Deadline, Searched};

/// What is left after so many parts is played out as it is.
const MAX_PARTS: usize = 16;

/// For each node.
pub(crate) type States = Vec<Set>;

#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub graph: &'a Graph,
    pub deadline: Deadline,
    /// If it takes ways of one kind only.
    pub only: Option<WayKind>,
}

#[derive(Clone, Copy)]
struct Flow<'a> {
    search: Search<'a>,
    /// Going backwards, what it stays within.
    within: Option<&'a States>,
}

impl Search<'_> {
    pub fn at(self, node: NodeId, states: Set) -> States {
        let mut all = vec![self.graph.space.none.clone(); self.graph.scenes.len()];
        all[node] = states;
        all
    }

    /// A new game.
    pub fn start(self) -> States {
        self.at(self.graph.start, self.graph.space.only(&self.graph.space.first_state()))
    }

    /// All that can follow from these.
    pub fn after(self, states: States) -> Searched<States> {
        Flow { search: self, within: None }.run(states)
    }

    /// All of `within` that can lead to these.
    pub fn before(self, states: States, within: &States) -> Searched<States> {
        Flow { search: self, within: Some(within) }.run(states)
    }
}

impl<'a> Flow<'a> {
    /// The node that states come from, and the one that they go to.
    fn ends(self, way: &Way) -> (NodeId, NodeId) {
        if self.within.is_some() { (way.to, way.from) } else { (way.from, way.to) }
    }

    fn carry(self, way: &Way, states: &Set) -> Set {
        if self.within.is_some() { way.before(states) } else { way.after(states) }
    }

    fn bounded(self, node: NodeId, states: Set) -> Set {
        self.within.map_or(states.clone(), |within| &states & &within[node])
    }

    fn run(self, seeds: States) -> Searched<States> {
        let (graph, space) = (self.search.graph, &self.search.graph.space);
        let (mut inner, mut exits) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for way in graph.ways.iter().filter(|way| self.search.only.is_none_or(|kind| kind == way.kind)) {
            let (from, to) = self.ends(way);
            (if graph.scenes[from] == graph.scenes[to] { &mut inner } else { &mut exits })
                .entry(graph.scenes[from])
                .or_default()
                .push(way);
        }
        let (mut received, mut waiting) = (seeds.clone(), BTreeMap::<usize, Seeds>::new());
        for (node, seed) in seeds.into_iter().enumerate().filter(|(_, seed)| !seed.is_empty()) {
            waiting.entry(graph.scenes[node]).or_default().insert(node, seed);
        }
        let (mut scenes, mut turns) = (BTreeMap::new(), Vec::new());
        let onward = |scene: &usize| {
            BTreeSet::from_iter(exits.get(scene).into_iter().flatten().map(|way| graph.scenes[self.ends(way).1])).len()
        };
        // An overworld comes first, so that each dungeon starts from all that came of the others. Those take turns.
        let urgency = |turns: &[usize], scene: &usize| {
            (onward(scene), turns.iter().rev().position(|it| it == scene).unwrap_or(usize::MAX))
        };
        while let Some((index, seeds)) =
            waiting.keys().copied().max_by_key(|it| urgency(&turns, it)).and_then(|it| waiting.remove_entry(&it))
        {
            turns.push(index);
            let scene =
                scenes.entry(index).or_insert_with(|| Scene::new(self, inner.remove(&index).unwrap_or_default()));
            let exits = exits.get(&index).map_or(&[][..], |it| it);
            let mut left = Seeds::from_iter(exits.iter().map(|way| (self.ends(way).0, space.none.clone())));
            for (part, rest) in self.parts(seeds, &scene.changed) {
                let own = scene.played_out(part, &rest)?;
                left.iter_mut().for_each(|(node, states)| {
                    own.get(node).into_iter().for_each(|own| *states = &*states | &(own & &rest))
                });
            }
            for way in exits {
                self.search.deadline.check()?;
                let (from, to) = self.ends(way);
                let more = self.bounded(to, self.carry(way, &left[&from]));
                let wider = (&received[to] | &more).checked()?;
                if std::mem::replace(&mut received[to], wider) != received[to] {
                    let seed = waiting.entry(graph.scenes[to]).or_default().entry(to).or_insert(space.none.clone());
                    *seed = &*seed | &more;
                }
            }
        }
        for (own, rest) in scenes.values().flat_map(Scene::results) {
            for (&node, own) in own {
                self.search.deadline.check()?;
                // Going backwards, most nodes soon have all that they can.
                if self.within.is_none_or(|within| within[node] != received[node]) {
                    received[node] = (&received[node] | &self.bounded(node, own & rest)).checked()?;
                }
            }
        }
        Ok(received)
    }

    /// Each is what the `changed` bits can be at each node, and the values of all other bits for which that holds.
    fn parts(self, mut seeds: Seeds, changed: &Set) -> Vec<(Seeds, Set)> {
        let (space, mut parts) = (&self.search.graph.space, Vec::new());
        while let Some(sample) =
            seeds.values().next().and_then(|it| space.plainest(it)).filter(|_| parts.len() < MAX_PARTS)
        {
            let others = space.only(&sample).whatever(changed);
            let part = Seeds::from_iter(
                seeds.iter().map(|(&node, seed)| (node, seed.given(&others))).filter(|it| !it.1.is_empty()),
            );
            let rest = part
                .iter()
                .fold(space.all.clone(), |rest, (node, own)| &rest - &(own - &seeds[node]).whatever(changed));
            part.iter()
                .for_each(|(node, own)| _ = seeds.entry(*node).and_modify(|seed| *seed = &*seed - &(own & &rest)));
            seeds.retain(|_, seed| !seed.is_empty());
            parts.push((part, rest));
        }
        parts.extend((!seeds.is_empty()).then(|| (seeds, space.all.clone())));
        parts
    }
}
