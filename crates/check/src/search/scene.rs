//! Plays out the ways within one scene.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use indexmap::IndexMap;

use super::Flow;
use crate::Searched;
use crate::graph::{NodeId, Way};
use crate::logic::Set;

pub(super) type Seeds = BTreeMap<NodeId, Set>;

pub(super) struct Scene<'a> {
    flow: Flow<'a>,
    /// The bits that its ways can change.
    pub changed: Set,
    /// By where states come from and go to.
    ways: IndexMap<(NodeId, NodeId), Vec<&'a Way>>,
    neighbours: HashMap<NodeId, BTreeSet<NodeId>>,
    /// Going backwards, what the changed bits can be at each node. All else would be wasted work.
    bounds: HashMap<NodeId, Set>,
    known: IndexMap<Seeds, (Seeds, Set)>,
}

impl<'a> Scene<'a> {
    pub fn new(flow: Flow<'a>, all: Vec<&'a Way>) -> Self {
        let (graph, changed) = (flow.search.graph, flow.search.graph.bits_changed_by(all.iter().copied()));
        let (mut ways, mut neighbours) = (IndexMap::<_, Vec<_>>::new(), HashMap::<_, BTreeSet<_>>::new());
        for way in all {
            ways.entry(flow.ends(way)).or_default().push(way);
            [(way.from, way.to), (way.to, way.from)]
                .into_iter()
                .for_each(|(one, other)| _ = neighbours.entry(one).or_default().insert(other));
        }
        let others = graph.space.bits(|_| true).whatever(&changed);
        let bounds = flow
            .within
            .iter()
            .flat_map(|within| neighbours.keys().map(|&node| (node, within[node].whatever(&others))))
            .collect();
        Self { flow, changed, ways, neighbours, bounds, known: IndexMap::new() }
    }

    /// Down each branch and back, as a thorough player would go. One round of it carries news far.
    fn tour(&self, roots: impl Iterator<Item = NodeId>) -> Vec<usize> {
        let (mut seen, mut hops) = (BTreeSet::new(), Vec::new());
        let onward = |node| (node, self.neighbours.get(&node).into_iter().flatten());
        for root in roots {
            let mut path = Vec::from_iter(seen.insert(root).then(|| onward(root)));
            while let Some((node, others)) = path.last_mut() {
                let (node, next) = (*node, others.next().copied());
                hops.push((node, node));
                hops.extend(next.map(|next| (node, next)));
                match next {
                    Some(next) if seen.insert(next) => path.push(onward(next)),
                    Some(_) => {}
                    None => hops.extend(path.pop().and(path.last()).map(|(back, _)| (node, *back))),
                }
            }
        }
        hops.iter().filter_map(|hop| self.ways.get_index_of(hop)).collect()
    }

    /// `rest` is what the other bits can be.
    pub fn played_out(&mut self, seeds: Seeds, rest: &Set) -> Searched<&Seeds> {
        if !self.known.contains_key(&seeds) {
            let states = self.spread(seeds.clone())?;
            self.known.insert(seeds.clone(), (states, rest.clone()));
        }
        let (states, rests) = &mut self.known[&seeds];
        *rests = &*rests | rest;
        Ok(states)
    }

    /// All that it has played out, each with all the rests that it was for. The latest, which is the widest, comes first.
    pub fn results(&self) -> impl Iterator<Item = &(Seeds, Set)> {
        self.known.values().rev()
    }

    fn spread(&self, mut states: Seeds) -> Searched<Seeds> {
        let (tour, none) = (self.tour(states.keys().copied()), &self.flow.search.graph.space.none);
        // For each pair of nodes, what was last carried.
        let (mut carried, mut is_busy) = (vec![none.clone(); self.ways.len()], true);
        while std::mem::take(&mut is_busy) {
            for (&index, (&(from, to), ways)) in
                tour.iter().filter_map(|index| Some((index, self.ways.get_index(*index)?)))
            {
                while let Some(source) = states.get(&from).filter(|&source| *source != carried[index]) {
                    self.flow.search.deadline.check()?;
                    (carried[index], is_busy) = (source.clone(), true);
                    let (mut target, bound) = (states.get(&to).unwrap_or(none).clone(), self.bounds.get(&to));
                    for way in ways {
                        let more = self.flow.carry(way, if from == to { &target } else { &carried[index] });
                        target = &target | &bound.map_or(more.clone(), |bound| &more & bound);
                    }
                    states.insert(to, target.checked()?);
                }
            }
        }
        Ok(states)
    }
}
