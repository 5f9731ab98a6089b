//! Calls that only compute. They are the engine's so that every language gets the same results.

use smallkey_abi::{Direction, Maths, Point};

use super::{Call, Outcome};
use crate::Vm;

impl<V: Vm> Call<V> {
    pub fn maths(&mut self, function: Maths, x: f64, y: f64) -> Outcome<f64> {
        self.charge(0);
        let result = match function {
            Maths::Acos => libm::acos(x),
            Maths::Acosh => libm::acosh(x),
            Maths::Asin => libm::asin(x),
            Maths::Asinh => libm::asinh(x),
            Maths::Atan => libm::atan(x),
            Maths::Atan2 => libm::atan2(x, y),
            Maths::Atanh => libm::atanh(x),
            Maths::Cbrt => libm::cbrt(x),
            Maths::Ceil => libm::ceil(x),
            Maths::Cos => libm::cos(x),
            Maths::Cosh => libm::cosh(x),
            Maths::Exp => libm::exp(x),
            Maths::Exp10 => libm::exp10(x),
            Maths::Exp2 => libm::exp2(x),
            Maths::Expm1 => libm::expm1(x),
            Maths::Floor => libm::floor(x),
            Maths::Fmod => libm::fmod(x, y),
            Maths::Hypot => libm::hypot(x, y),
            Maths::Ldexp => libm::ldexp(x, y as i32),
            Maths::Log => libm::log(x),
            Maths::Log10 => libm::log10(x),
            Maths::Log1p => libm::log1p(x),
            Maths::Log2 => libm::log2(x),
            Maths::Pow => libm::pow(x, y),
            Maths::Remainder => libm::remainder(x, y),
            Maths::Round => libm::round(x),
            Maths::Sin => libm::sin(x),
            Maths::Sinh => libm::sinh(x),
            Maths::Sqrt => libm::sqrt(x),
            Maths::Tan => libm::tan(x),
            Maths::Tanh => libm::tanh(x),
            Maths::Trunc => libm::trunc(x),
        };
        // Processors differ in the bits of the NaNs that they make.
        const CANONICAL_NAN: f64 = f64::from_bits(0x7ff8 << 48);
        Ok(if result.is_nan() { CANONICAL_NAN } else { result })
    }

    pub fn point_length(&mut self, point: Point) -> Outcome<i32> {
        Ok(point.length())
    }

    pub fn point_with_length(&mut self, point: Point, length: i32) -> Outcome<Point> {
        self.charge(0);
        Ok(point.with_length(length))
    }

    pub fn direction_step(&mut self, direction: Direction) -> Outcome<Point> {
        Ok(direction.step())
    }

    pub fn direction_of(&mut self, heading: Point) -> Outcome<Direction> {
        Ok(Direction::of(heading))
    }
}
