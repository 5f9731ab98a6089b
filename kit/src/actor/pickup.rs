//! An item on the ground. One that was placed is taken once, and one that was dropped soon goes.
#![no_std]

use smallkey::prelude::*;

actor! {
    Pickup,
    category: prop,
    classes: ["items"],
    parameters: { icon: Sprite = "", amount: i32 = 1 },
}

const LIFETIME: u32 = 8 * TICKS_PER_SECOND;
const BLINKING: u32 = 2 * TICKS_PER_SECOND;
const BOUNCE_TICKS: u32 = 16;

struct Pickup {
    amount: i32,
    /// `None` for one that waits for ever.
    ticks_left: Option<u32>,
}

impl Behaviour for Pickup {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        let (row, is_dropped) = (me.row(), me.placed_size().is_none());
        me.set_hitbox(Rect::centred(10, 10));
        me.set_groups(Groups::PICKUP, Groups::HERO);
        me.set_body(Rect::centred(2, 2), Mover::Walker);
        if me.memory() != 0 || is_dropped && !game::holds(&row.text("drops_if")) {
            me.remove();
        } else if is_dropped && row.is("precious") && !me.fits(me.position()) {
            // A flying enemy must not take a key into a pit.
            me.set_position(Actor::hero().position());
        }
        me.set_body(Rect::EMPTY, Mover::Ghost);
        Pickup { amount: parameters.amount, ticks_left: (is_dropped && !row.is("precious")).then_some(LIFETIME) }
    }

    fn update(&mut self, me: Actor) {
        match &mut self.ticks_left {
            None => {}
            Some(0) => me.remove(),
            Some(ticks) => {
                *ticks -= 1;
                match LIFETIME - *ticks {
                    age @ ..=BOUNCE_TICKS => me.set_lift((age * (BOUNCE_TICKS - age) / 8) as i32),
                    _ if *ticks < BLINKING => me.set_tint(kit::blink(Colour::WHITE.faded(1, 3), *ticks)),
                    _ => {}
                }
            }
        }
    }

    fn contact(&mut self, me: Actor, hero: Actor) {
        let item = Item(me.row());
        if !item.0.is("precious") {
            item.add(self.amount);
            kit::play(&item.0.text("sound"), me.position());
        } else if hero.is_directed() || hero::state() == hero::State::Airborne {
            return;
        } else {
            item.present(self.amount);
        }
        me.remember(1);
        me.remove();
    }
}
