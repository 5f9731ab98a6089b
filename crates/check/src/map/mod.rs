//! Makes the graph, from the story and the terrain.

mod floor;
mod footing;
mod moves;
mod reach;
mod simplify;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use indexmap::IndexSet;
use smallkey_abi::{Direction, Point, Rect};
use smallkey_core::Machine;
use smallkey_core::room::Source;
use smallkey_link::Place;

use self::floor::Floor;
use self::moves::{Gait, Moves};
use self::reach::{Reach, Reaching, widen};
use crate::finding::room_name;
use crate::graph::{Graph, Label, NodeId, VICTORY, Way, WayKind};
use crate::logic::{Set, Space};
use crate::outcomes::{Outcome, outcomes};
use crate::story::{Act, Deed, Destination, FixtureKind, Home, Occasion, Story, Var};
use crate::terrain::Terrains;
use crate::{Deadline, RoomId, Searched, Site, Step};

/// A region of a room, or a moment on the way into one.
#[derive(Clone)]
struct Node {
    room: RoomId,
    height: u8,
    /// The states in which something has to happen before he can do anything.
    pending: Set,
}

struct Builder<'a> {
    machine: &'a Machine,
    story: &'a Story<'a>,
    terrains: &'a Terrains,
    space: &'a Space,
    relevant: &'a BTreeSet<Var>,
    floors: &'a BTreeMap<RoomId, Floor>,
    nodes: Vec<Node>,
    ways: Vec<Way>,
    labels: IndexSet<Label>,
    /// For each region, the passages that it lies in, as indices into its room's fixtures.
    passages: HashMap<NodeId, BTreeSet<usize>>,
    /// By the region, the entrance, and whether the scene is new.
    entries: HashMap<(NodeId, Option<usize>, bool), NodeId>,
    /// The flags that last for a visit.
    fleeting: HashMap<Home, Vec<Var>>,
}

/// The flags that `order` does not have come after those that it has.
pub(crate) fn build(
    machine: &Machine,
    story: &Story,
    terrains: &Terrains,
    order: &[Var],
    deadline: Deadline,
) -> Searched<Graph> {
    let (relevant, mut domains) = (story.relevant(story.rewards.iter().map(|it| it.var)), story.domains());
    let changed =
        order.iter().copied().chain(story.all_acts().flat_map(Act::writes)).filter(|var| relevant.contains(var));
    let space = Space::new(story, changed.filter_map(|var| domains.remove_entry(&var)));

    let start = story.game.start;
    let (mut nodes, mut floors) =
        (vec![Node { room: (start.scene, start.room), height: 0, pending: space.none.clone() }], BTreeMap::new());
    let mut regions = BTreeMap::new();
    for (&id, room) in &story.rooms {
        deadline.check()?;
        let mut floor = Floor::new(story, &space, &terrains[&id], room);
        let touched =
            room.deeds.iter().filter(|it| it.occasion == Occasion::Touch && it.matters(&relevant)).map(|it| it.stand);
        let passages = room.fixtures.iter().filter(|it| matches!(it.kind, FixtureKind::Passage(_))).map(|it| it.stand);
        let (first, seeds) = (nodes.len(), floor.divide(touched.chain(passages), nodes.len()));
        nodes.extend(seeds.iter().map(|spot| Node { room: id, height: spot.height, pending: space.none.clone() }));
        regions.insert(id, Vec::from_iter(first..nodes.len()));
        floors.insert(id, floor);
    }
    let mut builder = Builder {
        machine,
        story,
        terrains,
        space: &space,
        relevant: &relevant,
        floors: &floors,
        nodes,
        ways: Vec::new(),
        labels: IndexSet::new(),
        passages: HashMap::new(),
        entries: HashMap::new(),
        fleeting: HashMap::new(),
    };
    builder.index();
    let mut thresholds = HashMap::<_, Vec<_>>::new();
    for &id in story.rooms.keys() {
        let crossings = builder.crossings(id, &mut thresholds);
        builder.add_moves(id, &crossings)?;
    }
    for (&id, room) in &story.rooms {
        deadline.check()?;
        let moves = Moves::within(story, &space, &floors[&id], room);
        builder.add_moves(id, &moves)?;
        let reaching = Reaching { story, space: &space, room, floor: &floors[&id], moves: &moves };
        for deed in room.deeds.iter().filter(|deed| deed.matters(&relevant)) {
            let reach = reach_of(deed, &reaching, &regions[&id], thresholds.get(&id).map_or(&[], |it| it));
            builder.add_deed(id, deed, &reach)?;
        }
    }
    let start = builder.arrival(None, Destination::Place(start, None))?;
    let Builder { nodes, ways, labels, .. } = builder;
    simplify::graph(space, &nodes, ways, Vec::from_iter(labels), start, regions)
}

/// Where he would land if he came over an edge, the region that he would come from, and when no tile stops him.
type Threshold = (Rect, NodeId, Set);

fn reach_of(deed: &Deed, reaching: &Reaching, regions: &[NodeId], thresholds: &[Threshold]) -> Reach {
    let anywhere = || Reach::from_iter(regions.iter().map(|&node| (node, reaching.space.all.clone())));
    let mut reach = match &deed.occasion {
        Occasion::Enter { .. } => return Reach::new(),
        Occasion::Always | Occasion::Clearing(_) | Occasion::Fight { from_anywhere: true } => return anywhere(),
        Occasion::Touch => return reaching.touching(deed.stand),
        Occasion::Fight { .. } => {
            let mut reach = reaching.striking(deed.stand, None);
            reach.extend(reaching.talking(deed.stand));
            return if reach.is_empty() { anywhere() } else { reach };
        }
        Occasion::Talk => reaching.talking(deed.stand),
        Occasion::Hit(kinds) => reaching.striking(deed.stand, Some(kinds)),
    };
    // What stands right at the edge stops him on the threshold, where he can get at it.
    let able = if let Occasion::Hit(kinds) = &deed.occasion {
        reaching.space.holding(&reaching.story.can_strike(kinds))
    } else {
        reaching.space.all.clone()
    };
    for (_, node, open) in thresholds.iter().filter(|(area, ..)| area.overlaps(deed.stand.area)) {
        widen(&mut reach, *node, open & &able);
    }
    reach
}

impl Builder<'_> {
    fn index(&mut self) {
        for (id, room) in &self.story.rooms {
            for (index, passage) in
                room.fixtures.iter().enumerate().filter(|(_, it)| matches!(it.kind, FixtureKind::Passage(_)))
            {
                let nodes = self.floors[id].spots_on(passage.stand).filter_map(|spot| self.floors[id].node(spot));
                nodes.for_each(|node| _ = self.passages.entry(node).or_default().insert(index));
            }
        }
        let vars = self.story.vars.0.iter().enumerate().filter(|&(var, _)| self.space.has(var));
        vars.for_each(|(var, (_, home))| self.fleeting.entry(*home).or_default().push(var));
    }

    fn label(&mut self, site: &Site, room: RoomId, position: Point, words: String) -> usize {
        self.labels.insert_full(Label { site: site.clone(), step: Step { room, position, words } }).0
    }

    fn add_node(&mut self, room: RoomId) -> NodeId {
        self.nodes.push(Node { room, height: 0, pending: self.space.none.clone() });
        self.nodes.len() - 1
    }

    fn crossings(&self, id: RoomId, thresholds: &mut HashMap<RoomId, Vec<Threshold>>) -> Moves {
        let (floor, mut moves) = (&self.floors[&id], Moves::default());
        let (source, body) =
            (Source { scene: &self.story.game.scenes[id.0], index: id.1 }, self.story.hero().size("body"));
        for (spot, node) in floor.all_spots().filter_map(|spot| Some((spot, floor.node(spot)?))) {
            for &edge in Direction::ALL.iter().filter(|edge| !floor.spot_grid.contains(spot.cell + edge.step())) {
                let (position, past) = (floor.area(spot).centre(), edge.step().scaled(floor.area(spot).size()));
                let beyond = source.neighbour(edge, Rect::centred(body.x.max(1), body.y.max(1)).moved(position + past));
                let Some((room, corner, other)) =
                    beyond.and_then(|(room, corner)| Some((room, corner, self.floors.get(&(id.0, room))?)))
                else {
                    continue;
                };
                let landing = other.spot_at(position + past - corner, spot.height);
                // He cannot break a tile from the next room.
                let Some(footing) = other.footing(landing) else { continue };
                for (open, to) in other.landings(landing, edge) {
                    moves.add((node, to, Gait::Cross), &open & &footing.is_clear, position);
                }
                let open =
                    Some(floor.with_hands(spot, &(&footing.bare & &footing.is_clear))).filter(|it| !it.is_empty());
                thresholds.entry((id.0, room)).or_default().extend(open.map(|open| (other.area(landing), node, open)));
            }
        }
        moves
    }

    /// A move into a passage leads on to where that does.
    fn add_moves(&mut self, id: RoomId, moves: &Moves) -> Searched<()> {
        let (story, game) = (self.story, self.story.game);
        for (&(from, to, gait), (open, position)) in &moves.0 {
            let (mut open, room) = (open.clone(), self.nodes[to].room);
            let is_new =
                |index: &usize| gait == Gait::Cross || self.passages.get(&from).is_none_or(|own| !own.contains(index));
            for index in Vec::from_iter(self.passages.get(&to).into_iter().flatten().copied().filter(is_new)) {
                let passage = &story.rooms[&room].fixtures[index];
                let (FixtureKind::Passage(destination), is_there) = (&passage.kind, self.space.holding(&passage.when))
                else {
                    continue;
                };
                let label =
                    self.label(&passage.site, room, passage.stand.area.centre(), format!("take {}", passage.site.what));
                let (onward, leaving) = (self.arrival(Some(from), *destination)?, self.leaving(from, *destination));
                self.ways.push(Way {
                    from,
                    to: onward,
                    open: &open & &is_there,
                    effect: self.space.effect(leaving),
                    label,
                    kind: WayKind::Walk,
                });
                open = &open - &is_there;
            }
            let (to, leaving, words) = match gait {
                Gait::Cross => (
                    self.entry(to, None, false)?,
                    self.leaving_room(id, false),
                    format!("leave for `{}`", room_name(game, room)),
                ),
                _ => (to, BTreeMap::new(), gait.words().into()),
            };
            let label = self.label(&Site::of_room(game, id, ""), id, *position, words);
            self.ways.push(Way { from, to, open, effect: self.space.effect(leaving), label, kind: WayKind::Walk });
        }
        Ok(())
    }

    fn leaving_room(&self, room: RoomId, leaves_scene: bool) -> BTreeMap<Var, i32> {
        let homes = [Home::RoomVisit(room)].into_iter().chain(leaves_scene.then_some(Home::SceneVisit(room.0)));
        let ended = homes.filter_map(|home| self.fleeting.get(&home)).flatten().map(|&var| (var, 0));
        let own = self.story.rooms[&room]
            .leaving
            .iter()
            .filter_map(|act| if let Act::Set(var, value) = *act { Some((var, value)) } else { None });
        own.chain(ended).collect()
    }

    /// What going somewhere from a region does to the flags.
    fn leaving(&self, from: NodeId, destination: Destination) -> BTreeMap<Var, i32> {
        let room = self.nodes[from].room;
        match destination {
            Destination::Place(place, _) => self.leaving_room(room, place.scene != room.0),
            Destination::Spot(other, _) if other != room => self.leaving_room(room, other.0 != room.0),
            _ => BTreeMap::new(),
        }
    }

    /// Where there is no ground, he is in a node that leads nowhere.
    fn arrival(&mut self, from: Option<NodeId>, destination: Destination) -> Searched<NodeId> {
        let before = from.map(|node| self.nodes[node].clone());
        let (room, (position, height), place) = match destination {
            Destination::Victory => return Ok(VICTORY),
            Destination::Spot(room, position) => (room, (position, before.as_ref().map_or(0, |it| it.height)), None),
            Destination::Place(place @ Place { scene, room, .. }, fell_at) => {
                let terrain = self.terrains.get(&(scene, room));
                (
                    (scene, room),
                    terrain.map_or((Point::ZERO, 0), |it| self.machine.arrival(place, &it.first, fell_at)),
                    Some(place),
                )
            }
        };
        match (self.floors.get(&room).and_then(|floor| floor.node_near(position, height)), place) {
            (Some(node), Some(place)) => self.entry(node, place.entrance, before.is_none_or(|it| it.room.0 != room.0)),
            (Some(node), None) => Ok(node),
            (None, _) => Ok(self.add_node(room)),
        }
    }

    /// The node from which the cutscenes that start on entering lead to a region.
    fn entry(&mut self, region: NodeId, by: Option<usize>, is_new_scene: bool) -> Searched<NodeId> {
        let room = self.nodes[region].room;
        let starts = |deed: &&Deed| {
            matches!(deed.occasion, Occasion::Enter { entrance, of_scene } if (is_new_scene || !of_scene) && (entrance.is_none() || entrance == by))
                && deed.matters(self.relevant)
        };
        let deeds = Vec::from_iter(self.story.rooms[&room].deeds.iter().filter(starts));
        if let Some(known) =
            self.entries.get(&(region, by, is_new_scene)).copied().or(deeds.is_empty().then_some(region))
        {
            return Ok(known);
        }
        let mut from = self.add_node(room);
        self.entries.insert((region, by, is_new_scene), from);
        for (index, deed) in deeds.iter().enumerate() {
            let next = if index + 1 == deeds.len() { region } else { self.add_node(room) };
            let (outcomes, label) = (outcomes(self.space, &deed.acts, &deed.site)?, self.label_of(room, deed, &[]));
            let open = !&self.space.any(outcomes.iter().map(|it| &it.from));
            self.ways.push(Way { from, to: next, open, effect: self.space.effect([]), label, kind: WayKind::Walk });
            for outcome in &outcomes {
                let way = self.way(from, next, (room, deed), outcome)?;
                self.ways.push(way);
            }
            from = next;
        }
        Ok(self.entries[&(region, by, is_new_scene)])
    }

    fn label_of(&mut self, room: RoomId, deed: &Deed, answers: &[String]) -> usize {
        let verb = match deed.occasion {
            Occasion::Talk if deed.site.what.starts_with("the cutscene") => "start",
            Occasion::Talk => "use",
            Occasion::Hit(_) => "strike",
            Occasion::Fight { .. } | Occasion::Clearing(_) => "beat",
            Occasion::Touch | Occasion::Always | Occasion::Enter { .. } => "set off",
        };
        let answers = String::from_iter(answers.iter().map(|answer| format!(", answering \"{answer}\"")));
        self.label(&deed.site, room, deed.stand.area.centre(), format!("{verb} {}{answers}", deed.site.what))
    }

    /// `staying` is where he is afterwards, unless it takes him somewhere.
    fn way(
        &mut self,
        from: NodeId,
        staying: NodeId,
        (room, deed): (RoomId, &Deed),
        outcome: &Outcome,
    ) -> Searched<Way> {
        let (mut values, mut to) = (outcome.values.clone(), staying);
        if let Some(destination) = outcome.destination {
            values.extend(self.leaving(from, destination));
            to = self.arrival(Some(from), destination)?;
        }
        let is_forced = matches!(deed.occasion, Occasion::Touch | Occasion::Always | Occasion::Enter { .. });
        let (label, kind) =
            (self.label_of(room, deed, &outcome.answers), if is_forced { WayKind::Forced } else { WayKind::Choice });
        Ok(Way { from, to, open: outcome.from.clone(), effect: self.space.effect(values), label, kind })
    }

    fn add_deed(&mut self, room: RoomId, deed: &Deed, reach: &Reach) -> Searched<()> {
        let outcomes = outcomes(self.space, &deed.acts, &deed.site)?;
        for (&node, able) in reach {
            let (mut changing, mut idle) = (self.space.none.clone(), self.space.none.clone());
            for outcome in &outcomes {
                let mut way = self.way(node, node, (room, deed), outcome)?;
                way.open = &way.open & able;
                // A cutscene that a condition starts plays once, even if it only has him walk.
                if way.to == node || deed.occasion == Occasion::Always && way.to != VICTORY {
                    idle = &idle | &(&way.open & &way.effect.result);
                    way.open = &way.open - &way.effect.result;
                }
                changing = &changing | &way.open;
                self.ways.push(way);
            }
            if matches!(deed.occasion, Occasion::Touch | Occasion::Always) {
                self.nodes[node].pending = &self.nodes[node].pending | &(&changing - &idle);
            }
        }
        Ok(())
    }
}
