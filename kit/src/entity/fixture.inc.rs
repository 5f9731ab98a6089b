//! What chests, levers and their kind share.

use smallkey::prelude::*;

/// Makes an actor fill its cell, stand in the way and feel weapons. It is in these groups besides.
pub fn stand(me: Actor, groups: Groups) {
    me.set_body(Rect::centred(16, 16), Mover::Walker);
    me.set_solid(true);
    me.set_hitbox(Rect::centred(14, 14));
    me.set_groups(Groups::PROP | groups, Groups::NONE);
}
