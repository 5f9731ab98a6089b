//! An item for sale. A asks whether to buy it.
#![no_std]

#[path = "../actor/digits.inc.rs"]
mod digits;

use smallkey::prelude::*;

actor! {
    Ware,
    category: prop,
    sprites: ["items/coins", "digits"],
    messages: ["shop-offer", "shop-too-dear", "shop-full", "menu-yes", "menu-no"],
    parameters: {
        item: RowName("items") = "heart",
        /// At 0, as many as one pickup has.
        amount: i32 = 0,
        price: i32 = 10,
        paid_in: RowName("items") = "coins",
        /// Whether there is only one.
        once: bool = false,
    },
    deeds: [
        "blocks 16 16; needs not {memory}",
        "talk; needs not {memory}; wants {item}; pays {paid_in} {price}; remembers {once}; gives {item} {amount}",
    ],
}

struct Ware {
    parameters: Parameters,
    is_asking: bool,
}

impl Behaviour for Ware {
    type Parameters = Parameters;

    fn init(me: Actor, mut parameters: Parameters) -> Self {
        if me.memory() != 0 {
            me.remove();
        }
        let item = Item::named(&parameters.item);
        if parameters.amount == 0 {
            parameters.amount = item.0.number("amount");
        }
        me.set_sprite(&item.text("icon"));
        me.set_body(Rect::centred(16, 16), Mover::Walker);
        me.set_solid(true);
        me.set_hitbox(Rect::centred(16, 16));
        me.set_groups(Groups::TALKER, Groups::NONE);
        Ware { parameters, is_asking: false }
    }

    fn talk(&mut self, _: Actor, _: Actor) {
        let Parameters { item, amount, price, paid_in, .. } = &self.parameters;
        text::set_words("item", &Item::named(item).title());
        text::set_words("money", &Item::named(paid_in).title());
        text::set_number("amount", *amount);
        text::set_number("price", *price);
        if Item::named(item).is_wanted() {
            self.is_asking = dialogue::ask("shop-offer", &["menu-yes", "menu-no"], Actor::NONE);
        } else {
            dialogue::say("shop-full", Actor::NONE);
        }
    }

    fn update(&mut self, me: Actor) {
        if !self.is_asking || dialogue::is_open() {
            return;
        }
        self.is_asking = false;
        let Parameters { item, amount, price, paid_in, once } = &self.parameters;
        let item = Item::named(item);
        match dialogue::answer() {
            Some(0) if !Item::named(paid_in).spend(*price) => _ = dialogue::say("shop-too-dear", Actor::NONE),
            Some(0) => {
                item.present(*amount);
                if *once {
                    me.remember(1);
                    me.remove();
                }
            }
            _ => {}
        }
    }

    fn draw(&self, me: Actor) {
        let price = self.parameters.price;
        digits::draw(price, me.position() + Point::new(-digits::WIDTH * digits::count(price) / 2, 8), Depth::Sorted);
    }
}
