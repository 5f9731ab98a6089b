//! What an overlay offers to others.
#![allow(unsafe_code, reason = "a static must be `Sync`")]

use core::cell::Cell;
use core::ops::Deref;

/// A static that can change. It has the methods of a `Cell`, such as `get` and `set`.
#[repr(transparent)]
pub struct Variable<T>(Cell<T>);

// SAFETY: overlays have one thread.
unsafe impl<T> Sync for Variable<T> {}

impl<T> Variable<T> {
    pub const fn new(value: T) -> Self {
        Self(Cell::new(value))
    }
}

impl<T> Deref for Variable<T> {
    type Target = Cell<T>;

    fn deref(&self) -> &Cell<T> {
        &self.0
    }
}

/// Defines functions and variables that other overlays, in any language, can import by name.
///
/// ```ignore
/// export! {
///     static my_variable: Variable<i32> = Variable::new(10);
///
///     fn my_function(amount: i32) -> i32 {
///         my_variable.get() + amount
///     }
/// }
/// ```
#[macro_export]
macro_rules! export {
    () => {};
    ($(#[$attribute:meta])* $visibility:vis static $name:ident: Variable<$type:ty> = $value:expr; $($rest:tt)*) => {
        $(#[$attribute])*
        #[unsafe(export_name = concat!("sk_export.", stringify!($name)))]
        #[allow(non_upper_case_globals, reason = "C's are lower case")]
        $visibility static $name: Variable<$type> = $value;
        $crate::record_shape!($name, <$type as $crate::Shared>::SHAPE);
        $crate::export!($($rest)*);
    };
    (
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident($($($binding:ident)+: $type:ty),* $(,)?) $(-> $result:ty)? $body:block
        $($rest:tt)*
    ) => {
        $(#[$attribute])*
        #[unsafe(export_name = concat!("sk_export.", stringify!($name)))]
        $visibility extern "C" fn $name($($($binding)+: $type),*) $(-> $result)? $body
        $crate::record_shape!($name, <fn($($type),*) $(-> $result)? as $crate::Signature>::SHAPE);
        $crate::export!($($rest)*);
    };
    ($($other:tt)*) => {
        compile_error!("`export!` takes only `fn name(argument: Type) -> Type { ... }` and `static name: Variable<Type> = ...;`");
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! record_shape {
    ($name:ident, $shape:expr) => {
        $crate::section!(
            $crate::Words::new(concat!("shape ", stringify!($name), " ")).and($shape.text()).and("\0").text()
        );
    };
}

/// Names a function to run each time that this overlay loads: `on_load!(prepare);`.
#[macro_export]
macro_rules! on_load {
    ($function:expr) => {
        $crate::hook!("sk_on_load", $function);
    };
}

/// Names a function to run each time that this overlay unloads: `on_unload!(tidy_up);`.
#[macro_export]
macro_rules! on_unload {
    ($function:expr) => {
        $crate::hook!("sk_on_unload", $function);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! hook {
    ($name:literal, $function:expr) => {
        const _: () = {
            #[unsafe(export_name = $name)]
            extern "C" fn sk_hook() {
                let function: fn() = $function;
                function();
            }
        };
    };
}
