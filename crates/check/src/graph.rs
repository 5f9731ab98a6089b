//! The places that the hero can be in, and the ways between them.

use std::collections::{BTreeMap, BTreeSet};

use crate::logic::{Effect, Set, Space};
use crate::story::Var;
use crate::{RoomId, Site, Step};

pub(crate) type NodeId = usize;

/// Where he is once he has won.
pub(crate) const VICTORY: NodeId = 0;

pub(crate) struct Graph {
    pub space: Space,
    /// For each node, its scene.
    pub scenes: Vec<usize>,
    pub ways: Vec<Way>,
    pub labels: Vec<Label>,
    /// For each node, the ways from it.
    pub leaving: Vec<Vec<usize>>,
    pub start: NodeId,
    pub rooms: BTreeMap<RoomId, Vec<NodeId>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Way {
    pub from: NodeId,
    pub to: NodeId,
    pub open: Set,
    pub effect: Effect,
    pub label: usize,
    pub kind: WayKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum WayKind {
    /// Getting about, which is no step of its own.
    Walk,
    Choice,
    /// Nothing else can be done first.
    Forced,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Label {
    pub site: Site,
    pub step: Step,
}

impl Graph {
    /// The flags that some ways change, as their bits.
    pub fn bits_changed_by<'a>(&self, ways: impl Iterator<Item = &'a Way>) -> Set {
        let vars = BTreeSet::from_iter(ways.flat_map(|way| &way.effect.values).map(|&(var, _)| var));
        self.space.bits(|var| vars.contains(&var))
    }
}

impl Way {
    /// Whether he is free to leave it, and it changes none of these flags and not his place.
    pub fn is_idle(&self, flags: &BTreeSet<Var>) -> bool {
        self.kind == WayKind::Choice
            && self.from == self.to
            && self.effect.values.iter().all(|(var, _)| !flags.contains(var))
    }

    pub fn after(&self, states: &Set) -> Set {
        self.effect.after(&(states & &self.open))
    }

    pub fn before(&self, states: &Set) -> Set {
        &self.effect.before(states) & &self.open
    }
}
