//! A chest is opened or struck open, adds to a flag, and stays open for good.
#![no_std]

#[path = "fixture.inc.rs"]
mod fixture;

use smallkey::prelude::*;

actor! {
    Chest,
    category: prop,
    sprites: ["chest"],
    spawns: ["puff"],
    sounds: ["chest"],
    cues: ["opens"],
    parameters: {
        /// The counter that its contents go to.
        flag: Flag = "",
        amount: i32 = 1,
    },
}

struct Chest(Parameters);

impl Behaviour for Chest {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        fixture::stand(me);
        // On a chest tile the room shows it, shut or open.
        me.set_visible(tile::behaviour(me.position(), me.height()) != "chest");
        me.play(if me.memory() == 0 { "idle" } else { "open" });
        if me.memory() == 0 {
            me.set_groups(Groups::PROP | Groups::TALKER, Groups::NONE);
        }
        Chest(parameters)
    }

    fn talk(&mut self, me: Actor, hero: Actor) {
        action::request(hero, "open_chest", me);
    }

    fn cue(&mut self, me: Actor) {
        if me.cue().is_some_and(|cue| cue.name == "opens") {
            self.open(me);
        }
    }

    fn damage(&mut self, me: Actor, _: Damage) {
        self.open(me);
    }
}

impl Chest {
    fn open(&self, me: Actor) {
        if me.memory() != 0 {
            return;
        }
        me.remember(1);
        me.set_groups(Groups::PROP, Groups::NONE);
        me.play("open");
        sound::play_at("chest", me.position());
        Actor::spawn("puff", me.position() - Point::new(0, 8));
        let Parameters { flag, amount } = &self.0;
        if !flag.is_empty() {
            game::set_flag(flag, game::flag(flag).saturating_add(*amount));
        }
    }
}
