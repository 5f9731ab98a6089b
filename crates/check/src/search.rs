//! Spreads sets of states along the graph's ways, forwards or backwards, until they grow no more.

use std::collections::{BTreeMap, VecDeque};

use crate::graph::{Graph, NodeId, WayKind};
use crate::logic::Set;
use crate::{Deadline, Searched};

/// For each node.
pub(crate) type States = Vec<Set>;

#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub graph: &'a Graph,
    pub deadline: Deadline,
    /// If it takes ways of one kind only.
    pub only: Option<WayKind>,
}

/// Ways that have new states to carry, each at most once.
#[derive(Default)]
struct Agenda {
    /// By scene.
    local: BTreeMap<usize, VecDeque<usize>>,
    between_scenes: VecDeque<usize>,
    is_listed: Vec<bool>,
}

struct Spreading<'a> {
    search: Search<'a>,
    states: States,
    /// Going backwards, what it stays within.
    within: Option<&'a States>,
    agenda: Agenda,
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
        Spreading { search: self, states, within: None, agenda: Agenda::default() }.run()
    }

    /// All of `within` that can lead to these.
    pub fn before(self, states: States, within: &States) -> Searched<States> {
        Spreading { search: self, states, within: Some(within), agenda: Agenda::default() }.run()
    }
}

impl Spreading<'_> {
    /// Each scene in turn is played out, and then the news is taken everywhere. So a dungeon is done in one go, and the
    /// next starts from all that came of it.
    fn run(mut self) -> Searched<States> {
        self.agenda.is_listed = vec![false; self.search.graph.ways.len()];
        Vec::from_iter((0..self.states.len()).filter(|&node| !self.states[node].is_empty()))
            .into_iter()
            .for_each(|node| self.list(node));
        let mut next_scene = 0;
        loop {
            while let Some(way) = self.agenda.between_scenes.pop_front() {
                self.follow(way)?;
            }
            let mut scenes = self.agenda.local.range(next_scene..).chain(&self.agenda.local);
            let Some((&scene, _)) = scenes.find(|(_, ways)| !ways.is_empty()) else { return Ok(self.states) };
            while let Some(way) = self.agenda.local.get_mut(&scene).and_then(VecDeque::pop_front) {
                self.follow(way)?;
            }
            next_scene = scene + 1;
        }
    }

    fn list(&mut self, node: NodeId) {
        let graph = self.search.graph;
        for &index in &(if self.within.is_some() { &graph.arriving } else { &graph.leaving })[node] {
            let (from, to) = (graph.scenes[graph.ways[index].from], graph.scenes[graph.ways[index].to]);
            let is_wanted = self.search.only.is_none_or(|kind| kind == graph.ways[index].kind);
            if is_wanted && !std::mem::replace(&mut self.agenda.is_listed[index], true) {
                let list = if from == to {
                    self.agenda.local.entry(from).or_default()
                } else {
                    &mut self.agenda.between_scenes
                };
                list.push_back(index);
            }
        }
    }

    fn follow(&mut self, index: usize) -> Searched<()> {
        self.search.deadline.check()?;
        self.agenda.is_listed[index] = false;
        let way = &self.search.graph.ways[index];
        let (node, more) = match self.within {
            None => (way.to, way.after(&self.states[way.from])),
            Some(within) if self.states[way.from] == within[way.from] => return Ok(()),
            Some(within) => (way.from, &way.before(&self.states[way.to]) & &within[way.from]),
        };
        let grown = (&self.states[node] | &more).checked()?;
        if std::mem::replace(&mut self.states[node], grown) != self.states[node] {
            self.list(node);
        }
        Ok(())
    }
}
