//! The rows of data/items.toml.

use alloc::format;
use alloc::string::String;

use super::hero;
use crate::{Actor, Buttons, Row, dialogue, game, shared, text};

shared! {
    /// What an item's hooks are given. How many the hero has, or at which level, is the flag of its name.
    #[derive(Debug, PartialEq, Eq)]
    pub struct Item(pub Row);
}

/// What the flag `held:ITEM` holds, from 1. It is 0 until the item has been given a place.
const PLACES: [Buttons; 3] = [Buttons::X, Buttons::Y, Buttons::NONE];

impl Item {
    /// A fault if there is none.
    pub fn named(name: &str) -> Self {
        Self(Row::named("items", name))
    }

    /// In the table's order.
    pub fn all() -> impl Iterator<Item = Self> {
        Row::all("items").map(Self)
    }

    /// How many the hero has, or its level.
    pub fn count(self) -> i32 {
        game::flag(&self.0.name())
    }

    /// Adds to that, or takes from it. The kit then keeps it within its limit.
    pub fn add(self, amount: i32) {
        game::set_flag(&self.0.name(), self.count().saturating_add(amount).max(0));
    }

    /// Takes so many if he has them, and returns whether he did.
    pub fn spend(self, amount: i32) -> bool {
        (self.count() >= amount).then(|| self.add(amount.saturating_neg())).is_some()
    }

    /// Spends what one use costs, and returns whether there was enough.
    pub fn spend_ammo(self) -> bool {
        self.ammo().is_none_or(|ammo| ammo.spend(self.0.number("cost")))
    }

    /// The item that it uses up.
    pub fn ammo(self) -> Option<Self> {
        Some(self.0.link("ammo")).filter(|&ammo| ammo != Row::NONE).map(Self)
    }

    /// The most that he can have.
    pub fn limit(self) -> i32 {
        let raised = Some(self.0.text("max_by")).filter(|flag| !flag.is_empty()).map_or(0, |flag| game::flag(&flag));
        self.0.number_at("max", self.within("max", raised))
    }

    /// Whether more of it would be of any use to him.
    pub fn is_wanted(self) -> bool {
        if self.0.is("heals") { Actor::hero().health() < hero::full_health() } else { self.count() < self.limit() }
    }

    /// Adds some, and has the hero hold it up and be told what it is.
    pub fn present(self, amount: i32) {
        self.add(amount);
        self.hold_up(amount);
    }

    /// As `present`, for what he has been given already.
    pub fn hold_up(self, amount: i32) {
        let prize = Actor::spawn(&Row::named("hero", "").text("finds_with"), Actor::hero().position());
        prize.set_text_parameter("item", &self.0.name());
        prize.set_number_parameter("amount", amount);
    }

    /// Opens the dialogue box with its `found`.
    pub fn announce(self, amount: i32) {
        text::set_number("amount", amount);
        text::set_words("item", &self.title());
        let about = Some(self.text("about")).filter(|about| !about.is_empty());
        text::set_words("about", &about.map_or(String::new(), |about| text::message(&about)));
        let found = self.text("found");
        if !found.is_empty() {
            dialogue::say(&found, Actor::NONE);
        }
    }

    /// Its `name` in the player's language, or else its row's.
    pub fn title(self) -> String {
        Some(self.text("name")).filter(|name| !name.is_empty()).map_or(self.0.name(), |name| text::message(&name))
    }

    /// From a column that has a value for each level.
    pub fn number(self, column: &str) -> i32 {
        self.0.number_at(column, self.within(column, self.count().saturating_sub(1)))
    }

    /// From a column that has a value for each level.
    pub fn text(self, column: &str) -> String {
        self.0.text_at(column, self.within(column, self.count().saturating_sub(1)))
    }

    /// The button that the player has put it on, which may be none. `None` for an item that is new.
    pub fn place(self) -> Option<Buttons> {
        PLACES.get(usize::try_from(game::flag(&self.place_flag())).ok()?.checked_sub(1)?).copied()
    }

    /// Puts it on X, on Y, or on no button. What was there takes its old place.
    pub fn put_on(self, button: Buttons) {
        let put = |item: Self, button| {
            let place = PLACES.iter().position(|&own| own == button).unwrap_or(PLACES.len() - 1);
            game::set_flag(&item.place_flag(), place as i32 + 1);
        };
        if let Some(other) = Self::on(button) {
            put(other, self.place().unwrap_or(Buttons::NONE));
        }
        put(self, button);
    }

    /// The item that he has on a button.
    pub fn on(button: Buttons) -> Option<Self> {
        let is_on = |item: &Self| match &*item.0.text("button") {
            "" => false,
            "any" => item.place() == Some(button),
            name => Buttons::NAMED.contains(&(name, button)),
        };
        Self::all().filter(|_| button != Buttons::NONE).filter(is_on).filter(|item| item.count() > 0).last()
    }

    fn place_flag(self) -> String {
        format!("held:{}", self.0.name())
    }

    fn within(self, column: &str, index: i32) -> u32 {
        (index.max(0) as u32).min(self.0.count(column).saturating_sub(1))
    }
}
