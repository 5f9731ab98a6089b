//! A door across a gap of two tiles. It faces into its room, and never shuts on the hero.
#![no_std]

use smallkey::prelude::*;

actor! {
    Door,
    category: prop,
    sprites: ["doors/key", "doors/boss_key", "doors/shutter", "doors/cracked", "doors/one_way"],
    spawns: ["rubble"],
    sounds: ["door_open", "door_shut", "unlock", "secret"],
    messages: ["door-needs-key", "door-needs-boss-key"],
    parameters: {
        /// What opens it. A `cracked` one takes a bomb.
        kind: Choice("key", "boss_key", "shutter", "cracked", "one_way") = "key",
        /// It is open while this holds. A shutter that has none waits for `cleared`.
        when: Condition = "",
        /// In place of its kind's own.
        sprite: Sprite = "",
        /// Of the gap, in pixels.
        width: i32 = 32,
    },
    deeds: [
        "blocks {width} 16; only {kind} key boss_key cracked; needs not ({memory} or ({when|false}))",
        "blocks {width} 16; only {kind} shutter; needs not ({when|cleared}); lets_in 64",
        "blocks {width} 16; only {kind} one_way; needs not ({when|false}); lets_in",
        "talk; only {kind} key; needs not ({memory} or ({when|false})); pays keys 1; remembers both",
        "talk; only {kind} boss_key; needs boss_key; remembers both",
        "hit bomb; only {kind} cracked; remembers both",
    ],
}

const THICKNESS: i32 = 16;
/// How far from the room's edge a door can be and still be its way in.
const PORCH: i32 = 64;
/// How far clear of it the hero has to be before it shuts, and how near he comes to open one that is one-way.
const MARGIN: i32 = 4;
const SWING_TICKS: u32 = 12;

struct Door {
    kind: String,
    when: Watch,
    /// Relative to the door: where the hero keeps it open, since he is coming through from behind.
    way_in: Rect,
    is_open: bool,
    swinging: u32,
}

impl Behaviour for Door {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { kind, when, sprite, width }: Parameters) -> Self {
        let back = -me.facing().step();
        let body = if back.x == 0 { Rect::centred(width, THICKNESS) } else { Rect::centred(THICKNESS, width) };
        if sprite.is_empty() {
            me.set_sprite(&format!("doors/{kind}"));
        }
        me.set_body(body, Mover::Walker);
        let is_by_the_edge = !Rect::at(Point::ZERO, game::room_size()).contains(me.position() + back * PORCH);
        let behind = match &*kind {
            "shutter" | "one_way" if is_by_the_edge => PORCH,
            "one_way" => MARGIN,
            _ => 0,
        };
        let way_in = if behind > 0 { body.union(body.moved(back * behind)) } else { Rect::EMPTY };
        let usual = if kind == "shutter" { "cleared" } else { "false" };
        let when = Watch::new(if when.is_empty() { usual.into() } else { when });
        let mut door = Door { kind, when, way_in, is_open: false, swinging: 0 };
        door.is_open = door.should_be_open(me);
        door.show(me);
        door
    }

    fn update(&mut self, me: Actor) {
        if self.should_be_open(me) != self.is_open {
            (self.is_open, self.swinging) = (!self.is_open, SWING_TICKS);
            sound::play_at(if self.is_open { "door_open" } else { "door_shut" }, me.position());
            self.show(me);
        } else if self.swinging > 0 {
            self.swinging -= 1;
            self.show(me);
        }
    }

    fn talk(&mut self, me: Actor, _: Actor) {
        if !self.unlock(me) {
            dialogue::say(if self.kind == "key" { "door-needs-key" } else { "door-needs-boss-key" }, Actor::NONE);
        }
    }

    fn damage(&mut self, me: Actor, damage: Damage) {
        if damage.is("push") {
            self.unlock(me);
        } else if damage.is("bomb") && self.kind == "cracked" {
            Actor::spawn("rubble", me.position());
            sound::play("secret");
            me.remember_both(1);
        }
    }
}

impl Door {
    fn should_be_open(&mut self, me: Actor) -> bool {
        let (hero, body) = (Actor::hero().footprint(), me.footprint());
        let near = Rect::at(body.corner() - Point::new(MARGIN, MARGIN), body.size() + Point::new(MARGIN, MARGIN) * 2);
        let is_passing =
            hero.overlaps(self.way_in.moved(me.position())) || hero.overlaps(if self.is_open { near } else { body });
        let can_shut = self.is_open || matches!(&*self.kind, "shutter" | "one_way");
        can_shut && is_passing || me.memory() != 0 || self.when.holds()
    }

    /// Returns whether the hero has what that takes.
    fn unlock(&self, me: Actor) -> bool {
        let opens = match &*self.kind {
            _ if me.memory() != 0 => return true,
            "key" => Item::named("keys").spend(1),
            "boss_key" => Item::named("boss_key").count() > 0,
            _ => false,
        };
        if opens {
            sound::play_at("unlock", me.position());
            me.remember_both(1);
        }
        opens
    }

    fn show(&self, me: Actor) {
        let has_lock = self.kind.ends_with("key");
        me.set_solid(!self.is_open);
        me.set_hitbox(if self.is_open { Rect::EMPTY } else { me.footprint().moved(-me.position()) });
        me.set_groups(if has_lock { Groups::PROP | Groups::TALKER } else { Groups::PROP }, Groups::NONE);
        me.set_depth(if self.is_open { Depth::Ground } else { Depth::Sorted });
        me.set_visible(!self.is_open || me.has_animation("open"));
        me.play_any(match (self.is_open, self.swinging) {
            (true, 0) => "open",
            (true, _) => "opening, open",
            (false, 0) => "idle",
            (false, _) => "shutting",
        });
    }
}
