//! Finds the steps from a new game to a state.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use indexmap::IndexMap;

use crate::Searched;
use crate::graph::{NodeId, Way, WayKind};
use crate::logic::{Set, State};
use crate::search::{Search, States};
use crate::story::Var;

/// How many states are tried for the fewest steps.
const MAX_STATES: usize = 200_000;

pub(crate) struct Witness {
    /// Indices into the graph's ways.
    pub ways: Vec<usize>,
    pub is_shortest: bool,
}

pub(crate) struct Tracer<'a> {
    pub search: Search<'a>,
    pub reached: &'a States,
    /// The flags that bear on getting about. A step that changes none is no use.
    pub structural: &'a BTreeSet<Var>,
}

/// The best way found to a state: its cost, and the state and the way that it came by.
type Trail = (u32, Option<(usize, usize)>);

impl Tracer<'_> {
    /// To any of the states in which one of these ways is to be taken, and then by that way.
    pub fn to(&self, ends: &[(usize, Set)]) -> Searched<Witness> {
        let (graph, search) = (self.search.graph, self.search);
        let is_useful = |way: &Way| {
            way.kind != WayKind::Choice
                || way.from != way.to
                || way.effect.values.iter().any(|(var, _)| self.structural.contains(var))
        };
        if let Some(ways) = self.best_first(ends, MAX_STATES, |way, _| is_useful(way).then_some(0))? {
            return Ok(Witness { ways, is_shortest: true });
        }
        // There are too many to try them all, so it makes straight for one in which little has been done.
        let (last, states) = &ends[0];
        let Some(target) = graph.space.plainest(states) else {
            return Ok(Witness { ways: vec![*last], is_shortest: false });
        };
        let leading = search.before(search.at(graph.ways[*last].from, graph.space.only(&target)), self.reached)?;
        let toward = |way: &Way, state: &State| leading[way.to].contains(state).then(|| 4 * state.distance(&target));
        Ok(Witness { ways: self.best_first(ends, usize::MAX, toward)?.unwrap_or(vec![*last]), is_shortest: false })
    }

    /// `estimate` says how far there is still to go after a way, or `None` for one not to take.
    fn best_first(
        &self,
        ends: &[(usize, Set)],
        limit: usize,
        estimate: impl Fn(&Way, &State) -> Option<u32>,
    ) -> Searched<Option<Vec<usize>>> {
        // A step counts for more than any amount of walking.
        const STEP: u32 = 1 << 12;
        let graph = self.search.graph;
        let mut trails =
            IndexMap::<(NodeId, State), Trail>::from_iter([((graph.start, graph.space.first_state()), (0, None))]);
        let mut waiting = BinaryHeap::from([Reverse((0, 0, 0))]);
        while let Some(Reverse((_, cost, index))) = waiting.pop().filter(|_| trails.len() < limit) {
            self.search.deadline.check()?;
            let Some(((node, state), _)) = trails.get_index(index).filter(|(_, trail)| trail.0 == cost) else {
                continue;
            };
            let (node, state) = (*node, state.clone());
            if let Some((last, _)) =
                ends.iter().find(|(way, states)| graph.ways[*way].from == node && states.contains(&state))
            {
                let earlier =
                    std::iter::successors(trails[index].1, |&(before, _)| trails[before].1).map(|(_, way)| way);
                return Ok(Some(Vec::from_iter([*last].into_iter().chain(earlier)).into_iter().rev().collect()));
            }
            for (&taken, way) in
                graph.leaving[node].iter().map(|it| (it, &graph.ways[*it])).filter(|(_, way)| way.open.contains(&state))
            {
                let next = graph.space.apply(&way.effect.values, state.clone());
                let Some(left) = estimate(way, &next) else { continue };
                let (cost, entry) =
                    (cost + if way.kind == WayKind::Walk { 1 } else { STEP }, trails.entry((way.to, next)));
                let own = entry.index();
                let trail = entry.or_insert((u32::MAX, None));
                if cost < trail.0 {
                    *trail = (cost, Some((index, taken)));
                    waiting.push(Reverse((cost.saturating_add(left.saturating_mul(STEP)), cost, own)));
                }
            }
        }
        Ok(None)
    }
}
