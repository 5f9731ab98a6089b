//! The host functions that overlays import, derived from the API's definition.

use smallkey_abi::*;
use smallkey_core::Trap;
use smallkey_core::api::Call;

use crate::backend::{AsContextMut, Caller, Error, Func, refusal};
use crate::runtime::{Host, Sandbox};

#[cold]
fn refused(call: &str, trap: impl Into<Trap>) -> Error {
    let mut trap = trap.into();
    // A fault's text is the overlay's own, and a trap that has sites comes from code that this call ran.
    if call != "fault" && trap.sites.is_empty() {
        trap.message = format!("{call}: {trap}");
    }
    refusal(trap)
}

macro_rules! host_functions {
    ($($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        pub(crate) fn host_function(store: impl AsContextMut<Data = Host>, name: &str) -> Option<Func> {
            match name {
                $(stringify!($name) => Some(Func::wrap(store, |context: Caller<Host>, $($argument: u64),*| {
                    $(let $argument = <$type>::from_word($argument)
                        .ok_or_else(|| refused(stringify!($name), concat!("`", stringify!($argument), "` is out of range")))?;)*
                    let outcome: Result<$result, _> = Call { vm: Sandbox(context) }.$name($($argument),*);
                    outcome.map(Wire::to_word).map_err(|reason| refused(stringify!($name), reason))
                })),)*
                _ => None,
            }
        }
    };
}
api!(host_functions);
