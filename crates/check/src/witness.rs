//! Finds the steps from a new game to a state.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::time::{Duration, Instant};

use indexmap::IndexMap;

use crate::graph::{NodeId, Way, WayKind};
use crate::logic::{Set, State};
use crate::search::{Search, States};
use crate::story::Var;
use crate::{Deadline, Searched};

/// Counting steps ties dungeons together that otherwise add up, so in a large game it can take far longer than this.
const TIME_FOR_THE_FEWEST: Duration = Duration::from_secs(2);

pub(crate) struct Witness {
    /// Indices into the graph's ways. Walking is left out, unless it is the last.
    pub ways: Vec<usize>,
    pub is_shortest: bool,
}

pub(crate) struct Tracer<'a> {
    pub search: Search<'a>,
    pub reached: &'a States,
    /// The flags that bear on getting about. A step that changes none is no use.
    pub structural: &'a BTreeSet<Var>,
    /// On finding the fewest steps.
    pub has_given_up: Cell<bool>,
}

/// A way, and the states in which it is to be taken.
type End = (usize, Set);

impl Tracer<'_> {
    /// To any of these, and then by its way.
    pub fn to(&self, ends: &[End]) -> Searched<Witness> {
        let time = if self.has_given_up.get() { Duration::ZERO } else { TIME_FOR_THE_FEWEST };
        let deadline = Deadline(self.search.deadline.0.min(Instant::now() + time));
        let (mut ways, is_shortest) =
            match self.fewest(Search { deadline, only: Some(WayKind::Walk), ..self.search }, ends) {
                Ok(Some(ways)) => (ways, true),
                _ => (self.direct(&ends[0])?, false),
            };
        self.has_given_up.set(!is_shortest);
        ways.reverse();
        Ok(Witness { ways, is_shortest })
    }

    /// From the last. It finds all that so many steps can reach, for more and more steps, and then works back.
    fn fewest(&self, walking: Search, ends: &[End]) -> Searched<Option<Vec<usize>>> {
        let (graph, space) = (walking.graph, &walking.graph.space);
        let is_useful = |(_, way): &(usize, &Way)| way.kind != WayKind::Walk && !way.is_idle(self.structural);
        let steps = Vec::from_iter(graph.ways.iter().enumerate().filter(is_useful));
        let (mut layers, mut latest) = (Vec::new(), walking.after(walking.start())?);
        let (last, mut state) = loop {
            let arrived =
                |(way, states): &End| Some((*way, space.plainest(&(states & &latest[graph.ways[*way].from]))?));
            if let Some(found) = ends.iter().find_map(arrived) {
                break found;
            }
            let mut next = latest.clone();
            for (_, way) in &steps {
                walking.deadline.check()?;
                next[way.to] = (&next[way.to] | &way.after(&latest[way.from])).checked()?;
            }
            if next == latest {
                return Ok(None);
            }
            layers.push(std::mem::replace(&mut latest, walking.after(next)?));
        };
        let mut ways = vec![last];
        while let Some(earlier) = layers.pop() {
            let leading =
                walking.before(walking.at(graph.ways[ways[ways.len() - 1]].from, space.only(&state)), &latest)?;
            let leads = |&(index, way): &(usize, &Way)| {
                Some((index, space.plainest(&(&way.before(&leading[way.to]) & &earlier[way.from]))?))
            };
            let Some(step) = steps.iter().rev().find_map(leads) else { return Ok(None) };
            ways.push(step.0);
            (state, latest) = (step.1, earlier);
        }
        Ok(Some(ways))
    }

    /// From the last. It makes straight for a state in which little has been done.
    fn direct(&self, (last, states): &End) -> Searched<Vec<usize>> {
        let (graph, search, end) = (self.search.graph, self.search, self.search.graph.ways[*last].from);
        let Some(target) = graph.space.plainest(states) else { return Ok(vec![*last]) };
        let leading = search.before(search.at(end, graph.space.only(&target)), self.reached)?;
        // For each, the state and the way that it came by.
        let mut trails = IndexMap::<(NodeId, State), Option<(usize, usize)>>::from_iter([(
            (graph.start, graph.space.first_state()),
            None,
        )]);
        let mut waiting = BinaryHeap::from([Reverse((0, 0, 0))]);
        while let Some((Reverse((_, steps, index)), ((node, state), _))) =
            waiting.pop().and_then(|it| Some((it, trails.get_index(it.0.2)?)))
        {
            search.deadline.check()?;
            let (node, state) = (*node, state.clone());
            if node == end && states.contains(&state) {
                let earlier = std::iter::successors(trails[index], |&(before, _)| trails[before]).map(|(_, way)| way);
                return Ok([*last]
                    .into_iter()
                    .chain(earlier.filter(|&way| graph.ways[way].kind != WayKind::Walk))
                    .collect());
            }
            for (&taken, way) in
                graph.leaving[node].iter().map(|it| (it, &graph.ways[*it])).filter(|(_, way)| way.open.contains(&state))
            {
                let next = (way.to, graph.space.apply(&way.effect.values, state.clone()));
                if !trails.contains_key(&next) && leading[way.to].contains(&next.1) {
                    waiting.push(Reverse((
                        next.1.distance(&target),
                        steps + u32::from(way.kind != WayKind::Walk),
                        trails.len(),
                    )));
                    trails.insert(next, Some((index, taken)));
                }
            }
        }
        Ok(vec![*last])
    }
}
