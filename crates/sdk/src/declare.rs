//! The macros that declare an overlay. The declaration travels in a custom section of the module, so that the
//! player can link a game and its mods without their sources.

use alloc::string::String;

use crate::{Actor, sys};

/// Declares this overlay's actor.
///
/// ```ignore
/// actor! {
///     Slime,
///     category: enemy,            // when in the tick it updates
///     sprites: ["slime"],         // the first is the one that it starts with
///     spawns: ["puff"],           // the actors that it may spawn
///     sounds: ["hit"],            // likewise `music`, `messages` and `cutscenes`
///     cues: ["splits"],           // those that it follows by itself
///     classes: ["enemies"],       // the tables whose rows place it too
///     deeds: ["fight"],           // what it needs and gives, for `smallkey check`
///     parameters: {               // set in the map editor
///         health: i32 = 2,
///     },
/// }
/// ```
///
/// The keys come in any order, and each is optional; the category is `logic` unless given. Parameters become the
/// fields of a struct named `Parameters`.
#[macro_export]
macro_rules! actor {
    ($actor:ty $(, $key:ident: $value:tt)* $(,)?) => {
        $($crate::parameters_struct!($key $value);)*
        $crate::declare!($actor, run_actor, concat!("actor logic\0", $($crate::records!($key $value)),*));
    };
}

/// Declares this overlay's game state, and what it uses: `state!(Title, sprites: ["logo"]);`.
#[macro_export]
macro_rules! state {
    ($state:ty $(, $key:ident: [$($name:literal),* $(,)?])* $(,)?) => {
        $crate::declare!($state, run_state, concat!("state\0", $($crate::records!($key [$($name),*])),*));
    };
}

/// Declares what an overlay that is neither an actor nor a state uses: `uses!(sprites: ["bat"], spawns: ["puff"]);`.
#[macro_export]
macro_rules! uses {
    ($($key:ident: [$($name:literal),* $(,)?]),+ $(,)?) => {
        $crate::section!(concat!($($crate::records!($key [$($name),*])),+));
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! records {
    (category $category:ident) => {
        concat!("actor ", stringify!($category), "\0")
    };
    (sprites $names:tt) => {
        $crate::list!("sprite " $names)
    };
    (spawns $names:tt) => {
        $crate::list!("spawns " $names)
    };
    (sounds $names:tt) => {
        $crate::list!("sound " $names)
    };
    (music $names:tt) => {
        $crate::list!("music " $names)
    };
    (messages $names:tt) => {
        $crate::list!("message " $names)
    };
    (cutscenes $names:tt) => {
        $crate::list!("cutscene " $names)
    };
    (cues $names:tt) => {
        $crate::list!("cue " $names)
    };
    (classes $names:tt) => {
        $crate::list!("classes " $names)
    };
    (deeds $lines:tt) => {
        $crate::list!("deed " $lines)
    };
    (needs $names:tt) => {
        $crate::list!("needs " $names)
    };
    (parameters { $($(#[$doc:meta])* $name:ident: $type:ident $(($($word:literal),+))? = $default:literal),* $(,)? }) => {
        concat!($("parameter ", stringify!($name), " ", $crate::parameter_type!($type $($($word)+)?), " ", $default, "\0",)*)
    };
    ($key:ident $value:tt) => {
        compile_error!(concat!(
            "`", stringify!($key), "` is not understood here. The keys are like `category: enemy`, `sprites: [\"name\"]`, ",
            "`spawns`, `sounds`, `music`, `messages`, `cutscenes`, `cues`, `classes`, `deeds`, `needs` and `parameters: { name: i32 = 0 }`"
        ))
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! list {
    ($record:literal [$($name:literal),* $(,)?]) => {
        concat!($($record, $name, "\0",)*)
    };
    ($record:literal $other:tt) => {
        compile_error!(concat!("`", stringify!($other), "` should be a list like `[\"name\"]`"))
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! parameters_struct {
    (parameters { $($(#[$doc:meta])* $name:ident: $type:ident $(($($word:literal),+))? = $default:literal),* $(,)? }) => {
        /// What the map editor gave this actor.
        pub struct Parameters { $($(#[$doc])* pub $name: $type,)* }

        impl $crate::entry::FromEditor for Parameters {
            fn from_editor(actor: $crate::Actor) -> Self {
                Self { $($name: $crate::Parameter::read(actor, stringify!($name)),)* }
            }
        }
    };
    ($key:ident $value:tt) => {};
}

#[doc(hidden)]
#[macro_export]
macro_rules! parameter_type {
    (i32) => {
        "int"
    };
    (bool) => {
        "bool"
    };
    (String) => {
        "text"
    };
    (Entrance) => {
        "entrance"
    };
    (Flag) => {
        "flag"
    };
    (Condition) => {
        "condition"
    };
    (Message) => {
        "message"
    };
    (Sprite) => {
        "sprite"
    };
    (Cutscene) => {
        "cutscene"
    };
    (Sound) => {
        "sound"
    };
    (Class) => {
        "class"
    };
    (Path) => {
        "path"
    };
    (RowName $table:literal) => {
        concat!("row:", $table)
    };
    (Choice $($word:literal)+) => {
        concat!("choice:", $($word, "|"),+)
    };
    ($($other:tt)*) => {
        compile_error!(concat!(
            "a parameter is an i32, a bool, a String, an Entrance, a Flag, a Condition, a Message, a Sprite, a Sound, ",
            "a Cutscene, a Class, a Path, a RowName(\"table\") or a Choice(\"one\", \"other\")"
        ))
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! declare {
    ($type:ty, $run:ident, $records:expr) => {
        $crate::section!($records);
        $crate::section!($crate::Words::new("size ").number(size_of::<$type>()).and("\0").text());
        const _: () = {
            assert!(align_of::<$type>() <= 16, "an actor's or state's data is aligned to 16 bytes at most");

            #[unsafe(no_mangle)]
            unsafe extern "C" fn sk_run(callback: u32, batch: *mut $crate::entry::Batch) -> u32 {
                // SAFETY: only the engine calls this.
                unsafe { $crate::entry::$run::<$type>(callback, batch).into() }
            }
        };
    };
}

/// Adds records to the declaration.
#[doc(hidden)]
#[macro_export]
macro_rules! section {
    ($records:expr) => {
        const _: () = {
            #[cfg_attr(target_family = "wasm", unsafe(link_section = "smallkey"))]
            #[allow(dead_code, reason = "the engine reads it from the module")]
            static SK_RECORDS: [u8; $records.len()] = *$records.as_bytes().first_chunk().unwrap();
        };
    };
}

/// A type that a parameter can have.
pub trait Parameter {
    fn read(actor: Actor, name: &str) -> Self;
}

impl Parameter for i32 {
    fn read(actor: Actor, name: &str) -> Self {
        sys::actor_number_parameter(actor.0, sys::text(name))
    }
}

impl Parameter for bool {
    fn read(actor: Actor, name: &str) -> Self {
        i32::read(actor, name) != 0
    }
}

impl Parameter for String {
    fn read(actor: Actor, name: &str) -> Self {
        sys::string(|buffer| sys::actor_text_parameter(actor.0, sys::text(name), buffer))
    }
}
