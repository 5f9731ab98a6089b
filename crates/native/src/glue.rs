//! The host functions that overlays import, derived from the API's definition.

use smallkey_abi::*;
use smallkey_core::api::Call;
use smallkey_overlay::OverlayId;
use wasmtime::{AsContextMut, Caller, Error, Func};

use crate::runtime::{Host, Wasmtime};

#[cold]
fn refused(call: &str, reason: &str) -> Error {
    // A fault's text is the overlay's own message.
    Error::msg(if call == "fault" { reason.into() } else { format!("{call}: {reason}") })
}

macro_rules! host_functions {
    ($($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        /// The call of this name, as the overlay `caller` makes it.
        pub(crate) fn host_function(store: impl AsContextMut<Data = Host>, name: &str, caller: OverlayId) -> Option<Func> {
            match name {
                $(stringify!($name) => Some(Func::wrap(store, move |context: Caller<Host>, $($argument: u64),*| {
                    $(let $argument = <$type>::from_word($argument)
                        .ok_or_else(|| refused(stringify!($name), concat!("`", stringify!($argument), "` is out of range")))?;)*
                    let outcome: Result<$result, _> = Call { vm: Wasmtime(context), caller }.$name($($argument),*);
                    outcome.map(Wire::to_word).map_err(|reason| refused(stringify!($name), &reason))
                })),)*
                _ => None,
            }
        }
    };
}
api!(host_functions);
