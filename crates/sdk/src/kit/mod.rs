//! The way to the kit's parts. It is all written on the rest of the SDK, and `kit.h` has the same for C.

pub mod boss_bar;
pub mod hero;
mod item;
mod route;

pub use item::Item;
pub use route::Route;

use crate::{Actor, Colour, Imported, Overlay, PIXEL, Point, Rect, Row, Shared, TICKS_PER_SECOND, Variable, option};

/// The kit's overlay whose variables its parts talk through.
const BOARD: (&str, &str) = ("board", "service");

/// One of those variables, found when it is first used.
struct Notice<T>(&'static str, Variable<Option<(Overlay, Imported<T>)>>);

impl<T: Shared> Notice<T> {
    const fn named(name: &'static str) -> Self {
        Self(name, Variable::new(None))
    }

    fn find(&self) -> Imported<T> {
        let (board, variable) = self.1.get().filter(|(board, _)| board.is_live()).unwrap_or_else(|| {
            let board = Overlay::load(BOARD.0, Overlay::type_named(BOARD.1));
            (board, board.variable(self.0).expect("the overlay `board` exports what the kit's does"))
        });
        self.1.set(Some((board, variable)));
        variable
    }
}

/// A name as it passes between overlays, with NULs after it.
pub type Name = [u8; 64];

fn to_name(text: &str) -> Name {
    assert!(text.len() < size_of::<Name>(), "a name has at most 63 bytes");
    core::array::from_fn(|index| text.as_bytes().get(index).copied().unwrap_or(0))
}

fn from_name(name: &Name) -> &str {
    str::from_utf8(name.split(|&byte| byte == 0).next().unwrap_or_default()).unwrap_or_default()
}

/// Spawns what data or a parameter names, such as an effect or a drop table. An empty name spawns nothing.
pub fn spawn(class: &str, position: Point) -> Actor {
    if class.is_empty() { Actor::NONE } else { Actor::spawn(class, position) }
}

/// The bit of an actor's memory that says that it has left its precious item.
pub const HAS_DROPPED: i32 = 2;

/// Spawns what an actor leaves behind. One that was placed leaves a precious item only once.
pub fn leave_behind(me: Actor, class: &str) {
    if Item::all().any(|item| item.0.is("precious") && item.0.name() == class) {
        if me.memory() & HAS_DROPPED != 0 {
            return;
        }
        me.remember(me.memory() | HAS_DROPPED);
    }
    spawn(class, me.position());
}

/// Plays a sound that data or a parameter names. An empty name is silent.
pub fn play(sound: &str, position: Point) {
    if !sound.is_empty() {
        crate::sound::play_at(sound, position);
    }
}

/// A velocity's length, from pixels a second.
pub fn speed(pixels_a_second: i32) -> i32 {
    pixels_a_second.saturating_mul(PIXEL) / TICKS_PER_SECOND as i32
}

/// A box from a column that is `[side]` or `[width, height]` round the middle, or `[x, y, width, height]`.
pub fn area(row: Row, column: &str) -> Rect {
    let [first, second, width, height] = [0, 1, 2, 3].map(|index| row.number_at(column, index));
    match row.count(column) {
        1 => Rect::centred(first, first),
        2 => Rect::centred(first, second),
        _ => Rect::new(first, second, width, height),
    }
}

/// A tint that blinks as a count runs down, or is steady for a player who wants less flashing. At 0 it is none.
pub fn blink(tint: Colour, ticks: u32) -> Colour {
    if ticks > 0 && (ticks % 8 >= 4 || is_calm()) { tint } else { Colour::WHITE }
}

/// Whether the player wants less flashing and shaking.
pub fn is_calm() -> bool {
    option::get("reduced_flashing", 0) != 0
}

/// Shakes the picture, unless the player wants less of that.
pub fn shake(ticks: u32) {
    if !is_calm() {
        crate::game::shake(ticks);
    }
}
