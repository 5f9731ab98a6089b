//! The bar that shows a boss's health.

use alloc::string::String;

use super::{Name, Notice, from_name, to_name};
use crate::{Actor, shared};

shared! {
    /// As C has it too.
    pub struct Written { boss: Actor, full_health: i32, name: Name }
}

impl Written {
    pub const BLANK: Self = Self { boss: Actor::NONE, full_health: 0, name: [0; _] };
}

static BAR: Notice<Written> = Notice::named("boss_bar");

/// Shows an actor's health under a message, for as long as the actor is there.
pub fn show(boss: Actor, full_health: i32, name: &str) {
    BAR.find().set(Written { boss, full_health, name: to_name(name) });
}

/// For a HUD: the boss, its full health and its name.
pub fn shown() -> Option<(Actor, i32, String)> {
    let Written { boss, full_health, name } = BAR.find().get();
    (boss != Actor::NONE && boss.exists()).then(|| (boss, full_health, from_name(&name).into()))
}
