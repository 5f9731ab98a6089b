//! Every enemy and boss that is made of data. Each row of data/enemies.toml is one.
#![no_std]

mod moves;

use smallkey::prelude::*;

use moves::Move;

actor! {
    Enemy,
    category: enemy,
    classes: ["enemies"],
    sprites: ["slime", "stars"],
    sounds: ["stun", "charge", "roar", "boss_down"],
    parameters: {
        sprite: Sprite = "",
        health: i32 = 1,
        drops: Class = "",
        /// What it patrols.
        path: Path = "",
    },
    deeds: ["fight {flies}; drops {drops}; goes"],
}

const HURT: Colour = Colour(0xff70_70ff);
const RECOIL_SPEED: i32 = PIXEL * 3;
const RECOIL_TICKS: u32 = 10;
const COLLAPSE_TICKS: u32 = 84;

/// What is read on every tick, out of the row of its present phase.
struct Kind {
    row: Row,
    moves: Vec<Move>,
    calm_moves: Vec<Move>,
    speed: i32,
    sight: i32,
    move_ticks: u32,
    rest_ticks: u32,
    flies: bool,
    light: u32,
    /// Whether its hitbox follows its sprite's slice.
    is_sliced: bool,
}

struct Enemy {
    kind: Kind,
    drops: String,
    home: Point,
    route: Option<Route>,
    waypoint: Point,
    doing: Move,
    /// Which of its moves that is, and whether of those for when it sees the hero.
    turn: usize,
    is_alert: bool,
    ticks: u32,
    lasts: u32,
    /// Ticks left of each.
    recoil: u32,
    stunned: u32,
    wary: u32,
    summoned: Vec<Actor>,
}

impl Behaviour for Enemy {
    type Parameters = Parameters;

    fn init(me: Actor, Parameters { health, drops, path, .. }: Parameters) -> Self {
        let (home, name) = (me.position(), me.row().text("boss"));
        me.set_health(health.max(1));
        me.set_groups(Groups::ENEMY, Groups::HERO);
        if !name.is_empty() {
            boss_bar::show(me, health, &name);
        }
        let kind = become_kind(me, me.row());
        let (lasts, route) = (kind.rest_ticks + game::random(kind.rest_ticks + 1), Route::new(&path, home));
        Enemy {
            kind,
            drops,
            home,
            route,
            waypoint: home,
            doing: Move::Rest,
            turn: usize::MAX,
            is_alert: true,
            ticks: 0,
            lasts,
            recoil: 0,
            stunned: 0,
            wary: 0,
            summoned: Vec::new(),
        }
    }

    fn update(&mut self, me: Actor) {
        if self.kind.is_sliced {
            me.set_hitbox(me.slice("hitbox"));
        }
        if self.recoil > 0 {
            self.reel(me);
        } else if self.stunned > 0 {
            self.stunned -= 1;
        } else {
            self.wary = self.wary.saturating_sub(1);
            self.make_move(me);
        }
    }

    fn contact(&mut self, me: Actor, hero: Actor) {
        if self.recoil == 0 && self.stunned == 0 {
            hero.strike(self.kind.row.number("damage"), &self.kind.row.text("type"), me);
        }
    }

    fn damage(&mut self, me: Actor, damage: Damage) {
        let (row, away) = (self.kind.row, me.position() - damage.source.position());
        let own = |column| row.index_of(column, damage.kind).map(|index| row.text_at(column, index));
        let is_guarded = row.is("guards") && damage.kind.is("blockable") && Direction::of(-away) == me.facing();
        let response = match self.stunned {
            0 if is_guarded => "block".into(),
            0 => own("takes").unwrap_or_else(|| damage.kind.text("enemies")),
            _ => own("takes_stunned").unwrap_or_else(|| damage.kind.text("enemies")),
        };
        match &*response {
            _ if self.recoil > 0 => {}
            "hurt" => self.hurt(me, damage.amount.max(1), away),
            "weak" => self.hurt(me, 2 * damage.amount.max(1), away),
            "kill" => self.hurt(me, me.health(), away),
            "stun" if self.stunned > 0 => {}
            "stun" if self.wary == 0 => self.stun(me),
            "block" | "stun" => _ = kit::spawn(&row.text("blocks_with"), me.reach().centre() - away.with_length(6)),
            _ => {}
        }
    }

    fn draw(&self, me: Actor) {
        if self.kind.light > 0 {
            draw::light(me.reach().centre(), self.kind.light);
        }
        if self.stunned > 0 && me.health() > 0 {
            draw::sprite("stars", "idle", !self.stunned, Point::new(me.position().x, me.reach().y - 5), Depth::Sky);
        }
    }
}

impl Enemy {
    fn hurt(&mut self, me: Actor, amount: i32, away: Point) {
        let row = self.kind.row;
        me.set_health(me.health().saturating_sub(amount).max(0));
        me.set_velocity(if row.is("heavy") { Point::ZERO } else { away.with_length(RECOIL_SPEED) });
        kit::spawn(&row.text("hurt_with"), me.reach().centre());
        game::hit_pause(row.amount("hit_pause"));
        self.recoil = RECOIL_TICKS;
        if me.health() == 0 && is_boss(me) {
            self.recoil = COLLAPSE_TICKS;
            self.summoned.drain(..).for_each(Actor::remove);
            me.set_velocity(Point::ZERO);
            sound::play("boss_down");
            kit::shake(COLLAPSE_TICKS);
        }
    }

    fn reel(&mut self, me: Actor) {
        let row = self.kind.row;
        self.recoil -= 1;
        me.set_tint(kit::blink(HURT, self.recoil));
        if self.recoil > RECOIL_TICKS && self.recoil.is_multiple_of(8) {
            let (area, scatter) = (me.reach(), |side: i32| game::random(side as u32) as i32);
            kit::spawn(&row.text("dies_with"), area.corner() + Point::new(scatter(area.width), scatter(area.height)));
        }
        if self.recoil > 0 {
            return;
        }
        me.set_velocity(Point::ZERO);
        self.lasts = 0;
        if me.health() == 0 {
            kit::spawn(&row.text("dies_with"), me.position());
            kit::leave_behind(me, &self.drops);
            me.remove();
        } else if row.link("next") != Row::NONE && me.health() <= row.number("next_at") {
            me.set_sprite(&row.link("next").text("sprite"));
            (self.kind, self.stunned, self.turn) = (become_kind(me, row.link("next")), 0, usize::MAX);
            sound::play_at("roar", me.position());
        }
    }

    fn stun(&mut self, me: Actor) {
        (self.stunned, self.lasts) = (self.kind.row.amount("stun_ticks"), 0);
        self.wary = self.kind.row.amount("wary_ticks");
        me.set_velocity(Point::ZERO);
        me.play_any("stunned");
        sound::play_at("stun", me.position());
    }
}

fn is_boss(me: Actor) -> bool {
    !me.row().text("boss").is_empty()
}

fn become_kind(me: Actor, row: Row) -> Kind {
    let (flies, is_sliced) = (row.is("flies"), !me.slice("hitbox").is_empty());
    me.set_body(kit::area(row, "body"), if flies { Mover::Flyer } else { Mover::Walker });
    me.set_hitbox(if is_sliced { me.slice("hitbox") } else { kit::area(row, "hitbox") });
    Kind {
        row,
        moves: Move::list(row, "moves"),
        calm_moves: Move::list(row, "calm_moves"),
        speed: kit::speed(row.number("speed")),
        sight: row.number("sight"),
        move_ticks: row.amount("move_ticks"),
        rest_ticks: row.amount("rest_ticks"),
        flies,
        light: row.amount("light"),
        is_sliced,
    }
}
