//! Makes one node of regions that the hero can always go between, as most of a game's are.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexMap;

use super::Node;
use crate::graph::{Graph, Label, NodeId, Way, WayKind};
use crate::logic::{Set, Space};
use crate::{RoomId, Searched};

pub(super) fn graph(
    space: Space,
    nodes: &[Node],
    ways: Vec<Way>,
    labels: Vec<Label>,
    start: NodeId,
    mut rooms: BTreeMap<RoomId, Vec<NodeId>>,
) -> Searched<Graph> {
    let is_free = |way: &&Way| {
        let (from, to) = (&nodes[way.from], &nodes[way.to]);
        way.open.is_all() && way.effect.values.is_empty() && from.pending == to.pending && from.room.0 == to.room.0
    };
    let free = HashSet::<_>::from_iter(ways.iter().filter(is_free).map(|way| (way.from, way.to)));
    let mut neighbours = vec![Vec::new(); nodes.len()];
    free.iter().filter(|&&(from, to)| free.contains(&(to, from))).for_each(|&(from, to)| neighbours[from].push(to));
    let (mut merged, mut scenes) = (vec![NodeId::MAX; nodes.len()], Vec::new());
    for seed in 0..nodes.len() {
        let mut waiting = Vec::from_iter((merged[seed] == NodeId::MAX).then_some(seed));
        scenes.extend(waiting.iter().map(|&seed| nodes[seed].room.0));
        while let Some(node) = waiting.pop() {
            merged[node] = scenes.len() - 1;
            waiting.append(&mut neighbours[node]);
        }
    }

    let mut distinct = IndexMap::<_, Set>::new();
    for way in ways {
        let open = if way.kind == WayKind::Forced { way.open.clone() } else { &way.open - &nodes[way.from].pending };
        let way = Way { from: merged[way.from], to: merged[way.to], open: space.none.clone(), ..way };
        if !open.is_empty() && (way.from != way.to || !way.effect.values.is_empty()) {
            distinct.entry(way).and_modify(|known| *known = &*known | &open).or_insert(open);
        }
    }
    let ways = distinct
        .into_iter()
        .map(|(way, open)| Ok(Way { open: open.checked()?, ..way }))
        .collect::<Searched<Vec<_>>>()?;
    let mut leaving = vec![Vec::new(); scenes.len()];
    ways.iter().enumerate().for_each(|(index, way)| leaving[way.from].push(index));
    rooms.values_mut().flatten().for_each(|node| *node = merged[*node]);
    Ok(Graph { space, scenes, ways, labels, leaving, start: merged[start], rooms })
}
