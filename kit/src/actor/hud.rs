//! Hearts, counters, the items on X and Y, and a boss's bar. It also opens the menu.
#![no_std]

#[path = "digits.inc.rs"]
mod digits;

use smallkey::prelude::*;

actor! {
    Hud,
    category: interface,
    sprites: ["hud", "digits", "counters", "slot", "boss_bar"],
    spawns: ["menu"],
}

const NEAR_HERO: Rect = Rect::new(-26, -36, 52, 54);
const INK: Colour = Colour(0xfbf8_eeff);

struct Slot {
    badge: &'static str,
    icon: String,
    ammo: Option<i32>,
}

#[derive(Default)]
struct Hud {
    changes: Changes,
    hearts: i32,
    /// Each one's animation and number.
    counters: Vec<(String, Option<i32>)>,
    slots: Vec<Slot>,
    pages: Vec<(Buttons, Row)>,
    layout: Layout,
}

/// From data/hud.toml.
#[derive(Default)]
struct Layout {
    hearts: Point,
    heart_step: Point,
    hearts_in_a_row: i32,
    counters: Point,
    slots: Point,
    slot_step: Point,
    boss_bar: Point,
    boss_bar_width: i32,
}

impl Behaviour for Hud {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        me.set_visible(false);
        let (row, screen) = (Row::named("hud", ""), draw::screen());
        let point = |column| Point::new(row.number_at(column, 0), row.number_at(column, 1));
        let place =
            |column| Point::new(point(column).x.rem_euclid(screen.width), point(column).y.rem_euclid(screen.height));
        let layout = Layout {
            hearts: place("hearts"),
            heart_step: point("heart_step"),
            hearts_in_a_row: row.number("hearts_in_a_row").max(1),
            counters: place("counters"),
            slots: place("slots"),
            slot_step: point("slot_step"),
            boss_bar: Point::new(screen.width / 2, row.number("boss_bar_y").rem_euclid(screen.height)),
            boss_bar_width: row.number("boss_bar_width").clamp(2, screen.width.max(2)),
        };
        let button =
            |page: Row| Buttons::NAMED.iter().find(|(name, _)| *name == page.text("button")).map(|it| (it.1, page));
        let mut hud = Hud { layout, pages: Row::all("pages").filter_map(button).collect(), ..Hud::default() };
        hud.look_at_flags();
        hud
    }

    fn update(&mut self, me: Actor) {
        self.look_at_flags();
        let Some(&(_, page)) = self.pages.iter().find(|&&(button, _)| game::pressed(button)) else { return };
        let is_busy = game::is_paused() || Actor::hero().is_directed() || hero::state() == hero::State::Fainted;
        if is_shown() && !is_busy && game::holds(&page.text("if")) {
            Actor::spawn("menu", me.position()).set_text_parameter("page", &page.name());
        }
    }

    fn draw(&self, _: Actor) {
        if !is_shown() {
            return;
        }
        let hero = NEAR_HERO.moved(draw::on_screen(Actor::hero().position()));
        let (layout, health) = (&self.layout, Actor::hero().health());
        for heart in 0..self.hearts {
            let place = Point::new(heart % layout.hearts_in_a_row, heart / layout.hearts_in_a_row);
            let look = ["empty", "half", "full"][(health - 2 * heart).clamp(0, 2) as usize];
            piece("hud", look, layout.hearts + place.scaled(layout.heart_step), hero);
        }
        let mut corner =
            layout.counters + Point::new(0, (self.hearts - 1) / layout.hearts_in_a_row * layout.heart_step.y);
        for (icon, number) in &self.counters {
            piece("counters", icon, corner, hero);
            number.iter().for_each(|&number| digits::draw(number, corner + Point::new(10, 0), Depth::Screen));
            corner.x += 14 + number.map_or(0, |number| digits::WIDTH * digits::count(number));
        }
        for (index, Slot { badge, icon, ammo }) in (0..).zip(&self.slots).filter(|(_, slot)| !slot.icon.is_empty()) {
            let middle = layout.slots + layout.slot_step * index;
            piece("slot", badge, middle, hero);
            piece(icon, "idle", middle, hero);
            if let &Some(ammo) = ammo {
                digits::draw(ammo, middle + Point::new(11 - digits::WIDTH * digits::count(ammo), 4), Depth::Screen);
            }
        }
        if let Some((boss, full_health, name)) = boss_bar::shown() {
            self.draw_bar(boss.health(), full_health, &name, hero);
        }
    }
}

impl Hud {
    fn look_at_flags(&mut self) {
        if !self.changes.any() {
            return;
        }
        self.hearts = (hero::full_health().min(200) + 1) / 2;
        let counted = Item::all()
            .map(|item| (item.0.text("counter"), item))
            .filter(|(icon, it)| !icon.is_empty() && it.count() > 0);
        self.counters = counted.map(|(icon, item)| (icon, (item.limit() > 1).then(|| item.count()))).collect();
        let slot = |(button, badge)| {
            let item = Item::on(button);
            Slot {
                badge,
                icon: item.map(|it| it.text("icon")).unwrap_or_default(),
                ammo: item.and_then(Item::ammo).map(Item::count),
            }
        };
        self.slots = [(Buttons::X, "x"), (Buttons::Y, "y")].map(slot).into();
    }

    fn draw_bar(&self, health: i32, full_health: i32, name: &str, hero: Rect) {
        const PIECE: i32 = 2;
        const CAP: i32 = 6;
        let Layout { boss_bar: middle, boss_bar_width: width, .. } = self.layout;
        let (left, pieces) = (middle - Point::new(width / 2, 0), width / PIECE);
        piece("boss_bar", "left", left - Point::new(CAP, 0), hero);
        for index in 0..pieces {
            let is_full = i64::from(index) * i64::from(full_health) < i64::from(health) * i64::from(pieces);
            let at = left + Point::new(PIECE * index, 0);
            piece("boss_bar", if is_full { "full" } else { "empty" }, at, hero);
        }
        piece("boss_bar", "right", left + Point::new(PIECE * pieces, 0), hero);
        if !name.is_empty() {
            let area = Rect::new(middle.x - 100, middle.y - 13, 200, 12);
            draw::text(name, area.moved(Point::new(1, 1)), Align::Centre, Colour::BLACK, Depth::Screen);
            draw::text(name, area, Align::Centre, INK, Depth::Screen);
        }
    }
}

/// It lets the hero show through.
fn piece(sprite: &str, animation: &str, at: Point, hero: Rect) {
    draw::tinted(
        sprite,
        animation,
        0,
        at,
        Colour::WHITE.faded(if hero.contains(at) { 1 } else { 3 }, 3),
        Depth::Screen,
    );
}

fn is_shown() -> bool {
    game::mode() == GameMode::Normal && !cutscene::is_running()
}
