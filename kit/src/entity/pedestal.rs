//! A sword in a stone. Drawing it gives an item, and the pedestal stays empty for good.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;

use smallkey::prelude::*;

actor! {
    Pedestal,
    category: prop,
    sprites: ["pedestal"],
    cues: ["empties"],
    parameters: {
        item: RowName("items") = "sword",
        /// To set besides.
        flag: Flag = "",
    },
    deeds: [
        "blocks 16 16",
        "talk; needs not {memory}; remembers; gives {item} 1; sets {flag}",
    ],
}

struct Pedestal(Parameters);

impl Behaviour for Pedestal {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        show(me);
        Pedestal(parameters)
    }

    fn talk(&mut self, me: Actor, hero: Actor) {
        action::request(hero, "draw_sword", me);
    }

    fn cue(&mut self, me: Actor) {
        if me.memory() == 0 && me.cue().is_some_and(|cue| cue.name == "empties") {
            me.remember(1);
            show(me);
            let item = Item::named(&self.0.item);
            item.add(1);
            if !cutscene::is_running() {
                item.announce(1);
            }
            if !self.0.flag.is_empty() {
                game::set_flag(&self.0.flag, 1);
            }
        }
    }
}

fn show(me: Actor) {
    let is_full = me.memory() == 0;
    me.play_any(if is_full { "idle" } else { "empty" });
    fixture::stand(me, if is_full { Groups::TALKER } else { Groups::NONE });
}
