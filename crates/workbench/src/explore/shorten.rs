//! Takes out of a replay what its symptom does not need.

use std::time::Instant;

use smallkey_abi::Buttons;
use smallkey_core::{Machine, Snapshot};
use smallkey_host::replay::Replay;

use super::{Holds, Symptom};
use crate::faults::first_fault;

pub(super) struct Shortener<'a> {
    pub machine: &'a mut Machine,
    pub start: &'a Snapshot,
    pub symptom: &'a Symptom,
    pub deadline: Instant,
}

impl Shortener<'_> {
    pub fn run(&mut self, mut holds: Holds) -> Holds {
        loop {
            let before = holds.clone();
            for length in std::iter::successors(Some(holds.len().div_ceil(2).max(1)), |&length| {
                (length > 1).then_some(length / 2)
            }) {
                self.try_each(&mut holds, length, |holds, at| _ = holds.drain(at..(at + length).min(holds.len())));
            }
            for &(_, button) in Buttons::NAMED {
                self.try_each(&mut holds, usize::MAX, |holds, _| {
                    holds.iter_mut().for_each(|it| it.1 = it.1.without(button))
                });
            }
            self.try_each(&mut holds, 1, |holds, at| holds[at].0 /= 2);
            if holds == before {
                return holds;
            }
        }
    }

    /// Makes a change at every so many holds, and again wherever the symptom survives it.
    fn try_each(&mut self, holds: &mut Holds, stride: usize, change: impl Fn(&mut Holds, usize)) {
        let mut at = 0;
        while at < holds.len() && Instant::now() < self.deadline {
            let mut changed = holds.clone();
            change(&mut changed, at);
            match Some(changed).filter(|it| it != holds).and_then(|it| self.showing(&it)) {
                Some(shorter) => *holds = shorter,
                None => at = at.saturating_add(stride),
            }
        }
    }

    /// As far as they need to go, if they show the symptom.
    fn showing(&mut self, holds: &Holds) -> Option<Holds> {
        self.machine.restore(self.start).ok()?;
        let mut played = Replay::default();
        for buttons in holds.iter().flat_map(|&(ticks, buttons)| std::iter::repeat_n(buttons, ticks as usize)) {
            self.machine.tick(buttons);
            played.push(buttons);
            if first_fault(self.machine).is_some_and(|fault| Symptom::Fault(fault.clone()).is_like(self.symptom)) {
                return Some(played.holds);
            }
        }
        let is_stuck =
            !matches!(self.symptom, Symptom::Fault(_)) && Symptom::of_stuck_hero(self.machine)?.is_like(self.symptom);
        is_stuck.then_some(played.holds)
    }
}
