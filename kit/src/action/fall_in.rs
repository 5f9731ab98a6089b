//! Drops from above the screen, and lands.
#![no_std]

use smallkey::prelude::*;

uses!(sounds: ["fall", "thud"]);

const FALL_TICKS: u32 = 36;
const LANDING_TICKS: u32 = 18;

export! {
    fn action_update() {
        let me = action::actor();
        let ticks = action::ticks(me);
        let left = (FALL_TICKS.pow(2) - ticks.min(FALL_TICKS).pow(2)) as i32;
        me.set_lift(draw::screen().height * left / FALL_TICKS.pow(2) as i32);
        match ticks {
            0 => show(me, "fall", "fall"),
            FALL_TICKS => show(me, "land", "thud"),
            _ if ticks == FALL_TICKS + LANDING_TICKS => action::finish(me),
            _ => {}
        }
    }
}

fn show(me: Actor, animation: &str, noise: &str) {
    me.set_visible(true);
    if me.has_animation(animation) {
        me.play(animation);
    }
    sound::play_at(noise, me.position());
}
