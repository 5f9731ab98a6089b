//! The API's bindings. They stay private because some of them write to or free raw memory.
#![allow(unsafe_code, reason = "imports are declared in `unsafe extern` blocks")]

use alloc::string::String;
use alloc::vec;

use smallkey_abi::*;

macro_rules! bindings {
    ($($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        $(#[doc = $doc])*
        #[inline(always)]
        #[allow(dead_code, reason = "some are for C, or for the code that the build adds")]
        pub fn $name($($argument: $type),*) -> $result {
            #[link(wasm_import_module = "smallkey")]
            unsafe extern "C" {
                // The engine checks every argument.
                safe fn $name($($argument: u64),*) -> u64;
            }
            match Wire::from_word($name($($argument.to_word()),*)) {
                Some(result) => result,
                None => unreachable!(),
            }
        }
    )*};
}
api!(bindings);

#[inline(always)]
pub fn text(text: &str) -> Span {
    Span { address: text.as_ptr() as u32, length: text.len() as u32 }
}

/// The text that a call copies into a buffer. A short one takes only one call.
pub fn string(copy: impl Fn(Buffer) -> u32) -> String {
    let into =
        |bytes: &mut [u8]| copy(Buffer { address: bytes.as_mut_ptr() as u32, length: bytes.len() as u32 }) as usize;
    let mut short = [0; 64];
    let length = into(&mut short);
    if length < short.len() {
        return str::from_utf8(&short[..length]).unwrap_or_default().into();
    }
    let mut bytes = vec![0; length + 1];
    into(&mut bytes);
    bytes.pop();
    String::from_utf8(bytes).unwrap_or_default()
}
