//! Every connected gamepad as one set of buttons. Pads may come and go at any time.

use gilrs::{Axis, EventType, Gilrs};
use smallkey_abi::Buttons;
use smallkey_host::input::{PAD, stick};

pub(super) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn new() -> Self {
        Self(Gilrs::new().map_err(|error| anstream::eprintln!("warning: gamepads will not work: {error}")).ok())
    }

    /// Takes in one change, a pad's coming or going included.
    pub fn advance(&mut self) -> Option<Change> {
        Some(match self.0.as_mut()?.next_event()?.event {
            EventType::ButtonPressed(button, _) => Change::Button(format!("{PAD}{button:?}"), true),
            EventType::ButtonReleased(button, _) => Change::Button(format!("{PAD}{button:?}"), false),
            EventType::Disconnected => Change::Gone,
            _ => Change::Other,
        })
    }

    pub fn sticks(&self) -> Buttons {
        let pads = self.0.iter().flat_map(Gilrs::gamepads);
        pads.fold(Buttons::NONE, |held, (_, pad)| {
            held | stick(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY))
        })
    }
}

pub(super) enum Change {
    /// With whether it is down.
    Button(String, bool),
    Gone,
    Other,
}
