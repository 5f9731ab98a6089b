//! Plays with random buttons from snapshots, favouring those that are new places or have new flags.

mod archive;
mod buttons;
mod shorten;
mod symptoms;

use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use smallkey_abi::Buttons;
use smallkey_core::{Machine, Snapshot};
use smallkey_host::replay::{Header, Replay};
use smallkey_vm::Compiled;

use self::archive::{Archive, Observer, Trail};
pub use self::buttons::RandomButtons;
use self::shorten::Shortener;
pub use self::symptoms::Symptom;
use crate::faults::{self, first_fault};

/// From one snapshot.
const TICKS_AT_A_TIME: u32 = 400;
const TICKS_BETWEEN_LOOKS: u32 = 8;
const TIME_TO_SHORTEN: Duration = Duration::from_secs(10);

type Holds = Vec<(u32, Buttons)>;

pub struct Plan {
    pub header: Header,
    pub time: Duration,
    /// It stops once it has so many.
    pub max_findings: usize,
    pub seed: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub ticks: u64,
    pub rooms: usize,
    pub flags: usize,
    pub findings: usize,
}

pub struct Finding {
    pub symptom: Symptom,
    pub replay: Replay,
}

impl Finding {
    pub fn save(&self, file: &Path) -> Result<()> {
        faults::save(&self.replay, &self.symptom.to_string(), file)
    }
}

struct Exploration<'a> {
    plan: &'a Plan,
    start: Snapshot,
    archive: Mutex<Archive>,
    findings: Mutex<Vec<Finding>>,
    ticks: AtomicU64,
    is_over: AtomicBool,
}

/// A thread that panics takes the others with it, so no lock is ever found poisoned.
fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// On all cores. `on_progress` is called several times a second.
pub fn run(
    compiled: &Compiled,
    plan: &Plan,
    mut on_progress: impl FnMut(Progress),
) -> Result<(Vec<Finding>, Progress)> {
    compiled.finish();
    let (launch, began) = (plan.header.launch(compiled.game())?, Instant::now());
    let machine = compiled.power_on(launch.clone())?;
    let (start, archive) = (machine.snapshot(), Mutex::new(Archive::new(machine.snapshot())));
    let replay = Replay { header: plan.header.clone(), ..Replay::default() };
    let findings = Mutex::new(Vec::from_iter(
        first_fault(&machine).map(|it| Finding { symptom: Symptom::Fault(it.clone()), replay }),
    ));
    let exploration = Exploration { plan, start, archive, findings, ticks: 0.into(), is_over: false.into() };
    std::thread::scope(|scope| {
        let (exploration, launch) = (&exploration, &launch);
        let worker = |seed| scope.spawn(move || exploration.work(&mut compiled.power_on(launch.clone())?, seed));
        let cores = std::thread::available_parallelism().map_or(1, usize::from) as u64;
        let workers = Vec::from_iter((0..cores).map(|core| worker(plan.seed.wrapping_mul(cores).wrapping_add(core))));
        while workers.iter().all(|worker| !worker.is_finished()) {
            let progress = exploration.progress();
            exploration.is_over.store(began.elapsed() >= plan.time || progress.findings >= plan.max_findings, Relaxed);
            on_progress(progress);
            std::thread::sleep(Duration::from_millis(50));
        }
        exploration.is_over.store(true, Relaxed);
        workers
            .into_iter()
            .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    let progress = exploration.progress();
    Ok((std::mem::take(&mut *locked(&exploration.findings)), progress))
}

impl Exploration<'_> {
    fn progress(&self) -> Progress {
        let (rooms, flags) = locked(&self.archive).rooms_and_flags();
        Progress { ticks: self.ticks.load(Relaxed), rooms, flags, findings: locked(&self.findings).len() }
    }

    fn work(&self, machine: &mut Machine, seed: u64) -> Result<()> {
        let (mut random, mut observer) = (fastrand::Rng::with_seed(seed), Observer::new(machine.game()));
        while !self.is_over.load(Relaxed) {
            let (snapshot, trail) = locked(&self.archive).choose(&mut random);
            machine.restore(&snapshot)?;
            observer.forget();
            let (mut played, mut buttons, mut symptom) = (Replay::default(), RandomButtons::new(random.u64(..)), None);
            for tick in 1..=TICKS_AT_A_TIME {
                let held = buttons.next_for(machine);
                machine.tick(held);
                played.push(held);
                symptom = first_fault(machine).cloned().map(Symptom::Fault);
                if symptom.is_some() || machine.has_exited() {
                    break;
                }
                // The title's menus are no place to go on from.
                if tick % TICKS_BETWEEN_LOOKS == 0 && machine.is_in_a_game() {
                    let sights = observer.look(machine);
                    if locked(&self.archive).take_in(&sights) {
                        let (own, trail) =
                            (machine.snapshot_after(Some(&snapshot)), Trail::after(&trail, played.holds.clone()));
                        locked(&self.archive).add(own, trail, &sights);
                    }
                }
            }
            self.ticks.fetch_add(played.ticks, Relaxed);
            if let Some(symptom) = symptom.or_else(|| Symptom::of_stuck_hero(machine)) {
                self.report(machine, symptom, Trail::after(&trail, played.holds).holds());
            }
        }
        Ok(())
    }

    fn report(&self, machine: &mut Machine, symptom: Symptom, holds: Holds) {
        let replay = |holds: Holds| {
            let ticks = holds.iter().map(|&(ticks, _)| u64::from(ticks)).sum();
            Replay { header: self.plan.header.clone(), holds, ticks, ..Replay::default() }
        };
        let mut findings = locked(&self.findings);
        if findings.len() >= self.plan.max_findings || findings.iter().any(|known| known.symptom.is_like(&symptom)) {
            return;
        }
        findings.push(Finding { symptom: symptom.clone(), replay: replay(holds.clone()) });
        let index = findings.len() - 1;
        drop(findings);
        let holds =
            Shortener { machine, start: &self.start, symptom: &symptom, deadline: Instant::now() + TIME_TO_SHORTEN }
                .run(holds);
        locked(&self.findings)[index].replay = replay(holds);
    }
}
