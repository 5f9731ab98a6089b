//! What the hero holds up when he has found an item.
#![no_std]

use smallkey::prelude::*;

actor! {
    Prize,
    category: effect,
    parameters: { item: RowName("items") = "", amount: i32 = 1 },
}

struct Prize;

impl Behaviour for Prize {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { item, amount }: Parameters) -> Self {
        let item = Item::named(&item);
        let icon = item.text("icon");
        me.set_visible(false);
        // A cutscene tells its own story.
        if !cutscene::is_running() && hero::state() != hero::State::Fainted {
            if !icon.is_empty() {
                me.set_sprite(&icon);
                action::request(Actor::hero(), "show_find", me);
            }
            item.announce(amount);
        }
        Prize
    }

    fn update(&mut self, me: Actor) {
        if action::target(Actor::hero()) != me {
            me.remove();
        }
    }
}
