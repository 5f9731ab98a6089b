//! One stroke of the hero's sword. It reaches as far as its sprite's slice `hitbox`, or else as data/hero.toml says.
#![no_std]

use smallkey::prelude::*;

actor! {
    Blade,
    category: weapon,
    sprites: ["sword"],
    parameters: {
        stroke: Choice("swing", "charge", "spin") = "swing",
        /// At 0 it stays until it is removed.
        ticks: i32 = 0,
        power: i32 = 1,
    },
}

struct Blade {
    parameters: Parameters,
    usual_reach: Rect,
    /// A stroke strikes each actor once.
    struck: Vec<Actor>,
}

impl Behaviour for Blade {
    type Parameters = Parameters;

    fn init(me: Actor, parameters: Parameters) -> Self {
        let (hero, stroke) = (Actor::hero(), &*parameters.stroke);
        me.set_facing(hero.facing());
        me.attach(hero);
        me.set_visible(stroke != "charge" || me.has_animation(stroke));
        me.play_any(&format!("{stroke}, swing"));
        me.set_groups(Groups::NONE, Groups::ENEMY | Groups::PROP);
        let column = format!("sword_{}", if stroke == "spin" { stroke } else { me.facing().name() });
        Blade { usual_reach: kit::area(Row::named("hero", ""), &column), parameters, struck: Vec::new() }
    }

    fn update(&mut self, me: Actor) {
        let Parameters { ticks, power, .. } = &mut self.parameters;
        if *ticks == 1 || Actor::hero().is_directed() || !matches!(hero::state(), hero::State::Free | hero::State::Busy)
        {
            return me.remove();
        }
        *ticks -= i32::from(*ticks > 0);
        if *power > 0 {
            me.set_hitbox(Some(me.slice("hitbox")).filter(|it| !it.is_empty()).unwrap_or(self.usual_reach));
            tile::smash(me.reach(), me.height(), "sword");
        }
    }

    fn contact(&mut self, _: Actor, other: Actor) {
        if !self.struck.contains(&other) {
            self.struck.push(other);
            other.strike(self.parameters.power, "sword", Actor::hero());
        }
    }
}
