//! The snapshots that showed something new, and which of them to go on from.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use smallkey_abi::{Groups, Point};
use smallkey_core::{Machine, Snapshot};
use smallkey_link::{BROKEN_PREFIX, Game, VISITED};
use smallkey_overlay::Value;

use super::Holds;

/// A few hundred megabytes.
const MAX_SNAPSHOTS: usize = 6000;
/// How many are drawn, for the best to be chosen.
const CANDIDATES: usize = 12;
/// In pixels. Places within one such square are the same.
const SQUARE: Point = Point::new(32, 32);

/// The buttons from the start to a snapshot.
#[derive(Default)]
pub(super) struct Trail {
    before: Option<Arc<Trail>>,
    holds: Holds,
}

impl Trail {
    pub fn after(before: &Arc<Self>, holds: Holds) -> Self {
        Self { before: Some(before.clone()), holds }
    }

    pub fn holds(&self) -> Holds {
        let parts = Vec::from_iter(std::iter::successors(Some(self), |trail| trail.before.as_deref()));
        parts.iter().rev().flat_map(|trail| trail.holds.clone()).collect()
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// What there is to see on a tick.
pub(super) struct Sights {
    room: Option<(usize, usize)>,
    /// Of each flag with its value.
    flags: Arc<[u64]>,
    /// Of the place, with how far he has got. Of the fight in his room too.
    others: [u64; 2],
}

pub(super) struct Observer {
    /// Flags that come and go without his getting any further.
    trifles: BTreeSet<String>,
    flags: Option<(u32, Arc<[u64]>)>,
}

impl Observer {
    pub fn new(game: &Game) -> Self {
        let rows = game.data.table("items").into_iter().flat_map(|table| &table.rows).map(|&row| &game.data.rows[row]);
        let is_common = |row: &&_| {
            game.data.cell(row, "precious").is_ok_and(|(_, cell)| cell.iter().any(|it| it.value == Value::Number(0)))
        };
        Self { trifles: rows.filter(is_common).map(|row| row.name.to_string()).collect(), flags: None }
    }

    /// For when the machine has been restored.
    pub fn forget(&mut self) {
        self.flags = None;
    }

    pub fn look(&mut self, machine: &Machine) -> Sights {
        self.flags.take_if(|(revision, _)| *revision != machine.flags_revision());
        let counts = |(name, _): &(String, i32)| {
            !self.trifles.contains(name) && ![VISITED, BROKEN_PREFIX, "held:"].iter().any(|it| name.starts_with(it))
        };
        let all = || (machine.flags_revision(), machine.flags().into_iter().filter(counts).map(hash).collect());
        let flags = self.flags.clone().unwrap_or_else(all);
        let (room, progress) = (machine.room().map(|live| (live.scene(), live.index())), flags.1.len());
        let spot = machine.hero().map(|hero| (hero.position.cell(SQUARE), hero.height));
        let foes: i32 =
            machine.actors().filter(|it| it.groups.any(Groups::ENEMY)).fold(0, |all, it| all.wrapping_add(it.health));
        let others = [hash((machine.state(), room, spot, progress)), hash((room, foes, progress))];
        Sights { room, flags: self.flags.insert(flags).1.clone(), others }
    }
}

struct Entry {
    snapshot: Arc<Snapshot>,
    trail: Arc<Trail>,
    /// How many flags it has.
    progress: usize,
    uses: usize,
}

pub(super) struct Archive {
    entries: Vec<Entry>,
    rooms: HashSet<(usize, usize)>,
    flags: HashSet<u64>,
    others: HashSet<u64>,
    best_progress: usize,
}

impl Archive {
    pub fn new(start: Snapshot) -> Self {
        let entries = vec![Entry { snapshot: start.into(), trail: Arc::default(), progress: 0, uses: 0 }];
        Self { entries, rooms: HashSet::new(), flags: HashSet::new(), others: HashSet::new(), best_progress: 0 }
    }

    pub fn rooms_and_flags(&self) -> (usize, usize) {
        (self.rooms.len(), self.flags.len())
    }

    /// Returns whether any of it is new.
    pub fn take_in(&mut self, sights: &Sights) -> bool {
        let before = self.flags.len() + self.others.len();
        self.rooms.extend(sights.room);
        self.flags.extend(&*sights.flags);
        self.others.extend(sights.others);
        self.flags.len() + self.others.len() > before
    }

    /// The less it has been used and the further it has got, the lower.
    fn staleness(&self, entry: &Entry) -> usize {
        (entry.uses + 1) * (self.best_progress - entry.progress + 1)
    }

    pub fn add(&mut self, snapshot: Snapshot, trail: Trail, sights: &Sights) {
        self.best_progress = self.best_progress.max(sights.flags.len());
        self.entries.push(Entry {
            snapshot: snapshot.into(),
            trail: trail.into(),
            progress: sights.flags.len(),
            uses: 0,
        });
        if self.entries.len() > MAX_SNAPSHOTS {
            let mut entries = std::mem::take(&mut self.entries);
            entries.sort_by_key(|entry| self.staleness(entry));
            entries.truncate(MAX_SNAPSHOTS * 3 / 4);
            self.entries = entries;
        }
    }

    pub fn choose(&mut self, random: &mut fastrand::Rng) -> (Arc<Snapshot>, Arc<Trail>) {
        let drawn = std::iter::repeat_with(|| random.usize(..self.entries.len())).take(CANDIDATES);
        let index = drawn.min_by_key(|&index| self.staleness(&self.entries[index])).unwrap_or(0);
        let entry = &mut self.entries[index];
        entry.uses += 1;
        (entry.snapshot.clone(), entry.trail.clone())
    }
}
