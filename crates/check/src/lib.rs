//! Finds faults in a game's content, and searches it for softlocks.
//!
//! The story says what placed actors and cutscenes need and give, and the terrain is each room as the real pipeline
//! loads it under each choice of flags. Together they make a graph of places, whose ways have conditions and effects.
//! The search keeps, for each place, the set of all values of the flags that the hero can be there with. Those sets
//! are binary decision diagrams, so dungeons that have nothing to do with each other add up instead of multiplying.

mod finding;
mod graph;
mod lints;
mod logic;
mod map;
mod order;
mod outcomes;
mod patch;
mod search;
mod softlocks;
mod story;
mod terrain;
mod witness;

use std::time::Instant;

pub use finding::{Finding, Site, Step};
pub use patch::stranded;
use smallkey_core::Machine;

use crate::story::Story;

/// A scene, and one of its rooms.
pub type RoomId = (usize, usize);

#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// From every state that he can get into, the hero can win.
    Clean,
    /// So many ways to lose for good.
    Softlocks {
        told: usize,
        has_more: bool,
    },
    Unwinnable,
    NoGoal,
    /// With the limit that was hit.
    NotFinished(String),
}

pub struct Report {
    pub findings: Vec<Finding>,
    pub verdict: Verdict,
    pub assumptions: Vec<String>,
}

const TIME_RAN_OUT: &str = "its time ran out";

/// Why the search gave up.
struct Limit(String);

type Searched<T> = Result<T, Limit>;

#[derive(Clone, Copy)]
struct Deadline(Instant);

impl Deadline {
    fn check(self) -> Searched<()> {
        if Instant::now() < self.0 { Ok(()) } else { Err(Limit(TIME_RAN_OUT.into())) }
    }
}

/// Takes an [idle](Machine::idle) machine. One step of the search can run far past the deadline, and cannot be
/// stopped, so `before_search` gets what to report if it does.
pub fn check(machine: &mut Machine, deadline: Instant, before_search: impl FnOnce(Report)) -> Report {
    let (game, mut findings) = (machine.game().clone(), Vec::new());
    let mut story = Story::read(&game, &mut findings);
    let terrain = terrain::survey(machine, &mut story, Deadline(deadline), &mut findings);
    lints::run(&game, &story, &mut findings);
    let verdict = Verdict::NotFinished(TIME_RAN_OUT.into());
    before_search(Report { findings: findings.clone(), verdict, assumptions: story.assumptions() });
    let verdict = terrain.and_then(|terrain| {
        let build = |order: &[_]| map::build(machine, &story, &terrain, order, Deadline(deadline));
        let order = order::of(&story, &build(&[])?, Deadline(deadline))?;
        let graph = build(&order)?;
        softlocks::find(&story, &graph, Deadline(deadline), &mut findings)
    });
    Report {
        findings,
        verdict: verdict.unwrap_or_else(|Limit(limit)| Verdict::NotFinished(limit)),
        assumptions: story.assumptions(),
    }
}
