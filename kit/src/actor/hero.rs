//! The hero: walks eight ways, talks, swings a sword, flinches and faints.
#![no_std]

use smallkey::prelude::*;

actor! {
    Hero,
    category: hero,
    sprites: ["hero", "hud"],
    spawns: ["sword"],
    sounds: ["swing", "hurt", "faint"],
    cutscenes: ["pause"],
}

/// Two points of health make a heart.
const FULL_HEALTH: i32 = 6;
const WALK_SPEED: i32 = PIXEL * 3 / 2;
/// How far he is eased sideways round a corner that he clips.
const CORNER_NUDGE: i32 = 6;
const FLINCH_SPEED: i32 = PIXEL * 5 / 2;
const FLINCH_TICKS: u32 = 10;
const MERCY_TICKS: u32 = 60;
const TALK_REACH: i32 = 13;
/// From fainting to the game over screen, and the part of that in which the picture darkens.
const FAINT_TICKS: u32 = 90;
const DARKENING_TICKS: u32 = 40;

enum Mode {
    Walking,
    Swinging { sword: Actor },
    Flinching { ticks_left: u32 },
    Fainting { ticks_left: u32 },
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
            Mode::Walking if game::pressed(Buttons::START) => cutscene::start("pause"),
            Mode::Walking if game::pressed(Buttons::A) && me.talk(ahead_of(me)) => me.set_velocity(Point::ZERO),
            Mode::Walking | Mode::Swinging { .. } if game::pressed(Buttons::A | Buttons::B) => self.swing(me),
            Mode::Swinging { .. } if !me.animation_ended() => {}
            Mode::Flinching { ticks_left: ticks_left @ 1.. } => {
                self.mode = Mode::Flinching { ticks_left: ticks_left - 1 }
            }
            Mode::Fainting { ticks_left: 0 } => game::switch_to("game_over"),
            Mode::Fainting { ticks_left } => self.mode = Mode::Fainting { ticks_left: ticks_left - 1 },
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
            self.change_mode(Mode::Fainting { ticks_left: FAINT_TICKS });
            me.set_groups(Groups::NONE, Groups::NONE);
            me.set_velocity(Point::ZERO);
            me.play("faint");
            sound::play("faint");
            sound::music("", DARKENING_TICKS);
        } else {
            self.change_mode(Mode::Flinching { ticks_left: FLINCH_TICKS });
            self.mercy = MERCY_TICKS;
            me.set_velocity((me.position() - damage.source.position()).with_length(FLINCH_SPEED));
            me.play("hurt");
            sound::play("hurt");
        }
    }

    /// Someone else is taking over, so he drops what he was doing.
    fn cue(&mut self, me: Actor) {
        if core::mem::take(&mut self.mercy) > 0 {
            me.set_visible(true);
        }
        if !matches!(self.mode, Mode::Fainting { .. }) {
            self.change_mode(Mode::Walking);
        }
    }

    fn draw(&self, me: Actor) {
        if game::mode() != GameMode::Normal {
            return;
        }
        for heart in 0..FULL_HEALTH / 2 {
            let look = ["empty", "half", "full"][(me.health() - 2 * heart).clamp(0, 2) as usize];
            draw::sprite("hud", look, 0, Point::new(6 + 11 * heart, 6), Depth::Screen);
        }
        if let Mode::Fainting { ticks_left: ticks_left @ ..DARKENING_TICKS } = self.mode {
            let shade = Colour::BLACK.faded(DARKENING_TICKS - ticks_left, DARKENING_TICKS);
            draw::filled_box(draw::screen(), shade, Depth::Screen);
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
        sound::play("swing");
        let sword = Actor::spawn("sword", me.position());
        sword.set_facing(me.facing());
        self.change_mode(Mode::Swinging { sword });
    }
}

fn ahead_of(me: Actor) -> Rect {
    Rect::centred(10, 10).moved(me.position() + me.facing().step() * TALK_REACH)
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
