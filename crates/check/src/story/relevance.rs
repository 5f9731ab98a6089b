//! Which flags matter, and which values they can have.

use std::collections::{BTreeMap, BTreeSet};

use super::{Act, Deed, Occasion, Story, Var};

/// A counter is followed up to here.
const MAX_COUNT: i32 = 1000;

#[derive(Clone, Default)]
struct Usage {
    sets: BTreeSet<i32>,
    gains: i32,
    losses: i32,
    /// Above this, no condition tells values apart.
    highest_asked: i32,
}

impl Deed {
    pub fn matters(&self, vars: &BTreeSet<Var>) -> bool {
        match self.occasion {
            Occasion::Clearing(cleared) => vars.contains(&cleared),
            _ => Act::any(&self.acts, |act| match act {
                Act::Set(var, _) | Act::Add(var, _) => vars.contains(var),
                act => matches!(act, Act::Go(_)),
            }),
        }
    }
}

impl Story<'_> {
    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        self.rooms.values().flat_map(|room| &room.deeds)
    }

    pub fn all_acts(&self) -> impl Iterator<Item = &[Act]> {
        self.rooms.values().flat_map(|room| room.deeds.iter().map(|deed| &deed.acts[..]).chain([&room.leaving[..]]))
    }

    /// What the tests of fixtures and abilities read.
    fn movement_reads(&self, note: &mut dyn FnMut(Var, i32)) {
        let fixtures = self.rooms.values().flat_map(|room| &room.fixtures).map(|fixture| &fixture.when);
        let tools = self.rooms.values().flat_map(|room| &room.tools).chain(&self.tools).map(|tool| &tool.when);
        let others = self.jumps.iter().map(|(when, _)| when).chain([&self.swims]);
        fixtures.chain(tools).chain(others).for_each(|test| test.reads(note));
    }

    /// The flags that bear on where the hero can go, or on these others.
    pub fn relevant(&self, others: impl IntoIterator<Item = Var>) -> BTreeSet<Var> {
        let mut vars = BTreeSet::from_iter(self.shaping.iter().copied().chain(others));
        self.movement_reads(&mut |var, _| _ = vars.insert(var));
        let mut waiting = Vec::from_iter(self.deeds());
        loop {
            vars.retain(|&var| !self.is_plentiful(var));
            let mattering = Vec::from_iter(waiting.extract_if(.., |deed| deed.matters(&vars)));
            if mattering.is_empty() {
                return vars;
            }
            mattering.into_iter().for_each(|deed| Act::reads(&deed.acts, &mut |var, _| _ = vars.insert(var)));
        }
    }

    /// What a new game has.
    pub fn first_value(&self, var: Var) -> i32 {
        let most = self.limit(self.vars.name(var)).filter(|_| self.is_plentiful(var));
        most.or(self.start.get(&var).copied()).unwrap_or(0)
    }

    /// For each flag that can change, its values in order. The highest stands for all above it too.
    pub fn domains(&self) -> BTreeMap<Var, Vec<i32>> {
        let mut usages = vec![Usage::default(); self.vars.0.len()];
        let mut ask = |var: Var, value| usages[var].highest_asked = usages[var].highest_asked.max(value);
        self.movement_reads(&mut ask);
        self.all_acts().for_each(|acts| Act::reads(acts, &mut ask));
        self.shaping.iter().for_each(|&var| ask(var, i32::MAX));
        for acts in self.all_acts() {
            Act::visit(acts, &mut |act| match *act {
                Act::Set(var, value) => _ = usages[var].sets.insert(value),
                Act::Add(var, gain @ 1..) => usages[var].gains = usages[var].gains.saturating_add(gain),
                Act::Add(var, change) => usages[var].losses = usages[var].losses.saturating_sub(change),
                _ => {}
            });
        }
        let domain = |(var, Usage { mut sets, gains, losses, highest_asked }): (Var, Usage)| {
            let asked = if highest_asked == i32::MAX { self.highest_constant(var) } else { highest_asked };
            let most = self.limit(self.vars.name(var)).unwrap_or(MAX_COUNT).min(MAX_COUNT);
            sets.insert(self.first_value(var));
            if self.dropped.contains(&var) {
                sets = (0..=losses.max(asked).min(most)).chain([self.first_value(var)]).collect();
            } else if gains > 0 || losses > 0 {
                // What he is given more than once has to be enough for anything that is asked.
                let stock = sets.last().map_or(0, |&it| it).saturating_add(gains);
                let needed = if losses == 0 && highest_asked < i32::MAX { asked } else { stock.max(losses).max(asked) };
                sets.extend(0..=needed.min(most));
            }
            (sets.len() > 1 && !self.is_plentiful(var)).then(|| (var, Vec::from_iter(sets)))
        };
        usages.into_iter().enumerate().filter_map(domain).collect()
    }

    /// Of those that the conditions of maps compare a flag with.
    fn highest_constant(&self, var: Var) -> i32 {
        self.asked_by_maps.get(self.vars.name(var)).copied().unwrap_or(1)
    }
}
