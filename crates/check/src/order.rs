//! An order of the flags in which sets of them are small: scene by scene, and in each as the hero would come to them.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;

use crate::graph::{Graph, WayKind};
use crate::story::{Act, Story, Var};
use crate::{Deadline, Searched};

/// A flag that is in more deeds than this belongs to none of them in particular.
const MAX_TIES: usize = 6;

/// It plays as if each flag kept all the values that it has ever had. Those that never change are left out.
pub(crate) fn of(story: &Story, graph: &Graph, deadline: Deadline) -> Searched<Vec<Var>> {
    let space = &graph.space;
    let (mut possible, mut is_reached) = (space.only(&space.first_state()), vec![false; graph.scenes.len()]);
    let (mut waiting, mut arrivals, mut scenes) = (Vec::new(), vec![graph.start], IndexMap::<_, Vec<Var>>::new());
    let mut values = BTreeMap::<Var, Vec<i32>>::new();
    loop {
        while let Some(node) = arrivals.pop() {
            waiting.extend(graph.leaving[node].iter().map(|&way| &graph.ways[way]).filter(|_| !is_reached[node]));
            is_reached[node] = true;
        }
        deadline.check()?;
        // All that can be walked to comes before anything that has to be opened.
        let mut open = |kind_is_walk| {
            Vec::from_iter(waiting.extract_if(.., |way| {
                (way.kind == WayKind::Walk) == kind_is_walk && !(&way.open & &possible).is_empty()
            }))
        };
        let Some(wave) = [true, false].into_iter().map(&mut open).find(|wave| !wave.is_empty()) else { break };
        for (way, &(var, value)) in wave.iter().flat_map(|way| way.effect.values.iter().map(move |value| (way, value)))
        {
            let known = values.entry(var).or_insert_with(|| {
                scenes.entry(graph.scenes[way.from]).or_default().push(var);
                Vec::new()
            });
            if !known.contains(&value) {
                known.push(value);
                possible = &possible | &space.effect([(var, value)]).after(&possible);
            }
        }
        arrivals.extend(wave.iter().map(|way| way.to));
    }
    let ties = ties(story);
    let arranged = |vars: Vec<Var>| {
        // A counter is the sum of what comes before it.
        let (counters, plain): (Vec<_>, Vec<_>) = vars.into_iter().partition(|var| values[var].len() > 2);
        [gathered(&plain, &ties), counters].concat()
    };
    Ok(scenes.into_values().flat_map(arranged).collect())
}

/// For each flag that is in a few deeds, all the flags of those.
fn ties(story: &Story) -> BTreeMap<Var, Vec<BTreeSet<Var>>> {
    let mut ties = BTreeMap::<_, Vec<_>>::new();
    for acts in story.all_acts() {
        let mut vars = BTreeSet::from_iter(Act::writes(acts));
        Act::reads(acts, &mut |var, _| _ = vars.insert(var));
        for &var in &vars {
            let own = ties.entry(var).or_default();
            own.extend((own.len() <= MAX_TIES).then(|| vars.clone()));
        }
    }
    ties.retain(|_, deeds| deeds.len() <= MAX_TIES);
    ties
}

/// Each flag is followed by those that it is tied to. With a hundred levers before their hundred chests, a set would have
/// to spell out every choice of levers.
fn gathered(vars: &[Var], ties: &BTreeMap<Var, Vec<BTreeSet<Var>>>) -> Vec<Var> {
    let (mut left, mut order) = (BTreeSet::from_iter(vars), Vec::<Var>::new());
    for &first in vars {
        let mut next = order.len();
        order.extend(left.take(&first));
        while let Some(var) = order.get(next).copied() {
            let tied = ties.get(&var).into_iter().flatten().flatten().filter(|var| ties.contains_key(var));
            order.extend(tied.filter_map(|var| left.take(var)));
            next += 1;
        }
    }
    order
}
