//! What happens when the hero does something.

use smallkey_abi::Point;
use smallkey_link::Place;

use super::{Test, Var};
use crate::RoomId;

#[derive(Clone, Debug)]
pub(crate) enum Act {
    /// Without this, none of it can be done.
    Need(Test),
    Set(Var, i32),
    /// Down to 0 at least.
    Add(Var, i32),
    If(Test, Vec<Act>, Vec<Act>),
    /// Each answer's words, and what follows it.
    Choose(Vec<(String, Vec<Act>)>),
    /// A cutscene, which is what `Stop` ends.
    Play(Vec<Act>),
    Stop,
    Go(Destination),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Destination {
    Spot(RoomId, Point),
    /// With where he fell, if it is by a pit.
    Place(Place, Option<Point>),
    Victory,
}

impl Act {
    pub fn when(test: Test, acts: Vec<Self>) -> Self {
        Self::If(test, acts, Vec::new())
    }

    /// Each of these, and each within them.
    pub fn visit(acts: &[Self], visit: &mut dyn FnMut(&Self)) {
        for act in acts {
            visit(act);
            match act {
                Self::If(_, then, otherwise) => [then, otherwise].into_iter().for_each(|it| Self::visit(it, visit)),
                Self::Choose(answers) => answers.iter().for_each(|(_, acts)| Self::visit(acts, visit)),
                Self::Play(acts) => Self::visit(acts, visit),
                _ => {}
            }
        }
    }

    pub fn reads(acts: &[Self], note: &mut dyn FnMut(Var, i32)) {
        Self::visit(acts, &mut |act| {
            if let Self::Need(test) | Self::If(test, ..) = act {
                test.reads(note);
            }
        });
    }

    pub fn writes(acts: &[Self]) -> Vec<Var> {
        let mut vars = Vec::new();
        Self::visit(acts, &mut |act| {
            if let Self::Set(var, _) | Self::Add(var, _) = act {
                vars.push(*var);
            }
        });
        vars
    }

    pub fn any(acts: &[Self], is_it: impl Fn(&Self) -> bool) -> bool {
        let mut is_found = false;
        Self::visit(acts, &mut |act| is_found |= is_it(act));
        is_found
    }
}
