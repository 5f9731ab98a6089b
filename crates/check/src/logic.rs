//! Sets of values of the flags, as binary decision diagrams.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{BitAnd, BitOr, Not, Range, Sub};

use oxidd::bdd::{BDDFunction, BDDManagerRef};
use oxidd::util::OptBool;
use oxidd::{BooleanFunction, BooleanFunctionQuant, Function, HasLevel, InnerNode, Manager, ManagerRef, Node};

use crate::story::{Story, Test, Var};
use crate::{Limit, Searched};

/// With the cache, they take under a gigabyte.
const MAX_NODES: usize = 1 << 25;
const CACHE_ENTRIES: usize = 1 << 20;

/// `None` once memory has run out, and then so is all that is made from it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Set(Option<BDDFunction>);

/// One value for each flag, as bits.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct State(Box<[u64]>);

impl State {
    fn bit(&self, bit: u32) -> bool {
        self.0[bit as usize / 64] >> (bit % 64) & 1 != 0
    }

    fn set(&mut self, bit: u32, is_on: bool) {
        let word = &mut self.0[bit as usize / 64];
        *word = *word & !(1 << (bit % 64)) | u64::from(is_on) << (bit % 64);
    }

    /// In bits.
    pub fn distance(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(own, other)| (own ^ other).count_ones()).sum()
    }
}

impl Set {
    fn with(
        &self,
        other: &Self,
        combine: impl Fn(&BDDFunction, &BDDFunction) -> oxidd::util::AllocResult<BDDFunction>,
    ) -> Self {
        Self(self.0.as_ref().zip(other.0.as_ref()).and_then(|(own, other)| combine(own, other).ok()))
    }

    pub fn checked(self) -> Searched<Self> {
        if self.0.is_some() { Ok(self) } else { Err(Limit("its memory ran out".into())) }
    }

    pub fn is_empty(&self) -> bool {
        self.0.as_ref().is_some_and(|it| !it.satisfiable())
    }

    pub fn is_all(&self) -> bool {
        self.0.as_ref().is_some_and(BooleanFunction::valid)
    }

    /// With these bits free.
    pub fn whatever(&self, bits: &Self) -> Self {
        self.with(bits, BDDFunction::exists)
    }

    /// What the other bits can be when some have these values.
    pub fn given(&self, values: &Self) -> Self {
        self.with(values, BDDFunction::restrict)
    }

    pub fn contains(&self, state: &State) -> bool {
        let Some(function) = &self.0 else { return false };
        function.with_manager_shared(|manager, root| {
            let mut edge = root;
            while let Node::Inner(node) = manager.get_node(edge) {
                edge = node.child(usize::from(!state.bit(node.level())));
            }
            BDDFunction::eval_edge(manager, edge, [])
        })
    }
}

impl BitAnd for &Set {
    type Output = Set;

    fn bitand(self, other: Self) -> Set {
        self.with(other, BDDFunction::and)
    }
}

impl BitOr for &Set {
    type Output = Set;

    fn bitor(self, other: Self) -> Set {
        self.with(other, BDDFunction::or)
    }
}

impl Sub for &Set {
    type Output = Set;

    fn sub(self, other: Self) -> Set {
        other.with(self, BDDFunction::imp_strict)
    }
}

impl Not for &Set {
    type Output = Set;

    fn not(self) -> Set {
        Set(self.0.as_ref().and_then(|it| it.not().ok()))
    }
}

/// Gives some flags values.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Effect {
    pub values: Vec<(Var, i32)>,
    /// The states in which they have them.
    pub result: Set,
    /// Their bits.
    bits: Set,
}

impl Effect {
    /// What these states become.
    pub fn after(&self, states: &Set) -> Set {
        if self.values.is_empty() { states.clone() } else { &states.whatever(&self.bits) & &self.result }
    }

    /// The states that become one of these.
    pub fn before(&self, states: &Set) -> Set {
        if self.values.is_empty() { states.clone() } else { states.given(&self.result) }
    }
}

struct Encoding {
    values: Vec<i32>,
    /// They hold an index into the values.
    bits: Range<u32>,
}

/// The flags that matter and can change. Any other always has its first value.
pub(crate) struct Space {
    manager: BDDManagerRef,
    encodings: BTreeMap<Var, Encoding>,
    first_values: Vec<i32>,
    bits: u32,
    pub all: Set,
    pub none: Set,
}

impl Space {
    /// Flags that have to do with each other should be near in the order.
    pub fn new(story: &Story, domains: impl Iterator<Item = (Var, Vec<i32>)>) -> Self {
        let (manager, mut bits) = (oxidd::bdd::new_manager(MAX_NODES, CACHE_ENTRIES, 1), 0);
        let encode = |(var, values): (Var, Vec<i32>)| {
            let start = bits;
            bits += values.len().next_power_of_two().ilog2();
            (var, Encoding { values, bits: start..bits })
        };
        let encodings = domains.map(encode).collect();
        let all = manager.with_manager_exclusive(|manager| {
            manager.add_vars(bits);
            Set(Some(BDDFunction::t(manager)))
        });
        let first_values = (0..story.vars.0.len()).map(|var| story.first_value(var)).collect();
        Self { manager, encodings, first_values, bits, none: !&all, all }
    }

    pub fn has(&self, var: Var) -> bool {
        self.encodings.contains_key(&var)
    }

    pub fn truth(&self, is_so: bool) -> &Set {
        if is_so { &self.all } else { &self.none }
    }

    fn cube(&self, bits: impl DoubleEndedIterator<Item = (u32, bool)>) -> Set {
        bits.rfold(self.all.clone(), |rest, (bit, is_on)| {
            let literal = self.manager.with_manager_shared(|it| {
                if is_on { BDDFunction::var(it, bit) } else { BDDFunction::not_var(it, bit) }
            });
            &Set(literal.ok()) & &rest
        })
    }

    /// The value that stands for this one.
    pub fn nearest(&self, var: Var, value: i32) -> i32 {
        let values = &self.encodings[&var].values;
        values[values.partition_point(|&it| it <= value).saturating_sub(1)]
    }

    fn bits_of(&self, var: Var, value: i32) -> impl DoubleEndedIterator<Item = (u32, bool)> + use<> {
        let Encoding { values, bits } = &self.encodings[&var];
        let (index, end) = (values.binary_search(&value).unwrap_or_default(), bits.end);
        bits.clone().map(move |bit| (bit, index >> (end - 1 - bit) & 1 != 0))
    }

    /// Each value of a flag, with the states in which it has it.
    pub fn cases(&self, var: Var) -> Vec<(Set, i32)> {
        match self.encodings.get(&var) {
            Some(encoding) => {
                encoding.values.iter().map(|&value| (self.cube(self.bits_of(var, value)), value)).collect()
            }
            None => vec![(self.all.clone(), self.first_values[var])],
        }
    }

    fn cases_of(&self, test: &Test) -> Vec<(Set, i32)> {
        match *test {
            Test::Number(number) => vec![(self.all.clone(), number)],
            Test::Var(var) => self.cases(var),
            _ => vec![(self.holding(test), 1), (!&self.holding(test), 0)],
        }
    }

    pub fn any<'a>(&self, sets: impl IntoIterator<Item = &'a Set>) -> Set {
        sets.into_iter().fold(self.none.clone(), |all, set| &all | set)
    }

    /// The states in which a condition holds.
    pub fn holding(&self, test: &Test) -> Set {
        match test {
            Test::Number(_) | Test::Var(_) => {
                !&self.any(self.cases_of(test).iter().filter(|it| it.1 == 0).map(|it| &it.0))
            }
            Test::Not(inner) => !&self.holding(inner),
            Test::All(parts) => parts.iter().fold(self.all.clone(), |all, part| &all & &self.holding(part)),
            Test::Any(parts) => parts.iter().fold(self.none.clone(), |any, part| &any | &self.holding(part)),
            Test::Compare(sides, ways) => {
                let (left, right) = (self.cases_of(&sides[0]), self.cases_of(&sides[1]));
                left.iter().fold(self.none.clone(), |all, (states, value)| {
                    &all | &(states
                        & &self.any(right.iter().filter(|it| ways.contains(&value.cmp(&it.1))).map(|it| &it.0)))
                })
            }
        }
    }

    /// Flags that do not matter are left out.
    pub fn effect(&self, values: impl IntoIterator<Item = (Var, i32)>) -> Effect {
        let values = Vec::from_iter(values.into_iter().filter(|&(var, _)| self.has(var)));
        let bits = || values.iter().flat_map(|&(var, value)| self.bits_of(var, value));
        Effect { result: self.cube(bits()), bits: self.cube(bits().map(|(bit, _)| (bit, true))), values }
    }

    /// Those of some flags, for [`Set::whatever`].
    pub fn bits(&self, is_wanted: impl Fn(Var) -> bool) -> Set {
        let wanted = self.encodings.iter().filter(|&(&var, _)| is_wanted(var)).flat_map(|(_, it)| it.bits.clone());
        self.cube(BTreeSet::from_iter(wanted).into_iter().map(|bit| (bit, true)))
    }

    pub fn apply(&self, values: &[(Var, i32)], mut state: State) -> State {
        values.iter().flat_map(|&(var, value)| self.bits_of(var, value)).for_each(|(bit, is_on)| state.set(bit, is_on));
        state
    }

    fn blank(&self) -> State {
        State(vec![0; self.bits.div_ceil(64) as usize].into())
    }

    pub fn first_state(&self) -> State {
        self.apply(&Vec::from_iter(self.encodings.keys().map(|&var| (var, self.first_values[var]))), self.blank())
    }

    pub fn only(&self, state: &State) -> Set {
        self.cube((0..self.bits).map(|bit| (bit, state.bit(bit))))
    }

    /// One of them that has no bit set that it can do without.
    pub fn plainest(&self, states: &Set) -> Option<State> {
        let mut state = self.blank();
        (0..)
            .zip(states.0.as_ref()?.pick_cube(|_, _, _| false)?)
            .for_each(|(bit, it)| state.set(bit, it == OptBool::True));
        Some(state)
    }
}
