//! Random loads, imports, calls, unloads and snapshots, against a simple model. `tests/model` has the overlays.

use std::sync::LazyLock;

use proptest::prelude::*;
use smallkey_abi::Buttons;
use smallkey_build::Builder;
use smallkey_core::{Event, Launch, Machine};
use smallkey_vm::Compiled;

use crate::support::*;

static GAME: LazyLock<Compiled> = LazyLock::new(|| {
    let builder = Builder { cache: cache() };
    let overlays = builder.layer(&checkout("crates/cli/tests/model"), smallkey_bundle::kit());
    let game = overlays.and_then(|built| builder.game(&Folder::one_room_game().path(""), built.pack));
    compile(game.unwrap_or_else(|report| panic!("{report}")).pack)
});

const SUBJECTS: usize = 9;
const REGISTERS: usize = 4;
const EFFECT: usize = 3;
const POOLED: [usize; 3] = [4, 5, 6];
const MAPS: [usize; 2] = [7, 8];
/// The hero takes the fourth.
const COUNTED_BESIDE_THE_HERO: usize = 3;

/// Numbered as the hero numbers them.
#[derive(Clone, Copy, Debug)]
enum Order {
    Load = 1,
    Unload,
    Import,
    Call,
    Add,
    Quit,
    Spawn,
    Remove,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    /// With a register and a subject.
    Do(Order, usize, usize),
    Snapshot,
    Restore,
    RestoreElsewhere,
}

#[derive(Clone, Copy, Default)]
struct Live {
    load: u32,
    value: i32,
    is_requested: bool,
}

#[derive(Clone, Copy, Default)]
struct Register {
    /// A subject, and which load it was.
    handle: Option<(usize, u32)>,
    function: Option<usize>,
    actor: Option<usize>,
}

#[derive(Clone, Default)]
struct Model {
    live: [Option<Live>; SUBJECTS],
    registers: [Register; REGISTERS],
    loads: u32,
    log: Vec<String>,
}

type Faulting<T = ()> = Result<T, &'static str>;

impl Model {
    /// What the order must log, and the words that its fault must have.
    fn expect(&mut self, order: Order, register: usize, subject: usize) -> (Vec<String>, Faulting) {
        let outcome = self.apply(order, register, subject);
        (std::mem::take(&mut self.log), outcome)
    }

    fn apply(&mut self, order: Order, register: usize, subject: usize) -> Faulting {
        let Register { handle, function, actor } = self.registers[register];
        let held = handle.filter(|&(it, load)| self.live[it].is_some_and(|live| live.load == load)).map(|(it, _)| it);
        match order {
            Order::Load => {
                let live = self.load(subject)?;
                live.is_requested = true;
                let handle = Some((subject, live.load));
                self.registers[register].handle = handle;
                let same = (0..REGISTERS).filter(|&other| self.registers[other].handle == handle);
                self.log.extend(same.map(|other| format!("same as {other}")));
            }
            Order::Unload => held.into_iter().for_each(|subject| self.release(subject)),
            Order::Import => self.registers[register].function = held,
            Order::Call => {
                let value = self.add(function, 1).ok_or("null function pointer")?;
                self.log.push(value);
            }
            Order::Add => {
                let value = self.add(held, 5).ok_or("null pointer")?;
                self.log.push(value);
            }
            Order::Quit => {
                let value = self.add(held, 1).ok_or("null function pointer")?;
                held.into_iter().for_each(|subject| self.release(subject));
                self.log.push(value);
            }
            Order::Spawn if actor.is_some() => {}
            Order::Spawn => {
                self.load(subject % 2)?;
                self.registers[register].actor = Some(subject % 2);
            }
            Order::Remove => self.registers[register].actor.take().into_iter().for_each(|it| self.drop_if_unused(it)),
        }
        Ok(())
    }

    fn load(&mut self, subject: usize) -> Faulting<&mut Live> {
        if self.live[subject].is_none() {
            let live_among = |kind: &[usize]| kind.iter().filter(|&&other| self.live[other].is_some()).count();
            let counted = self.live.iter().flatten().count() - live_among(&[EFFECT]);
            match subject {
                _ if MAPS.contains(&subject) && live_among(&MAPS) == 1 => return Err("Fixed overlay storage"),
                _ if POOLED.contains(&subject) && live_among(&POOLED) == 2 => return Err("No free pool slots"),
                _ if subject != EFFECT && counted == COUNTED_BESIDE_THE_HERO => return Err("4 overlays are live"),
                _ => self.loads += 1,
            }
            self.log.push("constructed".into());
        }
        Ok(self.live[subject].get_or_insert(Live { load: self.loads, value: 10, is_requested: false }))
    }

    fn add(&mut self, subject: Option<usize>, amount: i32) -> Option<String> {
        let live = self.live[subject?].as_mut()?;
        live.value += amount;
        Some(live.value.to_string())
    }

    fn release(&mut self, subject: usize) {
        self.live[subject].iter_mut().for_each(|live| live.is_requested = false);
        self.drop_if_unused(subject);
    }

    fn drop_if_unused(&mut self, subject: usize) {
        let has_actors = self.registers.iter().any(|register| register.actor == Some(subject));
        let gone = self.live[subject].take_if(|live| !live.is_requested && !has_actors);
        self.log.extend(gone.map(|live| format!("destructed at {}", live.value)));
    }
}

fn check(machine: &mut Machine, model: &mut Model, order: Order, register: usize, subject: usize) {
    machine.tick(Buttons(order as u32 | (register << 4 | subject << 6) as u32));
    let (mut log, mut faults) = (Vec::new(), Vec::new());
    for event in machine.events() {
        match event {
            Event::Log { text, .. } => log.push(text.clone()),
            Event::Fault(fault) => faults.push(&fault.message),
            _ => {}
        }
    }
    let (expected, outcome) = model.expect(order, register, subject);
    assert_eq!(log, expected);
    match outcome {
        Ok(()) => assert!(faults.is_empty(), "{faults:?}"),
        Err(words) => assert!(faults.len() == 1 && faults[0].contains(words), "{faults:?} and not {words}"),
    }
}

fn step() -> impl Strategy<Value = Step> {
    use Order::*;
    let order = prop::sample::select(&[Load, Load, Load, Unload, Import, Import, Call, Call, Add, Quit, Spawn, Remove]);
    prop_oneof![
        15 => (order, 0..REGISTERS, 0..SUBJECTS).prop_map(|(order, register, subject)| Step::Do(order, register, subject)),
        2 => prop::sample::select(&[Step::Snapshot, Step::Snapshot, Step::Restore, Step::RestoreElsewhere]),
    ]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_loader_agrees_with_the_model_and_gives_all_memory_back(steps in prop::collection::vec(step(), 0..120)) {
        let (mut machine, mut model) = (GAME.power_on(Launch::default()).unwrap(), Model::default());
        let (mut saved, heap) = ((machine.snapshot(), model.clone()), machine.heap_in_use());
        for step in steps {
            match step {
                Step::Do(order, register, subject) => check(&mut machine, &mut model, order, register, subject),
                Step::Snapshot => saved = (machine.snapshot(), model.clone()),
                Step::Restore | Step::RestoreElsewhere => {
                    if let Step::RestoreElsewhere = step {
                        machine = GAME.power_on(Launch::default()).unwrap();
                    }
                    machine.restore(&saved.0).unwrap();
                    model = saved.1.clone();
                }
            }
        }
        let removals = (0..REGISTERS).map(|register| (Order::Remove, register, 0));
        let unloads = (0..SUBJECTS).flat_map(|subject| [(Order::Load, 0, subject), (Order::Unload, 0, 0)]);
        for (order, register, subject) in removals.chain(unloads) {
            check(&mut machine, &mut model, order, register, subject);
        }
        prop_assert_eq!(machine.heap_in_use(), heap);
    }
}
