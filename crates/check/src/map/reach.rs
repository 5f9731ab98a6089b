//! From where the hero can get at something.

use std::collections::BTreeMap;

use smallkey_abi::{Point, Rect};
use smallkey_link::RowId;

use super::floor::{Floor, Spot};
use super::moves::{Gait, Moves};
use crate::graph::NodeId;
use crate::logic::{Set, Space};
use crate::story::tables::Stroke;
use crate::story::{FixtureKind, RoomStory, Stand, Story};

/// For each region, the states in which he can do it from there.
pub(super) type Reach = BTreeMap<NodeId, Set>;

pub(super) fn widen(reach: &mut Reach, node: NodeId, open: Set) -> bool {
    let wider = reach.get(&node).map_or(open.clone(), |known| known | &open);
    !open.is_empty() && reach.insert(node, wider.clone()) != Some(wider)
}

pub(super) struct Ray<'a> {
    pub from: Spot,
    /// On the same line, against the target.
    pub beside: Spot,
    pub open: &'a Set,
}

/// Each spot from which a stroke can reach a target in a straight line.
pub(super) fn rays(floor: &Floor, target: Stand, stroke: Stroke, able: &Set, mut visit: impl FnMut(Ray)) {
    let ways = Rect::centred(3, 3)
        .points()
        .filter(|way| *way != Point::ZERO && (stroke.goes_diagonally || way.x * way.y == 0));
    let is_on_target = |spot: Spot| floor.area(spot).overlaps(target.area);
    for (way, last) in
        ways.filter(|_| !able.is_empty()).flat_map(|way| floor.spots_on(target).map(move |spot| (way, spot)))
    {
        let (beside, mut open) = (last.moved(way), able.clone());
        // The line runs under the middle of his body, or beside that.
        let middle = |spot: Spot| Rect::centred(2, 2).moved(floor.area(spot).centre());
        let is_in_line =
            way.x * way.y != 0 || middle(last).union(middle(last.moved(-way.scaled(floor.foot)))).overlaps(target.area);
        if is_on_target(beside) || !is_in_line {
            continue;
        }
        for from in (0..=stroke.reach / way.scaled(floor.cell_size).length()).map(|far| beside.moved(way * far)) {
            let Some(footing) = floor.footing(from).filter(|_| !open.is_empty()) else { break };
            if floor.node(from).is_some() {
                visit(Ray { from, beside, open: &floor.with_hands(from, &open) });
            }
            if !stroke.passes_walls && !footing.passes_shots.is_all() {
                open = &open & &footing.passes_shots;
            }
        }
    }
}

pub(super) struct Reaching<'a> {
    pub story: &'a Story<'a>,
    pub space: &'a Space,
    pub room: &'a RoomStory,
    pub floor: &'a Floor,
    pub moves: &'a Moves,
}

impl Reaching<'_> {
    pub fn touching(&self, target: Stand) -> Reach {
        self.floor.spots_on(target).filter_map(|spot| Some((self.floor.node(spot)?, self.space.all.clone()))).collect()
    }

    fn handling(&self, target: Stand, able: &Set, reach: &mut Reach) {
        for (spot, node) in self.floor.spots_on(target).filter_map(|spot| Some((spot, self.floor.node(spot)?))) {
            if reach.get(&node) != Some(able) {
                widen(reach, node, self.floor.with_hands(spot, able));
            }
        }
    }

    /// He can talk over a counter, but not through a wall that is a tile thick.
    pub fn talking(&self, target: Stand) -> Reach {
        let arm = self.story.hero().number("reach").max(1);
        let (area, mut reach) = (target.area, Reach::new());
        for by in [Point::new(arm, 0), Point::new(0, arm)] {
            let area = Rect::at(area.corner() - by, area.size() + by * 2);
            self.handling(Stand { area, ..target }, &self.space.all, &mut reach);
        }
        reach
    }

    /// With one of these types of damage, or with any.
    pub fn striking(&self, target: Stand, kinds: Option<&[RowId]>) -> Reach {
        let mut reach = self.striking_directly(target, kinds);
        for keg in &self.room.fixtures {
            let FixtureKind::Keg(lit_by, blast) = &keg.kind else { continue };
            if kinds.is_none_or(|kinds| kinds.contains(&blast.kind))
                && keg.blast().is_some_and(|it| it.area.overlaps(target.area))
            {
                let is_there = self.space.holding(&keg.when);
                self.striking_directly(keg.stand, Some(lit_by))
                    .into_iter()
                    .for_each(|(node, open)| _ = widen(&mut reach, node, &open & &is_there));
            }
        }
        reach
    }

    fn striking_directly(&self, target: Stand, kinds: Option<&[RowId]>) -> Reach {
        let mut reach = Reach::new();
        for tool in self
            .story
            .tools
            .iter()
            .chain(&self.room.tools)
            .filter(|it| kinds.is_none_or(|kinds| kinds.contains(&it.stroke.kind)))
        {
            let able = self.space.holding(&tool.when);
            let mut own = Reach::new();
            self.handling(target, &able, &mut own);
            rays(self.floor, target, tool.stroke, &able, |ray| {
                self.floor.node(ray.from).into_iter().for_each(|node| _ = widen(&mut own, node, ray.open.clone()))
            });
            self.walk_away(&mut own, target.area.centre(), tool.stroke.head_start);
            if let Some(home) = tool.lies_at.filter(|_| !own.is_empty()) {
                let mut carried = self.talking(home);
                self.walk_away(&mut carried, home.area.centre(), i32::MAX);
                own = own.iter().filter_map(|(node, open)| Some((*node, open & carried.get(node)?))).collect();
            }
            own.into_iter().for_each(|(node, open)| _ = widen(&mut reach, node, open));
        }
        reach
    }

    /// Adds where he can walk to, within a distance.
    fn walk_away(&self, reach: &mut Reach, from: Point, distance: i32) {
        let near = Vec::from_iter(
            self.moves.0.iter().filter(|((.., gait), (_, at))| *gait == Gait::Walk && (*at - from).length() < distance),
        );
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for ((from, to, _), (open, _)) in &near {
                has_grown |= reach.get(from).map(|able| able & open).is_some_and(|able| widen(reach, *to, able));
            }
        }
    }
}
