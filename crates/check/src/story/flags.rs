//! The flags that the story mentions, each told apart from its namesakes in other scenes and rooms.

use std::cmp::Ordering;

use indexmap::IndexSet;
use smallkey_link::{Flag, Owner, Term};
use smallkey_pack::Scope;

use crate::RoomId;

pub(crate) type Var = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Home {
    Game,
    Scene(usize),
    Room(RoomId),
    SceneVisit(usize),
    RoomVisit(RoomId),
}

#[derive(Default)]
pub(crate) struct Vars(pub IndexSet<(String, Home)>);

impl Vars {
    pub fn named(&mut self, name: &str, home: Home) -> Var {
        self.0.insert_full((name.into(), home)).0
    }

    pub fn of(&mut self, Flag { name, owner }: &Flag, from: RoomId) -> Var {
        let home = match *owner {
            Owner::Current(Scope::Game) => Home::Game,
            Owner::Current(Scope::Scene) => Home::Scene(from.0),
            Owner::Current(Scope::Room) => Home::Room(from),
            Owner::Current(Scope::SceneVisit) => Home::SceneVisit(from.0),
            Owner::Current(Scope::RoomVisit) => Home::RoomVisit(from),
            Owner::Scene(scene) => Home::Scene(scene),
            Owner::Room(scene, room) => Home::Room((scene, room)),
        };
        self.named(name, home)
    }

    pub fn name(&self, var: Var) -> &str {
        &self.0[var].0
    }

    pub fn test(&mut self, term: &Term, from: RoomId) -> Test {
        let mut all = |terms: &[Term]| terms.iter().map(|term| self.test(term, from)).collect();
        match term {
            Term::Number(number) => Test::Number(*number),
            Term::All(terms) => Test::All(all(terms)),
            Term::Any(terms) => Test::Any(all(terms)),
            Term::Compare(sides, ways) => Test::Compare(all(&sides[..]), ways),
            Term::Not(inner) => !self.test(inner, from),
            Term::Flag(flag) => Test::Var(self.of(flag, from)),
        }
    }
}

/// A condition.
#[derive(Clone, Debug)]
pub(crate) enum Test {
    Number(i32),
    Var(Var),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
    /// Of two sides.
    Compare(Vec<Test>, &'static [Ordering]),
}

impl Test {
    pub const TRUE: Self = Self::Number(1);

    pub fn at_least(var: Var, least: i32) -> Self {
        Self::Compare(vec![Self::Var(var), Self::Number(least)], &[Ordering::Greater, Ordering::Equal])
    }

    pub fn and(self, other: Self) -> Self {
        Self::All(vec![self, other])
    }

    /// Each flag that it reads, with the greatest value that it tells from the one below.
    pub fn reads(&self, note: &mut dyn FnMut(Var, i32)) {
        match self {
            Self::Number(_) => {}
            Self::Var(var) => note(*var, 1),
            Self::Not(inner) => inner.reads(note),
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.reads(note)),
            Self::Compare(sides, _) => match sides[..] {
                [Self::Var(var), Self::Number(number)] | [Self::Number(number), Self::Var(var)] => {
                    note(var, number.saturating_add(1))
                }
                _ => sides.iter().for_each(|side| side.reads(&mut |var, _| note(var, i32::MAX))),
            },
        }
    }
}

impl std::ops::Not for Test {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(Box::new(self))
    }
}
