//! From keys and pads to the buttons of each tick.

mod bindings;
mod latch;
mod stick;

use std::collections::BTreeSet;

use smallkey_abi::Buttons;
use smallkey_core::Machine;

pub(crate) use self::bindings::Bindings;
pub use self::bindings::PAD;
use self::latch::Latch;
pub use self::stick::stick;
use crate::Profile;

#[derive(Default)]
pub struct Controls {
    /// Keys and pad buttons.
    down: BTreeSet<String>,
    latch: Latch,
}

impl Controls {
    /// A press that answers a rebinding holds no button.
    pub fn set(&mut self, input: String, down: bool, profile: &mut Profile, machine: &mut Machine) {
        self.down.remove(&input);
        if down && !profile.take_input(&input, machine) {
            self.down.insert(input);
        }
    }

    pub fn release_keys(&mut self) {
        self.down.retain(|input| input.starts_with(PAD));
    }

    pub fn release_pads(&mut self) {
        self.down.retain(|input| !input.starts_with(PAD));
    }

    /// Call it after each change. `unbound` is what sticks and fingers hold.
    pub fn observe(&mut self, profile: &Profile, unbound: Buttons) {
        self.latch.observe(profile.pressed_by(&self.down) | unbound);
    }

    /// The buttons for the next tick.
    pub fn sample(&mut self) -> Buttons {
        self.latch.sample()
    }
}
