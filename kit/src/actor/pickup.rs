//! An item on the ground. One that was placed is taken once, and one that was dropped soon goes, or comes
//! to the hero if it is precious.
#![no_std]

use smallkey::prelude::*;

actor! {
    Pickup,
    category: prop,
    classes: ["items"],
    parameters: {
        icon: Sprite = "",
        amount: i32 = 1,
    },
    deeds: [
        "touch 10 10; needs not {memory}; remembers; gives {class} {amount}; goes",
        "fetch; needs not {memory}; remembers; gives {class} {amount}; goes",
    ],
}

const LIFETIME: u32 = 8 * TICKS_PER_SECOND;
const BLINKING: u32 = 2 * TICKS_PER_SECOND;
const BOUNCE_TICKS: u32 = 16;
const HOMING_SPEED: i32 = 2 * PIXEL;

struct Pickup {
    amount: i32,
    is_dropped: bool,
    age: u32,
}

impl Behaviour for Pickup {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { amount, .. }: Parameters) -> Self {
        let (row, is_dropped) = (me.row(), me.placed_size().is_none());
        me.set_hitbox(Rect::centred(10, 10));
        me.set_groups(Groups::PICKUP, Groups::HERO);
        me.set_body(Rect::EMPTY, Mover::Ghost);
        if me.memory() != 0 || is_dropped && !game::holds(&row.text("drops_if")) {
            me.remove();
        } else if is_dropped && row.is("precious") {
            // It is his from now on, so that neither a pit nor leaving the room can lose it.
            Item(row).add(amount);
        }
        Pickup { amount, is_dropped, age: 0 }
    }

    fn update(&mut self, me: Actor) {
        self.age += u32::from(self.is_dropped);
        match self.age {
            0 => {}
            age @ ..=BOUNCE_TICKS => me.set_lift((age * (BOUNCE_TICKS - age) / 8) as i32),
            _ if me.row().is("precious") => {
                me.set_height(Actor::hero().height());
                me.set_velocity((Actor::hero().position() - me.position()).with_length(HOMING_SPEED));
            }
            LIFETIME.. => me.remove(),
            age if LIFETIME - age < BLINKING => me.set_tint(kit::blink(Colour::WHITE.faded(1, 3), LIFETIME - age)),
            _ => {}
        }
    }

    fn contact(&mut self, me: Actor, hero: Actor) {
        let item = Item(me.row());
        match (item.0.is("precious"), self.is_dropped) {
            (false, false) if item.limit() == 0 => return,
            (false, _) => {
                item.add(self.amount);
                kit::play(&item.0.text("sound"), me.position());
            }
            _ if hero.is_directed() || hero::state() == hero::State::Airborne => return,
            (true, true) => item.hold_up(self.amount),
            (true, false) => item.present(self.amount),
        }
        me.remember(1);
        me.remove();
    }
}
