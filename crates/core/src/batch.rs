//! Runs one callback of one overlay over a list of jobs, in as few calls as possible, and contains its faults.

use smallkey_abi::{ActorId, BATCH_JOBS, Batch, Callback, Job};
use smallkey_overlay::OverlayId;
use smallkey_overlay::layout::BATCH;

use crate::loader::calls;
use crate::{Engine, Trap, Vm, fuel};

const JOBS: usize = BATCH as usize + size_of::<Batch>();

/// Runs the jobs in order. A job that faults goes to `on_fault`, and the rest still run.
pub(crate) fn run(
    vm: &mut dyn Vm,
    overlay: OverlayId,
    callback: Callback,
    mut jobs: &[Job],
    mut on_fault: impl FnMut(&mut dyn Vm, Job, Trap),
) {
    while !jobs.is_empty() {
        let (engine, memory) = vm.engine_and_memory();
        if !engine.world.loader.may_have(overlay, callback) {
            return;
        }
        let batch = &jobs[..jobs.len().min(BATCH_JOBS)];
        write(engine, memory, callback, batch);
        let meter = engine.spent.begin(overlay, fuel::PER_CALL + fuel::PER_JOB * batch.len() as u64);
        let depth = calls::enter((engine, memory), overlay);
        vm.set_fuel(meter.given);
        let (outcome, left) = (vm.run(overlay, callback), vm.fuel());

        let (engine, memory) = vm.engine_and_memory();
        calls::leave((engine, memory), depth);
        engine.spent.end(meter, left, outcome.is_err());
        let current = (head(memory).current as usize).min(batch.len() - 1);
        write_head(memory, 0);
        let mut done = batch.len();
        match outcome {
            Ok(true) => {}
            Ok(false) => engine.world.loader.note_absent(overlay, callback),
            Err(trap) => {
                on_fault(vm, batch[current], trap);
                done = current + 1;
            }
        }
        jobs = &jobs[done..];
    }
}

#[inline]
fn write(engine: &Engine, memory: &mut [u8], callback: Callback, batch: &[Job]) {
    write_head(memory, batch.len() as u32);
    memory[JOBS..][..size_of_val(batch)].copy_from_slice(bytemuck::cast_slice(batch));
    let actors = &engine.world.actors;
    if callback != Callback::Destroy && actors.has_removals() {
        cancel_where(memory, 0, |actor| actor != ActorId::NONE && !actors.exists(actor));
    }
}

/// Keeps an actor that has just been removed from getting the rest of its callbacks in the running batch.
pub(crate) fn cancel_jobs_of(memory: &mut [u8], removed: ActorId) {
    cancel_where(memory, (head(memory).current as usize).saturating_add(1), |actor| actor == removed);
}

fn cancel_where(memory: &mut [u8], first: usize, cancelled: impl Fn(ActorId) -> bool) {
    let count = (head(memory).count as usize).min(BATCH_JOBS);
    for bytes in memory[JOBS..].chunks_exact_mut(size_of::<Job>()).take(count).skip(first) {
        let job: Job = bytemuck::pod_read_unaligned(bytes);
        if cancelled(job.actor) {
            bytes.copy_from_slice(bytemuck::bytes_of(&Job { data: 0, ..job }));
        }
    }
}

/// The callback that is running, if one is.
pub(crate) fn job_in_turn(memory: &[u8]) -> Option<Job> {
    let Batch { count, current } = head(memory);
    let job =
        memory[JOBS..].chunks_exact(size_of::<Job>()).take((count as usize).min(BATCH_JOBS)).nth(current as usize)?;
    Some(bytemuck::pod_read_unaligned(job))
}

#[inline]
fn head(memory: &[u8]) -> Batch {
    bytemuck::pod_read_unaligned(&memory[BATCH as usize..JOBS])
}

#[inline]
fn write_head(memory: &mut [u8], count: u32) {
    memory[BATCH as usize..JOBS].copy_from_slice(bytemuck::bytes_of(&Batch { count, current: 0 }));
}
