//! What chests, levers and their kind share.

use smallkey::prelude::*;

/// Makes an actor fill its cell, stand in the way and feel the sword.
pub fn stand(me: Actor) {
    me.set_body(Rect::centred(16, 16), Mover::Walker);
    me.set_solid(true);
    me.set_hitbox(Rect::centred(12, 12));
    me.set_groups(Groups::PROP, Groups::NONE);
}
