//! An effect that makes a sound, and shows its animation once.

use smallkey::prelude::*;

pub struct Burst;

impl Behaviour for Burst {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        sound::play_at(crate::SOUND, me.position());
        Burst
    }

    fn update(&mut self, me: Actor) {
        PlayOnce.update(me);
    }
}
