//! What the search shows: rooms and rewards out of reach, ways that lose the game, and rewards that can be missed.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexMap;
use smallkey_link::MANIFEST;

use crate::finding::{room_name, some_of};
use crate::graph::{Graph, VICTORY, WayKind};
use crate::logic::Set;
use crate::search::{Search, States};
use crate::story::{Reward, Story, Test};
use crate::witness::{Tracer, Witness};
use crate::{Deadline, Finding, Limit, Searched, Site, Verdict};

/// Of each kind. The rest are often the same fault.
const MAX_TOLD: usize = 5;

struct Judge<'a> {
    story: &'a Story<'a>,
    graph: &'a Graph,
    search: Search<'a>,
    tracer: Tracer<'a>,
    reached: &'a States,
    findings: &'a mut Vec<Finding>,
}

pub(crate) fn find(story: &Story, graph: &Graph, deadline: Deadline, findings: &mut Vec<Finding>) -> Searched<Verdict> {
    let search = Search { graph, deadline, only: None };
    let structural = &story.relevant([]);
    // Nothing hangs on whether he has opened a chest that he is free to pass by and that is no help. Taking it as unknown
    // from the start keeps the sets from having to say when he can have done so.
    let tied = graph.ways.iter().filter(|way| !way.is_idle(structural)).flat_map(|way| &way.effect.values);
    let tied = BTreeSet::from_iter(tied.map(|&(var, _)| var));
    let loose = BTreeSet::from_iter(story.rewards.iter().map(|it| it.var).filter(|var| !tied.contains(var)));
    let start = graph.space.only(&graph.space.first_state()).whatever(&graph.space.bits(|var| loose.contains(&var)));
    let reached = &search.after(search.at(graph.start, start))?;
    let tracer = Tracer { search, reached, structural, has_given_up: false.into() };
    let mut judge = Judge { story, graph, search, tracer, reached, findings };
    let rewards = judge.out_of_reach()?;
    if !story.has_goal {
        return Ok(Verdict::NoGoal);
    }
    if reached[VICTORY].is_empty() {
        let finding = Finding::error(Site::new(MANIFEST, None, ""), "the game cannot be won");
        judge.findings.push(finding.help("nothing that the hero can get to leads to the goal"));
        return Ok(Verdict::Unwinnable);
    }
    let won = search.at(VICTORY, reached[VICTORY].clone());
    let winning = search.before(won.clone(), reached)?;
    let losses = judge.losses(&winning, reached, MAX_TOLD + 1)?;
    for ends in losses.values().take(MAX_TOLD) {
        let finding = judge.told(ends, true, |step| format!("the game cannot be won if the hero goes on to {step}"))?;
        judge.findings.push(finding);
    }
    if !losses.is_empty() {
        return Ok(Verdict::Softlocks { told: losses.len().min(MAX_TOLD), has_more: losses.len() > MAX_TOLD });
    }
    // What the game's end leaves unfound is not missed.
    let ending = Search { only: Some(WayKind::Forced), ..search }.before(won, reached)?;
    let in_play = Vec::from_iter(winning.iter().zip(&ending).map(|(winning, ending)| winning - ending));
    if let Err(Limit(limit)) = judge.missable(rewards, &in_play) {
        let message = format!("the search for rewards that can be missed was not finished, as {limit}");
        judge.findings.push(Finding::warning(Site::new(MANIFEST, None, ""), message));
    }
    Ok(Verdict::Clean)
}

impl<'a> Judge<'a> {
    fn having(&self, reward: &Reward) -> Set {
        self.graph.space.holding(&Test::Var(reward.var))
    }

    /// Returns the rewards that can be had.
    fn out_of_reach(&mut self) -> Searched<Vec<&'a Reward>> {
        let game = self.story.game;
        let is_reached = |room| {
            self.graph.rooms.get(room).is_some_and(|nodes| nodes.iter().any(|&node| !self.reached[node].is_empty()))
        };
        let mut closed = IndexMap::<_, Vec<_>>::new();
        // A room with no ground is a backdrop.
        for (&room, _) in self.graph.rooms.iter().filter(|(room, nodes)| !nodes.is_empty() && !is_reached(room)) {
            closed.entry(Site::of_room(game, room, "")).or_default().push(room_name(game, room));
        }
        for (site, rooms) in closed {
            self.findings.push(Finding::warning(site, format!("the hero can never get to {}", some_of(rooms))));
        }
        let mut given = BTreeSet::new();
        for way in &self.graph.ways {
            self.search.deadline.check()?;
            let vars = way.effect.values.iter().map(|&(var, _)| var);
            if vars.clone().any(|var| !given.contains(&var))
                && !(&self.reached[way.from] & &way.open).checked()?.is_empty()
            {
                given.extend(vars);
            }
        }
        let (had, never): (Vec<_>, Vec<_>) = self.story.rewards.iter().partition(|it| given.contains(&it.var));
        for Reward { site, item, room, .. } in never {
            let message = format!("the hero can never get `{item}` from {} in `{}`", site.what, room_name(game, *room));
            self.findings.push(Finding::warning(site.clone(), message));
        }
        Ok(had)
    }

    /// By their label, some of the ways that lead from `hopeful` to states that are only among `wider`.
    fn losses(&self, hopeful: &States, wider: &States, most: usize) -> Searched<IndexMap<usize, Vec<(usize, Set)>>> {
        let (graph, mut losses) = (self.graph, IndexMap::<_, Vec<_>>::new());
        let lost = Vec::from_iter(wider.iter().zip(hopeful).map(|(wider, hopeful)| wider - hopeful));
        let mut suspects = HashMap::new();
        for (index, way) in
            graph.ways.iter().enumerate().filter(|(_, way)| way.to != VICTORY && !lost[way.to].is_empty())
        {
            self.search.deadline.check()?;
            let scene = graph.scenes[way.from];
            let is_cleared = scene == graph.scenes[way.to]
                && !*suspects.entry(scene).or_insert_with(|| self.may_turn(scene, [hopeful, &lost]));
            if is_cleared || losses.len() == most && !losses.contains_key(&way.label) {
                continue;
            }
            let losing = (&hopeful[way.from] & &way.before(&lost[way.to])).checked()?;
            if !losing.is_empty() {
                losses.entry(way.label).or_default().push((index, losing));
            }
        }
        Ok(losses)
    }

    /// Whether there are states of both kinds in a scene that differ only in what it can change.
    fn may_turn(&self, scene: usize, kinds: [&States; 2]) -> bool {
        let (graph, is_inside) = (self.graph, |node: usize| self.graph.scenes[node] == scene);
        let changed = graph.bits_changed_by(graph.ways.iter().filter(|way| is_inside(way.from) && is_inside(way.to)));
        let [one, other] = kinds.map(|states| {
            graph
                .space
                .any((0..states.len()).filter(|&node| is_inside(node)).map(|node| &states[node]))
                .whatever(&changed)
        });
        !(&one & &other).is_empty()
    }

    /// With the steps to one of these losses. `message` gets the last.
    fn told(&self, ends: &[(usize, Set)], is_error: bool, message: impl Fn(&str) -> String) -> Searched<Finding> {
        let Witness { ways, is_shortest } = self.tracer.to(ends)?;
        let label = |index: usize| &self.graph.labels[self.graph.ways[index].label];
        let last = label(ways[ways.len() - 1]);
        let steps = ways.iter().map(|&index| label(index).step.clone()).collect();
        let message = message(&format!("{} in `{}`", last.step.words, room_name(self.story.game, last.step.room)));
        let help =
            (!is_shortest).then(|| "there were too many states to be sure that these steps are the fewest".into());
        Ok(Finding { is_error, steps, help, ..Finding::error(last.site.clone(), message) })
    }

    /// The states in play from which he can come to have all of these.
    fn hoping_for(&self, rewards: &[&Reward]) -> Searched<States> {
        let all = rewards.iter().rfold(self.graph.space.all.clone(), |all, reward| &all & &self.having(reward));
        self.search.before(self.reached.iter().map(|states| states & &all).collect(), self.reached)
    }

    /// One search shows whether he can always get them all. Where he cannot, it looks at what he is left without.
    fn missable(&mut self, mut rewards: Vec<&Reward>, winning: &States) -> Searched<()> {
        let space = &self.graph.space;
        for _ in 0..MAX_TOLD {
            let hopeful = self.hoping_for(&rewards)?;
            let hopeless = (VICTORY + 1..winning.len())
                .find_map(|node| Some((node, space.plainest(&(&winning[node] - &hopeful[node]))?)));
            let Some((node, state)) = hopeless else { return Ok(()) };
            let later = self.search.after(self.search.at(node, space.only(&state)))?;
            let mut best = space
                .any(&Vec::from_iter(later.iter().zip(winning).map(|(later, winning)| later & winning)))
                .checked()?;
            let mut missed = Vec::from_iter(rewards.extract_if(.., |reward| {
                let having = &best & &self.having(reward);
                let is_missed = having.is_empty();
                if !is_missed {
                    best = having;
                }
                is_missed
            }));
            let Some(first) = missed.first() else { return Ok(()) };
            let losses = self.losses(&self.hoping_for(&[first])?, winning, 1)?;
            let Some(ends) = losses.values().next() else { continue };
            let (first, game) = (missed.remove(0), self.story.game);
            let message = |step: &str| {
                format!(
                    "`{}` from {} in `{}` is missed for good if the hero goes on to {step}",
                    first.item,
                    first.site.what,
                    room_name(game, first.room)
                )
            };
            let mut finding = Finding { site: first.site.clone(), ..self.told(ends, false, message)? };
            if !missed.is_empty() {
                let others = missed.iter().map(|it| format!("{}` in `{}", it.item, room_name(game, it.room)));
                finding.help = Some(format!("these can be missed too: {}", some_of(others)));
            }
            self.findings.push(finding);
        }
        Ok(())
    }
}
