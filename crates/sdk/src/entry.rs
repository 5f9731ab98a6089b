//! Turns the engine's batches into method calls. Only the declaring macros use this.
#![allow(unsafe_code, reason = "the engine owns each actor's memory and passes its address")]

use core::any::TypeId;

pub use smallkey_abi::Batch;
use smallkey_abi::{Callback, Job, RowHandle, Wire};

use crate::{Actor, Behaviour, Damage, Row, State};

/// The latest default method that ran, from which the engine learns which callbacks it can skip. The type and the
/// callback are both noted, since a method that is overridden may well call one that is not.
static mut DEFAULT_RAN: Option<(TypeId, Callback)> = None;

#[inline(always)]
pub(crate) fn not_overridden<T: 'static>(callback: Callback) {
    // SAFETY: overlays have one thread, and no reference to this is ever made.
    unsafe { DEFAULT_RAN = Some((TypeId::of::<T>(), callback)) }
}

/// Makes an actor's parameters from what the editor gave it.
pub trait FromEditor {
    fn from_editor(actor: Actor) -> Self;
}

impl FromEditor for () {
    fn from_editor(_: Actor) {}
}

/// Runs `job` on each job of the batch.
///
/// # Safety
/// `batch` must be followed by its jobs, as the engine lays them out.
#[inline(always)]
unsafe fn for_each(batch: *mut Batch, mut job: impl FnMut(Job)) {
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
}

/// Returns whether `T` has this callback.
///
/// # Safety
/// Each job's data must have room for a `T`, and hold one from after init until destroy. The engine sees to
/// that, and never re-enters an overlay's callbacks, so no `&mut T` is aliased.
#[inline(always)]
pub unsafe fn run_actor<T: Behaviour>(callback: u32, batch: *mut Batch) -> bool {
    let data = |job: Job| job.data as *mut T;
    let damage = |job: Job| Damage {
        amount: job.amount.into(),
        source: Actor(job.other),
        kind: Row(RowHandle(job.kind.into())),
    };
    let Some(callback) = Callback::from_word(callback.into()) else { return false };
    // SAFETY: as the caller promises.
    unsafe {
        match callback {
            Callback::Init => for_each(batch, |job| {
                let me = Actor(job.actor);
                data(job).write(T::init(me, FromEditor::from_editor(me)));
            }),
            Callback::Update => for_each(batch, |job| (*data(job)).update(Actor(job.actor))),
            Callback::Draw => for_each(batch, |job| (*data(job)).draw(Actor(job.actor))),
            Callback::Contact => for_each(batch, |job| (*data(job)).contact(Actor(job.actor), Actor(job.other))),
            Callback::Damage => for_each(batch, |job| {
                (*data(job)).damage(Actor(job.actor), damage(job));
            }),
            Callback::Cue => for_each(batch, |job| (*data(job)).cue(Actor(job.actor))),
            Callback::Talk => for_each(batch, |job| (*data(job)).talk(Actor(job.actor), Actor(job.other))),
            Callback::Destroy => for_each(batch, |job| data(job).read().destroy(Actor(job.actor))),
        }
        (&raw const DEFAULT_RAN).read() != Some((TypeId::of::<T>(), callback))
    }
}

/// # Safety
/// As for [`run_actor`].
#[inline(always)]
pub unsafe fn run_state<T: State>(callback: u32, batch: *mut Batch) -> bool {
    let data = |job: Job| job.data as *mut T;
    let Some(callback) = Callback::from_word(callback.into()) else { return false };
    // SAFETY: as the caller promises.
    unsafe {
        match callback {
            Callback::Init => for_each(batch, |job| data(job).write(T::init())),
            Callback::Update => for_each(batch, |job| (*data(job)).update()),
            Callback::Draw => for_each(batch, |job| (*data(job)).draw()),
            Callback::Destroy => for_each(batch, |job| data(job).read().destroy()),
            Callback::Contact | Callback::Damage | Callback::Cue | Callback::Talk => return false,
        }
    }
    true
}
