//! Asking for actions, and writing them.

use crate::sys::{self, text};
use crate::{Actor, Point, Progress};

/// Has an actor do an action, while enemies wait. The target may be `Actor::NONE`. Faults if a need is not met.
pub fn request(actor: Actor, action: &str, target: Actor) {
    sys::action_request(actor.0, text(action), target.0, true);
}

/// As `request`, while enemies go on.
pub fn request_without_halting(actor: Actor, action: &str, target: Actor) {
    sys::action_request(actor.0, text(action), target.0, false);
}

/// As `request`, with a position in place of a target.
pub fn request_at(actor: Actor, action: &str, position: Point, halts: bool) {
    sys::action_request_at(actor.0, text(action), position, halts);
}

/// How the actor's latest action stands.
pub fn progress(actor: Actor) -> Progress {
    sys::action_progress(actor.0)
}

/// In an action's function: who is doing it.
pub fn actor() -> Actor {
    Actor(sys::action_actor())
}

/// The target of an actor's action or cue.
pub fn target(actor: Actor) -> Actor {
    Actor(sys::action_target(actor.0))
}

/// How many ticks the actor's action or cue has had before this one.
pub fn ticks(actor: Actor) -> u32 {
    sys::action_ticks(actor.0)
}

/// Says that the actor's action or cue is over.
pub fn finish(actor: Actor) {
    sys::action_finish(actor.0);
}
