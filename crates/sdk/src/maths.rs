//! The methods that floats have in `std` and lack in `core`.

use smallkey_abi::Maths;

use crate::sys;

macro_rules! real {
    ($($method:ident($($other:ident)?) = $function:ident,)*) => {
        /// Gives `f32` and `f64` their usual methods, with the same results on every machine.
        pub trait Real: Sized {
            $(fn $method(self $(, $other: Self)?) -> Self;)*
        }

        impl Real for f64 {
            $(fn $method(self $(, $other: Self)?) -> Self {
                sys::maths(Maths::$function, self, [$($other,)? 0.0][0])
            })*
        }

        impl Real for f32 {
            $(fn $method(self $(, $other: Self)?) -> Self {
                Real::$method(f64::from(self) $(, $other.into())?) as f32
            })*
        }
    };
}
real! {
    floor() = Floor, ceil() = Ceil, round() = Round, trunc() = Trunc,
    sqrt() = Sqrt, cbrt() = Cbrt, hypot(other) = Hypot, powf(power) = Pow,
    exp() = Exp, exp2() = Exp2, ln() = Log, log2() = Log2, log10() = Log10,
    sin() = Sin, cos() = Cos, tan() = Tan, asin() = Asin, acos() = Acos, atan() = Atan, atan2(other) = Atan2,
    sinh() = Sinh, cosh() = Cosh, tanh() = Tanh,
}
