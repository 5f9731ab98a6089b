//! An actor that logs its callbacks, and does what its `does` parameter says when X is pressed.

use core::hint::black_box;
use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use smallkey::prelude::*;

use crate::Parameters;

/// Starts from 100 each time that the overlay loads.
static BORN: AtomicU32 = AtomicU32::new(100);

pub struct Probe {
    name: String,
    does: String,
    touched: Vec<Actor>,
}

impl Behaviour for Probe {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { name, does, number, on }: Parameters) -> Self {
        log!("{name} init {} {number} {on}", BORN.fetch_add(1, Relaxed));
        assert!(does != "fail_init", "no init today");
        me.set_hitbox(Rect::centred(8, 8));
        me.set_groups(Groups::PROP, if does == "ignore" { Groups::NONE } else { Groups::PROP });
        if does == "detach" {
            me.detach();
        }
        Probe { name, does, touched: Vec::new() }
    }

    fn update(&mut self, me: Actor) {
        if !game::pressed(Buttons::X) {
            return;
        }
        log!("{} update", self.name);
        match &*self.does {
            "panic" => panic!("told to"),
            "loop" => while black_box(true) {},
            "churn" => loop {
                black_box(Vec::<u8>::with_capacity(1 << 24));
            },
            "recurse" => log!("{}", recurse(0)),
            "hoard" => loop {
                core::mem::forget(black_box(Vec::<u8>::with_capacity(1 << 24)));
            },
            "bad_animation" => me.play("wlak"),
            "undeclared" => log!("{:?}", Actor::spawn("title", Point::ZERO)),
            "spawn" => log!("{} spawned {}", self.name, Actor::spawn("probe", Point::new(-50, -50)).exists()),
            "strike" | "echo" => self.touched.iter().for_each(|other| other.damage(3, me)),
            "remove" => self.touched.iter().chain(&self.touched).for_each(|other| other.remove()),
            "leave" => me.remove(),
            _ => {}
        }
        if self.does == "remove" {
            self.touched.iter().for_each(|other| other.set_health(5));
            log!("{:?}", self.touched.iter().map(|other| (other.exists(), other.position().x)).collect::<Vec<_>>());
        }
        log!("{} done", self.name);
    }

    fn contact(&mut self, _: Actor, other: Actor) {
        if !self.touched.contains(&other) {
            log!("{} touches {}", self.name, other.position().x);
            self.touched.push(other);
        }
    }

    fn damage(&mut self, me: Actor, damage: Damage) {
        match &*self.does {
            "echo" => damage.source.damage(1, me),
            _ => log!("{} takes {}", self.name, damage.amount),
        }
    }

    fn draw(&self, me: Actor) {
        // A default method, which must not make the engine think that this one is too.
        PlayOnce.draw(me);
        game::set_flag("drawn", game::flag("drawn") + 1);
    }

    fn destroy(self, _: Actor) {
        log!("{} destroy", self.name);
    }
}

fn recurse(depth: u32) -> u32 {
    let frame = black_box([depth; 64]);
    if black_box(true) { recurse(depth + 1) + black_box(frame)[3] } else { 0 }
}
