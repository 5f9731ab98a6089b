//! The calls that the engine makes into overlays.

use crate::ActorId;
use crate::wire::{shared_struct, wire_enum};

/// The function through which the engine runs an actor's or a state's callbacks:
/// `fn(callback: u32, batch: *mut Batch) -> u32`. It returns 0 if the overlay has no such callback,
/// and the engine then stops asking.
pub const ENTRY_POINT: &str = "sk_run";

/// The custom section in which an overlay declares itself, as records that each end in a NUL.
pub const DECLARATION_SECTION: &str = "smallkey";

/// The module name under which overlays import the API.
pub const API_MODULE: &str = "smallkey";

wire_enum! {
    /// What the engine asks of an actor or a game state.
    Callback {
        Init = "init",
        Update = "update",
        Draw = "draw",
        Contact = "contact",
        Damage = "damage",
        Destroy = "destroy",
        Cue = "cue",
        Talk = "talk",
    }
}

/// The most jobs in one batch.
pub const BATCH_JOBS: usize = 512;

shared_struct! {
    /// One callback for one actor.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
    pub struct Job {
        pub actor: ActorId,
        /// The address of the actor's own data. The engine sets it to 0 to cancel the job, when the actor is
        /// removed before its turn.
        pub data: u32,
        /// Who was touched, who dealt the damage, or who talks.
        pub other: ActorId,
        /// How much damage.
        pub amount: i16,
        /// Which row of the table `damage` it is.
        pub kind: u16,
    }
}

shared_struct! {
    /// The head of a list of jobs, which follow it in memory.
    #[derive(Clone, Copy, Debug)]
    #[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
    pub struct Batch {
        pub count: u32,
        /// The overlay writes each job's index here before running it, so that a fault names the actor
        /// and the batch resumes after it.
        pub current: u32,
    }
}
