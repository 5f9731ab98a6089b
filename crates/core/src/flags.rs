//! The flags' values.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use smallkey_link::{Condition, Flag, Game, Owner, Place};
use smallkey_pack::Scope;

const MAX_FLAGS: usize = 1 << 20;
const MAX_NAME_BYTES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holder {
    Game,
    Scene(usize),
    Room(usize, usize),
    SceneVisit,
    /// Both rooms have one during a change.
    RoomVisit(u32),
}

impl Holder {
    fn owner(self) -> Owner {
        match self {
            Self::Game => Owner::Current(Scope::Game),
            Self::Scene(scene) => Owner::Scene(scene),
            Self::Room(scene, room) => Owner::Room(scene, room),
            Self::SceneVisit => Owner::Current(Scope::SceneVisit),
            Self::RoomVisit(_) => Owner::Current(Scope::RoomVisit),
        }
    }
}

/// Whose flags plain names mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Whereabouts {
    pub scene: usize,
    pub room: usize,
    /// How many rooms were entered before this one, since the scene was.
    pub visit: u32,
}

impl Whereabouts {
    /// In the first room of a visit to its scene.
    pub fn on_arrival(Place { scene, room, .. }: Place) -> Self {
        Self { scene, room, visit: 0 }
    }

    pub fn holder(self, owner: Owner) -> Holder {
        match owner {
            Owner::Current(Scope::Game) => Holder::Game,
            Owner::Current(Scope::Scene) => Holder::Scene(self.scene),
            Owner::Current(Scope::Room) => self.own_room(),
            Owner::Current(Scope::SceneVisit) => Holder::SceneVisit,
            Owner::Current(Scope::RoomVisit) => Holder::RoomVisit(self.visit),
            Owner::Scene(scene) => Holder::Scene(scene),
            Owner::Room(scene, room) => Holder::Room(scene, room),
        }
    }

    pub fn own_room(self) -> Holder {
        Holder::Room(self.scene, self.room)
    }
}

/// A set of flags' names that may seem to hold more than it does, and costs nothing to keep.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct NameSet(u128);

impl NameSet {
    pub fn add(&mut self, name: &str) {
        let hash = name.bytes().fold(0u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b1));
        self.0 |= 1 << (hash >> 25);
    }

    pub fn may_meet(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Flags {
    /// Those that are not 0.
    values: BTreeMap<Holder, BTreeMap<String, i32>>,
    count: usize,
    /// Since the current room last looked.
    pub changed: NameSet,
    /// Counts the changes.
    pub revision: u32,
    /// Gets each flag that is read, for a tool that is asking.
    pub reads: Option<Arc<Mutex<Vec<Flag>>>>,
}

impl Flags {
    pub fn get(&self, holder: Holder, name: &str) -> i32 {
        if let Some(Ok(mut reads)) = self.reads.as_ref().map(|reads| reads.lock()) {
            reads.push(Flag { name: name.into(), owner: holder.owner() });
        }
        self.values.get(&holder).and_then(|values| values.get(name)).copied().unwrap_or(0)
    }

    pub fn set(&mut self, holder: Holder, name: &str, value: i32) -> Result<(), String> {
        if self.get(holder, name) == value {
            return Ok(());
        }
        let values = self.values.entry(holder).or_default();
        match values.get_mut(name) {
            Some(_) if value == 0 => self.count -= usize::from(values.remove(name).is_some()),
            Some(old) => *old = value,
            None if name.len() > MAX_NAME_BYTES => {
                return Err(format!("the limit on a flag's name is {MAX_NAME_BYTES} bytes"));
            }
            None if self.count == MAX_FLAGS => {
                return Err(format!("{MAX_FLAGS} flags are set already, which is the limit"));
            }
            None => self.count += usize::from(values.insert(name.into(), value).is_none()),
        }
        self.changed.add(name);
        self.revision = self.revision.wrapping_add(1);
        Ok(())
    }

    /// Of those that are not 0.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn all(&self) -> impl Iterator<Item = (Holder, &BTreeMap<String, i32>)> {
        self.values.iter().map(|(&holder, values)| (holder, values))
    }

    /// Ends a visit.
    pub fn forget(&mut self, holder: Holder) {
        self.count -= self.values.remove(&holder).map_or(0, |values| values.len());
    }

    /// Spelt as conditions spell them.
    pub fn by_name(&self, game: &Game) -> BTreeMap<String, i32> {
        let mut all = BTreeMap::new();
        for (&holder, values) in &self.values {
            let scene = |scene: usize| &game.scenes[scene].content;
            let place = match holder {
                Holder::Scene(index) => format!("@{}", scene(index).name),
                Holder::Room(index, room) => format!("@{}:{}", scene(index).name, scene(index).rooms[room].name),
                _ => String::new(),
            };
            all.extend(values.iter().map(|(name, &value)| (format!("{name}{place}"), value)));
        }
        all
    }
}

/// Reads flags as seen from one room, and notes which.
pub(crate) struct Reader<'a> {
    pub flags: &'a Flags,
    pub at: Whereabouts,
    pub seen: NameSet,
}

impl<'a> Reader<'a> {
    pub fn new(flags: &'a Flags, at: Whereabouts) -> Self {
        Self { flags, at, seen: NameSet::default() }
    }

    pub fn get(&mut self, owner: Owner, name: &str) -> i32 {
        self.seen.add(name);
        self.flags.get(self.at.holder(owner), name)
    }

    pub fn is_set_for_room(&mut self, name: &str) -> bool {
        self.get(Owner::Current(Scope::Room), name) != 0
    }

    pub fn holds(&mut self, condition: &Condition) -> bool {
        condition.holds(&mut |Flag { name, owner }| self.get(*owner, name))
    }
}
