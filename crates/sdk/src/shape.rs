//! The types that can pass between overlays, and the words for them that every language agrees on.
#![allow(unsafe_code, reason = "imports are cast to whatever type has the export's shape")]

use crate::{Actor, Buttons, Colour, Groups, Overlay, Point, Rect, Row};

/// Text that is put together at compile time.
#[doc(hidden)]
pub struct Words {
    bytes: [u8; 512],
    pub length: usize,
}

impl Words {
    pub const fn new(text: &str) -> Self {
        Self { bytes: [0; _], length: 0 }.and(text)
    }

    pub const fn and(mut self, text: &str) -> Self {
        assert!(self.length + text.len() <= self.bytes.len(), "this type has too many parts to be shared");
        self.bytes.split_at_mut(self.length).1.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        self.length += text.len();
        self
    }

    pub const fn number(self, number: usize) -> Self {
        let digit = "0123456789".split_at(number % 10).1.split_at(1).0;
        if number < 10 { self } else { self.number(number / 10) }.and(digit)
    }

    /// Adds the parts with commas between.
    pub const fn list(self, parts: &[Self]) -> Self {
        match parts {
            [] => self,
            [last] => self.and(last.text()),
            [first, rest @ ..] => self.and(first.text()).and(", ").list(rest),
        }
    }

    pub const fn text(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

/// A type that exports can take, return or hold. [`shared!`](crate::shared!) makes a struct of your own one.
///
/// # Safety
/// The type must be laid out and passed as C would one of its shape.
pub unsafe trait Shared: Copy {
    #[doc(hidden)]
    const SHAPE: Words;
}

macro_rules! shapes {
    ($($type:ty = $shape:literal,)*) => {$(
        // SAFETY: these are C's own types, or `repr(C)` and `repr(transparent)` structs of them.
        unsafe impl Shared for $type {
            const SHAPE: Words = Words::new($shape);
        }
    )*};
}
shapes! {
    () = "", bool = "bool", f32 = "f32", f64 = "f64",
    i8 = "i8", i16 = "i16", i32 = "i32", i64 = "i64", isize = "i32",
    u8 = "u8", u16 = "u16", u32 = "u32", u64 = "u64", usize = "u32",
    Actor = "u32", Buttons = "u32", Colour = "u32", Groups = "u32", Row = "u32", Overlay = "pointer",
    Point = "{i32, i32}", Rect = "{i32, i32, i32, i32}",
}

// SAFETY: any address is a valid raw pointer.
unsafe impl<T> Shared for *const T {
    const SHAPE: Words = Words::new("pointer");
}

// SAFETY: any address is a valid raw pointer.
unsafe impl<T> Shared for *mut T {
    const SHAPE: Words = Words::new("pointer");
}

// SAFETY: arrays are laid out as C's are.
unsafe impl<T: Shared, const N: usize> Shared for [T; N] {
    const SHAPE: Words = Words::new("[").and(T::SHAPE.text()).and("; ").number(N).and("]");
}

/// The type of an exported function, such as `fn(i32, Actor) -> bool`, with up to eight arguments.
///
/// # Safety
/// `Pointer` must be a function pointer of that shape.
pub unsafe trait Signature {
    /// The same type with C's calling convention.
    type Pointer: Copy;
    #[doc(hidden)]
    const SHAPE: Words;
}

macro_rules! signatures {
    ($($first:ident $($rest:ident)*)?) => {
        // SAFETY: it is spelt from the same types.
        unsafe impl<R: Shared $(, $first: Shared $(, $rest: Shared)*)?> Signature for fn($($first $(, $rest)*)?) -> R {
            type Pointer = extern "C" fn($($first $(, $rest)*)?) -> R;
            const SHAPE: Words = Words::new("fn(")
                .list(&[$($first::SHAPE $(, $rest::SHAPE)*)?])
                .and(if R::SHAPE.length == 0 { ")" } else { ") -> " })
                .and(R::SHAPE.text());
        }
        // SAFETY: it is an index into the table, as in C, and calling a wrong one traps.
        unsafe impl<R: Shared $(, $first: Shared $(, $rest: Shared)*)?> Shared for extern "C" fn($($first $(, $rest)*)?) -> R {
            const SHAPE: Words = Words::new("pointer");
        }
        $(signatures!($($rest)*);)?
    };
}
signatures!(A B C D E F G H);

/// Defines a struct that can pass between overlays. It matches a C struct with the same types in the same order.
#[macro_export]
macro_rules! shared {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident($field_visibility:vis $type:ty);) => {
        $(#[$attribute])*
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        $visibility struct $name($field_visibility $type);

        #[allow(unsafe_code, reason = "the layout is known")]
        // SAFETY: it is `repr(transparent)`.
        unsafe impl $crate::Shared for $name {
            const SHAPE: $crate::Words = <$type as $crate::Shared>::SHAPE;
        }
    };
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident {
        $($(#[$doc:meta])* $field_visibility:vis $field:ident: $type:ty),+ $(,)?
    }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy)]
        #[repr(C)]
        $visibility struct $name { $($(#[$doc])* $field_visibility $field: $type,)+ }

        #[allow(unsafe_code, reason = "the layout is known")]
        // SAFETY: it is `repr(C)`, and so are its fields.
        unsafe impl $crate::Shared for $name {
            const SHAPE: $crate::Words =
                $crate::Words::new("{").list(&[$(<$type as $crate::Shared>::SHAPE),+]).and("}");
        }
    };
}
