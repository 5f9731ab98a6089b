//! How the hero gets from one region of a room to another: on foot, off a ledge, over a hole, or on a hook.

use indexmap::IndexMap;
use smallkey_abi::{Direction, Point};

use super::floor::{Floor, Spot};
use super::reach::rays;
use crate::graph::NodeId;
use crate::logic::{Set, Space};
use crate::story::{FixtureKind, RoomStory, Story};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Gait {
    Walk,
    Hop,
    Jump,
    Hook,
    /// Over the room's edge.
    Cross,
}

impl Gait {
    pub fn words(self) -> &'static str {
        ["pass this spot", "hop down the ledge", "jump across", "hook across", "leave"][self as usize]
    }
}

/// For each, when it is open and where it sets out.
#[derive(Default)]
pub(super) struct Moves(pub IndexMap<(NodeId, NodeId, Gait), (Set, Point)>);

impl Moves {
    pub fn add(&mut self, (from, to, gait): (NodeId, NodeId, Gait), open: Set, position: Point) {
        if from != to && !open.is_empty() {
            self.0.entry((from, to, gait)).and_modify(|it| it.0 = &it.0 | &open).or_insert((open, position));
        }
    }

    fn land(&mut self, floor: &Floor, (from, to): (Spot, Spot), way: Direction, gait: Gait, open: &Set) {
        for (node, (lands, other)) in floor.node(from).into_iter().cycle().zip(floor.landings(to, way)) {
            self.add((node, other, gait), open & &lands, floor.area(from).centre());
        }
    }

    pub fn within(story: &Story, space: &Space, floor: &Floor, room: &RoomStory) -> Self {
        let mut moves = Self::default();
        let jumps = Vec::from_iter(
            story.jumps.iter().map(|(when, gap)| (space.holding(when), *gap)).filter(|it| !it.0.is_empty()),
        );
        let ledge_reach = story.hero().number("ledge_reach");
        for (spot, &way) in floor
            .all_spots()
            .filter(|&it| floor.node(it).is_some())
            .flat_map(|it| Direction::ALL.iter().map(move |way| (it, way)))
        {
            let next = spot.moved(way.step());
            if floor.node(next) == floor.node(spot) && !floor.may_rise(next) {
                continue;
            }
            // Should a wall come up round him, he gets out of it.
            let is_alike = floor.footing(next) == floor.footing(spot) && !floor.may_rise(next);
            if let Some((from, to)) = floor.node(spot).zip(floor.node(next)).filter(|_| is_alike) {
                moves.add((from, to, Gait::Walk), space.all.clone(), floor.area(spot).centre());
            }
            moves.land(floor, (spot, next), way, Gait::Walk, &space.all);
            moves.hop(floor, spot, way, ledge_reach);
            jumps.iter().for_each(|(able, gap)| moves.jump(floor, spot, way, able, *gap));
        }
        for (anchor, tool) in room
            .fixtures
            .iter()
            .filter(|it| matches!(it.kind, FixtureKind::Anchor))
            .flat_map(|it| story.tools.iter().map(move |tool| (it, tool)))
        {
            let able =
                if tool.stroke.pulls { space.holding(&anchor.when.clone().and(tool.when.clone())) } else { continue };
            rays(floor, anchor.stand, tool.stroke, &able, |ray| {
                moves.land(
                    floor,
                    (ray.from, ray.beside),
                    Direction::of(ray.beside.cell - ray.from.cell),
                    Gait::Hook,
                    ray.open,
                )
            });
        }
        moves
    }

    /// To the first spot beyond the ledge at which he fits.
    fn hop(&mut self, floor: &Floor, from: Spot, way: Direction, reach: i32) {
        let ahead = way.step().scaled(if way.step().x + way.step().y > 0 { floor.foot } else { Point::new(1, 1) });
        let across = Point::new(way.step().y.abs() * (floor.foot.x / 2), way.step().x.abs() * (floor.foot.y / 2));
        let Some(mut flying) = floor.cell(from.moved(ahead + across)).map(|it| it.ledges[way as usize].clone()) else {
            return;
        };
        for to in (1..=reach / way.step().scaled(floor.cell_size).length()).map(|far| from.moved(way.step() * far)) {
            let Some(footing) = floor.footing(to).filter(|_| !flying.is_empty()) else { return };
            self.land(floor, (from, to), way, Gait::Hop, &flying);
            flying = &(&flying & &footing.unbarred) - &footing.fits;
        }
    }

    fn jump(&mut self, floor: &Floor, from: Spot, way: Direction, able: &Set, gap: i32) {
        let cells = gap / way.step().scaled(floor.cell_size).length() + way.step().scaled(floor.foot).length();
        let mut flying = floor.with_hands(from, able);
        for to in (1..=cells).map(|far| from.moved(way.step() * far)) {
            let Some(footing) = floor.footing(to).filter(|_| !flying.is_empty()) else { return };
            if to.cell != from.cell + way.step() {
                self.land(floor, (from, to), way, Gait::Jump, &flying);
            }
            flying = &(&(&flying & &footing.unwalled) & &footing.unbarred) - &footing.bare;
        }
    }
}
