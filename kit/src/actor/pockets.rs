//! Keeps the flags of the hero's items in order, whoever has changed them.
#![no_std]

use smallkey::prelude::*;

actor!(Pockets, category: interface);

struct Pockets {
    changes: Changes,
    items: Vec<(Item, String)>,
    full_health: i32,
    light: u32,
}

impl Behaviour for Pockets {
    type Parameters = ();

    fn init(me: Actor, _: ()) -> Self {
        let items = Item::all().map(|item| (item, item.0.name())).collect();
        let mut pockets = Pockets { changes: Changes::default(), items, full_health: hero::full_health(), light: 0 };
        pockets.update(me);
        pockets
    }

    fn update(&mut self, me: Actor) {
        if !self.changes.any() {
            return;
        }
        let owned = self.items.iter().filter(|(_, flag)| game::flag(flag) > 0);
        self.light = owned.map(|&(item, _)| put_away(me, item)).max().unwrap_or(0);
        let (hero, full) = (Actor::hero(), hero::full_health());
        if core::mem::replace(&mut self.full_health, full) < full && hero.health() > 0 {
            hero.set_health(full);
        }
        hero.set_health(hero.health().min(full));
    }

    fn draw(&self, _: Actor) {
        draw::light(Actor::hero().position() - Point::new(0, 6), self.light.max(DIM_SIGHT));
    }
}

/// How far the hero sees in the dark with no light.
const DIM_SIGHT: u32 = 18;

/// Returns how much light it gives.
fn put_away(me: Actor, item: Item) -> u32 {
    let (row, count) = (item.0, item.count());
    if row.is("heals") || row.count("counts_as") > 0 {
        item.add(-count);
        Actor::hero().damage(count.saturating_mul(-row.number("heals")).min(0), me);
        for index in 0..row.count("counts_as") {
            Item(row.key_at("counts_as", index)).add(count.saturating_mul(row.number_at("counts_as", index)));
        }
        return 0;
    }
    item.add(item.limit().saturating_sub(count).min(0));
    if row.text("button") == "any" && item.place().is_none() {
        item.put_on([Buttons::X, Buttons::Y].into_iter().find(|&it| Item::on(it).is_none()).unwrap_or(Buttons::NONE));
        item.ammo().into_iter().for_each(|ammo| ammo.add(row.number("comes_with")));
    }
    item.number("light").max(0) as u32
}
