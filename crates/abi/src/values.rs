//! Handles, sets and enums.

use core::ops::BitOr;

use crate::wire::{wire_enum, wire_struct};

/// Names one actor for good. Once that actor is gone, calls on it do nothing and return zeroes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(transparent)]
pub struct ActorId(pub u32);
wire_struct!(ActorId);

impl ActorId {
    pub const NONE: Self = Self(0);
}

/// Names one load of one overlay, and is stale after its unload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct OverlayHandle(pub u32);
wire_struct!(OverlayHandle);

/// One of the game's overlay types, counted in the order that the manifests declare them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct OverlayType(pub u32);
wire_struct!(OverlayType);

/// Names a row of one of the game's tables, or with 0 none. It holds for one run of the game, so do not save it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct RowHandle(pub u32);
wire_struct!(RowHandle);

/// A colour as `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Colour(pub u32);
wire_struct!(Colour);

impl Colour {
    pub const BLACK: Self = Self(0x0000_00ff);
    pub const WHITE: Self = Self(0xffff_ffff);

    /// With its alpha at `part` of `whole`.
    pub fn faded(self, part: u32, whole: u32) -> Self {
        let alpha = u64::from(self.0 & 0xff) * u64::from(part.min(whole)) / u64::from(whole.max(1));
        Self(self.0 & !0xff | alpha as u32)
    }
}

macro_rules! wire_set {
    ($(#[$doc:meta])* $name:ident { $($(#[$member_doc:meta])* $member:ident = $bit:literal $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[repr(transparent)]
        pub struct $name(pub u32);
        wire_struct!($name);

        impl $name {
            pub const NONE: Self = Self(0);
            $($(#[$member_doc])* pub const $member: Self = Self(1 << $bit);)+
            pub const NAMED: &[(&str, Self)] = &[$(($text, Self::$member)),+];

            /// Whether the two sets share a member.
            pub const fn any(self, of: Self) -> bool {
                self.0 & of.0 != 0
            }

            pub const fn without(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl BitOr for $name {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}

wire_set! {
    /// A set of buttons.
    Buttons {
        UP = 0 "up",
        DOWN = 1 "down",
        LEFT = 2 "left",
        RIGHT = 3 "right",
        A = 4 "a",
        B = 5 "b",
        X = 6 "x",
        Y = 7 "y",
        L = 8 "l",
        R = 9 "r",
        START = 10 "start",
        SELECT = 11 "select",
    }
}

wire_set! {
    /// What an actor is, or what it wants contacts with. Bits 16 to 31 are free for a game's own groups.
    Groups {
        HERO = 0 "hero",
        ENEMY = 1 "enemy",
        /// Plants, pots and other things that a weapon can break.
        PROP = 2 "prop",
        /// People, signs and other things that get a talk callback.
        TALKER = 3 "talker",
        /// What presses a plate.
        WEIGHT = 4 "weight",
        /// What a hookshot catches on.
        ANCHOR = 5 "anchor",
        /// What carries the hero over the ground.
        PLATFORM = 6 "platform",
        /// What a boomerang or a hookshot fetches.
        PICKUP = 7 "pickup",
        /// What A lifts or takes hold of.
        HANDLE = 8 "handle",
        /// Shots, and bombs that are lit.
        WEAPON = 9 "weapon",
    }
}

wire_set! {
    /// How a cell is drawn, besides its palette. The flips are on top of the editor's.
    TileAttributes {
        OVERHEAD = 0 "overhead",
        FLIP_X = 1 "flip_x",
        FLIP_Y = 2 "flip_y",
    }
}

wire_enum! {
    /// What is in a save file.
    SaveState {
        Empty = "empty",
        Used = "used",
        /// It is damaged, and its backup stands in.
        Recovered = "recovered",
        Damaged = "damaged",
        /// A later version of the game or the engine wrote it.
        Newer = "newer",
    }
}

wire_enum! {
    /// What `play` is for.
    GameMode {
        Normal = "normal",
        /// It is the title screen: only actors of the category `interface` see the buttons.
        Title = "title",
        /// As `Title`, and when a departure completes, the game state `file_select` follows.
        FileSelect = "file_select",
    }
}

wire_enum! {
    /// How an actor's latest action stands.
    Progress {
        Done = "done",
        Running = "running",
        Arrived = "arrived",
        Blocked = "blocked",
        TimedOut = "timed_out",
        /// Something else took its place, or whoever asked for it has gone.
        Interrupted = "interrupted",
    }
}

wire_enum! {
    /// Where lines of text stand in their box.
    Align {
        Left = "left",
        Centre = "centre",
        Right = "right",
    }
}

wire_enum! {
    /// A way from room to room other than over an edge.
    Passage {
        Doorway = "doorway",
        Stairs = "stairs",
        /// If it leads to a room rather than an entrance, the hero lands where he fell.
        Pit = "pit",
        Warp = "warp",
    }
}

wire_enum! {
    /// When in a tick an actor updates: categories take turns in this order.
    Category {
        /// Switches, sensors and other wiring.
        Logic = "logic",
        Hero = "hero",
        Person = "person",
        Enemy = "enemy",
        Prop = "prop",
        Weapon = "weapon",
        Effect = "effect",
        /// The HUD, which wants to see what everything else did.
        Interface = "interface",
    }
}

wire_enum! {
    /// How an actor gets about, which decides what stops it.
    Mover {
        /// Stopped by walls, low walls, water, pits and solid actors.
        Walker = "walker",
        /// Stopped by walls only: bats and shots.
        Flyer = "flyer",
        /// As a walker, but pits do not stop it.
        Faller = "faller",
        /// As a walker, but neither pits nor water stop it.
        Swimmer = "swimmer",
        /// Stopped by nothing, not even the room's edge.
        Ghost = "ghost",
    }
}

impl Mover {
    #[inline]
    pub const fn enters_holes(self) -> bool {
        matches!(self, Self::Faller | Self::Swimmer)
    }
}

wire_enum! {
    /// Which layer of the picture something is drawn in.
    Depth {
        /// Among the other sprites, sorted by Y.
        Sorted = "sorted",
        /// Over the ground, under all sorted sprites.
        Ground = "ground",
        /// Over everything in the room, overhead tiles included.
        Sky = "sky",
        /// Over everything, placed in screen pixels instead of room pixels.
        Screen = "screen",
    }
}

wire_enum! {
    /// The functions of the `maths` call, named as in C.
    Maths {
        Acos = "acos",
        Acosh = "acosh",
        Asin = "asin",
        Asinh = "asinh",
        Atan = "atan",
        Atan2 = "atan2",
        Atanh = "atanh",
        Cbrt = "cbrt",
        Ceil = "ceil",
        Cos = "cos",
        Cosh = "cosh",
        Exp = "exp",
        Exp10 = "exp10",
        Exp2 = "exp2",
        Expm1 = "expm1",
        Floor = "floor",
        Fmod = "fmod",
        Hypot = "hypot",
        Ldexp = "ldexp",
        Log = "log",
        Log10 = "log10",
        Log1p = "log1p",
        Log2 = "log2",
        Pow = "pow",
        Remainder = "remainder",
        Round = "round",
        Sin = "sin",
        Sinh = "sinh",
        Sqrt = "sqrt",
        Tan = "tan",
        Tanh = "tanh",
        Trunc = "trunc",
    }
}
