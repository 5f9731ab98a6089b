//! A game's past: a snapshot now and then, from which the logged buttons lead to any tick.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;
use smallkey_core::{Machine, Snapshot};
use smallkey_host::replay::Replay;

/// A snapshot is taken after so many ticks, or once they have taken so long, which is then the most that a seek takes.
const MAX_GAP: u64 = 240;
const MAX_WORK: Duration = Duration::from_millis(4);
/// Past this, the older snapshots are thinned out. All of the past can still be reached, but more slowly.
const MAX_BYTES: usize = 28 << 20;

pub struct History {
    /// Never empty. Each has the bytes that it adds to the one before.
    snapshots: Vec<(Snapshot, usize)>,
    /// For each tick from the first snapshot's.
    moments: Vec<Moment>,
    work: Duration,
}

#[derive(Clone, Copy)]
struct Moment {
    is_at_rest: bool,
    cutscene: Option<u16>,
}

impl Moment {
    fn of(machine: &Machine) -> Self {
        Self { is_at_rest: machine.is_at_rest(), cutscene: machine.cutscene_id().map(|id| id as u16) }
    }
}

impl History {
    pub fn new(machine: &Machine) -> Self {
        let mut history = Self { snapshots: Vec::new(), moments: vec![Moment::of(machine)], work: Duration::ZERO };
        history.take_snapshot(machine);
        history
    }

    /// The ticks that it can go to.
    pub fn span(&self) -> RangeInclusive<u64> {
        let first = self.snapshots[0].0.ticks();
        first..=first + self.moments.len() as u64 - 1
    }

    /// Roughly.
    pub fn bytes(&self) -> usize {
        self.snapshots.iter().map(|(_, bytes)| bytes).sum::<usize>() + size_of_val(&self.moments[..])
    }

    /// After each tick. What was known of later ones is forgotten.
    pub fn note_tick(&mut self, machine: &Machine, took: Duration) {
        self.forget_from(machine.ticks());
        self.moments.push(Moment::of(machine));
        self.work += took;
        if self.work >= MAX_WORK
            || self.snapshots.last().is_none_or(|(last, _)| machine.ticks() - last.ticks() >= MAX_GAP)
        {
            self.take_snapshot(machine);
        }
    }

    /// After a change between ticks.
    pub fn note_edit(&mut self, machine: &Machine) {
        if machine.ticks() == *self.span().start() {
            *self = Self::new(machine);
        } else {
            self.note_tick(machine, MAX_WORK);
        }
    }

    fn forget_from(&mut self, tick: u64) {
        self.moments.truncate((tick - self.span().start()) as usize);
        while self.snapshots.pop_if(|(snapshot, _)| snapshot.ticks() >= tick).is_some() {}
    }

    fn take_snapshot(&mut self, machine: &Machine) {
        let latest = self.snapshots.last().map(|(snapshot, _)| snapshot);
        let snapshot = machine.snapshot_after(latest);
        let bytes = snapshot.bytes_beyond(latest);
        self.snapshots.push((snapshot, bytes));
        self.work = Duration::ZERO;
        while self.bytes() > MAX_BYTES && self.snapshots.len() > 2 {
            let (older, mut index) = (self.snapshots.len().div_ceil(2), 0..);
            self.snapshots.retain(|_| index.next().is_some_and(|index| index >= older || index % 2 == 0));
            for index in 1..self.snapshots.len() {
                self.snapshots[index].1 = self.snapshots[index].0.bytes_beyond(Some(&self.snapshots[index - 1].0));
            }
        }
    }

    /// Puts the machine at the nearest tick within the span. `log` has the buttons from power-on.
    pub fn seek(&self, machine: &mut Machine, log: &Replay, tick: u64) -> Result<()> {
        let tick = tick.clamp(*self.span().start(), *self.span().end());
        let (snapshot, _) = &self.snapshots[self.snapshots.partition_point(|(it, _)| it.ticks() <= tick) - 1];
        if !(snapshot.ticks()..=tick).contains(&machine.ticks()) {
            machine.restore(snapshot)?;
        }
        for buttons in log.buttons_after(machine.ticks()).take((tick - machine.ticks()) as usize) {
            machine.tick(buttons);
            // One may name what a later build no longer has. It did nothing then either.
            let _ = log.edit(machine);
        }
        Ok(())
    }

    fn up_to(&self, tick: u64) -> &[Moment] {
        &self.moments[..=(tick - self.span().start()) as usize]
    }

    /// The latest tick, up to this one, after which a new build can take over.
    pub fn last_rest(&self, tick: u64) -> Option<u64> {
        self.up_to(tick).iter().rposition(|moment| moment.is_at_rest).map(|index| self.span().start() + index as u64)
    }

    /// The latest cutscene that had begun by a tick, and the ticks of it that have been played.
    pub fn cutscene_by(&self, tick: u64) -> Option<(usize, RangeInclusive<u64>)> {
        let within = self.up_to(tick).iter().rposition(|moment| moment.cutscene.is_some())?;
        let (id, tick) = (self.moments[within].cutscene, self.span().start() + within as u64);
        let before = self.moments[..within].iter().rev().take_while(|moment| moment.cutscene == id).count();
        let after = self.moments[within + 1..].iter().take_while(|moment| moment.cutscene == id).count();
        Some((id?.into(), tick - before as u64..=tick + after as u64))
    }
}
