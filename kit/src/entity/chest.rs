//! A chest is opened with A, gives what is in it, and stays open for good.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;

use smallkey::prelude::*;

actor! {
    Chest,
    category: prop,
    sprites: ["chest"],
    messages: ["chest-no-room"],
    sounds: ["chest"],
    cues: ["opens"],
    parameters: {
        item: RowName("items") = "",
        /// A counter to add to, besides or instead.
        flag: Flag = "",
        amount: i32 = 1,
    },
    deeds: [
        "blocks 16 16",
        "anchors",
        "talk; expects {item} {flag}; needs not {memory}; remembers; gives {item} {amount}; gives {flag} {amount}",
    ],
}

struct Chest(Parameters);

impl Behaviour for Chest {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        // On a chest tile the room shows it, shut or open.
        me.set_visible(tile::behaviour(me.position(), me.height()) != "chest");
        show(me);
        Chest(parameters)
    }

    fn talk(&mut self, me: Actor, hero: Actor) {
        if !self.0.item.is_empty() && Item::named(&self.0.item).limit() == 0 {
            text::set_words("item", &Item::named(&self.0.item).title());
            dialogue::say("chest-no-room", Actor::NONE);
        } else {
            action::request(hero, "open_chest", me);
        }
    }

    fn cue(&mut self, me: Actor) {
        if me.memory() != 0 || me.cue().is_none_or(|cue| cue.name != "opens") {
            return;
        }
        me.remember(1);
        show(me);
        sound::play_at("chest", me.position());
        let Parameters { item, flag, amount } = &self.0;
        if !flag.is_empty() {
            game::set_flag(flag, game::flag(flag).saturating_add(*amount));
        }
        if !item.is_empty() {
            Item::named(item).present(*amount);
        }
    }
}

fn show(me: Actor) {
    let is_shut = me.memory() == 0;
    fixture::stand(me, if is_shut { Groups::ANCHOR | Groups::TALKER } else { Groups::ANCHOR });
    me.play_any(if is_shut { "idle" } else { "open" });
}
