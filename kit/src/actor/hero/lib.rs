//! The hero. How he feels is in data/hero.toml, and what he can use in data/items.toml.
#![no_std]

mod feel;
mod flight;
mod ground;
mod hands;
mod walking;

use smallkey::prelude::*;

use feel::Feel;
use ground::{Footing, Ground};
use hands::Hands;
use hero::{Order, State};

actor! {
    Hero,
    category: hero,
    sprites: ["hero", "shadow"],
    sounds: ["hurt", "faint", "jump"],
}

const HURT: Colour = Colour(0xff90_9080);
/// The last part of fainting, in which the picture darkens.
const DARKENING_TICKS: u32 = 40;

#[derive(Clone, Copy)]
enum Mode {
    Free,
    Posing { ticks_left: u32 },
    Grabbing(Actor),
    Flinching { ticks_left: u32 },
    Jumping { ticks: u32, leap: Option<(Point, Point)> },
    Pulled { to: Point, left: i32 },
    Falling { ticks_left: u32, damage: i32 },
    Fainting { ticks_left: u32 },
}

struct Stance {
    name: String,
    speed: u32,
    guards: bool,
}

struct Hero {
    feel: Feel,
    footing: Footing,
    hands: Hands,
    mode: Mode,
    state: State,
    /// What an item has asked for on this tick.
    stance: Option<Stance>,
    is_guarding: bool,
    /// What he carries over his head, and what he goes back to holding after a pose.
    load: Actor,
    grip: Actor,
    /// His own velocity, without the ground's.
    pace: Point,
    /// For how many ticks he has walked against something.
    leaning: u32,
    /// While this runs down he blinks and cannot be hurt.
    mercy: u32,
    visit: Option<u32>,
    changes: Changes,
    attendants: Vec<(Row, Actor)>,
}

impl Behaviour for Hero {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        if me.health() <= 0 {
            me.set_health(hero::full_health());
        }
        let mut hero = Hero {
            feel: Feel::read(),
            footing: Footing::new(),
            hands: Hands::default(),
            mode: Mode::Free,
            state: State::Free,
            stance: None,
            is_guarding: false,
            load: Actor::NONE,
            grip: Actor::NONE,
            pace: Point::ZERO,
            leaning: 0,
            mercy: 0,
            visit: None,
            changes: Changes::default(),
            attendants: Row::all("attendants").map(|row| (row, Actor::NONE)).collect(),
        };
        me.set_hitbox(hero.feel.hitbox);
        hero.follow_flags(me);
        hero.take_state(me, State::Free);
        hero
    }

    fn update(&mut self, me: Actor) {
        if self.visit.replace(room::visit()) != self.visit {
            self.start_afresh(me);
            self.footing.enter_room(me);
        }
        self.follow_flags(me);
        self.obey(me);
        if self.mercy > 0 {
            self.mercy -= 1;
            me.set_tint(kit::blink(HURT, self.mercy));
        }
        let mut is_swimming = false;
        match self.mode {
            Mode::Jumping { ticks, leap } => self.fly(me, ticks, leap),
            Mode::Pulled { to, left } => self.be_pulled(me, to, left),
            Mode::Falling { ticks_left: 0, damage } => self.climb_out(me, damage),
            Mode::Falling { ticks_left, damage } => self.mode = Mode::Falling { ticks_left: ticks_left - 1, damage },
            Mode::Fainting { ticks_left: 0 } => game::switch_to("game_over"),
            Mode::Fainting { ticks_left } => self.mode = Mode::Fainting { ticks_left: ticks_left - 1 },
            _ => is_swimming = self.stand(me).swims,
        }
        self.report(me, is_swimming);
    }

    fn damage(&mut self, me: Actor, damage: Damage) {
        let from = damage.source.position() - me.position();
        let is_untouchable = match self.mode {
            Mode::Jumping { leap, .. } => leap.is_some(),
            mode => matches!(mode, Mode::Pulled { .. } | Mode::Falling { .. } | Mode::Fainting { .. }),
        };
        if damage.amount < 0 && me.health() > 0 {
            me.set_health(me.health().saturating_sub(damage.amount).min(hero::full_health()));
        }
        if damage.amount <= 0 || is_untouchable || self.mercy > 0 {
            return;
        }
        if self.is_guarding && damage.kind.is("blockable") && Direction::of(from) == me.facing() {
            kit::spawn(&feel::table().text("blocks_with"), me.position() + me.facing().step() * 8);
        } else {
            self.flinch(me, if damage.source.exists() { -from } else { -me.facing().step() }, damage.amount);
            self.report(me, false);
        }
    }

    /// Someone else is taking over, so he drops what he was doing.
    fn cue(&mut self, me: Actor) {
        self.mercy = 0;
        me.set_tint(Colour::WHITE);
        match self.mode {
            Mode::Jumping { leap: Some((_, to)), .. } => me.set_position(to),
            Mode::Falling { .. } => self.footing.recover(me),
            _ => {}
        }
        self.start_afresh(me);
        self.report(me, false);
    }

    fn draw(&self, me: Actor) {
        match self.mode {
            Mode::Jumping { .. } => draw::sprite("shadow", "idle", 0, me.position(), Depth::Ground),
            Mode::Fainting { ticks_left: ticks_left @ ..DARKENING_TICKS } => {
                let shade = Colour::BLACK.faded(DARKENING_TICKS - ticks_left, DARKENING_TICKS);
                draw::filled_box(draw::screen(), shade, Depth::Screen);
            }
            _ => {}
        }
    }
}

impl Hero {
    /// A tick with his feet on the ground.
    fn stand(&mut self, me: Actor) -> Ground {
        let mut ground = self.footing.tread(me);
        if matches!(self.mode, Mode::Free) && !ground.swallows && self.footing.leave_wall(me) {
            ground = self.footing.tread(me);
        }
        match self.mode {
            _ if ground.swallows => self.fall_into(me, ground),
            _ if ground.damage > 0 && self.mercy == 0 => self.flinch(me, -me.facing().step(), ground.damage),
            Mode::Flinching { ticks_left: ticks_left @ 1.. } => {
                self.mode = Mode::Flinching { ticks_left: ticks_left - 1 }
            }
            Mode::Grabbing(thing) => self.tug(me, thing, ground),
            _ => self.act(me, ground),
        }
        ground
    }

    fn act(&mut self, me: Actor, ground: Ground) {
        self.mode = match self.mode {
            Mode::Posing { ticks_left: ticks_left @ 2.. } => Mode::Posing { ticks_left: ticks_left - 1 },
            _ if self.grip != Actor::NONE => Mode::Grabbing(core::mem::replace(&mut self.grip, Actor::NONE)),
            _ => Mode::Free,
        };
        if ground.swims || ground.climbs {
            self.let_go();
        } else {
            self.use_hands(me);
        }
        match self.mode {
            Mode::Free => self.walk(me, ground),
            Mode::Posing { .. } | Mode::Grabbing(_) => {
                (self.stance, self.is_guarding, self.leaning) = (None, false, 0);
                self.stride(me, Point::ZERO, ground);
            }
            _ => {}
        }
    }

    fn use_hands(&mut self, me: Actor) {
        let is_posing = !matches!(self.mode, Mode::Free);
        if self.load != Actor::NONE {
            if !is_posing && game::pressed(Buttons::A | Buttons::B) {
                core::mem::replace(&mut self.load, Actor::NONE).strike(0, "throw", me);
                self.pose(me, "throw", self.feel.throw_ticks);
            }
            return;
        }
        let swings = game::pressed(Buttons::A) && (is_posing || !self.reach_out(me));
        match if swings { self.hands.weapon(is_posing) } else { self.hands.chosen(is_posing) } {
            Some(chosen) => {
                walking::turn(me, game::heading());
                self.hands.press(chosen);
            }
            None => self.hands.go_on(),
        }
        self.obey(me);
    }

    /// Talks to, lifts or takes hold of what is in front of him. Returns whether there was anything.
    fn reach_out(&mut self, me: Actor) -> bool {
        let area = self.ahead(me);
        if me.talk(area) {
            return true;
        }
        let mut thing = self.thing_ahead(me, Groups::HANDLE);
        if thing == Actor::NONE && tile::smash(Rect::at(area.centre(), Point::new(1, 1)), me.height(), "lift") > 0 {
            thing = kit::spawn(&feel::table().text("lifted_tile"), area.centre());
        }
        thing.strike(0, "lift", me);
        thing != Actor::NONE
    }

    fn obey(&mut self, me: Actor) {
        let Some(order) = hero::take_order() else { return };
        match order {
            _ if !matches!(self.mode, Mode::Free | Mode::Posing { .. } | Mode::Grabbing(_)) => {}
            Order::Pose { animations, ticks } => self.pose(me, &animations, ticks),
            Order::Stance { name, speed, guards } => self.stance = Some(Stance { name, speed, guards }),
            Order::Jump => self.jump(me, None),
            Order::Pull(to) => self.mode = Mode::Pulled { to, left: i32::MAX },
            Order::Carry(thing) => {
                self.let_go();
                self.load = thing;
                self.pose(me, "lift, carry", self.feel.lift_ticks);
            }
            Order::Grab(thing) => {
                self.let_go();
                self.mode = Mode::Grabbing(thing);
            }
        }
    }

    fn pose(&mut self, me: Actor, animations: &str, ticks: u32) {
        if let Mode::Grabbing(thing) = self.mode {
            self.grip = thing;
        }
        self.mode = Mode::Posing { ticks_left: ticks };
        me.play_any(animations);
    }

    fn flinch(&mut self, me: Actor, away: Point, amount: i32) {
        self.start_afresh(me);
        (self.mode, self.mercy) = (Mode::Flinching { ticks_left: self.feel.flinch_ticks }, self.feel.mercy_ticks);
        me.set_velocity(away.with_length(self.feel.flinch_speed));
        me.play_any("hurt");
        game::hit_pause(self.feel.hit_pause);
        self.lose_health(me, amount);
    }

    fn lose_health(&mut self, me: Actor, amount: i32) {
        me.set_health(me.health().saturating_sub(amount).max(0));
        if me.health() == 0 {
            (self.mode, self.mercy) = (Mode::Fainting { ticks_left: self.feel.faint_ticks }, 0);
            me.set_tint(Colour::WHITE);
            me.set_velocity(Point::ZERO);
            me.play_any("faint, hurt");
            sound::play("faint");
            sound::music("", DARKENING_TICKS);
        } else if amount > 0 {
            sound::play("hurt");
        }
    }

    fn let_go(&mut self) {
        self.hands.interrupt();
        (self.load, self.grip, self.stance) = (Actor::NONE, Actor::NONE, None);
        (self.is_guarding, self.leaning) = (false, 0);
    }

    fn start_afresh(&mut self, me: Actor) {
        self.let_go();
        hero::take_order();
        if !matches!(self.mode, Mode::Fainting { .. }) {
            (self.mode, self.pace) = (Mode::Free, Point::ZERO);
            me.set_lift(0);
        }
    }

    fn follow_flags(&mut self, me: Actor) {
        if !self.changes.any() {
            return;
        }
        self.hands.look_in_pockets();
        self.footing.can_swim = game::holds(&feel::table().text("swims_if"));
        self.take_state(me, self.state);
        for (row, attendant) in &mut self.attendants {
            if !game::holds(&row.text("if")) {
                core::mem::replace(attendant, Actor::NONE).remove();
            } else if *attendant == Actor::NONE {
                *attendant = kit::spawn(&row.text("actor"), me.position());
                attendant.detach();
            }
        }
    }

    fn report(&mut self, me: Actor, is_swimming: bool) {
        if self.load != Actor::NONE && !self.load.exists() {
            self.load = Actor::NONE;
        }
        let state = match self.mode {
            Mode::Flinching { .. } => State::Hurt,
            Mode::Jumping { .. } | Mode::Pulled { .. } => State::Airborne,
            Mode::Falling { .. } => State::Falling,
            Mode::Fainting { .. } => State::Fainted,
            _ if self.load != Actor::NONE => State::Carrying,
            _ if is_swimming => State::Swimming,
            Mode::Posing { .. } | Mode::Grabbing(_) => State::Busy,
            Mode::Free => State::Free,
        };
        if state != self.state {
            self.take_state(me, state);
        }
    }

    fn take_state(&mut self, me: Actor, state: State) {
        let (mover, groups) = match (state, self.mode) {
            (_, Mode::Pulled { .. }) => (Mover::Flyer, Groups::HERO),
            (State::Airborne, _) => (Mover::Swimmer, Groups::HERO),
            (State::Falling | State::Fainted, _) => (self.footing.mover(), Groups::NONE),
            _ => (self.footing.mover(), Groups::HERO | Groups::WEIGHT),
        };
        self.state = state;
        me.set_body(self.feel.body, mover);
        me.set_groups(groups, Groups::NONE);
        hero::report(state);
    }
}
