//! Loading other overlays, and importing from them.
#![allow(unsafe_code, reason = "an import is an address, which the engine has checked the type of")]

use smallkey_abi::{OverlayHandle, OverlayType};

use crate::sys::{self, text};
use crate::{Shared, Signature, Words};

/// A handle to a loaded overlay. Dropping it unloads nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Overlay(OverlayHandle);

impl Overlay {
    /// Loads it, or returns the one that is live already. It stays until `unload` or the end of the game state.
    pub fn load(name: &str, overlay_type: OverlayType) -> Self {
        Self(sys::ovl_load(text(name), overlay_type))
    }

    /// The type that has this name in the manifests.
    pub fn type_named(name: &str) -> OverlayType {
        sys::overlay_type(text(name))
    }

    /// An exported function, or `None` if there is none or the handle is stale. One of another type is a fault.
    pub fn function<F: Signature>(self, name: &str) -> Option<F::Pointer> {
        let pointer = self.import(name, const { &F::SHAPE })?;
        // SAFETY: the function has this shape, and while its overlay is away, calling it traps.
        Some(unsafe { core::mem::transmute_copy(&pointer) })
    }

    /// An exported variable, or `None` if there is none or the handle is stale. One of another type is a fault.
    pub fn variable<T: Shared>(self, name: &str) -> Option<Imported<T>> {
        Some(Imported { overlay: self, place: self.import(name, const { &T::SHAPE })?.cast() })
    }

    /// Unloads it, however often it was loaded, as soon as it is off the call stack and has no actors.
    pub fn unload(self) {
        sys::ovl_unload(self.0);
    }

    /// Whether it is still there.
    pub fn is_live(self) -> bool {
        sys::overlay_is_live(self.0)
    }

    fn import(self, name: &str, shape: &Words) -> Option<*mut ()> {
        let address = sys::overlay_import_checked(self.0, text(name), text(shape.text()));
        Some(address.0 as *mut ()).filter(|pointer| !pointer.is_null())
    }
}

/// Another overlay's variable.
#[derive(Clone, Copy)]
pub struct Imported<T> {
    overlay: Overlay,
    place: *mut T,
}

impl<T: Shared> Imported<T> {
    /// The variable's value. It is a fault once its overlay has unloaded.
    #[track_caller]
    pub fn get(self) -> T {
        // SAFETY: the overlay is live and holds a `T` here. No reference to it is ever made.
        unsafe { self.live_place().read() }
    }

    /// Changes the variable. It is a fault once its overlay has unloaded.
    #[track_caller]
    pub fn set(self, value: T) {
        // SAFETY: as in `get`.
        unsafe { self.live_place().write(value) }
    }

    #[track_caller]
    fn live_place(self) -> *mut T {
        assert!(self.overlay.is_live(), "the variable's overlay has unloaded");
        self.place
    }
}
