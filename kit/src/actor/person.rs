//! Someone to talk to. Cutscenes direct them by the name that they have in the editor.
#![no_std]

use smallkey::prelude::*;

actor! {
    Person,
    category: person,
    sprites: ["villager"],
    parameters: {
        sprite: Sprite = "villager",
        says: Message = "",
        /// Plays instead, if there is one.
        cutscene: Cutscene = "",
    },
}

struct Person(Parameters);

impl Behaviour for Person {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        me.set_body(Rect::centred(10, 8), Mover::Walker);
        me.set_solid(true);
        me.set_hitbox(Rect::new(-7, -8, 14, 14));
        me.set_groups(Groups::TALKER, Groups::NONE);
        Person(parameters)
    }

    fn talk(&mut self, me: Actor, _: Actor) {
        let Parameters { says, cutscene, .. } = &self.0;
        if !cutscene.is_empty() {
            cutscene::start(cutscene);
        } else if !says.is_empty() {
            dialogue::say(says, me);
        }
    }
}
