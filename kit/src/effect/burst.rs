//! Smoke, sparks, splashes and explosions. Each row of data/effects.toml is one.
#![no_std]

use smallkey::prelude::*;

actor! {
    Burst,
    category: effect,
    classes: ["effects"],
    parameters: { sprite: Sprite = "" },
}

const SPECK_TICKS: u32 = 18;

struct Burst {
    row: Row,
    ticks: u32,
    strikes_at: Option<u32>,
    specks: u32,
    light: u32,
}

impl Behaviour for Burst {
    type Parameters = Parameters;

    fn init(me: Actor, _: Parameters) -> Self {
        let row = me.row();
        kit::play(&row.text("sound"), me.position());
        kit::shake(row.amount("shake"));
        me.set_depth(Depth::from_name(&row.text("depth")).unwrap_or_default());
        let strikes_at = (row.link("type") != Row::NONE).then(|| row.amount("strikes_at"));
        Burst { row, ticks: 0, strikes_at, specks: row.amount("specks").min(64), light: row.amount("light") }
    }

    fn update(&mut self, me: Actor) {
        if self.strikes_at.take_if(|at| *at == self.ticks).is_some() {
            let (area, kind) = (kit::area(self.row, "hitbox").moved(me.position()), self.row.text("type"));
            tile::smash(area, me.height(), &kind);
            let struck = Actor::within(area, me.height(), Groups::HERO | Groups::ENEMY | Groups::PROP);
            struck.for_each(|other| other.strike(self.row.number("damage"), &kind, me));
        }
        self.ticks += 1;
        if me.animation_ended() || self.row.text("sprite").is_empty() {
            me.set_visible(false);
            if self.strikes_at.is_none() && (self.specks == 0 || self.ticks >= SPECK_TICKS) {
                me.remove();
            }
        }
    }

    /// Specks fly outwards and drop. They take no random numbers, so a game plays the same with any number of them.
    fn draw(&self, me: Actor) {
        if self.light > 0 {
            draw::light(me.position(), self.light);
        }
        if self.specks == 0 || self.ticks >= SPECK_TICKS {
            return;
        }
        const WAYS: [(i32, i32); 8] = [(7, -9), (-8, -7), (2, -13), (11, -2), (-3, -11), (-11, -3), (6, 3), (-5, 2)];
        let (ticks, colour) = (self.ticks as i32, Colour(self.row.amount("colour") << 8 | 0xff));
        for (index, &(x, y)) in WAYS.iter().cycle().take(self.specks as usize).enumerate() {
            let vigour = ticks * (4 + index as i32 / 8 * 2);
            let at = me.position() + Point::new(x * vigour / 40, y * vigour / 40 + ticks * ticks / 24 - 4);
            let size = if self.ticks < SPECK_TICKS / 2 { 2 } else { 1 };
            draw::filled_box(Rect::at(at, Point::new(size, size)), colour, Depth::Sky);
        }
    }
}
