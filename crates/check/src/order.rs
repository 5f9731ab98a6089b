//! An order of the flags in which sets of them are small: scene by scene, and in each as the hero would come to them.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use crate::graph::{Graph, WayKind};
use crate::story::Var;
use crate::{Deadline, Searched};

/// It plays as if each flag kept all the values that it has ever had. Those that never change are left out.
pub(crate) fn of(graph: &Graph, deadline: Deadline) -> Searched<Vec<Var>> {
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
    // A counter is the sum of what comes before it.
    scenes.values_mut().for_each(|vars| vars.sort_by_key(|var| values[var].len() > 2));
    Ok(scenes.into_values().flatten().collect())
}
