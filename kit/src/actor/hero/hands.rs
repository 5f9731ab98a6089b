//! The items on the hero's buttons, and their hooks.

use smallkey::prelude::*;

const BUTTONS: [Buttons; 4] = [Buttons::B, Buttons::X, Buttons::Y, Buttons::R];

#[derive(Clone, Copy)]
struct Use {
    item: Item,
    button: Buttons,
    ticks: u32,
}

#[derive(Default)]
pub struct Hands {
    items: [Option<Item>; BUTTONS.len()],
    /// The one whose button is still down.
    held: Option<Use>,
    latest: Option<Item>,
}

impl Hands {
    pub fn look_in_pockets(&mut self) {
        self.items = BUTTONS.map(Item::on);
    }

    /// The item on a button, if it can be used now. In a pose, that is only the same one again, if it `repeats`.
    fn ready(&self, button: Buttons, is_posing: bool) -> Option<Item> {
        let item = self.items[BUTTONS.iter().position(|&own| own == button)?]?;
        (!is_posing || self.latest == Some(item) && item.0.is("repeats")).then_some(item)
    }

    /// The first item whose button has gone down, or is down and is for holding.
    pub fn chosen(&self, is_posing: bool) -> Option<(Item, Buttons)> {
        let down = BUTTONS.into_iter().filter(|&button| game::held(button) || game::pressed(button));
        let mut ready = down.filter_map(|button| Some((self.ready(button, is_posing)?, button)));
        ready.find(|&(item, button)| game::pressed(button) || self.held.is_none() && item.0.is("waits"))
    }

    /// What A does when there is nothing else for it to do.
    pub fn weapon(&self, is_posing: bool) -> Option<(Item, Buttons)> {
        self.ready(Buttons::B, is_posing).map(|item| (item, Buttons::A))
    }

    pub fn press(&mut self, (item, button): (Item, Buttons)) {
        self.interrupt();
        self.latest = Some(item);
        self.held = Some(Use { item, button, ticks: 0 });
        if let Some(press) = hooks(item).and_then(|it| it.function::<fn(Item)>("item_press")) {
            press(item);
        }
    }

    pub fn go_on(&mut self) {
        let Some(Use { item, button, ticks }) = self.held.take() else { return };
        self.held = game::held(button).then_some(Use { item, button, ticks: ticks + 1 });
        call(item, if self.held.is_some() { "item_hold" } else { "item_release" }, ticks + 1);
    }

    pub fn interrupt(&mut self) {
        self.held.take().into_iter().for_each(|Use { item, .. }| call(item, "item_release", 0));
    }
}

fn hooks(item: Item) -> Option<Overlay> {
    Some(item.0.text("overlay")).filter(|name| !name.is_empty()).map(|name| Overlay::load(&name, OVL_ITEM))
}

fn call(item: Item, hook: &str, ticks: u32) {
    if let Some(hook) = hooks(item).and_then(|it| it.function::<fn(Item, u32)>(hook)) {
        hook(item, ticks);
    }
}
