//! The traits that actors and game states implement.

use smallkey_abi::Callback;

use crate::entry::{FromEditor, not_overridden};
use crate::{Actor, Row};

/// What an actor does. The type's value is the actor's own data.
///
/// Callbacks never nest: what one causes in other actors runs after it has returned.
pub trait Behaviour: Sized + 'static {
    /// The `Parameters` struct that [`actor!`](crate::actor!) declares, or `()` if there are none.
    type Parameters: FromEditor;

    /// Runs once, after the actor is spawned, and makes its data.
    fn init(me: Actor, parameters: Self::Parameters) -> Self;

    /// Runs once a tick, before the engine moves the actor.
    fn update(&mut self, _me: Actor) {
        not_overridden::<Self>(Callback::Update);
    }

    /// Runs once a tick for each sensed actor whose hitbox overlaps this one's.
    fn contact(&mut self, _me: Actor, _other: Actor) {
        not_overridden::<Self>(Callback::Contact);
    }

    /// Runs when someone calls `Actor::damage` on this actor.
    fn damage(&mut self, _me: Actor, _damage: Damage) {
        not_overridden::<Self>(Callback::Damage);
    }

    /// Runs when someone talks to this actor, if it is in `Groups::TALKER`.
    fn talk(&mut self, _me: Actor, _other: Actor) {
        not_overridden::<Self>(Callback::Talk);
    }

    /// Runs when the actor gets a cue or an action, and when a cutscene or a dialogue stops the hero.
    fn cue(&mut self, _me: Actor) {
        not_overridden::<Self>(Callback::Cue);
    }

    /// Runs last in every tick, to draw more than the actor's own sprite.
    fn draw(&self, _me: Actor) {
        not_overridden::<Self>(Callback::Draw);
    }

    /// Runs exactly once, when the actor is removed or its room or scene ends.
    fn destroy(self, _me: Actor) {}
}

/// A blow that an actor receives.
#[derive(Clone, Copy, Debug)]
pub struct Damage {
    pub amount: i32,
    pub source: Actor,
    /// Its row of the table `damage`.
    pub kind: Row,
}

impl Damage {
    /// Whether it is of this type.
    pub fn is(self, kind: &str) -> bool {
        self.kind == Row::named("damage", kind)
    }
}

/// A game state, such as a logo or a menu. It runs until it calls [`game::switch_to`](crate::game::switch_to) or
/// [`game::exit`](crate::game::exit).
pub trait State: Sized {
    /// A state that stops here gets no tick.
    fn init() -> Self;

    /// Runs once a tick.
    fn update(&mut self) {}

    /// Runs after each update.
    fn draw(&self) {}

    /// Runs once, before the successor loads.
    fn destroy(self) {}
}

/// A stock behaviour for effects: shows the sprite's animation once, then goes.
pub struct PlayOnce;

impl Behaviour for PlayOnce {
    type Parameters = ();

    fn init(_: Actor, _: ()) -> Self {
        PlayOnce
    }

    fn update(&mut self, me: Actor) {
        if me.animation_ended() {
            me.remove();
        }
    }
}
