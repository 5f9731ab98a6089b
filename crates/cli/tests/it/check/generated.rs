//! Random small dungeons, against a search of every state that knows nothing of maps.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::{Duration, Instant};

use smallkey_check::Verdict;

use super::*;

const SIDE: usize = 3;
const ROOMS: usize = SIDE * SIDE;
/// Of a room, in cells.
const CELLS: usize = 9;
const DUNGEONS: u64 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gate {
    Open,
    Wall,
    Lock,
    Water,
    /// Open while the toggle is so.
    Toggle(bool),
    /// Towards the later room, or not.
    OneWay(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Thing {
    Nothing,
    Key,
    Flippers,
    Crystal,
    Warp(usize),
}

/// He starts in the first room, and wins in the last.
#[derive(Debug)]
struct Dungeon {
    gates: Vec<(usize, usize, Gate)>,
    things: Vec<Thing>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    room: usize,
    keys: u8,
    /// A bit for each room, and for each gate.
    taken: u16,
    unlocked: u16,
    swims: bool,
    toggled: bool,
}

impl Dungeon {
    fn new(seed: u64) -> Self {
        use {Gate::*, Thing::*};
        let mut random = fastrand::Rng::with_seed(seed);
        let pairs = (0..ROOMS).flat_map(|room| {
            [(room % SIDE + 1 < SIDE).then_some((room, room + 1)), (room + SIDE < ROOMS).then_some((room, room + SIDE))]
        });
        let kinds = [
            Open,
            Open,
            Open,
            Open,
            Wall,
            Wall,
            Lock,
            Lock,
            Lock,
            Water,
            Toggle(false),
            Toggle(true),
            OneWay(false),
            OneWay(true),
        ];
        let gates = pairs.flatten().map(|(one, other)| (one, other, kinds[random.usize(..kinds.len())])).collect();
        let thing =
            |_| [Nothing, Nothing, Key, Key, Key, Flippers, Crystal, Warp(random.usize(..ROOMS))][random.usize(..8)];
        Self { gates, things: (0..ROOMS).map(thing).collect() }
    }

    /// Each with how many steps it is.
    fn moves(&self, state: State) -> Vec<(State, usize)> {
        let (mut moves, taken) = (Vec::new(), state.taken | 1 << state.room);
        match self.things[state.room] {
            Thing::Key if taken != state.taken => moves.push((State { taken, keys: state.keys + 1, ..state }, 1)),
            Thing::Flippers if taken != state.taken => moves.push((State { taken, swims: true, ..state }, 1)),
            Thing::Crystal => moves.push((State { toggled: !state.toggled, ..state }, 1)),
            Thing::Warp(room) => moves.push((State { room, ..state }, 0)),
            _ => {}
        }
        for (index, &(one, other, gate)) in
            self.gates.iter().enumerate().filter(|(_, it)| it.0 == state.room || it.1 == state.room)
        {
            let unlocked = state.unlocked | 1 << index;
            let is_open = match gate {
                Gate::Open | Gate::Wall => gate == Gate::Open,
                Gate::Lock => unlocked == state.unlocked,
                Gate::Water => state.swims,
                Gate::Toggle(when) => when == state.toggled,
                Gate::OneWay(onward) => onward == (state.room == one),
            };
            if is_open {
                moves.push((State { room: one + other - state.room, ..state }, 0));
            } else if gate == Gate::Lock && state.keys > 0 {
                moves.push((State { keys: state.keys - 1, unlocked, ..state }, 1));
            }
        }
        moves
    }

    /// Whether it can be won; the fewest steps that lose it, if any do; and the rooms that he can get to.
    fn solve(&self) -> (bool, Option<usize>, BTreeSet<usize>) {
        let (mut steps, mut waiting) = (BTreeMap::new(), VecDeque::from([(State::default(), 0)]));
        while let Some((state, count)) = waiting.pop_front() {
            if steps.get(&state).is_none_or(|&known| count < known) {
                steps.insert(state, count);
                waiting.extend(self.moves(state).into_iter().map(|(next, cost)| (next, count + cost)));
            }
        }
        let (mut winning, mut count) =
            (BTreeSet::from_iter(steps.keys().copied().filter(|it| it.room == ROOMS - 1)), 0);
        while std::mem::replace(&mut count, winning.len()) < winning.len() {
            winning.extend(Vec::from_iter(
                steps.keys().filter(|&&state| self.moves(state).iter().any(|(next, _)| winning.contains(next))),
            ));
        }
        let losing = winning.iter().filter(|&&state| self.moves(state).iter().any(|(next, _)| !winning.contains(next)));
        (
            !winning.is_empty(),
            losing.map(|state| steps[state] + 1).min(),
            steps.keys().map(|state| state.room).collect(),
        )
    }

    fn folder(&self) -> Folder {
        let cell =
            |room: usize, (x, y): (usize, usize)| ((room % SIDE * CELLS + x) as i32, (room / SIDE * CELLS + y) as i32);
        let is_ring = |at: usize| matches!(at % CELLS, 0 | 8);
        let row = |y| Vec::from_iter((0..SIDE * CELLS).map(|x| if is_ring(x) || is_ring(y) { '#' } else { '.' }));
        let (mut rows, mut objects) =
            (Vec::from_iter((0..SIDE * CELLS).map(row)), vec![screens(CELLS as u32, CELLS as u32)]);
        for &(one, other, gate) in &self.gates {
            let sides = match other == one + 1 {
                true => [(cell(one, (8, 4)), "left"), (cell(other, (0, 4)), "right")],
                false => [(cell(one, (4, 8)), "up"), (cell(other, (4, 0)), "down")],
            };
            for (is_later, ((x, y), facing)) in [false, true].into_iter().zip(sides) {
                rows[y as usize][x as usize] = match gate {
                    Gate::Wall => '#',
                    Gate::Water => '~',
                    Gate::Toggle(when) => ['R', 'Q'][usize::from(when)],
                    _ => '.',
                };
                let kind =
                    [(Gate::Lock, "key"), (Gate::OneWay(is_later), "one_way")].into_iter().find(|it| it.0 == gate);
                objects.extend(
                    kind.map(|(_, kind)| at_cell("door", (x, y), &format!("kind={kind} width=16 facing={facing}"))),
                );
            }
        }
        for (room, thing) in self.things.iter().enumerate() {
            let ((x, y), middle) = (cell(room, (2, 2)), cell(room, (4, 4)));
            objects.push(entrance(&format!("in_{room}"), 16 * x + 8, 16 * y + 8));
            objects.extend(match thing {
                Thing::Nothing => None,
                Thing::Key => Some(at_cell("chest", middle, "item=keys")),
                Thing::Flippers => Some(at_cell("chest", middle, "item=flippers")),
                Thing::Crystal => Some(at_cell("crystal", middle, "")),
                Thing::Warp(to) => Some(at_cell("warp", middle, &format!("to=a:in_{to}"))),
            });
        }
        objects.push(at_cell("sensor", cell(ROOMS - 1, (7, 7)), "flag=won"));
        let folder = Folder::quest(&MANIFEST.replace("'a'", "'a:in_0'"), TILES);
        folder.write("maps/a.tmx", quest_room(&Vec::from_iter(rows.iter().map(String::from_iter)).join("/"), &objects));
        folder
    }
}

#[test]
fn it_agrees_with_a_search_by_brute_force() {
    let mut kinds = BTreeMap::<_, u32>::new();
    for dungeon in (0..DUNGEONS).map(Dungeon::new) {
        let mut machine = dungeon.folder().compiled().idle(Default::default()).unwrap();
        let report = smallkey_check::check(&mut machine, Instant::now() + Duration::from_secs(600), drop);
        let (is_winnable, fewest, rooms) = dungeon.solve();
        let losses = report.findings.iter().filter(|it| it.is_error && !it.steps.is_empty());
        let (told, is_all) = (
            losses.map(|it| it.steps.len()).min(),
            !matches!(report.verdict, Verdict::Softlocks { has_more: true, .. }),
        );
        assert_eq!(
            (report.verdict != Verdict::Unwinnable, told.is_some()),
            (is_winnable, fewest.is_some()),
            "{dungeon:?}"
        );
        assert!(told == fewest || !is_all && told > fewest, "{told:?} and not {fewest:?} steps in {dungeon:?}");
        let closed = report.findings.iter().find(|it| it.message.contains("never get to")).map_or("", |it| &it.message);
        let is_open = |room: &usize| !closed.contains(&format!("`a:{}_{}`", room % SIDE, room / SIDE));
        assert_eq!(BTreeSet::from_iter((0..ROOMS).filter(is_open)), rooms, "{dungeon:?}");
        *kinds.entry((is_winnable, fewest.is_some())).or_default() += 1;
    }
    assert!(kinds.len() == 3 && kinds.values().all(|&count| count >= 20), "{kinds:?}");
}
