//! The hero: walks eight ways, swings a sword, flinches and faints.
#![no_std]

use smallkey::prelude::*;

actor! {
    Hero,
    category: hero,
    sprites: ["hero", "hud"],
    spawns: ["sword"],
}

/// Two points of health make a heart.
const FULL_HEALTH: i32 = 6;
const WALK_SPEED: i32 = PIXEL * 3 / 2;
/// How far he is eased sideways round a corner that he clips.
const CORNER_NUDGE: i32 = 6;
const FLINCH_SPEED: i32 = PIXEL * 5 / 2;
const FLINCH_TICKS: u32 = 10;
const MERCY_TICKS: u32 = 60;

enum Mode {
    Walking,
    Swinging { sword: Actor },
    Flinching { ticks_left: u32 },
    Fainting,
}

struct Hero {
    mode: Mode,
    /// While this runs down he blinks and cannot be hurt.
    mercy: u32,
}

impl Behaviour for Hero {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        me.set_body(Rect::centred(10, 8), Mover::Walker);
        me.set_hitbox(Rect::new(-4, -7, 8, 10));
        me.set_groups(Groups::HERO, Groups::NONE);
        if me.health() <= 0 {
            me.set_health(FULL_HEALTH);
        }
        Hero { mode: Mode::Walking, mercy: 0 }
    }

    fn update(&mut self, me: Actor) {
        self.mercy = self.mercy.saturating_sub(1);
        me.set_visible(self.mercy % 8 < 5);

        match self.mode {
            Mode::Walking | Mode::Swinging { .. } if game::pressed(Buttons::A | Buttons::B) => self.swing(me),
            Mode::Swinging { .. } if !me.animation_ended() => {}
            Mode::Flinching { ticks_left: ticks_left @ 1.. } => {
                self.mode = Mode::Flinching { ticks_left: ticks_left - 1 }
            }
            Mode::Fainting if me.animation_ended() => game::restart_scene(),
            Mode::Fainting => {}
            _ => {
                self.change_mode(Mode::Walking);
                walk(me);
            }
        }
    }

    fn damage(&mut self, me: Actor, damage: Damage) {
        let heals = damage.amount <= 0;
        if me.health() <= 0 || self.mercy > 0 && !heals {
            return;
        }
        me.set_health(me.health().saturating_sub(damage.amount).clamp(0, FULL_HEALTH));
        if heals {
            return;
        }
        if me.health() == 0 {
            self.change_mode(Mode::Fainting);
            me.set_groups(Groups::NONE, Groups::NONE);
            me.set_velocity(Point::ZERO);
            me.play("faint");
        } else {
            self.change_mode(Mode::Flinching { ticks_left: FLINCH_TICKS });
            self.mercy = MERCY_TICKS;
            me.set_velocity((me.position() - damage.source.position()).with_length(FLINCH_SPEED));
            me.play("hurt");
        }
    }

    fn draw(&self, me: Actor) {
        for heart in 0..FULL_HEALTH / 2 {
            let look = ["empty", "half", "full"][(me.health() - 2 * heart).clamp(0, 2) as usize];
            draw::sprite("hud", look, 0, Point::new(6 + 11 * heart, 6), Depth::Screen);
        }
    }
}

impl Hero {
    fn change_mode(&mut self, mode: Mode) {
        if let Mode::Swinging { sword } = self.mode {
            sword.remove();
        }
        self.mode = mode;
    }

    fn swing(&mut self, me: Actor) {
        turn(me, game::heading());
        me.set_velocity(Point::ZERO);
        me.play("swing");
        me.seek(0);
        let sword = Actor::spawn("sword", me.position());
        sword.set_facing(me.facing());
        self.change_mode(Mode::Swinging { sword });
    }
}

/// Faces the heading, but keeps his facing when it is part of a diagonal.
fn turn(me: Actor, heading: Point) {
    let facing = me.facing().step();
    if heading != Point::ZERO && facing.x * heading.x + facing.y * heading.y <= 0 {
        me.set_facing(Direction::of(heading));
    }
}

fn walk(me: Actor) {
    let heading = game::heading();
    turn(me, heading);
    me.play(if heading == Point::ZERO { "idle" } else { "walk" });

    let velocity = (heading + corner_nudge(me, heading)).with_length(WALK_SPEED);
    if velocity != me.velocity() {
        // From a whole pixel, both axes of a diagonal step on the same ticks, so the picture does not shiver.
        me.set_position(me.position());
        me.set_velocity(velocity);
    }
    for along in [Point::new(heading.x, 0), Point::new(0, heading.y)] {
        if along != Point::ZERO {
            game::leave_room(Direction::of(along));
        }
    }
}

/// The way round the corner that he is walking straight into, if one way is nearer than the other.
fn corner_nudge(me: Actor, heading: Point) -> Point {
    let ahead = me.position() + heading;
    if (heading.x == 0) == (heading.y == 0) || me.fits(ahead) {
        return Point::ZERO;
    }
    let across = Point::new(heading.y, heading.x);
    for distance in 1..=CORNER_NUDGE {
        match (me.fits(ahead + across * distance), me.fits(ahead - across * distance)) {
            (true, false) => return across,
            (false, true) => return -across,
            (true, true) => break,
            (false, false) => {}
        }
    }
    Point::ZERO
}
