//! One of the crowd: picks a heading now and then, and counts whom it touches. The engine does the rest.
#![no_std]

#[path = "../mix.rs"]
mod mix;

use mix::mix;
use smallkey::prelude::*;

actor! {
    Wanderer,
    category: enemy,
    sprites: ["wanderer"],
    parameters: {
        index: i32 = 0,
        /// Of its hitbox.
        size: i32 = 12,
        /// Unless this is 0, it starts within so many tiles of where it is placed.
        huddle: i32 = 0,
    },
}

const BOX: Rect = Rect::new(0, 0, 12, 12);
const HEADINGS: [(i32, i32); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

struct Wanderer {
    rng: u32,
    timer: u32,
    contacts: u32,
}

impl Behaviour for Wanderer {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { index, size, huddle }: Parameters) -> Self {
        me.set_body(BOX, Mover::Walker);
        me.set_hitbox(Rect::new(0, 0, size, size));
        me.set_groups(Groups::ENEMY, Groups::ENEMY);
        me.seek(index as u32 % 8);

        let mut wanderer = Wanderer { rng: mix(0x100_0000 + index as u32) | 1, timer: 0, contacts: 0 };
        let side = if huddle > 0 { huddle } else { game::room_size().x / 16 } as u32;
        loop {
            let tile = wanderer.next() % (side * side);
            let position = me.position() + Point::new((tile % side * 16 + 2) as i32, (tile / side * 16 + 2) as i32);
            if me.fits(position) {
                me.set_position(position);
                return wanderer;
            }
        }
    }

    fn update(&mut self, me: Actor) {
        if self.timer == 0 {
            let roll = self.next();
            let (x, y) = HEADINGS[roll as usize & 7];
            me.set_velocity(Point::new(x, y) * (PIXEL << (roll >> 3 & 1)));
            self.timer = 30 + (roll >> 4) % 61;
        }
        self.timer -= 1;
    }

    fn contact(&mut self, _: Actor, _: Actor) {
        self.contacts += 1;
    }

    /// Adds itself to the results, which are flags.
    fn destroy(self, me: Actor) {
        let Point { x, y } = me.position();
        let fields = [x as u32, y as u32, self.rng, self.timer, me.frame(), self.contacts];
        let checksum = fields.into_iter().fold(game::flag("checksum") as u32, |hash, field| mix(hash ^ field));
        game::set_flag("checksum", checksum as i32);
        game::set_flag("contacts", game::flag("contacts") + self.contacts as i32);
        game::set_flag("reported", game::flag("reported") + 1);
    }
}

impl Wanderer {
    fn next(&mut self) -> u32 {
        self.rng ^= self.rng << 13;
        self.rng ^= self.rng >> 17;
        self.rng ^= self.rng << 5;
        self.rng
    }
}
