//! Messages, their variables, and the language.

use alloc::string::String;

use crate::sys::{self, text};
use crate::{Colour, Point};

/// Gives the variable `$name` a number in all messages, until the game state ends.
pub fn set_number(name: &str, value: i32) {
    sys::text_set_number(text(name), value);
}

/// Gives the variable `$name` words, which are shown as they are.
pub fn set_words(name: &str, words: &str) {
    sys::text_set_words(text(name), text(words));
}

/// A message, translated and without its tags.
pub fn message(message: &str) -> String {
    sys::string(|buffer| sys::text_message(text(message), buffer))
}

/// One of `[text.colours]`, or else white. `text` and `label` are those that suit the panel.
pub fn colour(name: &str) -> Colour {
    sys::text_colour(text(name))
}

/// The size of a message when it is wrapped to a width.
pub fn size(message: &str, width: i32) -> Point {
    sys::text_size(text(message), width)
}

/// The current language's tag, such as `fr`.
pub fn language() -> String {
    sys::string(sys::text_language)
}

/// Changes to the game's language that best suits a tag, and keeps that among the player's options.
pub fn set_language(tag: &str) {
    sys::text_set_language(text(tag));
}

/// The tags of the game's languages.
pub fn languages() -> impl Iterator<Item = String> {
    (0..).map(|index| sys::string(|buffer| sys::text_language_at(index, buffer))).take_while(|tag| !tag.is_empty())
}
