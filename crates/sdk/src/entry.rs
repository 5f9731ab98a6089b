//! Turns the engine's batches into method calls. Only the declaring macros use this.
#![allow(unsafe_code, reason = "the engine owns each actor's memory and passes its address")]

use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

pub use smallkey_abi::Batch;
use smallkey_abi::{Callback, Job, Wire};

use crate::{Actor, Behaviour, Damage, State};

/// Raised by a trait's default methods, so that the engine learns which callbacks it can skip.
static DEFAULT_RAN: AtomicBool = AtomicBool::new(false);

#[inline(always)]
pub(crate) fn not_overridden() {
    DEFAULT_RAN.store(true, Relaxed);
}

/// Makes an actor's parameters from what the editor gave it.
pub trait FromEditor {
    fn from_editor(actor: Actor) -> Self;
}

impl FromEditor for () {
    fn from_editor(_: Actor) {}
}

/// Runs `job` on each job of the batch, and says whether the callback is overridden.
///
/// # Safety
/// `batch` must be followed by its jobs, as the engine lays them out.
#[inline(always)]
unsafe fn for_each(batch: *mut Batch, mut job: impl FnMut(Job)) -> bool {
    DEFAULT_RAN.store(false, Relaxed);
    // SAFETY: the caller promises the layout. The write is volatile because the engine reads it after a trap.
    unsafe {
        let jobs = batch.add(1).cast::<Job>();
        for index in 0..(*batch).count {
            (&raw mut (*batch).current).write_volatile(index);
            let next = jobs.add(index as usize).read();
            if next.data != 0 {
                job(next);
            }
        }
    }
    !DEFAULT_RAN.load(Relaxed)
}

/// # Safety
/// Each job's data must have room for a `T`, and hold one from after init until destroy. The engine sees to
/// that, and never re-enters an overlay's callbacks, so no `&mut T` is aliased.
#[inline(always)]
pub unsafe fn run_actor<T: Behaviour>(callback: u32, batch: *mut Batch) -> bool {
    let data = |job: Job| job.data as *mut T;
    // SAFETY: as the caller promises.
    unsafe {
        match Callback::from_word(callback.into()) {
            Some(Callback::Init) => for_each(batch, |job| {
                let me = Actor(job.actor);
                data(job).write(T::init(me, FromEditor::from_editor(me)));
            }),
            Some(Callback::Update) => for_each(batch, |job| (*data(job)).update(Actor(job.actor))),
            Some(Callback::Draw) => for_each(batch, |job| (*data(job)).draw(Actor(job.actor))),
            Some(Callback::Contact) => for_each(batch, |job| (*data(job)).contact(Actor(job.actor), Actor(job.other))),
            Some(Callback::Damage) => for_each(batch, |job| {
                (*data(job)).damage(Actor(job.actor), Damage { amount: job.amount, source: Actor(job.other) });
            }),
            Some(Callback::Destroy) => for_each(batch, |job| data(job).read().destroy(Actor(job.actor))),
            None => false,
        }
    }
}

/// # Safety
/// As for [`run_actor`].
#[inline(always)]
pub unsafe fn run_state<T: State>(callback: u32, batch: *mut Batch) -> bool {
    let data = |job: Job| job.data as *mut T;
    // SAFETY: as the caller promises.
    unsafe {
        match Callback::from_word(callback.into()) {
            Some(Callback::Init) => for_each(batch, |job| data(job).write(T::init())),
            Some(Callback::Update) => for_each(batch, |job| (*data(job)).update()),
            Some(Callback::Draw) => for_each(batch, |job| (*data(job)).draw()),
            Some(Callback::Destroy) => for_each(batch, |job| data(job).read().destroy()),
            _ => false,
        }
    }
}
