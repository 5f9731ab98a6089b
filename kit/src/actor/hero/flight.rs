//! Off the ground: jumping, being pulled, and falling in.

use smallkey::prelude::*;

use crate::ground::Ground;
use crate::{Hero, Mode, feel};

impl Hero {
    /// Off a ledge he goes from one point to another, over whatever is between.
    pub fn jump(&mut self, me: Actor, leap: Option<(Point, Point)>) {
        self.let_go();
        self.mode = Mode::Jumping { ticks: 0, leap };
        me.set_velocity(if leap.is_some() { Point::ZERO } else { game::heading().with_length(self.feel.walk_speed) });
        me.play_any("jump, walk");
        sound::play("jump");
    }

    pub fn fly(&mut self, me: Actor, ticks: u32, leap: Option<(Point, Point)>) {
        let (gone, whole) = (ticks as i32, self.feel.jump_ticks as i32);
        me.set_lift(4 * self.feel.jump_height * gone * (whole - gone) / (whole * whole));
        if let Some((from, to)) = leap {
            me.set_position(from + Point::new((to - from).x * gone / whole, (to - from).y * gone / whole));
        }
        self.mode = Mode::Jumping { ticks: ticks + 1, leap };
        if gone == whole {
            self.mode = Mode::Free;
            me.set_velocity(Point::ZERO);
            kit::spawn(&feel::table().text("lands_with"), me.position());
        }
    }

    /// `before` is how far he had to go on the last tick.
    pub fn be_pulled(&mut self, me: Actor, to: Point, before: i32) {
        let way = to - me.position();
        let has_arrived = way.length() * PIXEL <= self.feel.pull_speed;
        if has_arrived && me.fits(to) {
            me.set_position(to);
        }
        let goes_on = !has_arrived && way.length() < before;
        me.set_velocity(if goes_on { way.with_length(self.feel.pull_speed) } else { Point::ZERO });
        self.mode = if goes_on { Mode::Pulled { to, left: way.length() } } else { Mode::Free };
    }

    pub fn fall_into(&mut self, me: Actor, ground: Ground) {
        self.let_go();
        self.mode = Mode::Falling { ticks_left: self.feel.fall_ticks, damage: ground.damage };
        me.set_velocity(Point::ZERO);
        me.play_any(&format!("{}, hurt", ground.row.text("animation")));
        kit::spawn(&ground.row.text("swallows_with"), me.position());
        kit::play(&ground.row.text("sound"), me.position());
    }

    pub fn climb_out(&mut self, me: Actor, damage: i32) {
        self.footing.recover(me);
        (self.mode, self.mercy) = (Mode::Free, self.feel.mercy_ticks);
        self.lose_health(me, damage);
    }
}
