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
        /// While this holds, they say `then_says` instead.
        when: Condition = "false",
        then_says: Message = "",
        /// Plays in place of both, if there is one.
        cutscene: Cutscene = "",
        /// What they stroll along.
        path: Path = "",
        /// In pixels a second.
        speed: i32 = 30,
    },
    deeds: [
        "blocks 10 8; unless {path}",
        "talk; plays {cutscene}",
    ],
}

const PAUSE_TICKS: u32 = 50;
/// They wait while the hero is this near.
const COURTESY: i32 = 28;

struct Person {
    parameters: Parameters,
    route: Option<Route>,
    pause: u32,
}

impl Behaviour for Person {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        me.set_body(Rect::centred(10, 8), Mover::Walker);
        me.set_solid(true);
        me.set_hitbox(Rect::new(-7, -8, 14, 14));
        me.set_groups(Groups::TALKER, Groups::NONE);
        Person { route: Route::new(&parameters.path, me.position()), parameters, pause: 0 }
    }

    fn update(&mut self, me: Actor) {
        let Some(route) = &mut self.route else { return };
        self.pause = self.pause.saturating_sub(1);
        if self.pause > 0 || cutscene::is_running() || (Actor::hero().position() - me.position()).length() < COURTESY {
            return me.play_any("idle");
        }
        me.set_facing(Direction::of(route.goal() - me.position()));
        me.play_any("walk");
        let (position, is_at_a_corner) = route.step(me.position(), kit::speed(self.parameters.speed));
        me.set_position(position);
        self.pause = if is_at_a_corner { PAUSE_TICKS } else { 0 };
    }

    fn talk(&mut self, me: Actor, _: Actor) {
        let Parameters { says, when, then_says, cutscene, .. } = &self.parameters;
        let words = if game::holds(when) { then_says } else { says };
        if !cutscene.is_empty() {
            cutscene::start(cutscene);
        } else if !words.is_empty() {
            dialogue::say(words, me);
        }
    }
}
