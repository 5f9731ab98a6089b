//! Works out each way that a list of acts can go.

use std::collections::BTreeMap;

use crate::logic::{Set, Space};
use crate::story::{Act, Destination, Test, Var};
use crate::{Limit, Searched, Site};

const MAX_OUTCOMES: usize = 20_000;

#[derive(Clone)]
pub(crate) struct Outcome {
    /// The states from which it can go this way.
    pub from: Set,
    pub values: BTreeMap<Var, i32>,
    pub destination: Option<Destination>,
    pub answers: Vec<String>,
    has_stopped: bool,
}

pub(crate) fn outcomes(space: &Space, acts: &[Act], site: &Site) -> Searched<Vec<Outcome>> {
    let start = Outcome {
        from: space.all.clone(),
        values: BTreeMap::new(),
        destination: None,
        answers: Vec::new(),
        has_stopped: false,
    };
    run(space, acts, vec![start]).ok_or_else(|| Limit(format!("{} in {} can go too many ways", site.what, site.file)))
}

fn run(space: &Space, acts: &[Act], mut outcomes: Vec<Outcome>) -> Option<Vec<Outcome>> {
    for act in acts {
        let (stopped, going): (Vec<_>, Vec<_>) = outcomes.into_iter().partition(|it| it.has_stopped);
        outcomes = step(space, act, going)?;
        outcomes.extend(stopped);
        if matches!(act, Act::If(..) | Act::Choose(_)) {
            outcomes = merged(outcomes);
        }
        (outcomes.len() <= MAX_OUTCOMES).then_some(())?;
    }
    Some(outcomes)
}

fn step(space: &Space, act: &Act, mut outcomes: Vec<Outcome>) -> Option<Vec<Outcome>> {
    match act {
        Act::Need(test) => outcomes = in_which(space, test, &outcomes),
        Act::Set(var, _) | Act::Add(var, _) if !space.has(*var) => {}
        Act::Set(var, value) => {
            outcomes.iter_mut().for_each(|it| _ = it.values.insert(*var, space.nearest(*var, *value)))
        }
        Act::Add(var, amount) => {
            let (cases, mut after) = (space.cases(*var), Vec::new());
            for outcome in outcomes {
                let known = outcome.values.get(var).map(|&value| vec![(space.all.clone(), value)]);
                for (states, value) in known.as_ref().unwrap_or(&cases) {
                    let mut case = Outcome { from: &outcome.from & states, ..outcome.clone() };
                    case.values.insert(*var, space.nearest(*var, value.saturating_add(*amount).max(0)));
                    after.extend((!case.from.is_empty()).then_some(case));
                }
                (after.len() <= MAX_OUTCOMES).then_some(())?;
            }
            outcomes = after;
        }
        Act::If(test, then, otherwise) => {
            let [holding, failing] = [test, &!test.clone()].map(|test| in_which(space, test, &outcomes));
            outcomes = [run(space, then, holding)?, run(space, otherwise, failing)?].concat();
        }
        Act::Choose(answers) => {
            let asked = std::mem::take(&mut outcomes);
            for (words, acts) in answers {
                let mut answered = asked.clone();
                answered.iter_mut().for_each(|it| it.answers.push(words.clone()));
                outcomes.extend(run(space, acts, answered)?);
            }
            // With no answer on offer, it goes on all the same.
            let offered = space.any(outcomes.iter().map(|it| &it.from));
            let unasked = asked.into_iter().map(|it| Outcome { from: &it.from - &offered, ..it });
            outcomes.extend(unasked.filter(|it| !it.from.is_empty()));
        }
        Act::Play(acts) => {
            outcomes = run(space, acts, outcomes)?;
            outcomes.iter_mut().for_each(|it| it.has_stopped = false);
        }
        Act::Stop => outcomes.iter_mut().for_each(|it| it.has_stopped = true),
        Act::Go(to) => {
            let unfinished = outcomes.iter_mut().filter(|it| it.destination != Some(Destination::Victory));
            unfinished.for_each(|it| it.destination = Some(*to));
        }
    }
    Some(outcomes)
}

/// The part of each in which a condition holds by now.
fn in_which(space: &Space, test: &Test, outcomes: &[Outcome]) -> Vec<Outcome> {
    let holding = space.holding(test);
    let narrowed =
        |it: &Outcome| Outcome { from: &it.from & &space.effect(it.values.clone()).before(&holding), ..it.clone() };
    outcomes.iter().map(narrowed).filter(|it| !it.from.is_empty()).collect()
}

/// Those that come to the same are one. Answers that make no difference are not worth telling.
fn merged(mut outcomes: Vec<Outcome>) -> Vec<Outcome> {
    outcomes.sort_by(|one, other| (&one.values, one.has_stopped).cmp(&(&other.values, other.has_stopped)));
    outcomes.dedup_by(|later, kept| {
        let is_same =
            (&later.values, later.destination, later.has_stopped) == (&kept.values, kept.destination, kept.has_stopped);
        if is_same {
            kept.answers.retain(|answer| later.from != kept.from || later.answers.contains(answer));
            kept.from = &kept.from | &later.from;
        }
        is_same
    });
    outcomes
}
