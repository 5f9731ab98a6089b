//! How values cross between an overlay and the engine: each as one 64-bit word.

/// A value that an API call can take or return.
pub trait Wire: Sized {
    fn to_word(self) -> u64;
    /// `None` if the word is no value of this type. Overlays can send anything.
    fn from_word(word: u64) -> Option<Self>;
}

impl Wire for () {
    #[inline]
    fn to_word(self) -> u64 {
        0
    }
    #[inline]
    fn from_word(_: u64) -> Option<Self> {
        Some(())
    }
}

impl Wire for bool {
    #[inline]
    fn to_word(self) -> u64 {
        self.into()
    }
    #[inline]
    fn from_word(word: u64) -> Option<Self> {
        Some(word != 0)
    }
}

impl Wire for u32 {
    #[inline]
    fn to_word(self) -> u64 {
        self.into()
    }
    #[inline]
    fn from_word(word: u64) -> Option<Self> {
        word.try_into().ok()
    }
}

impl Wire for i32 {
    #[inline]
    fn to_word(self) -> u64 {
        (self as u32).into()
    }
    #[inline]
    fn from_word(word: u64) -> Option<Self> {
        Some(word as i32)
    }
}

impl Wire for f64 {
    #[inline]
    fn to_word(self) -> u64 {
        self.to_bits()
    }
    #[inline]
    fn from_word(word: u64) -> Option<Self> {
        Some(Self::from_bits(word))
    }
}

/// Makes a struct of one `u32`, or of two 32-bit fields, a [`Wire`] value.
macro_rules! wire_struct {
    ($name:ident) => {
        impl $crate::Wire for $name {
            #[inline]
            fn to_word(self) -> u64 {
                self.0.to_word()
            }
            #[inline]
            fn from_word(word: u64) -> Option<Self> {
                u32::from_word(word).map(Self)
            }
        }
    };
    ($name:ident { $low:ident, $high:ident }) => {
        impl $crate::Wire for $name {
            #[inline]
            fn to_word(self) -> u64 {
                self.$low.to_word() | self.$high.to_word() << 32
            }
            #[inline]
            fn from_word(word: u64) -> Option<Self> {
                Some(Self { $low: word as _, $high: (word >> 32) as _ })
            }
        }
    };
}
pub(crate) use wire_struct;

/// Defines an enum that is a [`Wire`] value and has a name for each variant.
macro_rules! wire_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[repr(u8)]
        pub enum $name { #[default] $($(#[$variant_doc])* $variant,)+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used in text files and messages.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $text),+ }
            }

            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name))
            }
        }

        impl $crate::Wire for $name {
            #[inline]
            fn to_word(self) -> u64 {
                self as u64
            }
            #[inline]
            fn from_word(word: u64) -> Option<Self> {
                Self::ALL.get(usize::try_from(word).ok()?).copied()
            }
        }
    };
}
pub(crate) use wire_enum;

/// Defines a struct that C has too, and lists its fields' names and types for the header.
macro_rules! shared_struct {
    ($(#[$attribute:meta])* pub struct $name:ident { $($(#[$doc:meta])* pub $field:ident: $type:ty,)+ }) => {
        $(#[$attribute])*
        #[repr(C)]
        pub struct $name { $($(#[$doc])* pub $field: $type,)+ }

        impl $name {
            #[doc(hidden)]
            pub const FIELDS: &[(&str, &str)] = &[$((stringify!($field), stringify!($type))),+];
        }
    };
}
pub(crate) use shared_struct;

/// UTF-8 text in overlay memory.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub address: u32,
    pub length: u32,
}
wire_struct!(Span { address, length });

/// Room in overlay memory for the engine to write in.
#[derive(Clone, Copy, Debug)]
pub struct Buffer {
    pub address: u32,
    pub length: u32,
}
wire_struct!(Buffer { address, length });

/// A pointer: a place in overlay memory or, for a function, in the function table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address(pub u32);
wire_struct!(Address);

impl Address {
    pub const NULL: Self = Self(0);
}
